// The body: limbs, one warp for the torso and all that it wears, and the order of the layers.
#include "generators/figure/rig.hpp"

#include "generators/figure/clearance.hpp"

namespace goblinpress {
namespace {

// On the torso that every garment is drawn for.
constexpr double hip_height = 90;
constexpr Point hip{24, -96};
constexpr Point shoulder{38, -186};
constexpr Point neck{6, -190};

// Root, knobbly joint, end. The root is left open, so that it melts into the body.
Curve limb_outline(Point root, Point joint, Point end, double thickness) {
  const Point upper = across(unit(joint - root));
  const Point lower = across(unit(end - joint));
  const Point bend = unit(upper + lower);
  const double inner = dot(upper, end - joint) > 0 ? 1 : -1;
  const double muscle = 1 + std::max(0.0, thickness - 1.1) * .9;
  const auto edge = [&](double side) {
    const double k = side * thickness;
    std::vector<Knot> knots{{root + upper * (9 * k)},
                            {lerp(root, joint, .45) + upper * (7.4 * k * muscle)}};
    if (side == inner) {
      knots.push_back({joint + bend * (7.5 * k), true});
    } else {
      knots.insert(knots.end(), {{lerp(root, joint, .85) + upper * (6.8 * k)},
                                 {joint + bend * (10 * k)},
                                 {lerp(joint, end, .17) + lower * (7.6 * k)}});
    }
    knots.insert(knots.end(), {{lerp(joint, end, .5) + lower * (8 * k)},
                               {end + lower * (6.5 * side * std::min(thickness, 1.2)), true}});
    return knots;
  };
  std::vector<Knot> knots = edge(1);
  const std::vector<Knot> back = edge(-1);
  knots.insert(knots.end(), back.rbegin(), back.rend());
  return spline(knots, false);
}

class Body {
 public:
  explicit Body(const Rig& rig)
      : rig_(rig),
        slots_(rig.slots.at("body")),
        build_(rig.chosen(slots_.at("build")).anchors),
        stance_(rig.chosen(slots_.at("stance")).anchors),
        outfit_(item("worn") != nullptr ? art_of(*item("worn")) : rig.chosen(slots_.at("outfit"))),
        girth_(build_.at("girth").number()),
        chest_(build_.at("chest").number()),
        limbs_(build_.at("limbs").number()),
        legs_(
            std::max(build_.at("legs").number(), outfit_.anchors.get("least_legs", -100).number())),
        lean_(stance_.at("lean").number()) {}

  void draw() {
    Sketch back;
    Sketch torso;
    Sketch head;
    Sketch front;
    const Part& gesture =
        item("guard") != nullptr ? fixed("shield_arm") : rig_.chosen(slots_.at("gesture"));
    const Point off_elbow = reached(1, gesture.anchors.at("elbow"));
    Point off_hand = reached(1, gesture.anchors.at("hand"));
    if (gesture.anchors.get("on_hip", false).boolean()) off_hand.x = bent({50, -112}).x + 12;

    on(back, [&] {
      draw_behind();
      draw_leg(1, stance_.at("far"));
      draw_leg(-1, stance_.at("near"));
      draw_arm(bent(shoulder) + Point{-8, -4}, off_elbow, off_hand);
    });
    on(torso, [&] { draw_torso(); });
    on(head, [&] { draw_head_on_neck(); });

    const Value& hold = clearest_hold(head, back);
    const Point root = bent({-shoulder.x, shoulder.y});
    const Point elbow = reached(-1, hold.at("elbow"));
    const Point grip = reached(-1, hold.at("hand"));
    on(back, [&] { draw_arm(root + Point{8, -4}, elbow, grip + unit(elbow - grip) * 10); });
    on(front, [&] {
      draw_held(hold, grip);
      const auto placed = rig_.pen.at(off_hand);
      rig_.artist.draw(gesture, rig_.scope);
      if (const Value* guard = item("guard")) draw_item(*guard, rig_.scope);
    });
    for (Sketch* layer : {&back, &torso, &head, &front}) {
      for (Shape& shape : *layer) rig_.pen.add(std::move(shape));
    }
  }

