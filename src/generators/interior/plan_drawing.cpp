#include "generators/interior/plan_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generators/interior/contents.hpp"
#include "generators/interior/plan_board.hpp"
#include "generators/interior/saved_plan.hpp"
#include "generators/interior/walls.hpp"
#include "ink/artist.hpp"
#include "ink/ink.hpp"
#include "layout/length.hpp"

namespace goblinpress::interior {
namespace {

// In the parts' units.
constexpr double square_size = 100;
constexpr double door_size = 64;
constexpr double plain_margin = 26;
constexpr double marked_margin = 64;
constexpr double way_offset = 40;
constexpr double letter_size = 40;

double turn_of(Side side) {
  return 90 * static_cast<int>(side);
}

class PlanDrawing {
 public:
  PlanDrawing(const BoxContent& content, const Plan& plan, const Value& fittings,
              const Scope& scope, double scale)
      : content_(content),
        plan_(plan),
        fittings_(fittings),
        scope_{&content.subject.at("look").record(), &scope},
        stream_(content.subject.at("pen").shown()),
        inking_(Inking::in(scope, .7)) {
    inking_.scale = scale;
    // Lines thicken more slowly than the plan grows.
    inking_.weight = std::clamp(std::pow(.36 / scale, .3), .75, 1.3);
  }

  Drawing draw(bool secrets) {
    add_squares();
    add_furniture(false);
    add_doors();
    add_walls();
    add_furniture(true);
    if (secrets) add_secrets();
    drawing_.board =
        std::make_shared<const Board>(board_of(plan_, square_size, door_size / square_size));
    return std::move(drawing_);
  }

 private:
  // `at` is in squares. Each stamp has its own chance, by its place.
  void sketch(const std::string& part, Point at, const Record& names, double turn = 0) {
    Pen pen(sketch_, .5);
    const auto moved_there = pen.at(at * square_size, turn);
    const Stream chance = stream_.fork(fmt::format("{} {:.2f} {:.2f}", part, at.x, at.y));
    Artist(content_.parts, pen, chance)
        .draw(content_.parts.at(part, content_.subject.place()), {&names, &scope_});
  }

  // What the fittings leave out is not drawn.
  void fit(const char* fitting, Point at, const Record& names, double turn = 0) {
    if (const Value* part = fittings_.find(fitting)) sketch(part->text(), at, names, turn);
  }

  // Inks all that has been sketched since the last time.
  void ink_in(double silhouette = 0) {
    Inking inking = inking_;
    inking.silhouette = silhouette;
    drawing_.add_group(ink(sketch_, inking, stream_), {});
    sketch_.clear();
  }

  void add_squares() {
    const Walk cells = Area::box({}, plan_.rows, plan_.columns).cells();
    for (const std::string_view fitting : {"outside", "floor", "grid"}) {
      for (const Cell cell : cells) {
        const int room = plan_.room_at(cell);
        if ((room == outside) != (fitting == "outside")) continue;
        const auto walled = [&](Side side) { return plan_.room_at(cell + step_to(side)) != room; };
        fit(fitting.data(), centre_of(cell),
            {{"room", room + 1},
             {"row", cell.row},
             {"column", cell.column},
             {"north", walled(Side::north)},
             {"east", walled(Side::east)},
             {"south", walled(Side::south)},
             {"west", walled(Side::west)}});
      }
    }
    ink_in();
  }

  void add_doors() {
    for (const Edge& door : plan_.doors) {
      fit("door", centre_of(door),
          {{"half", door_size / 2}, {"outer", plan_.room_at(door.beyond()) == outside}},
          turn_of(door.side));
    }
    ink_in();
  }

  void add_walls() {
    std::vector<Wall> walls = walls_of(plan_, door_size / square_size);
    std::ranges::stable_sort(walls, {}, &Wall::outer);
    std::map<std::pair<double, double>, bool> ends;
    for (const auto& [from, to, outer] : walls) {
      fit("wall", from, {{"long", length(to - from) * square_size}, {"outer", outer}},
          angle_of(to - from));
      for (const Point end : {from, to}) ends[{end.y, end.x}] = outer;
    }
    for (const auto& [end, outer] : ends) {
      const auto [y, x] = end;
      fit("post", {x, y}, {{"outer", outer}, {"jamb", x != std::floor(x) || y != std::floor(y)}});
    }
    ink_in(2.5);
  }

