#include "generators/interior/doors.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace goblinpress::interior {
namespace {

using Neighbours = std::pair<int, int>;

// The walls between each pair of rooms, the lower first, and those from a room to `outside`.
std::map<Neighbours, std::vector<Edge>> walls_by_rooms(const Plan& plan) {
  std::map<Neighbours, std::vector<Edge>> walls;
  for (int room = 0; room < plan.room_count(); ++room) {
    for (const Cell cell : plan.rooms[room].cells()) {
      for (const Side side : all_sides) {
        const int other = plan.room_at(cell + step_to(side));
        if (other == outside || other > room) walls[{room, other}].push_back({cell, side});
      }
    }
  }
  return walls;
}

// A door into a closed yard is no way in.
bool faces_the_open(const Plan& plan, const Edge& edge) {
  Cell cell = edge.beyond();
  for (int i = 0; i < longest_side; ++i, cell = cell + step_to(edge.side)) {
    if (plan.room_at(cell) != outside) return false;
  }
  return true;
}

int steps_apart(Cell a, Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

// For each room, how many doors lie between it and the prize.
std::vector<int> doors_from_prize(const Plan& plan) {
  std::vector<int> depth(plan.rooms.size(), most_rooms);
  depth.back() = 0;
  for (int pass = 1; pass < plan.room_count(); ++pass) {
    for (const Edge& door : plan.doors) {
      const int a = plan.room_at(door.cell);
      const int b = plan.room_at(door.beyond());
      if (b == outside) continue;
      depth[a] = std::min(depth[a], depth[b] + 1);
      depth[b] = std::min(depth[b], depth[a] + 1);
    }
  }
  return depth;
}

class DoorPlacer {
 public:
  DoorPlacer(Plan& plan, Stream& stream)
      : plan_(plan), stream_(stream), walls_(walls_by_rooms(plan)) {}

  // The prize's room is joined last, so that no other room is reached only through it.
  bool join_rooms(int prize_doors, int loops) {
    const int prize = plan_.room_count() - 1;
    std::vector<Neighbours> pairs;
    for (const auto& [rooms, edges] : walls_) {
      if (rooms.second != outside) pairs.push_back(rooms);
    }
    std::vector<int> wing(prize);
    std::iota(wing.begin(), wing.end(), 0);
    std::vector<Neighbours> to_prize;
    for (const std::size_t i : shuffled(pairs.size(), stream_)) {
      const auto [a, b] = pairs[i];
      if (b == prize) {
        to_prize.insert(a == prize - 1 ? to_prize.begin() : to_prize.end(), pairs[i]);
      } else if (wing[a] != wing[b] || loops-- > 0) {
        std::ranges::replace(wing, int{wing[b]}, int{wing[a]});
        add_door(pairs[i]);
      }
    }
    to_prize.resize(std::min<std::size_t>(to_prize.size(), prize_doors));
    for (const Neighbours& rooms : to_prize) add_door(rooms);
    return std::ranges::count(wing, wing.front()) == prize;
  }

  bool add_ways(int count) {
    const int rooms = plan_.room_count();
    const std::vector<int> depth = doors_from_prize(plan_);
    std::vector<int> entries;
    for (const std::size_t drawn : shuffled(rooms - 1, stream_)) {
      const int room = static_cast<int>(drawn);
      if (depth[room] >= std::min(2, rooms - 1) && depth[room] <= 3 &&
          walls_.contains({room, outside})) {
        entries.push_back(room);
      }
    }
    if (std::ssize(entries) < std::clamp(rooms - 2, 1, count)) return false;
    for (int way = 0; way < count; ++way) {
      if (!add_way(entries[way % entries.size()])) return false;
    }
    return true;
  }

 private:
  // Two doors on one square would be drawn over each other.
  double crowding(const Edge& edge) const {
    return static_cast<double>(std::ranges::count_if(plan_.doors, [&](const Edge& door) {
      return door.cell == edge.cell || door.cell == edge.beyond() || door.beyond() == edge.cell ||
             door.beyond() == edge.beyond();
    }));
  }

  void add_door(const Neighbours& rooms) {
    std::map<double, Edge> scored;
    for (const Edge& edge : walls_.at(rooms))
      scored.emplace(stream_.real() + .6 * crowding(edge), edge);
    plan_.doors.push_back(scored.begin()->second);
  }

  bool add_way(int room) {
    std::map<double, Edge> scored;
    for (const Edge& edge : walls_.at({room, outside})) {
      int apart = 5;
      for (const Edge& way : plan_.ways)
        apart = std::min(apart, steps_apart(way.beyond(), edge.beyond()));
      if (apart > 1 && faces_the_open(plan_, edge))
        scored.emplace(stream_.real() + .6 * crowding(edge) - .4 * apart, edge);
    }
    if (scored.empty()) return false;
    plan_.ways.push_back(scored.begin()->second);
    plan_.doors.push_back(plan_.ways.back());
    return true;
  }

  Plan& plan_;
  Stream& stream_;
  std::map<Neighbours, std::vector<Edge>> walls_;
};

}  // namespace

bool hang_doors(Plan& plan, int ways, bool with_loop, Stream& stream) {
  // A second door to the prize takes up one more room that no way may arrive in.
  const bool back_door = with_loop && plan.room_count() - 3 >= ways && stream.chance(.5);
  DoorPlacer placer(plan, stream);
  return placer.join_rooms(back_door ? 2 : 1, with_loop && !back_door ? 1 : 0) &&
         placer.add_ways(ways);
}

}  // namespace goblinpress::interior
