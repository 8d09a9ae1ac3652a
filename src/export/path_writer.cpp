#include "export/path_writer.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <span>
#include <utility>

namespace goblinpress {
namespace {

using Verb = Path::Verb;

constexpr double farthest = 99'999'999;
constexpr std::size_t longest_number = 12;
// How far a simpler curve may stray from the true one. Rounding moves a point by up to a half.
constexpr double leeway = .4;

// A number and its space, which is copied whole. The last byte is its length.
using Spelling = std::array<char, 8>;
constexpr int least_spelt = -512;
constexpr auto spellings = [] {
  std::array<Spelling, 2560> all{};
  for (int number = least_spelt; Spelling & spelling : all) {
    char size = 0;
    if (number < 0) spelling[size++] = '-';
    const int digits = number < 0 ? -number : number;
    for (int unit = 1000; unit > 0; unit /= 10) {
      if (digits >= unit || unit == 1)
        spelling[size++] = static_cast<char>('0' + digits / unit % 10);
    }
    spelling[size++] = ' ';
    spelling.back() = size;
    ++number;
  }
  return all;
}();

[[gnu::noinline]] char* put_far(char* at, double number) {
  // What is no number at all counts as too low.
  const double kept = std::min(std::max(-farthest, number), farthest);
  at = std::to_chars(at, at + longest_number, static_cast<int>(nearest(kept))).ptr;
  *at = ' ';
  return at + 1;
}

[[gnu::always_inline]] inline char* put_whole(char* at, double number) {
  // In a sum this large the lowest bits count whole numbers, and anything else is out of range.
  constexpr double base = 0x1.8p52;
  const auto index = std::bit_cast<std::uint64_t>(number + (base - least_spelt)) -
                     std::bit_cast<std::uint64_t>(base);
  if (index >= spellings.size()) [[unlikely]]
    return put_far(at, number);
  const Spelling& spelling = spellings[index];
  std::memcpy(at, spelling.data(), spelling.size());
  return at + spelling.back();
}

[[gnu::always_inline]] inline char* put_point(char* at, Pair point) {
  return put_whole(put_whole(at, point[0]), point[1]);
}

// Whatever its sign.
inline double largest(Pair pair) {
  return std::max(std::abs(pair[0]), std::abs(pair[1]));
}

inline char* put_verb(char* at, char verb) {
  at[0] = verb;
  at[1] = ' ';
  return at + 2;
}

// Where to write at most so many bytes. `end_at` then says how many there were.
inline char* room_in(Operators& out, std::size_t most) {
  out.reserve(out.size() + most);
  return out.data() + out.size();
}

inline void end_at(Operators& out, const char* at) {
  out.resize(at - out.data());
}

// Most curves are gentle arcs, which `v` draws with one handle and `l` with none. Ours passes
// through the curve's middle, and is then within a fiftieth of its bulge from the parabola that
// does. So the curve is held to that parabola at its quarters.
inline char* put_curve(char* at, Pair from, Pair leaving, Pair arriving, Pair to) {
  const Pair chord = to - from;
  const Pair one = leaving - from;
  const Pair two = arriving - from;
  const double square = chord[0] * chord[0] + chord[1] * chord[1];
  // For both handles: across the chord, times its length; and along it, less the thirds.
  const Pair xs{one[0], two[0]};
  const Pair ys{one[1], two[1]};
  const Pair off = chord[0] * ys - chord[1] * xs;
  const Pair late =
      (chord[0] * xs + chord[1] * ys) * (1 / (square + 1e-9)) - Pair{1.0 / 3, 2.0 / 3};
  if (square > 1 && largest(late) < .3) {
    const double allowed = leeway * leeway * square;
    const double most = .75 * largest(off);
    if (most * most < allowed) return put_verb(put_point(at, to), 'l');
    const double bulge = .375 * (off[0] + off[1]);
    const double lean = .375 * (late[0] + late[1]);
    // For both quarters.
    constexpr Pair first_pull{27.0 / 64, 9.0 / 64};
    constexpr Pair second_pull{9.0 / 64, 27.0 / 64};
    const Pair x = Pair{.25, .75} + first_pull * late[0] + second_pull * late[1];
    const Pair s = x - 4 * lean * x * (1 - x);
    const Pair miss = first_pull * off[0] + second_pull * off[1] - 4 * bulge * s * (1 - s);
    const double worst = largest(miss) + std::abs(bulge) * (.03 + std::abs(lean));
    if (worst * worst < allowed) {
      const Pair middle = (one + two) * .375 + chord * .125;
      return put_verb(put_point(put_point(at, from + middle * 2.25 - chord * (2.0 / 3)), to), 'v');
    }
  }
  return put_verb(put_point(put_point(put_point(at, leaving), arriving), to), 'c');
}

// The corner of a contour's points.
Point least_of(std::span<const Verb> contour, const Point* point, const Transform& place) {
  Point least = place(*point++);
  for (const Verb verb : contour.subspan(1)) {
    if (verb == Verb::move || verb == Verb::close) break;
    point += Path::points_of(verb);
    const Point end = place(point[-1]);
    least = {std::min(least.x, end.x), std::min(least.y, end.y)};
  }
  return least;
}

}  // namespace

void put_number(Operators& out, double number, int places) {
  char* at = room_in(out, 2 * longest_number);
  if (places == 0 || number == 0) return end_at(out, put_whole(at, number));
  constexpr std::array<double, 5> powers{1, 10, 100, 1000, 10'000};
  const double kept = std::min(std::max(-farthest, number), farthest);
  const auto scaled =
      static_cast<std::int64_t>(nearest(kept * powers.at(places)) * powers.at(4 - places));
  if (scaled < 0) *at++ = '-';
  const std::int64_t whole = std::abs(scaled) / 10'000;
  std::int64_t rest = std::abs(scaled) % 10'000;
  if (whole > 0 || rest == 0) at = put_whole(at, static_cast<double>(whole)) - 1;
  if (rest != 0) *at++ = '.';
  for (; rest != 0; rest = rest % 1000 * 10) *at++ = static_cast<char>('0' + rest / 1000);
  *at++ = ' ';
  end_at(out, at);
}

void put_exact(Operators& out, const Path& path, const Transform& place) {
  auto point = path.points.begin();
  for (const Verb verb : path.verbs) {
    for (int count = Path::points_of(verb); count > 0; --count) {
      const Point placed = place(*point++);
      put_number(out, nearest(2 * placed.x) / 2, 1);
      put_number(out, nearest(2 * placed.y) / 2, 1);
    }
    end_at(out, put_verb(room_in(out, 2), "mlch"[static_cast<int>(verb)]));
  }
}

void put_freehand(Operators& out, const Path& path, const Transform& place, Point& origin,
                  std::string_view between) {
  // A short contour would not repay the bytes of an origin.
  constexpr std::size_t fewest_verbs = 4;
  const Pair across = pair_of(place.x);
  const Pair down = pair_of(place.y);
  Pair start{};
  const auto local = [&](const Point& point) { return start + across * point.x + down * point.y; };
  Pair pen{};
  const Point* point = path.points.data();
  const std::span verbs = path.verbs;
  char* at = room_in(out, verbs.size() * 10 * longest_number);
  for (std::size_t i = 0; i < verbs.size(); ++i) {
    if (i == 0 || (verbs[i] == Verb::move && !between.empty() && i + fewest_verbs < verbs.size() &&
                   std::ranges::count(verbs.subspan(i + 1, fewest_verbs), Verb::move) == 0)) {
      const Point least = least_of(verbs.subspan(i), point, place);
      const Point moved{nearest(std::min(std::max(-farthest, least.x), farthest)),
                        nearest(std::min(std::max(-farthest, least.y), farthest))};
      start = pair_of(place.origin - least);
      if (i > 0) at = std::ranges::copy(between, at).out;
      if (moved != origin) {
        at = put_point(std::ranges::copy(std::string_view("1 0 0 1 "), at).out,
                       pair_of(moved - origin));
        at = std::ranges::copy(std::string_view("cm "), at).out;
        origin = moved;
      }
    }
    if (verbs[i] == Verb::close) {
      at = put_verb(at, 'h');
    } else if (verbs[i] == Verb::curve) {
      const Pair to = local(point[2]);
      at = put_curve(at, std::exchange(pen, to), local(point[0]), local(point[1]), to);
      point += 3;
    } else {
      pen = local(*point++);
      at = put_verb(put_point(at, pen), verbs[i] == Verb::move ? 'm' : 'l');
    }
  }
  end_at(out, at);
}

}  // namespace goblinpress
