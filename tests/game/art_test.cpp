#include "export/render.hpp"
#include "ink/ribbon.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(art_suite)

namespace {

std::size_t points_in(const Drawing& drawing) {
  std::size_t points = 0;
  for (const Mark& mark : drawing.marks) {
    if (const auto* fill = std::get_if<Fill>(&mark)) points += fill->path.points.size();
    if (const auto* group = std::get_if<Group>(&mark)) points += points_in(*group->content);
  }
  return points;
}

std::string picture_of(const Value& goblin) {
  // The top of the left half holds the portrait, and none of the loot's slots.
  return render_png({{330, 470}, compose(goblin, "a4").drawing}, 30);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_ribbon_is_as_wide_as_asked_and_stays_curves,
                     *boost::unit_test::tolerance(1e-9)) {
  Path path;
  add_ribbon(path, spline(parse_knots("0,0 30,0"), false),
             [](double /*distance*/, Point /*tangent*/) { return 4.0; });
  BOOST_TEST(path.bounds().height() == 4);
  BOOST_TEST(std::ranges::count(path.verbs, Path::Verb::curve) == 4);
}

BOOST_AUTO_TEST_CASE(every_figure_part_is_rolled_and_every_rolled_part_draws) {
  std::set<std::string> seen;
  std::set<std::string> slots;
  const BoxType& figure = *std::ranges::find(all_generators().boxes, "figure", &BoxType::key);
  const Design& design = engine().design();
  std::vector<Diagnostic> warnings;
  std::u32string missing;
  for (int number = 1; number <= 3000; ++number) {
    const Value portrait = roll("goblin", "parts", number).at("portrait");
    bool fresh = false;
    for (const auto& [slot, name] : portrait.record()) {
      if (!name.is_text()) continue;
      slots.insert(slot);
      fresh = seen.insert(slot + "." + name.text()).second || fresh;
    }
    if (fresh)
      BOOST_TEST(points_in(*figure
                                .draw({portrait,
                                       Record{},
                                       {},
                                       design.parts(),
                                       design.theme(),
                                       {0, 0, 300, 400},
                                       warnings,
                                       missing})
                                .content) > 1000U);
  }
  for (const std::string& part : engine().design().parts().names()) {
    if (slots.contains(part.substr(0, part.find('.'))))
      BOOST_TEST(seen.contains(part), part << " is never rolled");
  }
}

BOOST_AUTO_TEST_CASE(every_item_has_its_own_drawing_and_shows_every_element) {
  Illustrator illustrator(engine().design().parts(), engine().design().theme().colors());
  std::set<std::string> drawings;
  for (const std::string kind : {"weapon", "armor", "shield", "trinket", "scroll"}) {
    for (const Entry& base : engine().game().tables().at(kind).entries()) {
      const Value& art = base.source.at("art");
      BOOST_TEST(drawings.insert(art.text()).second);
      const std::size_t plain =
          points_in(*illustrator.picture(art, {}, {}, {0, 0, 99, 99}).content);
      for (const char* effect :
           {"effect.flames", "effect.frost", "effect.sparks", "effect.holy", "effect.evil"}) {
        if (kind != "scroll")
          BOOST_TEST(points_in(*illustrator.picture(art, {}, {effect}, {0, 0, 99, 99}).content) >
                     plain);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_portrait_shows_the_goblins_own_gear_and_nothing_else_of_it) {
  const auto carrying = [](const std::string& base) {
    ItemOptions asked;
    asked.with = {base};
    asked.power = 0;
    return picture_of(with_field(roll("goblin", "gear"), "loot",
                                 List{roll("loot", "gear", 1, asked).at("item")}));
  };
  std::set<std::string> pictures;
  for (const char* base :
       {"Cleaver", "Wet Fish", "Barrel", "Chain Shirt", "Buckler", "Stale Pie", "Fireball"})
    pictures.insert(carrying(base));
  BOOST_TEST(pictures.size() == 7U);
  BOOST_TEST(pictures.contains(carrying("Odd Sock")));
}

BOOST_AUTO_TEST_SUITE_END()
