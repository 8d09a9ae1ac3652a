// Markdown as md4c reads it.
#include <fmt/format.h>
#include <md4c-html.h>

#include "engine/markdown_writer.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(markdown_suite)

namespace {

// On one line.
std::string html_of(const std::string& markdown) {
  std::string html;
  const auto add = [](const char* bytes, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(bytes, size);
  };
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), add, &html, MD_FLAG_TABLES, 0);
  std::erase(html, '\n');
  return html;
}

std::string written(const Value& sheet, const std::string& layout) {
  const Design& design = engine().design();
  return html_of(markdown_of(design, design.theme(), sheet.at("kind").text(), layout, sheet,
                             job_names("seed", engine().manifest().with_defaults({}))));
}

int times_in(const std::string& text, const std::string& part) {
  int times = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++times;
  return times;
}

class Witches : public Sandbox {
 public:
  explicit Witches(const std::string& templates) {
    write("p/tables/a.toml", R"(
      [recipe.witch]
      name = "*Nan* <b>"
      hats = [{ name = "tall | thin", pins = ["red", "1. bent"] }, { name = "flat", pins = [] }]
      secret = "Cannot swim")");
    write("p/templates/a.toml", templates);
  }

  std::string html(const std::string& options = {}) const {
    return html_of(output("goblinpress make witch --pack p --format md -o - " + options));
  }
};

const std::string witch_layouts = R"(
  [layout.witch.page]
  body = { text = "{secret}" }
  [layout.witch.poster]
  body = { column = [
    { text = "Wanted", style = "label" },
    { text = "{name}", style = "title" },
    { text = "**Hats: **two, 2 \\* 1" },
    { each = "hats", row = [{ use = "badge" }, { text = "{it.name}" }] },
    { if = "number > 1", text = "{secret}" },
  ] }
)";

}  // namespace