  void add_furniture(bool solid) {
    for (std::size_t i = 0; i < plan_.furniture.size(); ++i) {
      const Piece& piece = plan_.furniture[i];
      if (piece.solid != solid) continue;
      const std::string part = std::string(furniture_group) + piece.name;
      if (!content_.parts.has(part)) {
        throw unknown_furniture(content_.subject.at("furniture").list()[i].at("name"),
                                content_.parts.names());
      }
      sketch(part, centre_of(piece.cell) + Point{(piece.width - 1) / 2.0, 0},
             {{"wide", piece.width > 1}});
    }
    ink_in(solid ? 2.6 : 0);
  }

  void add_secrets() {
    for (const Foe& foe : plan_.foes) fit("foe", centre_of(foe.cell), {{"foe", foe.kind}});
    fit("prize", centre_of(plan_.prize), {});
    ink_in(2.6);
    for (std::size_t i = 0; i < plan_.numbers.size(); ++i)
      add_mark("number", std::to_string(i + 1), centre_of(plan_.numbers[i]), 0);
    for (std::size_t i = 0; i < plan_.ways.size(); ++i) {
      const Edge& door = plan_.ways[i];
      const Point outward = unit(centre_of(door) - centre_of(door.cell));
      add_mark("way", {static_cast<char>('A' + i)},
               centre_of(door) + outward * (way_offset / square_size), turn_of(door.side));
    }
  }

  void add_mark(const char* fitting, const std::string& text, Point at, double turn) {
    if (fittings_.find(fitting) == nullptr) return;
    fit(fitting, at, {}, turn);
    ink_in();
    const TextStyle& style = content_.theme.style(fittings_.at("styles").at(fitting));
    const auto& fonts = style.family->face(style.bold, style.italic);
    const Paragraph paragraph({{text, fonts}}, 0);
    content_.missing += paragraph.missing();
    for (const Paragraph::Line& line : paragraph.wrap(std::numeric_limits<double>::infinity())) {
      const Point start =
          at * square_size + Point{-line.width, fonts.front()->cap_height()} * (letter_size / 2);
      std::ranges::move(paragraph.set(line, start, letter_size, style.color),
                        std::back_inserter(drawing_.marks));
    }
  }

  const BoxContent& content_;
  const Plan& plan_;
  const Value& fittings_;
  Scope scope_;
  Stream stream_;
  Inking inking_;
  Sketch sketch_;
  Drawing drawing_;
};

// In points to the unit.
double scale_of(const BoxContent& content, const Rect& extent) {
  const double fitting = std::max(
      std::min(content.room.width() / extent.width(), content.room.height() / extent.height()),
      .01);
  const Value* square = content.box.find("square");
  if (square == nullptr) return fitting;
  const double asked = distance_from(*square) / square_size;
  if (asked > 0 && asked <= fitting) return asked;
  content.warnings.push_back(
      {square->place(),
       fmt::format("the plan does not fit at {} a square, so its squares are {:.1f} mm",
                   square->shown(), fitting * square_size / points_per_mm),
       "use larger paper, or a plan with fewer rows and columns", Code::notice, Severity::warning});
  return fitting;
}

}  // namespace

Group draw_plan(const BoxContent& content) {
  const Value name = content.box.get("fittings", usual_fittings);
  const Value& fittings = content.parts.at(name.text(), content.box.place()).anchors;
  fittings.allow_only({"outside", "floor", "grid", "door", "wall", "post", "foe", "prize", "number",
                       "way", "styles"});
  const Scope colors{&content.theme.colors()};
  const Scope scope{&content.with, &colors};
  const Value* secrets = find_field(content.with, "secrets");
  const bool marked = secrets != nullptr && secrets->truthy();
  const Plan plan = plan_from(content.subject);
  const Rect extent = Rect::at({}, {plan.columns * square_size, plan.rows * square_size})
                          .grown(marked ? marked_margin : plain_margin);
  const double scale = scale_of(content, extent);
  return {Transform::place(content.room.centre() - extent.centre() * scale, 0, {scale, scale}),
          {},
          std::make_shared<const Drawing>(
              PlanDrawing(content, plan, fittings, scope, scale).draw(marked))};
}

}  // namespace goblinpress::interior
