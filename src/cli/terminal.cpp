#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iostream>
#include <utility>

#include "base/words.hpp"
#include "cli/progress.hpp"
#include "engine/kit_writer.hpp"
#include "engine/plan.hpp"
#include "platform/machine.hpp"
#include "platform/output_file.hpp"
#include "sheet/comments.hpp"

namespace goblinpress {
namespace {

// A name from a file must not be able to steer the terminal.
std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' '; }, ' ');
  return text;
}

// A file that is being written, or that waits for the disk.
struct Pending {
  Pending(const std::string& path, std::string why) : file(path), why_kept(std::move(why)) {}

  OutputFile file;
  std::string why_kept;  // empty if the file that it replaces need not be
};

class TerminalReceiver : public Receiver {
 public:
  TerminalReceiver(bool quiet, bool default_names, Original original)
      : bar_(!quiet), default_names_(default_names), original_(std::move(original)) {}

  void open(const std::string& path, Format format) override {
    if (path == "-" && (format == Format::pdf || format == Format::png) && output_is_terminal())
      throw UsageError("a terminal cannot show " + upper(name_of(format)),
                       "redirect the output, or give -o a name");
    pending_.emplace_back(path, why_keep(path, format));
    last_file_ = path == "-" ? "to standard output" : path;
    saves_ = format == Format::toml || format == Format::json;
    if (files_++ == 0) first_file_ = last_file_;
  }
  void write(std::string_view bytes) override { pending_.back().file.write(bytes); }
  void close() override {
    // Each holds a descriptor until it is synced.
    constexpr int most_waiting = 100;
    pending_.back().file.flush();
    if (++finished_ == most_waiting) commit_finished();
  }
  void folder(const std::string& path) override { make_folders(path); }

  void sheet(int number, const std::string& title) override {
    if (++sheets_ <= most_listed) first_sheets_.emplace_back(number, printable(title));
  }
  void warning(const Diagnostic& warning) override {
    constexpr int most_warnings = 50;
    bar_.clear();
    if (++warnings_ <= most_warnings) report(warning);
    if (warnings_ == most_warnings + 1)
      std::cerr << "goblinpress: further warnings are not shown\n";
  }
  void progress(int done, int all) override { bar_.show(done, all); }

  void commit_finished() {
    // A few files are not worth the wait for all else that is on its way to the disk.
    constexpr int few = 20;
    std::set<dev_t> synced;
    for (int i = 0; finished_ > few && i < finished_; ++i) pending_[i].file.sync_along_with(synced);
    for (int left = std::exchange(finished_, 0); left > 0; --left, pending_.pop_front()) {
      auto& [file, why_kept] = pending_.front();
      if (why_kept.empty()) {
        file.commit();
      } else if (const auto backup = file.commit_keeping_old()) {
        warning({.place = {},
                 .message =
                     fmt::format("{}, so the old file is kept as '{}'", why_kept, backup->string()),
                 .code = Code::notice,
                 .severity = Severity::note});
      }
    }
  }

  void sum_up(const std::string& seed) {
    bar_.clear();
    std::cerr << fmt::format("{} sheet{} from seed {}\n", fmt::group_digits(sheets_),
                             sheets_ == 1 ? "" : "s", printable(seed));
    // Where numbers repeat, `set` and `reroll` know a saved file's sheets by their places.
    std::set<int> numbers;
    for (const auto& [number, title] : first_sheets_) numbers.insert(number);
    const bool by_place = saves_ && files_ == 1 && numbers.size() < first_sheets_.size();
    for (int place = 0; const auto& [number, title] : first_sheets_)
      std::cerr << fmt::format("{:>4}  {}\n", by_place ? ++place : number, title);
    if (sheets_ > most_listed)
      std::cerr << fmt::format("      and {} more\n", fmt::group_digits(sheets_ - most_listed));
    std::cerr << (files_ == 1 ? fmt::format("Wrote {}\n", first_file_)
                              : fmt::format("Wrote {} files, {} to {}\n", fmt::group_digits(files_),
                                            first_file_, last_file_));
  }

 private:
  static constexpr int most_listed = 16;

  std::string why_keep(const std::string& path, Format format) const {
    if (std::error_code error; std::filesystem::equivalent(path, original_.path, error))
      return original_.keep ? fmt::format("'{}' had comments, which are not rewritten", path) : "";
    const bool edited = format == Format::toml || format == Format::json || format == Format::md;
    return default_names_ && edited ? fmt::format("'{}' held something else", path) : "";
  }

  ProgressBar bar_;
  bool default_names_;
  Original original_;
  std::deque<Pending> pending_;
  int finished_ = 0;                                       // of those
  std::vector<std::pair<int, std::string>> first_sheets_;  // by number
  std::string first_file_;
  std::string last_file_;
  bool saves_ = false;
  int sheets_ = 0;
  int files_ = 0;
  int warnings_ = 0;
};

void run_job(const Command& command, const Request& request, TerminalReceiver& receiver,
             const std::function<void()>& print) {
  try {
    print();
  } catch (...) {
    receiver.commit_finished();
    throw;
  }
  receiver.commit_finished();
  if (!command.flag("quiet")) receiver.sum_up(request.seed);
}

}  // namespace

Original keep_if_commented(const File& file) {
  return {file.name(), has_comments(file)};
}

void print_job(const Command& command, const Request& request, const Original& original) {
  // With --split the user names only the folder.
  TerminalReceiver receiver(command.flag("quiet"), request.split || !command.option("output"),
                            original);
  run_job(command, request, receiver, [&] { command.engine->print(request, receiver); });
}

void print_job(const Command& command, const Request& request, const Kit& kit) {
  TerminalReceiver receiver(command.flag("quiet"), true, {});
  run_job(command, request, receiver, [&] { print_kit(*command.engine, kit, request, receiver); });
}

std::string seed_for(const Command& command, const Game& game) {
  const auto seed = command.option("seed");
  return seed ? *seed : game.seed_from(entropy());
}

void report(const Diagnostic& diagnostic) {
  std::cerr << fmt::format("goblinpress: {}: {}\n", name_of(diagnostic.severity),
                           printable(diagnostic.text(command_line_wording())));
}

}  // namespace goblinpress
