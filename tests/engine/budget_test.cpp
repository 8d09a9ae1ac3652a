// Packs that ask for too much are refused, with the line and the limit.
#include <fmt/format.h>

#include "base/budget.hpp"
#include "export/pdf_file.hpp"
#include "pack/json.hpp"
#include "pack/toml.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(budget_suite)

namespace {

const std::string too_many_steps = "one sheet may take at most 20,000,000 steps";
const std::string too_many_bytes = "one sheet may use at most 256 MB";

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

// Fields x1 to xN, each made from the one before, which the format calls {0}.
std::string chain(const std::string& format, int length) {
  std::string fields = "x0 = 'a'\n";
  for (int i = 1; i <= length; ++i)
    fields += fmt::format("x{} = \"{{{}}}\"\n", i,
                          fmt::format(fmt::runtime(format), fmt::format("x{}", i - 1)));
  return fields;
}

// What the command says of a pack with the kind `w`. Each text starts on line 2 of its file.
std::string said_of(const std::string& recipe, const std::string& layout = "body = { text = 'a' }",
                    const std::string& command = "make w -q -o w.pdf --pack") {
  const Sandbox sandbox;
  sandbox.write("p/pack.toml", "[pack]\nover = 'base'");
  sandbox.write("p/tables/t.toml", "[recipe.w]\n" + recipe);
  sandbox.write("p/templates/t.toml", "[layout.w.page]\n" + layout);
  const Outcome outcome = sandbox.run("goblinpress " + command + " p");
  BOOST_TEST(outcome.status == (outcome.err.empty() ? 0 : 1));
  return outcome.out + outcome.err;
}

std::string said_of_art(const std::string& steps, const std::string& file = "w.pdf") {
  return said_of("", "body = { art = 'p.a', height = '250mm' }\n[part.p.a]\ndraw = [" + steps + "]",
                 "make w -q -o " + file + " --pack");
}

Value evaluated(const std::string& source) {
  return Expression(source, {}).evaluate({});
}

}  // namespace

BOOST_AUTO_TEST_CASE(expressions_cannot_multiply_without_end) {
  for (const char* expression : {"range(1000) | map(range(1000) | map(range(1000))) | count",
                                 "range(1000) | join(range(1000) | join(range(100)))",
                                 "range(1000) | sum(range(1000) | sum(range(1000) | sum(it)))"}) {
    BOOST_TEST(mentions(said_of(fmt::format("x = '{{{}}}'", expression)),
                        "tables/t.toml:2: " + too_many_bytes));
  }
  BOOST_TEST(mentions(said_of("r = '{range(1000)}'\nx = '{r | sum(r | sum(1000d6))}'"),
                      "tables/t.toml:3: " + too_many_steps));
}

BOOST_AUTO_TEST_CASE(every_function_pays_for_what_it_goes_through) {
  for (const std::string work : {"1000d6!kh3", "max(r)", "sort(r) | count", "contains(r, 0)",
                                 "upper(t)", "replace(t, 'x', '')", "number(z)"}) {
    BOOST_TEST(mentions(
        said_of("r = '{range(1000)}'\nt = '" + repeated("x", 2000) + "'\nz = '" +
                repeated("0", 2000) + "'\nx = \"{r | where(r | where((" + work + ") == -1))}\""),
        "tables/t.toml:5: one sheet may"));
  }
}

BOOST_AUTO_TEST_CASE(depth_is_counted_across_tables_and_expressions) {
  const std::string sum = repeated("+1", 990);
  BOOST_TEST(
      mentions(said_of("x = '{t}'\n[table.t]\nentries = ['{t" + sum + "}']"),
               "tables/t.toml:4: one sheet's tables and expressions may nest at most 5,000 deep"));
  BOOST_TEST(evaluated("1" + sum).integer() == 991);
}

BOOST_AUTO_TEST_CASE(a_value_is_measured_as_if_nothing_in_it_were_shared) {
  BOOST_TEST(mentions(said_of(chain("[{0}, {0}]", 60)), too_many_bytes));
  BOOST_TEST(mentions(said_of(chain("[[[[{0}]]]]", 300)), "may nest at most 1,000 deep"));
}

BOOST_AUTO_TEST_CASE(art_and_boxes_spend_too) {
  BOOST_TEST(mentions(said_of_art("{ form = 'oval 0,0 100', tufts = [5, 1, 0, 0], count = 1000 }"),
                      "templates/t.toml:4: " + too_many_bytes));
  BOOST_TEST(mentions(
      said_of_art(
          "{ count = 1000, group = [{ count = 1000, group = [{ count = 1000, group = [] }] }] }"),
      "templates/t.toml:4: " + too_many_steps));
  BOOST_TEST(mentions(said_of_art("{ form = 'oval 0,0 9', id = 'a' }, { group = [{ form = 'oval "
                                  "0,0 9', id = 'a', into = 'a' }], count = 1000 }"),
                      "forms may nest at most 64 deep"));
  BOOST_TEST(mentions(said_of_art("{ dots = '0,0 9,9', w = 1e300 }"), "far too large to draw"));
  BOOST_TEST(mentions(said_of_art("{ count = 20, group = [{ blob = 'oval 0,0 9', count = 1000 }] }",
                                  "w.png --dpi 10"),
                      too_many_steps));
  BOOST_TEST(mentions(
      said_of("",
              "body = { each = 'range(1000)', column = [{ each = 'range(1000)', text = 'a' }] }"),
      "templates/t.toml:2: " + too_many_bytes));
}

