// A small pack of signs, and ways to read back what it prints.
#pragma once

#include <fmt/format.h>

#include "support.hpp"

namespace goblinpress {

class SignShop : public Sandbox {
 public:
  // These are the keys of [layout.sign.page], and then any other sections.
  explicit SignShop(const std::string& layout, const std::string& manifest = {}) {
    write("p/pack.toml", "[pack]\nover = 'base'\n" + manifest);
    write("p/tables/a.toml", "[recipe.sign]\ntones = ['#ff0000', '#0000ff', '#00ff00']");
    write("p/templates/a.toml", "[layout.sign.page]\n" + layout);
  }

  std::string make(const std::string& options) const { return output(command + options); }
  // What it says, if it fails.
  std::string refusal(const std::string& options = {}) const {
    const Outcome outcome = run(command + options);
    return outcome.status == 0 ? "" : outcome.err;
  }
  // Such as "FF0000".
  std::string pixel(const std::string& file, int x, int y) const {
    return output(
        fmt::format("convert {} -alpha off -format '%[hex:p{{{},{}}}]' info:", file, x, y));
  }
  // In whole points, such as "842 595".
  std::string page_size(const std::string& file) const {
    return output("pdfinfo " + file + R"( | awk '/Page size/ { printf "%.0f %.0f", $3, $5 }')");
  }

 private:
  static inline const std::string command = "goblinpress make sign --pack p -q ";
};

}  // namespace goblinpress
