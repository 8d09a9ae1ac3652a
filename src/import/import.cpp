#include "import/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/words.hpp"
#include "expr/expression.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress {
namespace importing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view banner_start = "# Imported from ";

std::set<std::string> tables_imported_in(std::string_view toml) {
  constexpr std::string_view opening = "\n[table.";
  std::set<std::string> names;
  for (std::size_t at = 0;
       toml.starts_with(banner_start) && (at = toml.find(opening, at)) != nowhere;) {
    at += opening.size();
    const auto name = split(toml.substr(at, toml.find_first_of("]\n", at) - at), "\"");
    if (!name.empty()) names.emplace(name[0]);
  }
  return names;
}

// It starts each file that we write, and is how a later import knows them.
std::string banner_for(const std::string& source_path) {
  return fmt::format("{}{}.\n", banner_start,
                     encode(decode(as_entry(fs::path(source_path).filename().string()))));
}

void refuse_unusable(const Draft& table, const Job& job) {
  if (table.rows.size() > most_rows)
    throw Error(
        fmt::format("it has {} rows, and a table may have at most 100,000", table.rows.size()),
        "split it");
  if (std::ranges::none_of(table.rows, [](const Row& row) { return row.weight > 0; }))
    throw Error("none of its rows can come up");
  for (const Row& row : table.rows) {
    std::size_t size = 0;
    for (const auto& [key, field] : row.fields)
      walk(field,
           [&](const Value& value) { size += 1 + (value.is_text() ? value.text().size() : 0); });
    if (size > longest_text) throw job.error(row.line, "a row may hold at most 64 KB of text");
  }
}

void keep_usable_tables(Job& job, const std::string& path) {
  for (Draft& table : std::exchange(job.tables, {})) {
    if (table.rows.empty()) continue;
    job.attempt(table.origin, [&] {
      refuse_unusable(table, job);
      job.tables.push_back(std::move(table));
    });
  }
  // To replace a table with nothing would break whatever rolls it.
  if (!job.refusals.empty() && (job.tables.empty() || job.options.replace || job.options.into)) {
    const Diagnostic& first = job.refusals.front();
    const std::size_t more = job.refusals.size() - 1;
    throw Error(first.place, first.message + (more > 0 ? fmt::format(" (nor {} more)", more) : ""),
                first.hint);
  }
  if (job.tables.empty())
    throw Error(fmt::format("found no table in '{}'", path),
                "it takes a list, Markdown, CSV, TSV, JSON, or what Foundry, Tracery, Perchance or "
                "Inspiration Pad keep");
}

std::string reading_of(const Draft& table) {
  std::string odds = table.odds.empty() ? table.dice : table.odds;
  if (odds.empty())
    odds = std::ranges::all_of(table.rows,
                               [&](const Row& row) { return row.weight == table.rows[0].weight; })
               ? "even odds"
               : "by weight";
  return fmt::format("{}: {}, {}{}{}", table.name, counted(table.rows.size(), "row"), odds,
                     table.columns.empty() ? "" : "; ", fmt::join(table.columns, ", "));
}

// Further files are numbered so that they sort, since a table's entries follow the files' order.
std::vector<File> placed(Texts texts, const std::string& source_path, const ImportTarget& target) {
  std::string stem = slug(lower(fs::path(source_path).stem().string()));
  if (stem.empty()) stem = "imported";
  for (int count = 1;; ++count) {
    const std::string base =
        count == 1 ? "tables/" + stem : fmt::format("tables/{}-{}", stem, count);
    Texts paths{base + ".toml"};
    while (paths.size() < texts.size())
      paths.push_back(fmt::format("{}.part{:02}.toml", base, paths.size() + 1));
    if (std::ranges::any_of(paths,
                            [&](const std::string& path) { return target.paths.contains(path); }))
      continue;
    std::vector<File> files;
    for (std::size_t i = 0; i < paths.size(); ++i)
      files.push_back(file_of(paths[i], std::move(texts[i])));
    return files;
  }
}

void report(Job& job, Conversion& made) {
  for (const Draft& table : job.tables) {
    for (const std::string& note : table.origin.notes)
      made.notes.push_back(table.name + ": " + note);
    if (table.naming == Draft::Naming::helper) continue;
    made.names.push_back(table.name);
    made.readings.push_back(reading_of(table));
  }
  made.notes.insert(made.notes.end(), job.notes.begin(), job.notes.end());
  made.refusals = std::move(job.refusals);
}

}  // namespace
}  // namespace importing

ImportTarget import_target(std::vector<File>& files, const std::string& folder,
                           const std::string& source_path, const ImportOptions& options) {
  const std::string banner = importing::banner_for(source_path);
  ImportTarget target;
  std::erase_if(files, [&](const File& file) {
    if (file.folder != folder) return false;
    const auto first_line = importing::lines_in(file.bytes.substr(0, banner.size()));
    const bool earlier = !first_line.empty() && first_line[0] == trimmed(banner);
    if (earlier) target.earlier.insert(file.path);
    if (earlier && options.replace) return true;
    target.paths.insert(file.path);
    target.imported.merge(importing::tables_imported_in(file.bytes));
    return false;
  });
  return target;
}

Conversion convert_tables(const File& source, const ImportOptions& options,
                          const ImportTarget& target) {
  using namespace importing;
  Job job(options, source.name());
  read_tables(source, job);
  keep_usable_tables(job, source.path);
  job.refuse_unused_options();

  const std::string file_name = fs::path(source.path).filename().string();
  const std::string stem = table_name(file_name.substr(0, file_name.find('.')));
  name_tables(job, stem.empty() ? "imported" : stem, target);
  if (options.into) add_to_table(job, *options.into, source.path);

  Conversion made;
  made.files = placed(toml_files(job.tables, banner_for(source.path), options.into.value_or("")),
                      source.path, target);
  for (const std::string& path : target.earlier) {
    if (options.replace && std::ranges::count(made.files, path, &File::path) == 0)
      made.stale.push_back(path);
  }
  if (!options.replace && !target.earlier.empty())
    job.notes.push_back(fmt::format("{} is from an earlier import, and stays; {} replaces it",
                                    *target.earlier.begin(), option_name("replace")));
  report(job, made);
  return made;
}

}  // namespace goblinpress
