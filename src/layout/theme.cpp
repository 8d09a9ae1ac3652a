#include "layout/theme.hpp"

#include "base/bindings.hpp"
#include "layout/length.hpp"

namespace goblinpress {

Theme::Theme(const Pack& pack, const Value& definition) {
  definition.allow_only({"colors", "fonts", "fallback", "styles"});
  definition.at("colors").at("ink");
  colors_ = Bindings(definition.at("colors")).evaluate({});
  const Value fallbacks = definition.get("fallback", List{});
  for (const auto& [name, family] : definition.at("fonts").record()) {
    families_.add(name, read_family(pack, family, fallbacks.list()));
  }
  for (const auto& [name, style] : definition.at("styles").record())
    styles_.add(name, read_style(style));
}

const Font* Theme::font(const Pack& pack, const Value& file_name) {
  return &fonts_.try_emplace(file_name.text(), file_name.text(), pack.font(file_name).bytes)
              .first->second;
}

Family Theme::read_family(const Pack& pack, const Value& source, const List& fallbacks) {
  source.allow_only({"regular", "bold", "italic", "bold_italic"});
  const Value& regular = source.at("regular");
  const Value bold = source.get("bold", regular);
  const std::array files{regular, bold, source.get("italic", regular),
                         source.get("bold_italic", bold)};
  Family family;
  for (std::size_t i = 0; i < files.size(); ++i) {
    family.faces[i].push_back(font(pack, files[i]));
    for (const Value& fallback : fallbacks) family.faces[i].push_back(font(pack, fallback));
  }
  return family;
}

TextStyle Theme::read_style(const Value& source) const {
  source.allow_only(
      {"font", "size", "min_size", "leading", "tracking", "bold", "italic", "capitals", "color"});
  const Value& font = source.at("font");
  const TextStyle style{&families_.at(font.text(), font.place()),
                        distance_from(source.at("size")),
                        distance_from(source.get("min_size", source.at("size"))),
                        source.get("leading", 1.2).number(),
                        source.get("tracking", 0).number(),
                        source.get("bold", false).boolean(),
                        source.get("italic", false).boolean(),
                        source.get("capitals", false).boolean(),
                        Color::from(Expression(source.get("color", "ink")).evaluate({&colors_}))};
  if (style.min_size < 1 || style.min_size > style.size || style.leading <= 0) {
    throw Error(source.place(), "a style needs 1pt ≤ min_size ≤ size, and a leading above 0");
  }
  return style;
}

}  // namespace goblinpress