BOOST_AUTO_TEST_CASE(every_layout_of_every_kind_is_a_document_with_no_stray_markup) {
  for (const std::string& kind : engine().game().recipes().names()) {
    for (const std::string& layout : engine().design().layouts_for(kind)) {
      for (int number = 1; number <= 10; ++number) {
        const std::string html = written(roll(kind, "markdown", number), layout);
        BOOST_TEST_INFO_SCOPE(html);
        BOOST_REQUIRE(html.starts_with("<h1>"));
        BOOST_REQUIRE(times_in(html, "<h1>") == 1);
        std::string prose = html;
        for (auto at = prose.find("<code>"); at != std::string::npos; at = prose.find("<code>"))
          prose.erase(at, prose.find("</code>", at) - at);
        BOOST_REQUIRE(prose.find_first_of("*\\|{") == std::string::npos);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(no_secret_of_a_realm_is_in_what_its_players_get) {
  for (int number = 1; number <= 30; ++number) {
    const Value realm = roll("realm", "secrets", number);
    const std::string secret = realm.at("king").at("secret").text();
    BOOST_TEST(mentions(written(realm, "page"), secret));
    for (const std::string& layout : engine().design().layouts_for("realm")) {
      if (layout == "page" || layout == "inside") continue;
      const std::string html = written(realm, layout);
      // Whatever is as long as a sentence is the game master's, but for the prize's own card and
      // the key to the trails.
      for (const auto& [path, text] : texts_in(realm)) {
        if (text.size() > 45 && path.find("item") == std::string::npos &&
            !path.ends_with(".going") && !path.ends_with(".risk"))
          BOOST_REQUIRE_MESSAGE(!mentions(html, text), layout << " tells " << path);
      }
    }
    for (const Value& site : realm.at("map").at("sites").list()) {
      const std::string square = "<strong>" + site.at("square").text() + "</strong>";
      BOOST_TEST(times_in(written(realm, "map"), square) == (site.at("lies") == "aside" ? 0 : 1));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_realm_has_every_sentence_that_was_rolled_for_it_once) {
  for (int number = 1; number <= 18; ++number) {
    const Value realm = roll("realm", "whole", number);
    const std::string html = written(realm, "page");
    const std::string inside = written(realm, "inside");
    for (const auto& [path, text] : texts_in(realm)) {
      if (text.size() < 40 || !text.ends_with('.')) continue;
      BOOST_TEST(times_in(html, text) == 1, path << ": " << text);
      if (path.starts_with(".inside") || path.starts_with(".king.levers"))
        BOOST_TEST(mentions(inside, text));
    }
  }
}

BOOST_AUTO_TEST_CASE(trails_have_their_ticks_and_the_players_get_none_to_a_hidden_site) {
  for (int number = 1; number <= 12; ++number) {
    const Value realm = roll("realm", "trails", number);
    const std::string page = written(realm, "page");
    const std::string map = written(realm, "map");
    const List& sites = realm.at("map").at("sites").list();
    for (const Value& leg : realm.at("map").at("legs").list()) {
      const Value& from = sites.at(leg.at("from").integer() - 1);
      const Value& to = sites.at(leg.at("to").integer() - 1);
      const std::string row =
          fmt::format("<td>{} ({})</td><td>{} ({})</td><td>{}{}", from.at("label").text(),
                      from.at("square").text(), to.at("label").text(), to.at("square").text(),
                      leg.at("ticks").integer(), leg.at("risky").boolean() ? ", shortcut" : "<");
      const bool hidden = from.at("lies") == "aside" || to.at("lies") == "aside";
      BOOST_TEST(mentions(page, row));
      BOOST_TEST(times_in(map, row) == (hidden ? 0 : 1));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_players_land_has_no_crossing_that_leads_only_to_a_hidden_site) {
  std::size_t hidden = 0;
  for (int number = 1; number <= 36; ++number) {
    const Value realm = roll("realm", "trails", number);
    std::set<std::string> crossed;
    for (const Value& trail : realm.at("map").at("trails").list()) {
      for (const std::string_view square : split(trail.text(), " ")) {
        const std::size_t row = std::string_view("ABCDEFGHJKLMNPQRSTUVWXYZ").find(square[0]);
        const std::string& ground = realm.at("map").at("rows").list().at(row).text();
        if (ground.at(*parsed<std::size_t>(square.substr(1)) - 1) == '=') crossed.emplace(square);
      }
    }
    const auto crossings = [&](const std::string& layout) {
      const std::string html = written(realm, layout);
      const std::size_t start = html.find("<pre>");
      return static_cast<std::size_t>(
          std::ranges::count(html.substr(start, html.find("</pre>") - start), '='));
    };
    BOOST_TEST(crossings("map") == crossed.size());
    hidden += crossings("page") - crossings("map");
  }
  BOOST_TEST(hidden > 0U);
}

BOOST_AUTO_TEST_CASE(a_site_is_numbered_on_its_square_of_the_map) {
  const Value realm = roll("realm", "squares");
  const std::string html = written(realm, "page");
  const std::size_t columns = realm.at("map").at("rows").list().front().text().size();
  const std::size_t grid = html.find("<code>") + std::string_view("<code>").size();
  int number = 0;
  for (const Value& site : realm.at("map").at("sites").list()) {
    const std::size_t line = (site.at("row").integer() + 1) * (1 + 3 * columns);
    BOOST_TEST(html[grid + line] == site.at("square").text().front());
    BOOST_TEST(html.substr(grid + line + 1 + 3 * site.at("column").integer(), 3) ==
               fmt::format("{:3}", ++number));
  }
}

BOOST_AUTO_TEST_CASE(the_mat_names_no_room) {
  for (int number = 1; number <= 12; ++number) {
    const Value realm = roll("realm", "mat", number);
    const std::string html = written(realm, "mat");
    for (const Value& room : realm.at("inside").at("rooms").list())
      BOOST_TEST(times_in(html, room.at("name").text()) == 0);
    for (const Value& thing : realm.at("inside").at("furniture").list())
      BOOST_TEST(mentions(html, "(" + thing.at("square").text() + ")"));
  }
}

BOOST_AUTO_TEST_CASE(a_goblin_has_its_want_and_the_chosen_scale) {
  const Sandbox sandbox;
  const auto goblin = [&](const std::string& scale) {
    return html_of(
        sandbox.output("goblinpress goblins --seed abc --format md -o - --scale " + scale));
  };
  const Value sheet = with_field(roll("goblin", "abc"), "want",
                                 Record{{"kind", "want"}, {"text", "A *real* hat."}});
  BOOST_TEST(mentions(written(sheet, "page"), "A *real* hat."));
  BOOST_TEST(mentions(goblin("numbers"), "(wisdom) +3</li>"));
  BOOST_TEST(mentions(goblin("words"), "(wisdom) great</li>"));
  BOOST_TEST(mentions(goblin("none"), "(wisdom) ↑↑↑</li>"));
}

BOOST_AUTO_TEST_CASE(the_rules_keep_their_tables) {
  const std::string html = written(roll("rules", "tables"), "page");
  BOOST_TEST(times_in(html, "<table>") == 4);
  BOOST_TEST(mentions(html, "<td><strong>Threat</strong></td><td>−2</td>"));
  BOOST_TEST(mentions(html, "<td>2</td><td>Ancient Egypt</td>"));
}

BOOST_AUTO_TEST_CASE(sheets_of_the_first_release_are_written_in_every_layout) {
  const Sandbox sandbox;
  sandbox.output("cp '" SOURCE_FOLDER "/tests/data/format1.json' old.json");
  const std::string all = html_of(sandbox.output("goblinpress render old.json --format md -o -"));
  for (const char* words : {"Answers questions in her sleep", "Iron palace (C5), Gasworks (C9)",
                            "94%", "Brogidge", "briars"})
    BOOST_TEST(mentions(all, words));
  sandbox.output("jq '.sheets |= map(select(.kind == \"realm\"))' old.json > realm.json");
  for (const std::string& layout : engine().design().layouts_for("realm")) {
    const std::string html = html_of(
        sandbox.output("goblinpress render realm.json --format md -o - --layout " + layout));
    BOOST_TEST(html.starts_with("<h1>"));
    BOOST_TEST((times_in(html, "K9") > 0) == (layout == "page"));
  }
}

BOOST_AUTO_TEST_CASE(a_session_tells_each_sheet_once) {
  const Sandbox sandbox;
  const std::string html =
      html_of(sandbox.output("goblinpress session --seed once --format md -o -"));
  BOOST_TEST(times_in(html, roll("goblin", "once").at("name").text()) == 1);
  BOOST_TEST(times_in(html, roll("skirmish", "once").at("band").list()[0].at("name").text()) == 1);
  BOOST_TEST(times_in(html, "<h1>" + roll("realm", "once").at("name").text() + "</h1>") == 1);
  BOOST_TEST(!mentions(html, "standees</h1>"));
  for (const auto& [path, text] : texts_in(roll("realm", "once").at("inside").at("rooms"))) {
    if (path.ends_with(".text")) BOOST_TEST(times_in(html, text) == 1);
  }
}

BOOST_AUTO_TEST_CASE(a_bundle_follows_its_parts_layouts) {
  const Witches witches(witch_layouts);
  witches.write("p/pack.toml", R"(
    [bundle.session]
    parts = [
      { kind = "witch" },
      { kind = "witch", layout = "poster", repeats = true },
      { kind = "witch", layout = "page", repeats = true },
    ])");
  const std::string both = witches.output("goblinpress session --pack p --format md -o -");
  BOOST_TEST(times_in(both, "Cannot swim") == 1);
  BOOST_TEST(times_in(both, "Wanted") == 1);
}

BOOST_AUTO_TEST_CASE(a_layout_with_no_definition_is_read_and_never_takes_its_kinds) {
  const Witches witches(witch_layouts + "[markdown.witch]\nblocks = ['Psst. {secret}']");
  BOOST_TEST(witches.html() == "<p>Psst. Cannot swim</p>");
  BOOST_TEST(witches.html("--layout poster") ==
             "<h1>*Nan* &lt;b&gt;</h1><p><strong>Wanted</strong></p>"
             "<p><strong>Hats:</strong> two, 2 * 1</p><ol><li>tall | thin</li><li>flat</li></ol>");
}

BOOST_AUTO_TEST_CASE(blocks_make_tables_and_nested_lists_where_their_conditions_hold) {
  const Witches witches(witch_layouts + R"(
    [markdown.witch.poster]
    blocks = [
      { if = "number > 1", text = "Again" },
      { each = "hats", if = "it.pins", header = ["Hat"], cells = ["{it.name}"] },
      { each = "hats", as = "hat", text = "- {index}", under = [{ each = "hat.pins", text = "- {it}" }] },
    ])");
  BOOST_TEST(witches.html("--layout poster") ==
             "<table><thead><tr><th>Hat</th></tr></thead><tbody><tr><td>tall | thin</td></tr>"
             "</tbody></table><ul><li>1<ul><li>red</li><li>1. bent</li></ul></li><li>2</li></ul>");
}

BOOST_AUTO_TEST_CASE(columns_of_labels_read_as_a_table_unless_they_are_uneven) {
  const Witches witches(witch_layouts + R"(
    [layout.witch.list]
    body = { row = [
      { column = [{ each = "[' ', 'No.', 'Pins']", text = "{it}" }] },
      { each = "hats", let = { hat = "it" }, column = [
        { text = "{hat.name}" }, { text = "{index}" }, { if = "number == 1", text = "{count(hat.pins)}" },
      ] },
    ] })");
  BOOST_TEST(mentions(witches.html("--layout list"),
                      "<th></th><th>tall | thin</th><th>flat</th></tr></thead><tbody>"
                      "<tr><td>No.</td><td>1</td><td>2</td></tr>"
                      "<tr><td>Pins</td><td>2</td><td>0</td></tr>"));
  BOOST_TEST(!mentions(witches.html("--layout list --start 2"), "<table>"));
}

BOOST_AUTO_TEST_CASE(a_definition_keeps_the_components_of_the_one_that_it_extends) {
  const Witches witches(witch_layouts + R"(
    [markdown.witch.poster]
    components = { hello = ["Hello"], bye = ["Bye"] }
    [markdown.witch]
    extends = "witch.poster"
    components = { bye = ["Shoo"] }
    blocks = [{ use = "hello" }, { use = "bye" }])");
  BOOST_TEST(witches.html() == "<p>Hello</p><p>Shoo</p>");
}

BOOST_AUTO_TEST_CASE(a_kind_with_neither_layout_nor_definition_lists_its_fields) {
  BOOST_TEST(mentions(Witches("").html(), "<li><strong>secret:</strong> Cannot swim</li>"));
}

BOOST_AUTO_TEST_CASE(replacing_a_kinds_definition_keeps_those_of_its_layouts) {
  const Sandbox sandbox;
  sandbox.write("p/templates/a.toml", "[markdown.realm]\nblocks = ['{king.secret}']");
  const std::string map = "goblinpress realm --layout map --format md -o -";
  BOOST_TEST(sandbox.output(map + " --pack p") == sandbox.output(map));
}

BOOST_AUTO_TEST_CASE(check_tries_every_definition) {
  for (const auto& [definition, message] : std::map<std::string, std::string>{
           {"[markdown.witch.poster]\nblocks = ['{hatz}']", "hatz"},
           {"[markdown.witch.postr]\nblocks = []", "no layout 'witch.postr'"},
           {"[markdown.witch]\nextends = 'witch'", "extending itself"},
           {"[markdown.witch]\nblocks = [{ header = ['a'], cells = ['b', 'c'] }]", "header"},
           {"[markdown.witch.poster.components]\nbadge = [{ use = 'badge' }]", "64 deep"}}) {
    const Outcome checked = Witches(witch_layouts + definition).run("goblinpress check p");
    BOOST_TEST(checked.status != 0);
    BOOST_TEST(mentions(checked.out + checked.err, message));
  }
}

BOOST_AUTO_TEST_SUITE_END()
