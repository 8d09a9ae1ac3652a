// Colours, fonts and text styles.
#pragma once

#include <array>

#include "base/catalog.hpp"
#include "base/color.hpp"
#include "pack/pack.hpp"
#include "text/font_choice.hpp"

namespace goblinpress {

struct Family {
  // Regular, bold, italic and bold italic, each followed by the theme's fallbacks.
  std::array<Fonts, 4> faces;

  const Fonts& face(bool bold, bool italic) const {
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
  std::string role;  // in tagged PDF
};

constexpr std::string_view how_to_add_a_font =
    "put a font that has them in a pack's fonts/, and name it in `fallback` under [theme.color]";

// Opens each of a pack's fonts once. The pack must outlive it.
class FontCache {
 public:
  explicit FontCache(const Pack& pack) : pack_(pack) {}
  const Font* font(const Value& file_name);
  // Those that it has opened.
  Fonts all() const;

 private:
  const Pack& pack_;
  std::map<std::string, Font> fonts_;
};

class Theme {
 public:
  Theme(FontCache& cache, const Value& definition);

  // With `line_only`, which is true in a theme that uses black alone, and `straight`.
  const Record& colors() const { return colors_; }
  bool line_only() const { return find_field(colors_, "line_only")->truthy(); }
  Color ink() const { return Color::from(*find_field(colors_, "ink")); }
  const TextStyle& style(const Value& name) const { return styles_.at(name.text(), name.place()); }
  // Each once.
  Fonts fonts() const;

 private:
  TextStyle read_style(const Value& source) const;

  Record colors_;
  Catalog<std::shared_ptr<const Family>> families_{"font family"};
  Catalog<TextStyle> styles_{"text style"};
};

}  // namespace goblinpress
