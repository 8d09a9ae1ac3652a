// Reading finds mistakes of form, and following names finds those that lead nowhere. The rest come
// out by rolling and setting trial sheets.
#include "engine/check.hpp"

#include "engine/check_art.hpp"
#include "engine/check_comparisons.hpp"
#include "engine/check_fonts.hpp"
#include "engine/check_images.hpp"
#include "engine/check_manifest.hpp"
#include "engine/check_proofs.hpp"
#include "engine/check_strings.hpp"
#include "roll/references.hpp"

namespace goblinpress {
namespace {

class PackChecker {
 public:
  PackChecker(const Engine& engine, const std::vector<File>& own_files, Problems& problems)
      : engine_(engine),
        own_(engine.game().pack(), own_files),
        damage_(engine, own_files),
        problems_(problems) {}

  // `read` are the problems that making the engine met.
  void run(const Problems& read, const Pack& beneath, CancelToken cancel) {
    take_reading(read);
    // Without a deck's columns, there is no telling which fields are misspelt.
    const Game& game = engine_.game();
    if (damage_.touches_ground() || game.decks().size() < game.pack().definitions("deck").size())
      return;
    follow_names();
    check_strings(engine_.game().pack(), beneath, own_, problems_);
    take_markdown();
    if (!damage_.touches("theme")) check_fonts(engine_.design(), own_, problems_);
    if (!damage_.touches("theme")) check_images(engine_.design(), own_, problems_);
    const std::optional<FieldTexts> rolled =
        check_trials(engine_, own_, damage_, problems_, cancel);
    // These tell of what is nowhere in the pack, so they need all of it.
    if (damage_.any()) return;
    if (rolled) check_comparisons(engine_.game().pack(), own_, *rolled, problems_);
    check_art(engine_, own_, problems_);
    if (rolled) check_proofs(engine_.game(), own_, problems_);
  }

 private:
  void take_reading(const Problems& read) {
    for (const Diagnostic& problem : problems_.all()) damage_.add(problem);
    // A lack may follow from the others, but must not explain itself away.
    for (const Diagnostic& problem : read.all()) {
      if (problem.lacking.empty()) damage_.add(problem);
    }
    take_unexplained(read);
    for (const Diagnostic& problem : read.all()) damage_.add(problem);
  }

  // Of every file, since a name with slots may lead to one that no trial does.
  void take_markdown() {
    for (const auto& [path, file] : engine_.design().markdown_files()) {
      if (!own_.has(file.place)) continue;
      for (const Diagnostic& warning : file.left_out) problems_.warn(warning);
    }
  }

  void follow_names() {
    Problems found;
    const std::vector<std::string> endless = check_references(engine_.game(), found);
    take_unexplained(found);
    for (const Diagnostic& problem : found.all()) damage_.add_table(problem.lacking);
    for (const std::string& table : endless) damage_.add_table(table);

    Problems declared;
    check_manifest(engine_, declared);
    for (const Diagnostic& problem : declared.all()) {
      if (!damage_.explains_in_rolling(problem)) problems_.add(Error(own_.blamed(problem)));
    }
  }

  void take_unexplained(const Problems& found) {
    for (const Diagnostic& problem : found.all()) {
      if (damage_.explains(problem)) continue;
      // A table of the pack's may be too short for a draw beneath it.
      const Definition* table = engine_.game().pack().find("table", problem.lacking);
      problems_.add(Error(own_.blamed(problem, table == nullptr ? Place{} : table->place)));
    }
  }

  const Engine& engine_;
  OwnLines own_;
  Damage damage_;
  Problems& problems_;
};

}  // namespace

void find_problems(const std::vector<File>& files, const std::string& folder,
                   const Generators& generators, Problems& problems, CancelToken cancel) {
  std::vector<File> own_files;
  std::vector<File> other_files;
  for (const File& file : files)
    (file.folder != folder || file.built_in() ? other_files : own_files).push_back(file);
  const CancelScope cancellable(cancel);
  Problems read;
  const Engine engine(files, generators, read);
  Problems met_already;
  const Pack beneath(other_files, generators.sections, met_already);
  PackChecker(engine, own_files, problems).run(read, beneath, cancel);
}

std::vector<Diagnostic> in_report_order(const Problems& problems) {
  // One mistake is met by many trials. A line that cannot be printed is so in every layout.
  std::map<std::tuple<SourceLine, Code, std::string>, Diagnostic> sorted;
  for (const Diagnostic& problem : problems.all()) {
    const bool of_layout = problem.code == Code::entry_too_long ||
                           (problem.code == Code::missing_glyph && problem.related.file);
    sorted.try_emplace({line_of(problem.place), problem.code, of_layout ? "" : problem.message},
                       problem);
  }
  std::vector<Diagnostic> all;
  all.reserve(sorted.size());
  for (const auto& [key, problem] : sorted) all.push_back(problem);
  return all;
}

}  // namespace goblinpress
