#include "layout/images.hpp"

#include <fmt/format.h>

#include "base/budget.hpp"
#include "image/image.hpp"

namespace goblinpress {
namespace {

std::shared_ptr<const Image> image_in(const File& file, const ImageLook& look) {
  const auto name = std::make_shared<const std::string>(file.name());
  try {
    Image image = read_image(file.bytes, look);
    image.place = {name};
    return std::make_shared<const Image>(std::move(image));
  } catch (const Error& error) {
    Diagnostic cause = error.diagnostic();
    cause.place.file = name;
    throw Error(std::move(cause));
  }
}

}  // namespace

bool names_image(std::string_view name) {
  return name.find('/') != std::string_view::npos || is_image_file(name);
}

bool names_nothing(const Pattern& name, const Scope& scope) {
  bool slotted = false;
  for (const auto& [literal, slot] : name.pieces()) {
    if (slot && !slot->evaluate(scope).shown().empty()) return false;
    slotted = slotted || slot;
  }
  return slotted || name.pieces().empty();
}

std::optional<std::string> Images::icon_named(std::string_view word) const {
  for (const std::string_view extension : image_extensions) {
    std::string name = fmt::format("{}{}{}", images_folder, word, extension);
    if (pack_.images().find(name) != nullptr) return name;
  }
  return std::nullopt;
}

std::shared_ptr<const Image> Images::at(const Value& name, const Theme& theme,
                                        std::optional<Color> color, ImageFit fit) const {
  constexpr std::size_t most_kept = std::size_t{512} << 20;
  const File& file = pack_.image(name);
  ImageLook look{color.value_or(theme.ink()), color.has_value()};
  if (theme.line_only()) {
    look.current = theme.ink();  // a light icon would vanish with the fill behind it
    look.fade = fit == ImageFit::cover ? Fade::pale : Fade::grey;
  }
  const std::string key = fmt::format("{} {} {} {}", look.current.hex(), look.tints,
                                      static_cast<int>(look.fade), file.path);
  const std::scoped_lock lock(mutex_);
  auto found = read_.find(key);
  if (found == read_.end()) {
    if (bulk_ > most_kept) {
      read_.clear();
      bulk_ = 0;
    }
    found = read_.emplace(key, image_in(file, look)).first;
    bulk_ += found->second->bulk;
  }
  // Read already or not, so that no sheet's fate depends on another's.
  Budget::spend_steps(found->second->bulk / 1000);
  return found->second;
}

Group placed(const std::shared_ptr<const Image>& image, const Rect& room, ImageFit fit,
             const std::string& description, std::vector<Diagnostic>& warnings) {
  warn_of_omissions(*image, warnings);
  if (room.empty()) return {{}, {}, std::make_shared<const Drawing>()};
  Drawing drawing{{PlacedImage{image, rect_for(*image, room, fit)}}};
  if (!description.empty()) drawing.tag = {"Figure", description};
  Path clip;
  if (fit == ImageFit::cover) clip.rectangle(room);
  return {{}, std::move(clip), std::make_shared<const Drawing>(std::move(drawing))};
}

Rect rect_for(const Image& image, const Rect& room, ImageFit fit) {
  const double across = room.width() / image.size.width;
  const double down = room.height() / image.size.height;
  const double scale = fit == ImageFit::cover ? std::max(across, down) : std::min(across, down);
  const Point size = Point{image.size.width, image.size.height} * scale;
  return Rect::at(room.centre() - size * .5, {size.x, size.y});
}

void warn_of_omissions(const Image& image, std::vector<Diagnostic>& warnings) {
  if (image.omissions.empty()) return;
  Diagnostic warning{image.place, "this picture is drawn without " + listed(image.omissions, "and"),
                     "turn text into paths, and flatten effects or export the picture as PNG",
                     Code::not_drawn, Severity::warning};
  const auto is_same = [&](const Diagnostic& each) {
    return each.code == Code::not_drawn && *each.place.file == *image.place.file;
  };
  if (std::ranges::none_of(warnings, is_same)) warnings.push_back(std::move(warning));
}

}  // namespace goblinpress
