#include "generators/interior/rooms.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace goblinpress::interior {
namespace {

// Five free squares and one piece of furniture.
constexpr int smallest_room = 6;
// Five free squares and three of furniture.
constexpr int ample_room = 8;
constexpr int rulers_extra = 5;

struct Notch {
  Cell corner;
  int rows;
  int columns;
};

Notch roll_notch(int rows, int columns, Stream& stream) {
  const int tall = stream.between(1, 3);
  const int wide = stream.between(1, 3);
  const auto at_an_end = [&](int spare) { return stream.chance(.5) ? 0 : spare; };
  const auto midway = [&](int spare) { return (spare + stream.between(0, 1)) / 2; };
  const double kind = stream.real();
  // A corner, a bay in the north or south, a bay in the east or west, or a yard.
  const int row = kind < .76 ? at_an_end(rows - tall) : midway(rows - tall);
  const bool sideways = kind < .58 || (kind >= .76 && kind < .95);
  return {{row, sideways ? at_an_end(columns - wide) : midway(columns - wide)}, tall, wide};
}

bool reaches_every_side(const Area& area, int rows, int columns) {
  return std::ranges::none_of(
      std::array{Area::box({}, 1, columns), Area::box({rows - 1, 0}, 1, columns),
                 Area::box({}, rows, 1), Area::box({0, columns - 1}, rows, 1)},
      [&](const Area& side) { return (area & side).empty(); });
}

// All that lies to the north or west of a line through the square. A jog in the line makes an L.
Area behind_cut(Cell through, bool level, int jog) {
  if (level) {
    return Area::box({}, through.row, through.column) |
           Area::box({0, through.column}, through.row + jog, longest_side);
  }
  return Area::box({}, through.row, through.column) |
         Area::box({through.row, 0}, longest_side, through.column + jog);
}

class Divider {
 public:
  Divider(int squares, int count, Stream& stream)
      : stream_(stream),
        least_(std::clamp((squares - rulers_extra) / count, smallest_room, ample_room)),
        rooms_(count) {
    for (int room = 0; room < count; ++room) shares_.push_back(stream.real(8, 11));
    shares_[count - 1] = 8;
    shares_[count - 2] = stream.real(14, 17);
  }

  bool share_out(const Area& area, std::span<const std::size_t> rooms) {
    if (rooms.size() == 1) {
      rooms_[rooms.front()] = area;
      return true;
    }
    const int count = stream_.between(1, static_cast<int>(rooms.size()) - 1);
    const auto part = cut(area, rooms, count);
    return part && share_out(*part, rooms.first(count)) &&
           share_out(area - *part, rooms.subspan(count));
  }

  const std::vector<Area>& rooms() const { return rooms_; }

 private:
  double share_of(std::span<const std::size_t> rooms) const {
    return std::accumulate(rooms.begin(), rooms.end(), 0.0,
                           [&](double sum, std::size_t room) { return sum + shares_[room]; });
  }

  // The part for the first `count` of the rooms: the best of a few cuts.
  std::optional<Area> cut(const Area& area, std::span<const std::size_t> rooms, int count) {
    constexpr int tries = 20;
    const Walk cells = area.cells();
    const double fair = area.size() * share_of(rooms.first(count)) / share_of(rooms);
    const int most = area.size() - least_ * (static_cast<int>(rooms.size()) - count);
    std::optional<Area> best;
    double least_cost = 0;
    for (int i = 0; i < tries; ++i) {
      const int jog = stream_.chance(.6) ? 0 : stream_.between(-2, 2);
      const bool level = stream_.chance(.5);
      const Area part = area & behind_cut(cells[stream_.below(cells.size())], level, jog);
      if (part.size() < least_ * count || part.size() > most) continue;
      const Area rest = area - part;
      const double cost = std::abs(part.size() - fair) + 2 * (part.narrows() + rest.narrows()) +
                          (jog == 0 ? 0 : 1.5);
      if ((best && cost >= least_cost) || !part.is_joined() || !rest.is_joined()) continue;
      best = part;
      least_cost = cost;
    }
    return best;
  }

  Stream& stream_;
  int least_;
  std::vector<double> shares_;
  std::vector<Area> rooms_;
};

}  // namespace

Area roll_footprint(int rows, int columns, int rooms, Stream stream) {
  constexpr int tries = 12;
  const int least = std::max(rooms * ample_room + rulers_extra + 1, rows * columns * 7 / 10);
  const bool mirrored = stream.chance(.45);
  const bool four_square = mirrored && stream.chance(.3);
  Area footprint = Area::box({}, rows, columns);
  for (int i = 0, wanted = stream.between(mirrored ? 1 : 2, 4); i < tries && wanted > 0; ++i) {
    const auto [corner, tall, wide] = roll_notch(rows, columns, stream);
    const Cell opposite{rows - tall - corner.row, columns - wide - corner.column};
    Area left = footprint;
    for (const int row : {corner.row, four_square ? opposite.row : corner.row}) {
      for (const int column : {corner.column, mirrored ? opposite.column : corner.column})
        left = left - Area::box({row, column}, tall, wide);
    }
    if (left.size() < least || left.narrows() > 0 || !left.is_joined() ||
        !reaches_every_side(left, rows, columns)) {
      continue;
    }
    footprint = left;
    --wanted;
  }
  return footprint;
}

std::vector<Area> divide(const Area& footprint, int rooms, Stream& stream) {
  Divider divider(footprint.size(), rooms, stream);
  return divider.share_out(footprint, shuffled(rooms, stream)) ? divider.rooms()
                                                               : std::vector<Area>{};
}

}  // namespace goblinpress::interior
