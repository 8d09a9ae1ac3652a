#include "generators/overland/map_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/budget.hpp"
#include "generators/overland/clearance.hpp"
#include "generators/overland/crossings.hpp"
#include "generators/overland/ground.hpp"
#include "generators/overland/scenery.hpp"
#include "ink/artist.hpp"

namespace goblinpress {
namespace {

constexpr double label_size = 26;
constexpr double badge_radius = 17;

struct Lettering {
  Lettering(const Theme& theme, const Value& name, std::u32string& lacked) : missing(lacked) {
    const TextStyle& style = theme.style(name);
    fonts = style.family->face(style.bold, style.italic);
    color = style.color;
  }

  std::vector<const Font*> fonts;
  Color color;
  std::u32string& missing;
};

// One line of text, to be centred somewhere.
class Caption {
 public:
  Caption(const std::string& text, const Lettering& lettering, double size, double widest = 300)
      : paragraph_({{text, lettering.fonts}}, 0), lettering_(lettering) {
    lettering.missing += paragraph_.missing();
    const auto lines = paragraph_.wrap(std::numeric_limits<double>::infinity());
    if (!lines.empty()) line_ = lines.front();
    size_ = std::min(size, widest / std::max(line_.width, 1.0));
  }

  double width() const { return line_.width * size_; }
  void set(Drawing& drawing, Point centre) const {
    const Point start =
        centre + Point{-width() / 2, lettering_.fonts.front()->cap_height() * size_ / 2};
    std::ranges::move(paragraph_.set(line_, start, size_, lettering_.color),
                      std::back_inserter(drawing.marks));
  }

 private:
  Paragraph paragraph_;
  Lettering lettering_;
  Paragraph::Line line_;
  double size_ = 0;
};

class MapDrawing {
 public:
  MapDrawing(const BoxContent& content, const Value& furniture, const Scope& scope)
      : map_(content.subject),
        parts_(content.parts),
        theme_(content.theme),
        missing_(content.missing),
        furniture_(furniture),
        scope_{&map_.at("look").record(), &scope},
        secrets_(scope.at("secrets").truthy()),
        stream_(map_.at("pen").shown()),
        landscape_(map_, secrets_, stream_),
        inking_(Inking::in(scope, .7)),
        clearance_(landscape_) {}

  Size size() const { return landscape_.size; }

  // At so many points to the unit.
  Drawing draw(double scale) {
    inking_.scale = scale;
    constexpr std::size_t steps_a_square = 500;
    Budget::spend_steps(steps_a_square * landscape_.grid.rows() * landscape_.grid.columns());
    const bool roads = map_.at("look").get("roads", false).boolean();
    const Value bridges = furniture_.get(roads ? "road_crossings" : "crossings", List{});
    if (landscape_.has_legs) {
      add_spans(bridges.list());
    } else {
      add_crossings(bridges.list());
    }
    add_title();
    add_sites();
    add_compass();
    Drawing inside =
        draw_ground(landscape_, map_.at("look"), scope_, inking_, stream_.fork("ground"));
    inside.grain = inking_.grain();
    add_scenery(inside);
    inside.add_group(std::move(buildings_), {});
    inside.add_group(std::move(labels_), {});

    Drawing whole;
    Path frame;
    frame.rectangle(Rect::at({}, size()));
    whole.add_group(std::move(inside), {}, std::move(frame));
    add_frame(whole);
    return whole;
  }

 private:
  // Scenery comes in variants, from 1, and each map has its own.
  Stream chance_for(int variant) const { return variant == 0 ? pieces_ : stream_.fork(variant); }

  Sketch sketch(const std::string& part, const Record& names = {}, int variant = 0) const {
    Sketch shapes;
    Pen pen(shapes, .45);
    Artist(parts_, pen, chance_for(variant).fork(part))
        .draw(parts_.at(part, map_.place()), {&names, &scope_});
    return shapes;
  }

  // A piece that the furniture leaves out draws nothing.
  Sketch piece(const char* name, const Record& names = {}) const {
    return furniture_.find(name) == nullptr ? Sketch{} : sketch(furniture_.at(name).text(), names);
  }

  Lettering lettering(const char* use) const {
    return {theme_, furniture_.at("styles").at(use), missing_};
  }

  std::shared_ptr<const Drawing> inked(const Sketch& shapes, double silhouette = 0,
                                       int variant = 0) const {
    Inking inking = inking_;
    inking.silhouette = silhouette;
    return std::make_shared<const Drawing>(ink(shapes, inking, chance_for(variant)));
  }

  // One that is cut to size for this map.
  void stamp(Drawing& onto, const Sketch& shapes, const Transform& where) const {
    onto.add_group(ink(shapes, inking_, stream_), where);
  }

  // One that other maps may have too, and that a document then stores once.
  void share(Drawing& onto, const Sketch& shapes, const Transform& where,
             double silhouette = 0) const {
    if (!shapes.empty()) onto.marks.emplace_back(Group{where, {}, inked(shapes, silhouette), true});
  }

