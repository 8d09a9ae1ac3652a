#include "generators/interior/furnish.hpp"

#include <algorithm>
#include <map>

#include "base/budget.hpp"
#include "base/geometry.hpp"

namespace goblinpress::interior {
namespace {

constexpr int fewest_free = 5;

Point middle_of(const Area& area) {
  Point sum;
  for (const Cell cell : area.cells()) sum = sum + Point{cell.column + .5, cell.row + .5};
  return sum * (1.0 / area.size());
}

double distance_to(Point point, Cell cell, int width = 1) {
  return length(Point{cell.column + width / 2.0, cell.row + .5} - point);
}

// One try at arranging a room.
class Arrangement {
 public:
  Arrangement(const Area& room, const Area& doorways, int needed, Stream stream)
      : room_(room),
        doorways_(doorways),
        middle_(middle_of(room)),
        needed_(needed),
        stream_(stream),
        free_(room) {}

  // A wide piece is drawn narrow rather than crowd out those still `to_come`.
  bool add(const Furnishing& what, int to_come) {
    const bool spacious = free_.size() - what.width - to_come >= needed_;
    return (what.width > 1 && (spacious || !what.solid) && place(what, what.width)) ||
           place(what, 1);
  }

  const std::vector<Piece>& pieces() const { return pieces_; }

  // The free square that is nearest to a point, or with a negative pull, farthest from it. Each is
  // given once.
  Cell take_square(Point point, double pull) {
    std::map<double, Cell> scored;
    for (const Cell cell : (free_ - taken_).cells()) {
      scored.emplace(pull * distance_to(point, cell) + (doorways_.has(cell) ? 1.5 : 0) +
                         (covered_.has(cell) ? 3 : 0) + stream_.real(0, .5),
                     cell);
    }
    taken_.add(scored.begin()->second);
    return scored.begin()->second;
  }

 private:
  bool place(const Furnishing& what, int width) {
    std::map<double, Cell> scored;
    for (const Cell cell : (room_ - covered_).cells())
      scored.emplace(stream_.real(0, 1.5) - fitness(what, cell, width), cell);
    for (const auto& [cost, cell] : scored) {
      const Piece piece{what.name, cell, width, what.solid};
      if (!allows(piece)) continue;
      pieces_.push_back(piece);
      covered_ = covered_ | piece.area();
      if (piece.solid) free_ = free_ - piece.area();
      return true;
    }
    return false;
  }

  bool allows(const Piece& piece) const {
    const Area area = piece.area();
    if ((area & (room_ - covered_)).size() < piece.width) return false;
    if (!piece.solid) return true;
    const Area left = free_ - area;
    const Area reach = left.grown();
    const auto in_reach = [&](const Piece& each) { return !(each.area() & reach).empty(); };
    return (area & doorways_).empty() && left.size() >= needed_ && left.is_joined() &&
           in_reach(piece) && std::ranges::all_of(pieces_, in_reach);
  }

  // Furniture is drawn from the front, so it looks best with its back to a north wall.
  double fitness(const Furnishing& what, Cell cell, int width) const {
    const bool north = !room_.has(cell + Cell{-1, 0});
    const bool south = !room_.has(cell + Cell{1, 0});
    const bool beside = !room_.has(cell + Cell{0, -1}) || !room_.has(cell + Cell{0, width});
    const double huddle = (Area::box(cell, 1, width).grown() & covered_).empty() ? 0 : .7;
    if (what.stands == Furnishing::Stands::middle)
      return -1.5 * distance_to(middle_, cell, width) - huddle;
    if (what.stands == Furnishing::Stands::corner)
      return (north || south ? 1.2 : 0) + (beside ? 1.2 : 0) - huddle;
    return (north ? 2.5 : 0) + (north != beside ? 1 : 0) - huddle;
  }

  Area room_;
  Area doorways_;
  Point middle_;
  int needed_;
  Stream stream_;
  Area free_;
  Area covered_;
  Area taken_;
  std::vector<Piece> pieces_;
};

std::optional<Arrangement> arrange(const Area& room, const Area& doorways,
                                   const std::vector<Furnishing>& furniture, int needed,
                                   const Stream& stream) {
  constexpr int tries = 5;
  std::optional<Arrangement> best;
  if (room.size() < needed) return best;
  for (int i = 0; i < tries && (!best || best->pieces().size() < furniture.size()); ++i) {
    Budget::spend_steps(furniture.size() * room.size());
    Arrangement arrangement(room, doorways, needed, stream.fork(i));
    int to_come = static_cast<int>(std::ranges::count(furniture, true, &Furnishing::solid));
    bool has_first = true;
    for (const Furnishing& what : furniture) {
      to_come -= what.solid ? 1 : 0;
      has_first = has_first && (arrangement.add(what, to_come) || &what != &furniture.front());
    }
    if (has_first && (!best || arrangement.pieces().size() > best->pieces().size()))
      best = std::move(arrangement);
  }
  return best;
}

}  // namespace

std::optional<int> furnish(Plan& plan, const std::vector<Contents>& contents,
                           const Stream& stream) {
  Area doorways;
  for (const Edge& door : plan.doors)
    doorways = doorways | Area::box(door.cell, 1, 1) | Area::box(door.beyond(), 1, 1);
  int left_out = 0;
  for (int room = 0; room < plan.room_count(); ++room) {
    const auto& [furniture, foes] = contents[room];
    const Area& area = plan.rooms[room];
    const bool has_prize = room == plan.room_count() - 1;
    const int needed = std::max(fewest_free, static_cast<int>(foes.size()) + (has_prize ? 2 : 1));
    auto arranged = arrange(area, doorways, furniture, needed, stream.fork(room));
    if (!arranged) return std::nullopt;
    const std::vector<Piece>& pieces = arranged->pieces();
    left_out += static_cast<int>(furniture.size() - pieces.size());
    plan.furniture.insert(plan.furniture.end(), pieces.begin(), pieces.end());

    if (has_prize) plan.prize = arranged->take_square(middle_of(area & doorways), -1);
    plan.numbers.push_back(arranged->take_square(middle_of(area), 1));
    // The room's text is about its first piece, so that is where its foes are.
    const Point post = middle_of(pieces.empty() ? area : pieces.front().area());
    for (const std::string& kind : foes)
      plan.foes.push_back({kind, arranged->take_square(post, 1)});
  }
  return left_out;
}

}  // namespace goblinpress::interior
