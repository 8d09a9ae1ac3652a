// Saved sheets, format 1.
#pragma once

#include <string>

#include "base/value.hpp"

namespace goblinpress {

constexpr int saved_format = 1;

std::string json_text(const Value& value);

// The JSON file in three pieces, so that any number of sheets can stream through. Commas go between
// sheets.
std::string json_opening(const std::string& seed);
std::string json_sheet(const Value& sheet);
std::string json_closing();

}  // namespace goblinpress
