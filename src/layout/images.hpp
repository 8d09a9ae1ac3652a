// A pack's pictures by name, such as "images/logo.svg", as parts of a drawing.
#pragma once

#include <mutex>

#include "expr/expression.hpp"
#include "layout/theme.hpp"
#include "page/page.hpp"

namespace goblinpress {

enum class ImageFit { contain, cover };

// Whether a name is meant for a picture file rather than for an art part.
bool names_image(std::string_view name);
// Whether a name is empty, or all its slots are.
bool names_nothing(const Pattern& name, const Scope& scope);

// Each is read when it is first asked for, from any thread.
class Images {
 public:
  // The pack must outlive it.
  explicit Images(const Pack& pack) : pack_(pack) {}

  // The name of the picture that `:word:` stands for, if there is one: images/word.svg, say.
  std::optional<std::string> icon_named(std::string_view word) const;
  // As the theme has it. A colour is for an SVG's currentColor, and its shapes that name no fill.
  // In line only, one that is to cover is a background, and so is made pale.
  std::shared_ptr<const Image> at(const Value& name, const Theme& theme,
                                  std::optional<Color> color = {},
                                  ImageFit fit = ImageFit::contain) const;

 private:
  const Pack& pack_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<const Image>> read_;  // by name and look
  mutable std::size_t bulk_ = 0;
};

// In the middle of the room. With no description it is decoration. What cannot be drawn of it is
// added to the warnings.
Group placed(const std::shared_ptr<const Image>& image, const Rect& room, ImageFit fit,
             const std::string& description, std::vector<Diagnostic>& warnings);
// The whole of it, which may reach past the room.
Rect rect_for(const Image& image, const Rect& room, ImageFit fit);
void warn_of_omissions(const Image& image, std::vector<Diagnostic>& warnings);

}  // namespace goblinpress