 private:
  const Value* item(std::string_view slot) const {
    const Value* found = rig_.scope.find(slots_.get(slot, "").text());
    return found != nullptr && found->truthy() ? found : nullptr;
  }
  const Part& art_of(const Value& item) const {
    return rig_.parts.at(item.at("art").text(), item.place());
  }
  const Part& fixed(const std::string& name) const {
    return rig_.parts.at(slots_.at(name).text(), slots_.place());
  }

  void draw_item(const Value& item, const Scope& scope,
                 std::initializer_list<const char*> layers = {"behind", "draw"}) const {
    const Value effects = item.get("effects", List{});
    for (const char* layer : layers)
      rig_.artist.draw_with_effects(art_of(item), effects.list(), scope, layer);
  }

  template <class Work>
  void on(Sketch& layer, Work work) {
    const auto undo = rig_.pen.onto(layer);
    work();
  }

  // One warp bends and fattens every garment and every anchor on it.
  Point bent(Point p) const {
    const double up = -p.y - hip_height;
    return {p.x * std::lerp(girth_, chest_, std::clamp((up - 30) / 70, 0.0, 1.0)) +
                lean_ * up * std::abs(up) / 100,
            p.y - legs_ + p.x * lean_ * .45};
  }
  // From a shoulder, and further out by as much as the belly bulges past it.
  Point reached(double side, const Value& offset) const {
    const Point from = bent({side * shoulder.x, shoulder.y});
    const double bulge = side * (bent({side * 56, -120}).x - from.x) - 20;
    return from + point_from(offset) + Point{side * std::max(0.0, bulge) * .75, 0};
  }
  Pen::Undo bend() const {
    return rig_.pen.warp([this](Point p) { return bent(p); });
  }

  bool bulky() const { return outfit_.anchors.get("bulky", false).boolean(); }

  void draw_behind() const {
    rig_.artist.draw(fixed("ground"), rig_.scope);
    const auto warped = bend();
    if (!bulky()) rig_.draw_layers(slots_, "on_back", rig_.scope);
    if (const Value* worn = item("worn")) return draw_item(*worn, rig_.scope, {"behind"});
    rig_.artist.draw(outfit_, rig_.scope, "behind");
  }

  std::shared_ptr<Form> draw_limb(Point root, Point joint, Point end, double thickness) const {
    return rig_.pen.add_form({rig_.pen.trace(limb_outline(root, joint, end, thickness)),
                              Color::from(rig_.figure.at(slots_.at("skin").text())),
                              2.4,
                              5,
                              6,
                              true,
                              true,
                              {},
                              {},
                              {}});
  }

  void draw_leg(double side, const Value& leg) const {
    const Point stretch{0, -legs_ * .55};
    const Point ankle =
        point_from(leg.at("ankle")) + (leg.get("lifted", false).boolean() ? stretch : Point{});
    const Point root = bent({side * hip.x, hip.y});
    const auto limb =
        draw_limb(root, point_from(leg.at("knee")) + stretch, ankle, .3 + limbs_ * .8);
    limb->shadows.push_back(rig_.pen.trace(oval(root, {70, 40})));
    const auto placed =
        rig_.pen.at(ankle, leg.get("turn", 0).number(), {leg.at("facing").number(), 1});
    const auto sole = rig_.pen.at({0, 20});
    rig_.draw_layers(slots_, "on_feet", rig_.scope);
  }

  void draw_arm(Point root, Point elbow, Point wrist) const {
    draw_limb(root, elbow, wrist, limbs_);
    {
      const auto placed = rig_.pen.at(root, angle_of(elbow - root), {1, std::max(1.0, limbs_)});
      rig_.artist.draw(outfit_, rig_.scope, "sleeve");
    }
    const auto placed =
        rig_.pen.at(lerp(elbow, wrist, .62), angle_of(wrist - elbow), {1, .15 + limbs_ * .85});
    rig_.draw_layers(slots_, "on_wrists", rig_.scope);
  }

  void draw_torso() const {
    const auto warped = bend();
    if (outfit_.anchors.get("bare", false).boolean()) rig_.artist.draw(fixed("torso"), rig_.scope);
    if (const Value* worn = item("worn")) {
      draw_item(*worn, rig_.scope, {"draw"});
    } else {
      rig_.artist.draw(outfit_, rig_.scope);
      if (outfit_.anchors.get("collar", true).boolean())
        rig_.draw_layers(slots_, "on_neck", rig_.scope);
    }
    rig_.draw_layers(slots_, "on_torso", rig_.scope);
  }

