// What a front asks the press for.
#pragma once

#include <optional>
#include <string>

#include "base/value.hpp"
#include "page/paper.hpp"
#include "roll/wishes.hpp"

namespace goblinpress {

constexpr int most_sheets = 1'000'000;
constexpr int most_pdf_pages = 30'000;
constexpr int most_dpi = 1200;
constexpr int usual_dpi = 300;

struct Request {
  std::string kind;
  std::string stem;  // starts the default file name
  int count = 1;
  int start = 1;
  std::string seed;
  Wishes wishes;

  std::string layout = "page";
  Paper paper = paper_named("a4");
  Record options;  // templates see these as `options`

  std::optional<std::string> output;
  std::optional<std::string> format;
  std::optional<int> dpi;
  bool split = false;
};

}  // namespace goblinpress
