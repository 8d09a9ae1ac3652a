#include "engine/file_names.hpp"

#include <fmt/format.h>

#include <set>

#include "base/words.hpp"

namespace goblinpress {
namespace {

namespace fs = std::filesystem;

std::string padded(int number, int last) {
  return fmt::format("{:0{}}", number, std::to_string(last).size());
}

std::string name_ending(const std::string& title) {
  const std::string name = slug(lower(title));
  return name.empty() ? "" : "-" + name;
}

// Nothing, where their numbers do not tell the sheets apart.
std::optional<int> highest_number(const std::vector<Run>& runs) {
  if (runs.size() != 1) return std::nullopt;
  const Run& run = runs.front();
  if (run.numbers.empty()) return run.start + run.count - 1;
  const std::set<int> different(run.numbers.begin(), run.numbers.end());
  return different.size() == run.numbers.size() ? std::optional(*different.rbegin()) : std::nullopt;
}

}  // namespace

fs::path output_path(const Request& request, const std::string& ending) {
  const std::string seed = slug(request.seed);
  fs::path path =
      request.output.value_or(slug(request.stem) + (seed.empty() ? "" : "-" + seed) + ending);
  if (path.empty()) throw UsageError(option_name("output") + " needs a name");
  return path;
}

fs::path with_ending(const fs::path& path, const std::string& ending) {
  return path.parent_path() / (path.stem().string() + ending + path.extension().string());
}

UsageError not_one_file(const std::string& excess) {
  return UsageError("standard output takes one file, and " + excess,
                    "give " + option_name("output") + " a name");
}

FileNames::FileNames(const Plan& plan)
    : plan_(plan),
      path_(output_path(plan.request(), plan.request().split ? "" : "." + name_of(plan.format()))),
      highest_(highest_number(plan.request().runs)) {
  if (path_ != "-") return;
  if (plan.request().split || (plan.pictures() && !plan.assembles() && !plan.one_page()))
    throw not_one_file(
        fmt::format("this makes one for each {}", plan.request().split ? "sheet" : "page"));
}

fs::path FileNames::path_for(int printout, const PageLabel& label, const std::string& title) const {
  const Request& request = plan_.request();
  if (plan_.bound()) return path_;
  // Files go by their sheet's number where that tells them apart, and otherwise by their place.
  const Printout held = plan_.printout(printout);
  const Run& run = *held.section().run;
  const int own = run.own_number(held.sheets.front().number);
  const std::string number = highest_ && held.section().per_printout == 1
                                 ? padded(own, *highest_)
                                 : padded(printout + 1, plan_.printouts());
  if (label.shared) {
    const std::string whose = request.runs.size() == 1 ? "" : number + name_ending(run.kind) + "-";
    return path_ / fmt::format("{}back.{}", whose, name_of(plan_.format()));
  }
  const std::string piece =
      label.index == 0 ? "" : fmt::format("-{}{}", label.index, name_ending(label.title));
  const std::string side = label.ending.value_or(label.back ? "-back" : "");
  if (request.split) {
    return path_ / fmt::format("{}{}{}.{}", number, piece.empty() ? name_ending(title) : piece,
                               side, name_of(plan_.format()));
  }
  if (label.ending) return with_ending(path_, side);
  // A sheet that flows may turn out to have one page.
  if (plan_.pages() == 1 && label.index == 0) return path_;
  return with_ending(path_, "-" + number + piece + side);
}

}  // namespace goblinpress