BOOST_AUTO_TEST_CASE(a_raster_of_crowded_edges_is_refused) {
  for (const char* steps :
       {"{ count = 2, group = [{ line = 'oval 0,0 9', count = 1000, at = ['random(0, 9)', 0] }] }",
        "{ dots = '0,0 9000,9000', gap = 0.5, w = 5000 }"})
    BOOST_TEST(mentions(said_of_art(steps, "w.png"), too_many_steps));
}

BOOST_AUTO_TEST_CASE(rolling_and_setting_share_one_budget) {
  const std::string half = "{range(1000) | sum(range(1000) | map(range(1)) | count)}";
  const std::string layout = "body = { text = '" + half + "' }";
  BOOST_TEST(said_of("x = '" + half + "'") == "");
  BOOST_TEST(said_of("", layout) == "");
  BOOST_TEST(mentions(said_of("x = '" + half + "'", layout), too_many_bytes));
  BOOST_TEST(mentions(said_of("x = '" + half + "'", layout, "check"), too_many_bytes));
}

BOOST_AUTO_TEST_CASE(the_stated_limits_can_all_be_reached) {
  BOOST_TEST(said_of("x = { draw = 'a', count = 1 }\n[table.a]\nentries = ['{range(999) | "
                     "map(range(200) | map(b))}']\n"
                     "[table.b]\nentries = [{ name = 'A name of the usual length', size = '{3d6}', "
                     "tags = ['x', 'y'] }]") == "");
  BOOST_TEST(said_of("x = '{1000d6}'") == "");
  BOOST_TEST(
      said_of("x = { arena = 25, features = [{ mark = '#', rows = [1, 25], count = 150 }] }") ==
      "");
}

BOOST_AUTO_TEST_CASE(inner_budgets_join_the_outer_and_a_refusal_leaves_no_debt) {
  Allowance left{100, Allowance::most_bytes};
  {
    const Budget budget(left);
    evaluated("1 + 1");
  }
  BOOST_TEST(left.steps == 97);
  BOOST_TEST(mentions(error_of([&] {
                        const Budget budget(left);
                        for (int i = 0; i < 40; ++i) evaluated("1 + 1");
                      }),
                      too_many_steps));
  BOOST_TEST(evaluated("range(1000) | sum").integer() == 500'500);
}

BOOST_AUTO_TEST_CASE(spending_notices_the_token) {
  const std::atomic<bool> raised = true;
  for (const CancelToken& token :
       {CancelToken(raised), CancelToken(CancelToken::Clock::time_point{})}) {
    const CancelScope scope(token);
    BOOST_CHECK_THROW(evaluated("range(1000) | sum(it)"), Cancelled);
    BOOST_CHECK_THROW(read_json(file_of("a.json", "[" + repeated("0,", 10'000) + "0]")), Cancelled);
  }
  BOOST_TEST(!CancelToken::current().cancelled());
}

BOOST_AUTO_TEST_CASE(files_that_nest_without_end_are_refused) {
  const auto toml = [](const std::string& text) {
    return error_of([&] { read_toml(file_of("a.toml", text)); });
  };
  const std::string key = repeated("a.", 200'000) + "a";
  for (const std::string& text :
       {key + " = 1", "[" + key + "]", "a = " + repeated("[", 999),
        "a = " + repeated("{ b.c.d = ", 200), "a = { b = '''x'''', " + key + " = 1 }"})
    BOOST_TEST(mentions(toml("\n" + text), "a.toml:2: values may nest at most 250 deep"));
  for (const std::string& text :
       {"# " + key, "a = '" + key + "'", R"(a = "\")" + key + '"', "a = '''\n'" + key + "'''",
        "a = [" + repeated("1.5, ", 999) + "]"})
    BOOST_TEST(toml(text) == "no error");
  BOOST_TEST(mentions(error_of([] { read_json(file_of("a.json", repeated("[", 999))); }),
                      "at most 250 deep"));
}

BOOST_AUTO_TEST_CASE(a_sheet_too_deep_to_read_is_not_saved) {
  for (const std::string format : {"json", "toml"}) {
    const std::string again =
        fmt::format("make w -q -o w.{0} --pack p && goblinpress render w.{0} -q --pack", format);
    BOOST_TEST(said_of(chain("[{0}]", 239), "body = { text = 'a' }", again) == "");
    BOOST_TEST(mentions(said_of(chain("[{0}]", 240), "body = { text = 'a' }", again),
                        "a saved sheet's values may nest at most 240 deep"));
  }
}

BOOST_AUTO_TEST_CASE(tables_may_refer_to_each_other_64_deep) {
  const auto tables = [](int count) {
    std::string all = "x = '{t1}'\n";
    for (int i = 1; i < count; ++i)
      all += fmt::format("[table.t{}]\nentries = ['{{t{}}}']\n", i, i + 1);
    return all + fmt::format("[table.t{}]\nentries = ['end']\n", count);
  };
  BOOST_TEST(said_of(tables(64)) == "");
  BOOST_TEST(mentions(said_of(tables(65)), "tables refer to each other more than 64 deep"));
}

BOOST_AUTO_TEST_CASE(a_pdf_stops_at_the_most_objects_that_the_format_allows) {
  PdfFile file([](std::string_view /*bytes*/) {});
  int last = 0;
  const std::string said = error_of([&] {
    while (last < 9'000'000) last = file.take_number();
  });
  BOOST_TEST(mentions(said, "more than one PDF can hold"));
  BOOST_TEST(last == 8'388'607);
}

BOOST_AUTO_TEST_SUITE_END()
