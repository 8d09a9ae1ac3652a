#include "generators/interior/saved_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace goblinpress::interior {
namespace {

// A capital is solid furniture in that room, so the rows alone tell where the walls are.
constexpr char outside_mark = '#';
constexpr std::string_view floor_marks = "abcdefgh";
constexpr std::string_view solid_marks = "ABCDEFGH";
constexpr std::array<const char*, 4> side_names{"north", "east", "south", "west"};
constexpr const char* how_squares_count = "rows and columns count from 0";

Record on_square(Record record, Cell cell) {
  set_field(record, "row", cell.row);
  set_field(record, "column", cell.column);
  set_field(record, "square", reference(cell));
  return record;
}

Record on_edge(Record record, const Edge& edge) {
  record = on_square(std::move(record), edge.cell);
  set_field(record, "side", side_names.at(static_cast<std::size_t>(edge.side)));
  return record;
}

Record in_room(Record record, const Plan& plan, Cell cell) {
  set_field(record, "room", plan.room_at(cell) + 1);
  return record;
}

List rows_of(const Plan& plan) {
  Area solid;
  for (const Piece& piece : plan.furniture) solid = piece.solid ? solid | piece.area() : solid;
  Grid grid(plan.rows, plan.columns, outside_mark);
  for (int room = 0; room < plan.room_count(); ++room) {
    for (const Cell cell : plan.rooms[room].cells())
      grid.set(cell, (solid.has(cell) ? solid_marks : floor_marks)[room]);
  }
  return grid.as_list();
}

List links_of(const Plan& plan) {
  std::vector<std::pair<int, int>> pairs;
  for (const Edge& door : plan.doors) {
    const int other = plan.room_at(door.beyond());
    if (other != outside) pairs.emplace_back(std::minmax({plan.room_at(door.cell), other}));
  }
  std::ranges::sort(pairs);
  List links;
  for (const auto& [a, b] : pairs) links.emplace_back(List{a + 1, b + 1});
  return links;
}

class PlanReader {
 public:
  explicit PlanReader(const Value& saved) {
    read_rows(saved.at("rows"), saved.at("rooms"));
    for (const Value& room : saved.at("rooms").list()) read_number(room);
    for (const Value& door : entries(saved, "doors")) read_door(door);
    for (const Value& way : entries(saved, "ways")) read_way(way);
    for (const Value& piece : entries(saved, "furniture")) read_piece(piece);
    for (const Value& foe : entries(saved, "foes")) read_foe(foe);
    plan.prize = free_square(saved.at("prize"), "the prize");
  }

  Plan plan;

 private:
  const List& entries(const Value& saved, const char* key) const {
    const Value& list = saved.at(key);
    if (std::ssize(list.list()) > std::ptrdiff_t{plan.rows} * plan.columns)
      throw Error(list.place(), fmt::format("the plan has more {} than squares", key));
    return list.list();
  }

  void read_rows(const Value& rows, const Value& rooms) {
    const Grid grid(rows);
    plan.rows = grid.rows();
    plan.columns = grid.columns();
    if (plan.rows > longest_side || plan.columns > longest_side)
      throw Error(rows.place(), "a plan has at most 15 rows of 15 squares");
    if (rooms.list().empty() || std::ssize(rooms.list()) > most_rooms)
      throw Error(rooms.place(), "a plan has 1 to 8 rooms");
    plan.rooms.resize(rooms.list().size());
    for (const Cell cell : grid.cells()) {
      const char mark = grid.at(cell);
      if (mark == outside_mark) continue;
      const std::size_t room = std::min(floor_marks.find(mark), solid_marks.find(mark));
      if (room >= plan.rooms.size()) {
        throw Error(rows.list()[cell.row].place(),
                    fmt::format("the plan's square {} is in none of its {} rooms", reference(cell),
                                plan.rooms.size()),
                    fmt::format("use a to {} for floor, their capitals for furniture and # for "
                                "outside",
                                floor_marks[plan.rooms.size() - 1]));
      }
      plan.rooms[room].add(cell);
      if (mark == solid_marks[room]) solid_.add(cell);
    }
  }

  Cell square(const Value& thing, const char* what) const {
    const Cell cell{thing.at("row").integer_between(0, plan.rows - 1),
                    thing.at("column").integer_between(0, plan.columns - 1)};
    if (plan.room_at(cell) == outside) throw misplaced(thing, what, cell, "which is outside");
    if (const Value listed = thing.get("square", reference(cell)); listed.text() != reference(cell))
      throw misplaced(thing, what, cell, "but its `square` is " + listed.text());
    return cell;
  }

