#include "engine/check_fonts.hpp"

#include "base/words.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

class GlyphChecker {
 public:
  GlyphChecker(const Design& design, const OwnLines& own, Problems& problems)
      : theme_(design.theme()), fonts_(design.fonts()), own_(own), problems_(problems) {}

  // Whether every font will do.
  bool check_texts(const Value& whole, Severity severity) {
    bool sound = true;
    walk(whole, [&](const Value& value) {
      if (!value.is_text() || !own_.has(value.place())) return;
      const std::u32string missing = missing_characters(value.text(), fonts_);
      if (missing.empty()) return;
      sound = false;
      problems_.add(Error({value.place(), "no font has " + with_code_points(missing),
                           std::string(how_to_add_a_font), Code::missing_glyph, severity}));
    });
    return sound;
  }

  void check_box(const Value& box) {
    if (!box.is_record()) return;
    if (const Value* names = box.find("let")) check_texts(*names, Severity::warning);
    const Value* text = box.find(box.find("rich") != nullptr ? "rich" : "text");
    if (text == nullptr || !check_texts(*text, Severity::warning) || !own_.has(text->place()))
      return;
    // A style that is not there is reported when the box is set.
    Problems().attempt([&] { check_in_style(*text, box.get("style", "body")); });
  }

 private:
  void check_in_style(const Value& text, const Value& name) {
    const TextStyle& style = theme_.style(name);
    const std::u32string missing =
        missing_characters(style.capitals ? upper(text.text()) : text.text(),
                           style.family->face(style.bold, style.italic));
    if (missing.empty()) return;
    problems_.warn(
        {text.place(),
         "no font of the style '" + name.text() + "' has " + with_code_points(missing),
         "use another style, or name a font that has them in `fallback` under [theme.color]",
         Code::missing_glyph});
  }

  const Theme& theme_;
  Fonts fonts_;
  const OwnLines& own_;
  Problems& problems_;
};

}  // namespace

void check_fonts(const Design& design, const OwnLines& own, Problems& problems) {
  for (const Font* font : design.fonts()) {
    if (const auto warning = font->embedding_warning()) problems.warn(*warning);
  }
  GlyphChecker checker(design, own, problems);
  const Pack& pack = design.pack();
  checker.check_texts(pack.section("table"), Severity::error);
  for (const char* section : {"recipe", "values", "strings"})
    checker.check_texts(pack.section(section), Severity::warning);
  for (const char* section : {"layout", "component"})
    walk(pack.section(section), [&](const Value& box) { checker.check_box(box); });
}

}  // namespace goblinpress
