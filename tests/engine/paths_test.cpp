#include <sstream>

#include "base/words.hpp"
#include "export/path_writer.hpp"
#include "ink/curve.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(paths_suite)

namespace {

// The one segment of these operators, as a PDF reader would take it.
Cubic segment_read_from(const std::string& operators) {
  std::istringstream words(operators);
  std::vector<double> numbers;
  Point origin;
  Cubic read;
  const auto point = [&](std::size_t i) {
    return origin + Point{numbers.at(2 * i), numbers.at(2 * i + 1)};
  };
  for (std::string word; words >> word;) {
    if (const auto number = parsed<double>(word)) {
      numbers.push_back(*number);
      continue;
    }
    if (word == "cm") origin = point(2);
    if (word == "m") read.from = point(0);
    if (word == "l") read = {read.from, read.from, point(0), point(0)};
    if (word == "v") read = {read.from, read.from, point(0), point(1)};
    if (word == "c") read = {read.from, point(0), point(1), point(2)};
    numbers.clear();
  }
  return read;
}

// How far the one strays from the other.
double distance_between(const Cubic& one, const Cubic& other) {
  constexpr int stops = 400;
  std::vector<Point> along;
  for (int i = 0; i <= stops; ++i) along.push_back(other.at(1.0 * i / stops));
  double farthest = 0;
  for (int i = 0; i <= 10; ++i) {
    const Point at = one.at(i / 10.0);
    double least = 1e9;
    for (const Point there : along) least = std::min(least, length(at - there));
    farthest = std::max(farthest, least);
  }
  return farthest;
}

std::string freehand(const Path& path, Point origin = {}) {
  Operators out;
  put_freehand(out, path, {}, origin);
  return fmt::to_string(out);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_simpler_curve_stays_within_the_rounding_of_the_true_one) {
  Stream stream("curves");
  std::map<char, int> verbs;
  for (int i = 0; i < 600; ++i) {
    const Transform place = Transform::place({200, 200}, stream.real(0, 360));
    const double size = stream.real(3, 80);
    const double bulge = size * stream.real(-.3, .3) * stream.real(0, 1);
    const Cubic curve{place({}), place({size * stream.real(.2, .5), bulge}),
                      place({size * stream.real(.5, .8), bulge * stream.real(0, 1.5)}),
                      place({size, 0})};
    const std::string written = freehand(open_path({curve}));
    ++verbs[written[written.size() - 2]];
    // The origin and each point may be half a step out both ways, and the curve 0.4 more.
    BOOST_TEST(distance_between(curve, segment_read_from(written)) < 1.6, written);
  }
  for (const char verb : {'l', 'v', 'c'}) BOOST_TEST(verbs[verb] > 60);
}

BOOST_AUTO_TEST_CASE(a_moved_copy_has_the_same_numbers) {
  const Curve shape = spline(parse_knots("3,1 40,9 52,44 7,31"), true);
  const auto numbers = [&](Point by) {
    const std::string written = freehand(closed_path(shape, by));
    return written.substr(written.find("cm"));
  };
  BOOST_TEST(numbers({100, 200}) == numbers({1300.25, -77.5}));
}

BOOST_AUTO_TEST_CASE(numbers_are_as_short_as_their_places_allow) {
  Operators out;
  for (const double number : {0.0, -0.004, .5, -.25, 12.996, 1e300}) put_number(out, number, 2);
  for (const double number : {-512.4, -513.0, 2047.4, 2047.6}) put_number(out, number, 0);
  BOOST_TEST(bytes_in(out) == "0 0 .5 -.25 13 99999999 -512 -513 2047 2048 ");
}

BOOST_AUTO_TEST_SUITE_END()
