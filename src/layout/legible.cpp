#include "layout/legible.hpp"

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// Curves count as the polygons of their control points, which is near enough under a letter.
bool covers(const Fill& fill, const Transform& place, Point point) {
  Budget::spend_steps(1 + fill.path.points.size() / 8);
  int turns = 0;
  Point start;
  Point from;
  const auto edge_to = [&](Point to) {
    const bool down = to.y > from.y;
    if ((from.y <= point.y) != (to.y <= point.y) && (cross(to - from, point - from) > 0) == down)
      turns += down ? 1 : -1;
    from = to;
  };
  auto next = fill.path.points.begin();
  for (const Path::Verb verb : fill.path.verbs) {
    if (verb == Path::Verb::move) {
      edge_to(start);
      start = from = place(*next);
    }
    for (int count = Path::points_of(verb); count > 0; --count) edge_to(place(*next++));
  }
  edge_to(start);
  return fill.even_odd ? turns % 2 != 0 : turns != 0;
}

// It goes through a drawing in order, and remembers what has been painted so far.
class Recolourer {
 public:
  explicit Recolourer(Color ink) : ink_(ink) {}

  Drawing recoloured(const Drawing& drawing, const Transform& place) {
    Drawing copy = drawing;
    for (std::size_t i = 0; i < copy.marks.size(); ++i) {
      Mark& mark = copy.marks[i];
      if (const auto* fill = std::get_if<Fill>(&drawing.marks[i])) fills_.emplace_back(fill, place);
      if (auto* run = std::get_if<GlyphRun>(&mark); run != nullptr && !run->glyphs.empty()) {
        const Point middle = run->glyphs[run->glyphs.size() / 2].at + Point{.25, -.3} * run->size;
        run->color = color_at(place(middle), run->color);
      }
      if (auto* input = std::get_if<Input>(&mark)) {
        input->color = color_at(place(input->rect.centre()), input->color);
        input->look = std::make_shared<const Drawing>(recoloured(*input->look, place));
      }
      if (auto* group = std::get_if<Group>(&mark)) {
        Drawing content = recoloured(*group->content, place * group->transform);
        if (!group->recurs) group->content = std::make_shared<const Drawing>(std::move(content));
      }
    }
    return copy;
  }

 private:
  Color color_at(Point point, Color wanted) const {
    if (wanted.lightness() < .5) return ink_;
    for (std::size_t i = fills_.size(); i > 0; --i) {
      const auto& [fill, place] = fills_[i - 1];
      if (covers(*fill, place, point))
        return fill->color.lightness() < .5 ? Color{255, 255, 255} : ink_;
    }
    return ink_;
  }

  Color ink_;
  std::vector<std::pair<const Fill*, Transform>> fills_;  // of the original
};

}  // namespace

Drawing with_legible_text(const Drawing& drawing, Color ink) {
  return Recolourer(ink).recoloured(drawing, {});
}

}  // namespace goblinpress