  void draw_head_on_neck() const {
    const double size = build_.at("head").number();
    const auto placed = rig_.pen.at(bent(neck), rig_.figure.get("tilt", 0).number(), {size, size});
    if (rig_.slots.find("head") != nullptr) draw_head(rig_);
    const Form* face = rig_.artist.form("face");
    for (const char* id : {"torso", "collar"}) {
      Form* below = rig_.artist.form(id);
      if (below == nullptr || face == nullptr) continue;
      below->shadows.push_back(moved(face->curve, {-4, 14}));
      below->marks.emplace_back(
          Blob{moved(face->curve, {-2, 6}), Color::from(rig_.scope.at("ink"))});
    }
  }

  static Transform held_at(const Value& hold, Point grip) {
    return Transform::place(grip, hold.at("turn").number()) *
           Transform::place({0, -hold.get("slide", 0).number()});
  }

  // Where a long shaft meets the ground.
  static Record reach_of(const Value& hold, Point grip) {
    return {{"butt", hold.get("slide", 0).number() - grip.y}};
  }

  // The hold in which the item keeps clearest of the head, the legs and the ground, without making
  // the picture much wider. Among clear ones, the figure's own favourite wins.
  const Value& clearest_hold(const Sketch& head, const Sketch& legs) const {
    const Value* held = item("held");
    const std::string style =
        held == nullptr ? usual_hold : art_of(*held).anchors.get("hold", usual_hold).text();
    const List& holds = rig_.parts.at("hold." + style).anchors.at("poses").list();
    if (holds.empty()) throw Error("hold." + style + " has no poses");
    const auto favourite =
        static_cast<std::size_t>(rig_.figure.get("hold", 0).integer_between(0, 1'000'000));
    if (held == nullptr) return holds[favourite % holds.size()];

    Obstacles above(head, 9);
    Obstacles below(legs, 5);
    const Value* best = holds.data();
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < holds.size(); ++i) {
      const Value& hold = holds[(favourite + i) % holds.size()];
      double cost = static_cast<double>(i) * .7 + hold.get("awkward", 0).number();
      if (cost >= least) continue;
      const Point grip = reached(-1, hold.at("hand"));
      const Transform place = held_at(hold, grip);
      const Record reach = reach_of(hold, grip);
      Sketch alone;
      Pen scratch(alone, 0);
      Artist(rig_.parts, scratch, rig_.artist.chance()).draw(art_of(*held), {&reach, &rig_.scope});
      for (const Point point : edge_points(alone, 12)) {
        const Point at = place(point);
        const Point seen = rig_.pen.world(at);
        if (above.touch(seen) || (at.y > -8 && point.y < 0)) cost += 1;
        if (below.touch(seen)) cost += .3;
        cost += std::max(0.0, -at.x - 215) * .012;
        if (cost >= least) break;
      }
      if (cost < least) {
        best = &hold;
        least = cost;
      }
    }
    return *best;
  }

  void draw_held(const Value& hold, Point grip) const {
    const auto placed = rig_.pen.at(grip, hold.at("turn").number());
    if (const Value* held = item("held")) {
      const Record reach = reach_of(hold, grip);
      const auto slid = rig_.pen.at({0, -hold.get("slide", 0).number()});
      draw_item(*held, {&reach, &rig_.scope});
    }
    rig_.artist.draw(fixed("fist"), rig_.scope);
  }

  const Rig& rig_;
  const Value& slots_;
  const Value& build_;
  const Value& stance_;
  const Part& outfit_;
  double girth_;
  double chest_;
  double limbs_;
  double legs_;
  double lean_;
};

}  // namespace

void draw_body(const Rig& rig) {
  rig.slots.at("body").allow_only({"build", "stance", "outfit", "gesture", "skin", "held", "worn",
                                   "guard", "ground", "torso", "fist", "shield_arm", "on_back",
                                   "on_feet", "on_wrists", "on_neck", "on_torso"});
  Body(rig).draw();
}

}  // namespace goblinpress