  // One of many that look the same, so it is inked and stored once.
  void repeat(Drawing& onto, const char* name, const Transform& where, const Record& names = {}) {
    if (furniture_.find(name) == nullptr) return;
    std::string key = name;
    for (const auto& [field, value] : names) key += " " + value.shown();
    auto& drawing = repeated_[key];
    if (!drawing) drawing = inked(piece(name, names));
    onto.marks.emplace_back(Group{where, {}, drawing, true});
  }

  void add_spans(const List& bridges) {
    constexpr double longest_bridge = 84;
    const bool ferries = furniture_.find("jetty") != nullptr;
    for (const DrawnTrail& way : landscape_.trails) {
      for (const WetStretch& wet : wet_stretches(way.curve, landscape_.water)) {
        const bool narrow = wet.length() <= longest_bridge;
        if (way.risky) {
          if (narrow || !ferries) pave("stone", wet, 17);
        } else if (narrow && !bridges.empty()) {
          add_bridge(bridges.front().text(), wet);
        } else if (ferries) {
          repeat(buildings_, "jetty",
                 Transform::place(wet.first().at, angle_of(wet.first().tangent)));
          repeat(buildings_, "jetty",
                 Transform::place(wet.last().at, angle_of(-wet.last().tangent)));
        } else {
          pave("plank", wet, 9);
        }
      }
    }
  }

  void pave(const char* name, const WetStretch& wet, double spacing) {
    for (const auto& [at, tangent] : wet.spaced(spacing))
      repeat(buildings_, name, Transform::place(at, angle_of(tangent)));
  }

  void add_bridge(const std::string& part, const WetStretch& wet) {
    const Point chord = wet.last().at - wet.first().at;
    const Point middle = wet.first().at + chord * .5;
    stamp(buildings_, sketch(part, {{"half", length(chord) / 2 + 6}}),
          Transform::place(middle, angle_of(chord.x < 0 ? -chord : chord)));
    clearance_.take_lightly(Rect::at(middle, {}).grown(24));
  }

  // A shortcut's mark leaves its tick unsaid, unless it takes more than one.
  void add_costs() {
    constexpr double radius = 21;
    if (!landscape_.has_legs || furniture_.find("cost") == nullptr) return;
    Lettering figures = lettering("number");
    figures.color = inking_.ink;
    for (const DrawnTrail& way : landscape_.trails) {
      if (way.ticks == 0) continue;
      const Point at = clearance_.place_on(way, radius);
      repeat(labels_, "cost", Transform::place(at), {{"ticks", way.ticks}, {"risky", way.risky}});
      const std::string figure = way.risky && way.ticks == 1 ? "" : std::to_string(way.ticks);
      Caption(figure + (way.risky ? "!" : ""), figures, 25).set(labels_, at);
    }
  }

  void add_crossings(const List& parts) {
    if (parts.empty()) return;
    std::size_t count = 0;
    for (const auto& [at, direction] : landscape_.crossings) {
      const std::string& part = parts[count++ % parts.size()].text();
      const Record names{{"half", std::clamp(landscape_.water(at), 10.0, 30.0) + 8}};
      stamp(buildings_, sketch(part, names),
            Transform::place(at, angle_of(direction.x < 0 ? -direction : direction)));
      clearance_.take(Rect::at(at, {}).grown(28));
    }
  }

  void add_title() {
    const Walk corner = walk_from(map_.at("banner"), landscape_.grid);
    if (corner.empty() || furniture_.find("banner") == nullptr) return;
    const Caption title(scope_.at("title").shown(), lettering("title"), 38, 430);
    const double half = title.width() / 2 + 16;
    const Point centre{corner[0].column == 0 ? half + 40 : size().width - half - 40,
                       corner[0].row == 0 ? 40 : size().height - 44};
    stamp(labels_, piece("banner", {{"half", half}}), Transform::place(centre));
    title.set(labels_, centre + Point{0, -2});
    clearance_.take({centre.x - half - 30, centre.y - 30, centre.x + half + 30, centre.y + 32});
  }

  void add_compass() {
    if (furniture_.find("compass") == nullptr) return;
    const Rect best = clearance_.place_by_the_frame({72, 104});
    stamp(labels_, piece("compass"), Transform::place(best.corner() + Point{36, 66}));
    Caption(furniture_.get("north", "").shown(), lettering("label"), label_size)
        .set(labels_, best.corner() + Point{36, 18});
  }

  void add_sites() {
    std::vector<std::pair<std::size_t, Rect>> shown;
    const List& sites = map_.at("sites").list();
    for (std::size_t i = 0; i < sites.size(); ++i) {
      if (!secrets_ && sites[i].get("lies", "").text() == "aside") continue;
      const Point foot = Landscape::foot_of(Landscape::square_of(sites[i], landscape_.grid));
      const Sketch building = sketch(sites[i].at("art").text());
      const Rect extent = bounds(building);
      stamp(buildings_, piece("footing", {{"half", extent.width() / 2}}), Transform::place(foot));
      share(buildings_, building, Transform::place(foot), 3.6);
      shown.emplace_back(
          i, Rect{foot.x + extent.left, foot.y + extent.top, foot.x + extent.right, foot.y + 10});
      clearance_.take_for_building(shown.back().second);
    }
    add_costs();
    for (const auto& [i, building] : shown)
      add_label(sites[i].at("label").shown(), i + 1, building);
  }

