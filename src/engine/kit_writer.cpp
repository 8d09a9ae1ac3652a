#include "engine/kit_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/in_order.hpp"
#include "base/words.hpp"
#include "engine/file_names.hpp"
#include "engine/worker.hpp"
#include "export/chat.hpp"

namespace goblinpress {
namespace {

struct KitSheet {
  const Run* run;
  int number;
  std::string section;
};

struct NamedFile {
  std::filesystem::path path;
  Format format;
  std::string bytes;
};

struct SheetFiles {
  int number = 0;
  std::string title;
  std::vector<Diagnostic> warnings;
  std::vector<NamedFile> files;
};

// What a kit's expressions see of one sheet. The scopes borrow the records.
class KitScope {
 public:
  KitScope(const Design& design, const Request& request, const Value& sheet,
           const std::string& section)
      : job_(job_names(request.seed, request.printing.options)), values_{&design.values()} {
    job_.emplace_back("section", section);
    sheet_ = OwnKeys(design, design.theme(request.printing.theme), job_).out_of_the_way(sheet);
    scope_ = {&sheet_.record(), &options_};
  }
  KitScope(const KitScope&) = delete;
  KitScope& operator=(const KitScope&) = delete;

  const Scope& scope() const { return scope_; }

  std::filesystem::path path_of(const KitFile& file, const PrintedFile& made) const {
    const Record own{
        {"index", std::max(made.label.index, 1)},
        {"piece", made.label.title},
        {"squares", made.board ? fmt::format("{}x{}", made.board->columns, made.board->rows) : ""}};
    const std::filesystem::path path = file.path_in({&own, &scope_});
    return made.label.back ? with_ending(path, "-back") : path;
  }

 private:
  Record job_;
  Value sheet_;
  Scope values_;
  Scope options_{&job_, &values_};
  Scope scope_;
};

std::vector<KitSheet> sheets_in(const Kit& kit, const Request& request) {
  std::vector<KitSheet> sheets;
  std::string section;
  for (const Run& run : request.runs) {
    if (!run.section.empty()) section = run.section;
    if (run.repeats || kit.files_for(run.kind).empty()) continue;
    for (int i = 0; i < run.count; ++i) sheets.push_back({&run, run.start + i, section});
  }
  return sheets;
}

std::vector<PrintedFile> in_messages(const std::string& markdown, int longest) {
  std::vector<PrintedFile> files;
  for (std::string& message : chat_messages(markdown, longest))
    files.push_back({std::move(message), {static_cast<int>(files.size()) + 1}});
  return files;
}

SheetFiles files_of(const Design& design, const Kit& kit, const Request& request,
                    const KitSheet& which) {
  const CancelScope cancellable(request.cancel);
  const std::vector<const KitFile*> files = kit.files_for(which.run->kind);
  const auto on_budget = [](auto work) {
    const Budget budget;
    return work();
  };
  SheetFiles made;
  const bool saves = std::ranges::any_of(
      files, [](const KitFile* file) { return file->format == "json" || file->format == "toml"; });
  const Value sheet =
      on_budget([&] { return sheet_of(*which.run, which.number, saves, made.warnings); });
  made.number = static_cast<int>(sheet.at("number").integer());
  const KitScope names(design, request, sheet, which.section);
  for (const KitFile* file : files) {
    if (!on_budget([&] { return file->condition.evaluate(names.scope()).truthy(); })) continue;
    const Plan plan(design,
                    on_budget([&] { return file->request_for(request, sheet, names.scope()); }));
    Printed printed = Worker(design, plan)(0);
    if (made.title.empty()) made.title = printed.sheets.front().second;
    std::ranges::copy(plan.notices(), std::back_inserter(made.warnings));
    std::ranges::move(printed.warnings, std::back_inserter(made.warnings));
    if (file->longest) printed.files = in_messages(printed.files.front().bytes, *file->longest);
    for (PrintedFile& each : printed.files) {
      made.files.push_back({on_budget([&] { return names.path_of(*file, each); }), plan.format(),
                            std::move(each.bytes)});
    }
  }
  return made;
}

// Takes each sheet's files in order, and hands them to the receiver.
class KitWriter {
 public:
  KitWriter(std::filesystem::path folder, int sheets, Receiver& receiver)
      : folder_(std::move(folder)), sheets_(sheets), receiver_(receiver) {}

  void operator()(int index, const SheetFiles& made) {
    if (!made.files.empty()) receiver_.sheet(made.number, made.title);
    for (const Diagnostic& warning : made.warnings) {
      // A sheet is set once for each of its formats.
      if (said_.insert(warning.message).second) receiver_.warning(warning);
    }
    for (const NamedFile& file : made.files) {
      const std::filesystem::path path = folder_ / free_name(file.path);
      receiver_.folder(path.parent_path().string());
      receiver_.open(path.string(), file.format);
      receiver_.write(file.bytes);
      receiver_.close();
    }
    receiver_.progress(index + 1, sheets_);
  }

  bool wrote_any() const { return !uses_.empty(); }

 private:
  // Some file systems do not tell capitals from small letters.
  std::filesystem::path free_name(const std::filesystem::path& wanted) {
    const int uses = ++uses_[lower(wanted.string())];
    return uses == 1 ? wanted : free_name(with_ending(wanted, "-" + std::to_string(uses)));
  }

  std::filesystem::path folder_;
  int sheets_;
  Receiver& receiver_;
  std::map<std::string, int> uses_;
  std::set<std::string> said_;
};

}  // namespace

void print_kit(const Engine& engine, const Kit& kit, const Request& request, Receiver& receiver) {
  const std::filesystem::path folder = output_path(request);
  if (folder == "-") throw not_one_file("a kit is a folder of them");
  const Design& design = engine.design();
  const std::vector<KitSheet> sheets = sheets_in(kit, request);
  // So that paper which is too small for one layout leaves no half of a kit behind.
  for (const Run& run : request.runs) {
    for (const KitFile* file : kit.files_for(run.kind)) {
      if (run.count > 0 && !design.layouts_for(run.kind).empty())
        design.layout_on(run.kind, file->layout, request.printing.paper);
    }
  }
  KitWriter writer(folder, static_cast<int>(sheets.size()), receiver);
  const auto work = [&](int index) { return files_of(design, kit, request, sheets[index]); };
  if (!sheets.empty())
    in_order(
        static_cast<int>(sheets.size()), request.jobs, [&] { return work; }, std::ref(writer));
  if (!writer.wrote_any()) throw UsageError("there is nothing to print");
}

void try_kit_file(const Design& design, const KitFile& file, const Request& request,
                  const Value& sheet) {
  const Budget budget;
  const KitScope names(design, request, sheet, {});
  if (!file.condition.evaluate(names.scope()).truthy()) return;
  const Plan plan(design, file.request_for(request, sheet, names.scope()));
  names.path_of(file, {});
}

}  // namespace goblinpress
