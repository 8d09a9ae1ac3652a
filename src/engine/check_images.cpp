#include "engine/check_images.hpp"

#include <fmt/format.h>

#include "image/image.hpp"

namespace goblinpress {
namespace {

constexpr double coarsest_dpi = 150;

double least_dpi_in(const scene::Layer& layer, const Transform& place) {
  double least = std::numeric_limits<double>::infinity();
  for (const scene::Item& item : layer.items) {
    if (const auto* inner = std::get_if<scene::Layer>(&item))
      least = std::min(least, least_dpi_in(*inner, place));
    if (const auto* bitmap = std::get_if<scene::Bitmap>(&item)) {
      const Transform whole = place * bitmap->transform;
      least = std::min({least, points_per_inch * bitmap->raster->width / length(whole.x),
                        points_per_inch * bitmap->raster->height / length(whole.y)});
    }
  }
  return least;
}

bool names_image_outright(const Value& value) {
  return value.is_text() && value.text().starts_with(images_folder) &&
         is_image_file(value.text()) && value.text().find('{') == std::string::npos;
}

}  // namespace

void check_images(const Design& design, const OwnLines& own, Problems& problems) {
  const Pack& pack = design.pack();
  std::vector<Diagnostic> warnings;
  for (const auto& each : pack.images()) {
    if (!own.has({std::make_shared<const std::string>(each.second.name())})) continue;
    problems.attempt(
        [&] { warn_of_omissions(*design.images().at(each.first, design.theme()), warnings); });
  }
  for (Diagnostic& warning : warnings) problems.warn(std::move(warning));
  for (const char* section : {"table", "recipe", "values", "layout", "component"}) {
    for (const Definition& definition : pack.definitions(section)) {
      if (!own.has(definition.place)) continue;
      walk(definition.value(), [&](const Value& value) {
        if (names_image_outright(value)) problems.attempt([&] { pack.image(value); });
      });
    }
  }
}

bool Resolutions::note(const Drawing& drawing, const Transform& place) {
  bool any = false;
  for (const Mark& mark : drawing.marks) {
    if (const auto* group = std::get_if<Group>(&mark); group != nullptr && !group->recurs)
      any = note(*group->content, place * group->transform) || any;
    const auto* placed = std::get_if<PlacedImage>(&mark);
    if (placed == nullptr) continue;
    any = true;
    const double dpi = least_dpi_in(placed->image->content, place * scene::into(placed->rect));
    double& least = least_dpi_.try_emplace(*placed->image->place.file, dpi).first->second;
    least = std::min(least, dpi);
  }
  return any;
}

void Resolutions::warn_of_coarse(const OwnLines& own, Problems& problems) const {
  for (const auto& [file, dpi] : least_dpi_) {
    const Place place{std::make_shared<const std::string>(file)};
    if (std::round(dpi) >= coarsest_dpi || !own.has(place)) continue;
    problems.warn(
        {place, fmt::format("this picture prints at {:.0f} dpi, and will look coarse", dpi),
         fmt::format("{} dpi takes {:.1f} times as many pixels each way, or a smaller box",
                     coarsest_dpi, std::ceil(10 * coarsest_dpi / dpi - 1e-6) / 10)});
  }
}

}  // namespace goblinpress