  // The players' copy has no numbers, so that none is seen to be missing.
  void add_label(const std::string& text, std::size_t number, const Rect& building) {
    const Caption words(text, lettering("label"), label_size);
    const double badge = secrets_ ? 2 * badge_radius : 4;
    const Size tag{badge + words.width() + 15, 2 * badge_radius};
    const Rect best = clearance_.place_beside(building, tag);
    const Point left{best.left, best.centre().y};
    stamp(labels_, piece("tag", {{"w", tag.width}}), Transform::place(left));
    if (secrets_)
      Caption(std::to_string(number), lettering("number"), 27)
          .set(labels_, left + Point{badge_radius, 0});
    words.set(labels_, left + Point{badge + 4 + words.width() / 2, -1});
  }

  void add_scenery(Drawing& onto) const {
    std::map<std::pair<std::string, int>, std::shared_ptr<const Drawing>> variants;
    List rules;
    if (landscape_.has_legs) rules = furniture_.get("wayside", List{}).list();
    const Value scenery = furniture_.get("scenery", List{});
    rules.insert(rules.end(), scenery.list().begin(), scenery.list().end());
    for (const auto& [part, at, scale, variant] :
         scatter_scenery(landscape_, map_.at("look"), rules, parts_, clearance_.taken(),
                         stream_.fork("scenery"))) {
      auto& drawing = variants[{part, variant}];
      if (!drawing) drawing = inked(sketch(part, {}, variant), 0, variant);
      onto.marks.emplace_back(Group{Transform::place(at, 0, {scale, scale}), {}, drawing, true});
    }
  }

  void add_frame(Drawing& onto) const {
    share(onto, piece("frame", {{"w", size().width}, {"h", size().height}, {"cell", cell_size}}),
          {});
    for (int column = 0; column < landscape_.grid.columns(); ++column) {
      Caption(std::to_string(column + 1), lettering("grid"), 24)
          .set(onto, {centre_on_map({0, column}).x, -24});
    }
    for (int row = 0; row < landscape_.grid.rows(); ++row) {
      Caption({row_letter(row)}, lettering("grid"), 24).set(onto, {-24, centre_on_map({row, 0}).y});
    }
  }

  const Value& map_;
  const Parts& parts_;
  const Theme& theme_;
  std::u32string& missing_;
  const Value& furniture_;
  Scope scope_;
  bool secrets_;
  Stream stream_;
  Stream pieces_{"map pieces"};  // the same for every map, so that they can share them
  Landscape landscape_;
  Inking inking_;
  Clearance clearance_;
  std::map<std::string, std::shared_ptr<const Drawing>> repeated_;
  Drawing buildings_;
  Drawing labels_;
};

// The key prints a site's square, and the map goes by its row and column.
void warn_of_moved_sites(const BoxContent& content) {
  const Grid grid(content.subject.at("rows"));
  for (const Value& site : content.subject.at("sites").list()) {
    const std::string drawn = reference(Landscape::square_of(site, grid));
    const Value listed = site.get("square", drawn);
    if (listed.shown() == drawn) continue;
    content.warnings.push_back(
        {listed.place(),
         fmt::format("the site '{}' has the square {}, but its row and column put it on {}",
                     site.at("label").shown(), listed.shown(), drawn),
         "make them agree; rows and columns count from 0", Code::notice, Severity::warning});
  }
}

// The anchors, with those that `lands` has for this map's kind of land in their place.
Value furniture_for(const Value& map, const Value& anchors) {
  std::vector<std::string_view> keys{"crossings", "road_crossings", "stone",  "plank",   "jetty",
                                     "banner",    "compass",        "north",  "footing", "tag",
                                     "cost",      "frame",          "styles", "scenery", "wayside"};
  const Value own = anchors.get("lands", Record{}).get(land_kind_of(map).name, Record{});
  own.allow_only(keys);
  keys.emplace_back("lands");
  anchors.allow_only(keys);
  Record furniture = anchors.record();
  for (const auto& [key, value] : own.record()) set_field(furniture, key, value);
  return Value(std::move(furniture)).located(anchors.place());
}

}  // namespace

Group draw_map(const BoxContent& content) {
  const Value name = content.box.get("furniture", usual_furniture);
  const Value furniture =
      furniture_for(content.subject, content.parts.at(name.text(), content.box.place()).anchors);
  const Scope colors{&content.theme.colors()};
  const Scope scope{&content.with, &colors};
  MapDrawing map(content, furniture, scope);
  warn_of_moved_sites(content);
  const Rect& box = content.room;
  const Rect extent{-34, -34, map.size().width + 11, map.size().height + 11};
  const double scale =
      std::max(std::min(box.width() / extent.width(), box.height() / extent.height()), .01);
  return {Transform::place(box.centre() - extent.centre() * scale, 0, {scale, scale}),
          {},
          std::make_shared<const Drawing>(map.draw(scale))};
}

}  // namespace goblinpress
