// The table of strings, a pack's own grammar, and items whose words agree.
#include "support.hpp"

namespace goblinpress {
namespace {

class LanguagePack : public Sandbox {
 public:
  LanguagePack(const std::string& tables, const std::string& templates = "") {
    write("p/pack.toml", "[pack]\nover = 'base'\n");
    write("p/tables/t.toml", tables);
    write("p/templates/t.toml", templates);
  }
};

const std::string french = R"(
  [grammar.a]
  m."*" = "un "
  f."*" = "une "
  [grammar.the]
  "a*|e*|é*|i*|o*|u*" = "l’"
  m."*" = "le "
  f."*" = "la "
  [grammar.plural]
  "*" = "*s"
  "*x" = "*x"
  "*al" = "*aux"
  "bal" = "*s"
  "œil" = "yeux"
  [values.mot]
  roi = { name = "roi", gender = "m" }
  reine = { name = "reine", gender = "f" }
  epee = { name = "Épée", gender = "f" }
)";

std::string rolled_with(const std::string& grammar, const std::string& entry) {
  return LanguagePack(grammar + "[table.t]\nentries = [\"" + entry + "\"]\n")
      .output("goblinpress roll t --pack p");
}

const std::string mouse = R"(
  [strings.mouse]
  age = "Aged **{age}**, {@mouse.luck}"
  luck = "with {@food[food]}"
  [strings.food]
  cheese = "some cheese"
  [layout.t.page]
  body = { column = [{ text = "{@mouse.age}." }, { text = "{upper(@mouse.luck)}" }, { text = "{@food[other]}" }] }
)";
const std::string mouse_recipe = "[recipe.t]\nage = 3\nfood = 'cheese'\nother = '*{{nuts}}*'\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(language_suite)

BOOST_AUTO_TEST_CASE(a_pack_gives_its_own_articles) {
  BOOST_TEST(rolled_with(french, "{mot.roi | a}, {mot.reine | a}, {mot.epee | a}, {'owl' | a}") ==
             "un roi, une reine, une Épée, an owl\n");
  BOOST_TEST(rolled_with(french, "{mot.roi | the}, {mot.reine | the}, {mot.epee | the}") ==
             "le roi, la reine, l’Épée\n");
  BOOST_TEST(rolled_with("", "{'owl' | the}") == "the owl\n");
}

BOOST_AUTO_TEST_CASE(a_pack_gives_its_own_plurals) {
  BOOST_TEST(rolled_with(french,
                         "{['chat', 'Cheval', 'bal', 'Œil', 'prix', 'mouse'] | "
                         "map(plural(it))}; {'cheval de bois' | plural_first}") ==
             "chats, Chevaux, bals, Yeux, prix, mouses; chevaux de bois\n");
}

BOOST_AUTO_TEST_CASE(an_items_words_agree_with_its_base) {
  const LanguagePack pack(R"(
    [table.arme]
    entries = [{ name = "Épée", gender = "f" }, { name = "Bâton", gender = "m" }]
    [table.etat]
    entries = [{ name = "rouillé", forms = { f = "rouillée" } }]
    [forge.f]
    name = "{if(gender == 'f', 'Une', 'Un')} {base} {etat}"
    tiers = 1
    variance = [1]
    points = 1
    cap = 100
    kinds.arme = { draw = "arme", main = "damage" }
    groups.etat.options = [{ draw = "etat", points = 1, chance = 100 }]
    [recipe.t]
    item = { forge = "f" }
  )",
                          "[layout.t.page]\nbody = {}\n");
  const std::string names = " --pack p --format json -o - | jq -r '.sheets[].item.name' | sort -u";
  BOOST_TEST(pack.output("goblinpress make t 12" + names) ==
             "Un Bâton rouillé\nUne Épée rouillée\n");
}

BOOST_AUTO_TEST_CASE(a_later_pack_overrides_strings_key_by_key) {
  const LanguagePack pack(mouse_recipe, mouse);
  pack.write("q/templates/q.toml",
             "[strings.mouse]\nage = '*{age} ans*, {@mouse.luck}'\n"
             "[strings.food]\ncheese = 'du fromage'\n");
  const std::string make = "goblinpress make t -q --pack p ";
  BOOST_TEST(pack.output(make + "-o - | pdftotext -raw -nopgbrk - -") ==
             "Aged 3, with some cheese.\nWITH SOME CHEESE\n*{nuts}*\n");
  BOOST_TEST(mentions(pack.output(make + "--format md -o -"), "Aged **3**, with some cheese."));
  BOOST_TEST(
      mentions(pack.output(make + "--pack q --format md -o -"), "*3 ans*, with du fromage."));
}

BOOST_AUTO_TEST_CASE(a_string_cannot_roll_or_use_itself) {
  const auto refusal = [](const std::string& string, const std::string& use) {
    const Outcome outcome =
        LanguagePack("[recipe.t]\n", "[strings.a]\nb = '" + string +
                                         "'\n[layout.t.page]\nbody = { text = '" + use + "' }")
            .run("goblinpress make t --pack p");
    BOOST_TEST(outcome.status == 1);
    return outcome.err;
  };
  BOOST_TEST(mentions(refusal("{d6}", "{@a.b}"), "t.toml:2: nothing can be rolled here"));
  BOOST_TEST(mentions(refusal("{@a.b}", "{@a.b}"), "t.toml:2: strings nest"));
  BOOST_TEST(mentions(refusal("{@a.b}", "{cap(@a.b)}"), "t.toml:2: "));
  BOOST_TEST(mentions(refusal("b", "{@a.c}"), "t.toml:4: no string 'a.c'"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace goblinpress