  Cell free_square(const Value& thing, const char* what) const {
    const Cell cell = square(thing, what);
    if (solid_.has(cell)) throw misplaced(thing, what, cell, "where the rows have furniture");
    return cell;
  }

  Edge edge(const Value& thing, const char* what) const {
    const Value& side = thing.at("side");
    const auto found = std::ranges::find(side_names, side.text());
    if (found == side_names.end()) {
      throw Error(side.place(), "a square has no side '" + side.text() + "'",
                  "choose north, east, south or west");
    }
    return {free_square(thing, what), static_cast<Side>(found - side_names.begin())};
  }

  static Error misplaced(const Value& thing, const char* what, Cell cell, const std::string& why) {
    return {thing.at("row").place(),
            fmt::format("the plan has {} on {}, {}", what, reference(cell), why),
            how_squares_count};
  }

  void read_number(const Value& room) {
    const Cell cell = free_square(room, "a room's number");
    if (!plan.rooms[plan.numbers.size()].has(cell))
      throw misplaced(room, "a room's number", cell, "which is in another room");
    plan.numbers.push_back(cell);
  }

  void read_door(const Value& door) {
    const Edge at = edge(door, "a door");
    if (plan.room_at(at.cell) == plan.room_at(at.beyond()))
      throw misplaced(door, "a door", at.cell, "which has no wall on that side");
    plan.doors.push_back(at);
  }

  void read_way(const Value& way) {
    const Edge at = edge(way, "a way in");
    const auto is_its = [&](const Edge& door) { return door.lies_between(at.cell, at.beyond()); };
    if (plan.room_at(at.beyond()) != outside || std::ranges::none_of(plan.doors, is_its))
      throw misplaced(way, "a way in", at.cell, "which has no outer door on that side");
    if (std::ssize(plan.ways) == most_ways) throw Error(way.place(), "a plan has up to 4 ways in");
    plan.ways.push_back(at);
  }

  void read_piece(const Value& saved) {
    const Cell cell = square(saved, "furniture");
    const Piece piece{saved.at("name").text(), cell, saved.get("width", 1).integer_between(1, 2),
                      solid_.has(cell)};
    if (plan.room_at(cell + Cell{0, piece.width - 1}) != plan.room_at(cell))
      throw misplaced(saved, "furniture", cell, "from where it would reach through a wall");
    plan.furniture.push_back(piece);
  }

  void read_foe(const Value& foe) {
    const Value& kind = foe.at("kind");
    if (std::ranges::find(foe_kinds, kind.text()) == foe_kinds.end()) {
      throw Error(kind.place(), "a plan has no foe of the kind '" + kind.text() + "'",
                  "choose ruler, guard, monster or rival");
    }
    plan.foes.push_back({kind.text(), free_square(foe, "a foe")});
  }

  Area solid_;
};

}  // namespace

Record saved_plan(const Plan& plan, const List& rooms, const List& ways) {
  List placed_rooms;
  for (std::size_t i = 0; i < rooms.size(); ++i)
    placed_rooms.emplace_back(on_square(rooms[i].record(), plan.numbers[i]));
  List placed_ways;
  for (std::size_t i = 0; i < ways.size(); ++i)
    placed_ways.emplace_back(
        in_room(on_edge(ways[i].record(), plan.ways[i]), plan, plan.ways[i].cell));
  List doors;
  for (const Edge& door : plan.doors) doors.emplace_back(on_edge({}, door));
  List furniture;
  for (const Piece& piece : plan.furniture) {
    furniture.emplace_back(in_room(
        on_square({{"name", piece.name}, {"width", piece.width}}, piece.cell), plan, piece.cell));
  }
  List foes;
  for (const auto& [kind, cell] : plan.foes)
    foes.emplace_back(in_room(on_square({{"kind", kind}}, cell), plan, cell));
  return {{"rows", rows_of(plan)},
          {"blocked", outside_mark + std::string(solid_marks)},
          {"rooms", std::move(placed_rooms)},
          {"ways", std::move(placed_ways)},
          {"prize", on_square({}, plan.prize)},
          {"doors", std::move(doors)},
          {"links", links_of(plan)},
          {"furniture", std::move(furniture)},
          {"foes", std::move(foes)}};
}

Plan plan_from(const Value& saved) {
  return PlanReader(saved).plan;
}

}  // namespace goblinpress::interior
