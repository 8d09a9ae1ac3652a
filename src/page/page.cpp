#include "page/page.hpp"

namespace goblinpress {

void Drawing::add_group(Drawing content, const Transform& transform, Path clip) {
  if (content.marks.empty()) return;
  marks.emplace_back(
      Group{transform, std::move(clip), std::make_shared<const Drawing>(std::move(content))});
}

void Drawing::add_tagged(Drawing content, Tag its_tag) {
  content.tag = std::move(its_tag);
  marks.emplace_back(Group{{}, {}, std::make_shared<const Drawing>(std::move(content))});
}

Rect Drawing::bounds() const {
  Rect all = Rect::none();
  for (const Mark& mark : marks) {
    if (const auto* fill = std::get_if<Fill>(&mark)) all.include(fill->path.bounds());
    if (const auto* stroke = std::get_if<Stroke>(&mark))
      all.include(stroke->path.bounds().grown(stroke->width));
    if (const auto* placed = std::get_if<PlacedImage>(&mark)) all.include(placed->rect);
    if (const auto* group = std::get_if<Group>(&mark)) {
      const Rect inner = group->clip.empty() ? group->content->bounds() : group->clip.bounds();
      if (!inner.empty()) all.include(group->transform.around(inner));
    }
  }
  return all;
}

Swatch Swatch::placed(const Transform& place) const {
  return {place.around(rect), color, shape ? std::optional(place.around(*shape)) : std::nullopt,
          picture, place * picture_place};
}

void lay(Page& page, Page piece, const Transform& place, Path clip) {
  page.drawing.add_group(std::move(piece.drawing), place, std::move(clip));
  for (Spot& spot : piece.spots)
    page.spots.push_back({std::move(spot.field), place.around(spot.rect), spot.piece});
  for (Cutout& cutout : piece.cutouts) {
    for (Swatch& swatch : cutout.swatches) swatch = swatch.placed(place);
    page.cutouts.push_back({place.around(cutout.rect), std::move(cutout.swatches)});
  }
}

}  // namespace goblinpress
