// A spreadsheet, saved as CSV or one of its cousins, as records that hold its cells as typed.
#pragma once

#include <optional>

#include "base/value.hpp"
#include "pack/files.hpp"

namespace goblinpress {

struct Spreadsheet {
  struct Row {
    int number;  // as a spreadsheet shows it, which a cell of several lines sets apart from its
                 // line
    List cells;  // one a field, each located at the row's first line
  };

  Place header;
  std::vector<std::string> fields;
  std::vector<Row> rows;  // without the empty ones. There is at least one
};

// "Mana Cost" as "mana_cost". Empty for one with no letter or digit.
std::string heading_as_field(std::string_view heading);

// The file is UTF-8 unless an encoding is named. `known_field` helps to tell the header from
// titles.
Spreadsheet read_spreadsheet(const File& file, const std::optional<std::string>& encoding = {},
                             const std::string& known_field = {});

}  // namespace goblinpress
