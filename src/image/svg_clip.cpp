#include "image/svg_clip.hpp"

#include <utility>

#include "image/svg_path.hpp"

namespace goblinpress::svg {
namespace {

constexpr double farthest = 100 * scene::side;

bool is_clipped(const Element& element) {
  return !element.property("clip-path").empty() && element.property("clip-path") != "none";
}

// A clip is one path, so its shapes are joined into one.
class ClipShapes {
 public:
  void add(const Path& path, bool even_odd) {
    const Rect bounds = path.bounds();
    overlap_ = overlap_ || bounds.overlaps(all_);
    all_.include(bounds);
    even_odd_ = even_odd;
    holed_ = holed_ || (even_odd && has_holes(path));
    path_.append(clockwise(path));
    ++count_;
  }

  void clip(scene::Layer& layer, Tally& tally) const {
    if (holed_ && overlap_) tally.omit("the overlaps of an even-odd clip path");
    tally.spend_points(path_.points.size());
    clip_layer(layer, path_, count_ == 1 ? even_odd_ : holed_);
  }

 private:
  static bool has_holes(const Path& path) {
    return std::ranges::count(path.verbs, Path::Verb::move) > 1;
  }

  Path path_;
  Rect all_ = Rect::none();
  int count_ = 0;
  bool even_odd_ = false;  // the latest
  bool holed_ = false;     // any that is even-odd
  bool overlap_ = false;
};

void clip_by(scene::Layer& layer, const Element& clip, const Context& context, Source& source,
             Tally& tally) {
  ClipShapes shapes;
  const auto add = [&](const Element& /*shape*/, const Path& path, const Context& own) {
    if (own.style["visibility"] != "hidden") shapes.add(path, own.style["clip-rule"] == "evenodd");
  };
  for (const Element& child : clip.children) {
    source.enter(child, context, [&](const Context& own) {
      source.each_outline(child, own, add);
      if (clip.children.size() == 1) {
        clip_element(layer, child, own, source, tally);
      } else if (is_clipped(child)) {
        tally.omit("clips on the shapes of a clip path");
      }
    });
  }
  shapes.clip(layer, tally);
}

}  // namespace

Path brought_near(Path path) {
  for (Point& point : path.points)
    point = {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)};
  return path;
}

bool is_near(const Rect& rect) {
  return std::max({-rect.left, -rect.top, rect.right, rect.bottom}) <= farthest;
}

void clip_layer(scene::Layer& layer, Path clip, bool even_odd) {
  if (clip.empty() || layer.items.empty()) return layer.items.clear();
  if (!layer.clip.empty()) {
    scene::Layer inner = std::exchange(layer, {});
    layer.items.emplace_back(std::move(inner));
  }
  layer.clip = brought_near(std::move(clip));
  layer.even_odd = even_odd;
}

void clip_element(scene::Layer& layer, const Element& element, const Context& context,
                  Source& source, Tally& tally) {
  if (!is_clipped(element)) return;
  const std::string_view written = element.property("clip-path");
  const Element* clip = written.starts_with("url(") ? source.find(written) : nullptr;
  if (clip == nullptr || clip->name != "clipPath") return tally.omit("the clip", written);
  Context space{context.transform, context.port};
  if (clip->attribute("clipPathUnits") == "objectBoundingBox") {
    const Rect bounds = source.bounds_of(element, context.port);
    if (bounds.empty()) return tally.omit("the clip", written);
    space = {space.transform * scene::onto(bounds), {1, 1}};
  }
  source.enter(*clip, space, [&](const Context& own) {
    clip_by(layer, *clip, own, source, tally);
    clip_element(layer, *clip, context, source, tally);
  });
}

}  // namespace goblinpress::svg
