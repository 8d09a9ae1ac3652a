// Colours, fonts and text styles.
#pragma once

#include <array>

#include "base/catalog.hpp"
#include "base/color.hpp"
#include "pack/pack.hpp"
#include "text/font.hpp"

namespace goblinpress {

struct Family {
  // Regular, bold, italic and bold italic, each followed by the theme's fallbacks.
  std::array<std::vector<const Font*>, 4> faces;

  const std::vector<const Font*>& face(bool bold, bool italic) const {
    return faces[(bold ? 1 : 0) + (italic ? 2 : 0)];
  }
};

struct TextStyle {
  const Family* family = nullptr;
  double size = 10;
  double min_size = 10;  // it shrinks no further
  double leading = 1.2;
  double tracking = 0;
  bool bold = false;
  bool italic = false;
  bool capitals = false;
  Color color;
};

class Theme {
 public:
  // The pack must outlive the theme.
  Theme(const Pack& pack, const Value& definition);
  Theme(const Theme&) = delete;
  Theme& operator=(const Theme&) = delete;

  const Record& colors() const { return colors_; }
  const TextStyle& style(const Value& name) const { return styles_.at(name.text(), name.place()); }

 private:
  const Font* font(const Pack& pack, const Value& file_name);
  Family read_family(const Pack& pack, const Value& source, const List& fallbacks);
  TextStyle read_style(const Value& source) const;

  Record colors_;
  std::map<std::string, Font> fonts_;
  Catalog<Family> families_{"font family"};
  Catalog<TextStyle> styles_{"text style"};
};

}  // namespace goblinpress
