#include "batch/press.hpp"

#include <random>

#include "base/in_order.hpp"
#include "batch/destination.hpp"
#include "batch/interrupt.hpp"
#include "batch/output_file.hpp"
#include "batch/worker.hpp"

namespace goblinpress {
namespace {

// Takes leaves in order, and writes them out.
class Delivery {
 public:
  Delivery(const Plan& plan, const Listener& listener)
      : plan_(plan), listener_(listener), destination_(plan) {}

  void operator()(int leaf, const Printed& printed) {
    throw_if_interrupted();
    const std::string& title = printed.sheets.front().second;
    refuse_needless_form(leaf, printed);
    // Nothing is made before the first leaf has rolled, so an impossible wish leaves no trace.
    if (leaf == 0) destination_.make_folder();
    for (const auto& [number, name] : printed.sheets) {
      if (!plan_.leaf(leaf).section->run->repeats) listener_.sheet(number, name);
    }
    for (const std::string& warning : printed.warnings) listener_.warning(warning);
    for (const std::string& bytes : printed.files) {
      open(leaf, &bytes != printed.files.data(), title);
      file_->write(bytes);
      close();
    }
    if (plan_.bound()) bind(leaf, printed, title);
    listener_.progress(leaf + 1, plan_.leaves());
  }

 private:
  void refuse_needless_form(int leaf, const Printed& printed) {
    has_inputs_ = has_inputs_ || printed.has_inputs;
    const bool no_other_sort_follows =
        plan_.leaf(leaf).section == plan_.leaf(plan_.leaves() - 1).section;
    if (plan_.request().printing.fillable && !has_inputs_ && no_other_sort_follows) {
      throw UsageError("these sheets have nothing to fill in", "leave out --fillable");
    }
  }

  void open(int leaf, bool back, const std::string& title) {
    path_ = destination_.path_for(leaf, back, title);
    file_.emplace(path_);
  }

  void close() {
    file_->commit();
    listener_.file(path_.string());
  }

  void bind(int leaf, const Printed& printed, const std::string& title) {
    if (leaf == 0) {
      open(leaf, false, title);
      document_.emplace(
          plan_, [this](std::string_view bytes) { file_->write(bytes); }, title,
          plan_.leaves() - 1);
    }
    document_->add(printed);
    if (leaf + 1 < plan_.leaves()) return;
    document_->finish();
    close();
  }

  const Plan& plan_;
  const Listener& listener_;
  Destination destination_;
  bool has_inputs_ = false;
  std::filesystem::path path_;
  std::optional<OutputFile> file_;
  std::optional<Document> document_;
};

}  // namespace

std::string Press::fresh_seed() const {
  return game_.roll_table("seed", std::to_string(std::random_device{}())).shown();
}

Run Press::rolled(const std::string& kind, const std::string& seed, int start, int count,
                  const Wishes& wishes) const {
  game_.recipe(kind);
  return {kind,
          std::nullopt,
          start,
          count,
          [this, kind, seed, wishes](int number) {
            return game_.roll_sheet(kind, seed, number, wishes);
          },
          {}};
}

std::vector<Run> Press::saved(const List& sheets) const {
  std::vector<Run> runs;
  const Value all(sheets);
  for (int i = 0; i < std::ssize(sheets); ++i) {
    const Value& kind = sheets[i].at("kind");
    if (design_.layouts_for(kind.text()).empty()) {
      throw Error(kind.place(), "no kind of sheet '" + kind.text() + "'",
                  "if it came from a pack, add --pack; or " +
                      suggest(kind.text(), game_.recipes().names()));
    }

    const auto number = static_cast<int>(sheets[i].at("number").integer());
    if (!runs.empty() && runs.back().kind == kind.text()) {
      ++runs.back().count;
    } else {
      runs.push_back({kind.text(),
                      std::nullopt,
                      number,
                      1,
                      [all, offset = i - number](int n) { return all.list()[n + offset]; },
                      {}});
    }
  }
  return runs;
}

std::vector<Run> Press::session(const std::string& seed, int start, const Record& names,
                                const Wishes& wishes) const {
  std::vector<Run> runs;
  const auto add = [&](const Value& part, const Scope& scope) {
    part.allow_only({"section", "kind", "layout", "start", "count", "each", "repeats", "wishes"});
    const auto number = [&](const char* key) {
      return Expression(part.get(key, 1)).evaluate(scope).integer_between(0, most_sheets);
    };
    Run run = rolled(part.at("kind").text(), seed, start - 1 + number("start"), number("count"),
                     part.get("wishes", false).boolean() ? wishes : Wishes{});
    if (const Value* layout = part.find("layout")) run.layout = layout->text();
    run.section = Pattern(part.get("section", "")).evaluate(scope).shown();
    run.repeats = part.get("repeats", false).boolean();
    runs.push_back(std::move(run));
  };
  const Scope given{&names};
  for (const Value& part : game_.values().at("session").at("parts").list()) {
    if (part.find("each") == nullptr) {
      add(part, given);
      continue;
    }
    const Value entries = Expression(part.at("each")).evaluate(given);
    for (const Value& entry : entries.list()) {
      const Record it{{"it", entry}};
      for (const Value& inner : part.at("parts").list()) add(inner, {&it, &given});
    }
  }
  return runs;
}

void Press::print(const Request& request, const Listener& listener) const {
  const Plan plan(design_, request);
  Delivery delivery(plan, listener);
  if (!plan.notice().empty()) listener.warning(plan.notice());
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  in_order(
      plan.leaves(), request.jobs > 0 ? request.jobs : cores, [&] { return Worker(design_, plan); },
      std::ref(delivery));
}

}  // namespace goblinpress
