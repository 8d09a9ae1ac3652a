// Names for tables and fields.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// A table takes such a key for a slip, and refuses it.
bool is_slip_for(std::string_view key, std::string_view meant) {
  if (std::ranges::is_permutation(key, meant)) return true;
  if (key.size() + 1 != meant.size() || key[0] != meant[0]) return false;
  for (std::size_t skipped = 0; skipped < key.size(); ++skipped) {
    std::size_t next = 0;
    for (const char letter : meant) {
      if (next == skipped) ++next;
      if (next < key.size() && key[next] == letter) ++next;
    }
    if (next + (next == skipped ? 1 : 0) >= key.size()) return true;
  }
  return false;
}

// The title, after as many of the headings above it as are asked for.
std::string name_at_depth(const Origin& origin, std::size_t depth) {
  std::string name;
  const Texts& path = origin.headings;
  for (std::size_t i = path.size() - std::min(depth, path.size()); i < path.size(); ++i) {
    const std::string part = name.empty() ? table_name(path[i]) : joined_words(path[i]);
    name += (name.empty() || part.empty() ? "" : "_") + part;
  }
  return name;
}

// Tables that share a title take outer headings for as long as those tell them apart.
void want_names(std::vector<Draft>& tables) {
  constexpr std::size_t deepest = 8;
  for (Draft& table : tables) table.name = name_at_depth(table.origin, 1);
  for (std::size_t depth = 2; depth <= deepest; ++depth) {
    std::map<std::string, const Texts*> first_path;
    std::set<std::string> shared;
    for (const Draft& table : tables) {
      const Texts* path = first_path.try_emplace(table.name, &table.origin.headings).first->second;
      if (*path != table.origin.headings) shared.insert(table.name);
    }
    if (shared.empty()) return;
    for (Draft& table : tables) {
      if (shared.contains(table.name)) table.name = name_at_depth(table.origin, depth);
    }
  }
}

std::string unused_prefix(const std::string& stem, const std::set<std::string>& taken) {
  for (int count = 1;; ++count) {
    std::string prefix = count == 1 ? stem + "_" : fmt::format("{}{}_", stem, count);
    const auto next = taken.lower_bound(prefix);
    if (next == taken.end() || !next->starts_with(prefix)) return prefix;
  }
}

using Namer = std::function<std::string(std::string_view)>;

void put_names(Value& value, const Namer& name_of) {
  if (value.is_text()) {
    value = with_names(value.text(), name_of);
  } else if (value.is_list()) {
    List items = value.list();
    for (Value& item : items) put_names(item, name_of);
    value = std::move(items);
  } else if (value.is_record()) {
    Record fields = value.record();
    for (auto& [key, field] : fields) put_names(field, name_of);
    value = std::move(fields);
  }
}

// A slot prints a record's name or text, and the rows of a cross table have neither.
void make_printable(Draft& table) {
  for (Row& row : table.rows) {
    if (table.shown_by.empty() && find_field(row.fields, "text") == nullptr &&
        find_field(row.fields, "name") == nullptr)
      row.fields.emplace_back("text", Value(row.fields[0].second));
  }
}

// Foundry exports a table to a file, so what one refers to may have come in before it.
void resolve_references(Job& job, const std::set<std::string>& imported) {
  std::map<std::string, std::string, std::less<>> names;
  for (Draft& table : job.tables) {
    if (table.origin.key.empty()) continue;
    names.try_emplace(as_entry(table.origin.key), table.name);
    make_printable(table);
  }
  std::set<std::string> missing;
  const Namer name_of = [&](std::string_view key) {
    if (const auto found = names.find(key); found != names.end()) return found->second;
    missing.emplace(key);
    return imported.contains(table_name(key)) ? table_name(key) : text_literal(key);
  };
  for (Draft& table : job.tables) {
    for (Row& row : table.rows) {
      for (auto& [key, field] : row.fields) put_names(field, name_of);
    }
  }
  for (const std::string& key : missing) {
    job.notes.push_back(
        imported.contains(table_name(key))
            ? fmt::format("took {} for the pack's table {}", cited(key), table_name(key))
            : fmt::format("{} is not among this file's tables, so its name stands in for a roll; "
                          "import it, and then this file with {}",
                          cited(key), option_name("replace")));
  }
}

}  // namespace

std::string table_name(std::string_view title) {
  const std::string name = joined_words(title);
  const bool die = name.size() > 1 && (name[0] == 'd' || name[0] == 'w') &&
                   std::ranges::all_of(name.substr(1), is_digit);
  const bool usable = name.empty() || (!is_digit(name[0]) && !die && name != "true" &&
                                       name != "false" && name != "not" && name != "it");
  return usable ? name : "table_" + name;
}

std::string field_key(std::string_view heading) {
  static const auto rules =
      split("range draw all forge survey against arena play_out generate", " ");
  const std::string name = parsed<int>(heading) ? std::string(heading) : joined_words(heading);
  const bool usable = !name.empty() && name[0] != '_' && std::ranges::count(rules, name) == 0 &&
                      !is_slip_for(name, "weight") && !is_slip_for(name, "active");
  return usable ? name : "column_" + name;
}

void name_tables(Job& job, const std::string& stem, const ImportTarget& target) {
  std::set<std::string> taken = target.tables;
  want_names(job.tables);
  const std::string prefix = unused_prefix(stem, taken);
  std::map<std::string, int> last_number;
  for (Draft& table : job.tables) {
    if (job.options.into && table.naming == Draft::Naming::by_title) {
      table.name = *job.options.into;
      continue;
    }
    std::string wanted = table.name.empty() ? stem : table.name;
    if (table.naming != Draft::Naming::by_title) {
      wanted.insert(0, prefix);
    } else if (taken.contains(wanted) && wanted != stem) {
      wanted.insert(0, stem + "_");
    }
    int& number = last_number.try_emplace(wanted, 1).first->second;
    table.name = wanted;
    while (!taken.insert(table.name).second) table.name = fmt::format("{}_{}", wanted, ++number);
  }
  resolve_references(job, target.imported);
}

}  // namespace goblinpress::importing
