#include "sheet/saved.hpp"

#include <fmt/format.h>

#include "base/budget.hpp"
#include "pack/json.hpp"
#include "pack/toml.hpp"

namespace goblinpress {
namespace {

Record keys_before_sheets(const std::string& seed, const Record& others) {
  Record all{{"format", saved_format}, {"seed", seed}};
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

void refuse_unreadable(const Value& sheet) {
  // The file, and a request that carries it, wrap a few more levels around the sheet.
  constexpr int deepest = deepest_in_file - 10;
  if (sheet.depth() > deepest)
    throw Error(fmt::format("a saved sheet's values may nest at most {} deep", deepest));
  if (sheet.bulk() > largest_saved_file)
    throw Error(fmt::format("a saved sheet may be at most {} MB", largest_saved_file >> 20));
}

std::string json_opening(const std::string& seed, const Record& others) {
  const std::string whole = json_text(keys_before_sheets(seed, others));
  return whole.substr(0, whole.rfind('\n')) + ",\n  \"sheets\": [";
}

std::string json_sheet(const Value& sheet) {
  refuse_unreadable(sheet);
  const Budget budget;
  return "\n    " + json_text(sheet, 2, 2);
}

std::string toml_opening(const std::string& seed, const Record& others) {
  return toml_lines(keys_before_sheets(seed, others));
}

std::string toml_sheet(const Value& sheet) {
  refuse_unreadable(sheet);
  const Budget budget;
  return "\n[[sheets]]\n" + toml_lines(sheet.record());
}

}  // namespace

const SavedSyntax saved_json{json_opening, json_sheet, ",", "\n  ]\n}\n"};
const SavedSyntax saved_toml{toml_opening, toml_sheet, "", ""};

bool can_be_read_again(std::size_t bytes, std::size_t bulk) {
  // Reading TOML counts a point, a comma and a line's end each as a value.
  return bytes <= largest_saved_file && bulk / (sizeof(Value) / 2) <= most_values_in_file;
}

Saved read_saved(const File& file) {
  const std::string extension = file.extension();
  if (extension != ".json" && extension != ".toml") {
    throw UsageError(fmt::format("'{}' is not a file of saved sheets", file.path),
                     "those end in .toml or .json, and " + option_name("output") + " makes them");
  }
  return saved_from(extension == ".json" ? read_json(file) : read_toml(file));
}

Saved saved_from(const Value& document) {
  if (!document.is_record() || document.find("format") == nullptr) {
    throw Error(document.place(), "this is not a file of saved sheets: it has no 'format'");
  }
  const Value& format = document.at("format");
  if (format.integer_between(1, 1'000'000) > saved_format) {
    throw Error(format.place(),
                fmt::format("this file is of format {}, and this Goblinpress reads format {}",
                            format.shown(), saved_format),
                "use a newer Goblinpress");
  }
  Saved saved{document.at("seed").shown(),
              {},
              document.get(print_key, Record{}).record(),
              document.record()};
  std::erase_if(saved.others, [](const auto& field) {
    return field.first == "format" || field.first == "seed" || field.first == "sheets" ||
           field.first == print_key;
  });
  for (const Value& sheet : document.at("sheets").list()) {
    sheet.at("kind").text();
    sheet.at("number").integer_between(1, 2'000'000'000);
    saved.sheets.push_back(sheet);
  }
  if (saved.sheets.empty()) throw Error(document.at("sheets").place(), "there are no sheets here");
  return saved;
}

}  // namespace goblinpress
