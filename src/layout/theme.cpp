#include "layout/theme.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "expr/bindings.hpp"
#include "layout/length.hpp"

namespace goblinpress {

namespace {

Family read_family(FontCache& cache, const Value& source, const List& fallbacks) {
  source.allow_only({"regular", "bold", "italic", "bold_italic"});
  const Value& regular = source.at("regular");
  const Value bold = source.get("bold", regular);
  const std::array files{regular, bold, source.get("italic", regular),
                         source.get("bold_italic", bold)};
  Family family;
  for (std::size_t i = 0; i < files.size(); ++i) {
    family.faces[i].push_back(cache.font(files[i]));
    for (const Value& fallback : fallbacks) family.faces[i].push_back(cache.font(fallback));
  }
  return family;
}

}  // namespace

const Font* FontCache::font(const Value& file_name) {
  const File& file = pack_.font(file_name);
  try {
    return &fonts_.try_emplace(file_name.text(), file_name.text(), file.bytes).first->second;
  } catch (const Error& error) {
    throw Error(Place{std::make_shared<const std::string>(file.name())}, error.diagnostic().message,
                error.diagnostic().hint);
  }
}

Fonts FontCache::all() const {
  Fonts all;
  for (const auto& [name, font] : fonts_) all.push_back(&font);
  return all;
}

Theme::Theme(FontCache& cache, const Value& definition) {
  definition.allow_only(
      {"extends", "line_only", "straight", "colors", "fonts", "fallback", "styles"});
  definition.at("colors").at("ink");
  colors_ = Bindings(definition.at("colors")).evaluate({});
  colors_.emplace_back("line_only", definition.get("line_only", false).boolean());
  colors_.emplace_back("straight", definition.get("straight", false).boolean());
  const Value fallbacks = definition.get("fallback", List{});
  for (const auto& [name, family] : definition.at("fonts").record()) {
    families_.add(name,
                  std::make_shared<const Family>(read_family(cache, family, fallbacks.list())));
  }
  for (const auto& [name, style] : definition.at("styles").record())
    styles_.add(name, read_style(style));
}

Fonts Theme::fonts() const {
  Fonts all;
  for (const auto& [name, family] : families_) {
    for (const auto& face : family->faces) {
      for (const Font* font : face) {
        if (std::ranges::count(all, font) == 0) all.push_back(font);
      }
    }
  }
  return all;
}

TextStyle Theme::read_style(const Value& source) const {
  source.allow_only({"font", "size", "min_size", "leading", "tracking", "bold", "italic",
                     "capitals", "color", "role"});
  const Value& font = source.at("font");
  TextStyle style{families_.at(font.text(), font.place()).get(),
                  distance_from(source.at("size")),
                  distance_from(source.get("min_size", source.at("size"))),
                  source.get("leading", 1.2).number(),
                  source.get("tracking", 0).number(),
                  source.get("bold", false).boolean(),
                  source.get("italic", false).boolean(),
                  source.get("capitals", false).boolean(),
                  Color::from(Expression(source.get("color", "ink")).evaluate({&colors_})),
                  source.get("role", "P").text()};
  if (style.min_size < 1 || style.min_size > style.size || style.leading <= 0) {
    throw Error(source.place(), "a style needs 1pt ≤ min_size ≤ size, and a leading above 0");
  }
  if (std::ranges::count(split("P H1 H2 H3", " "), style.role) == 0)
    throw Error(source.place(), "a role is P, H1, H2 or H3");
  return style;
}

}  // namespace goblinpress
