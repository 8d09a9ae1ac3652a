#include "image/svg_values.hpp"

#include <charconv>
#include <map>

#include "base/words.hpp"

namespace goblinpress::svg {
namespace {

std::optional<Transform> transform_named(std::string_view name, const std::vector<double>& given) {
  const auto at = [&](std::size_t i, double otherwise = 0) {
    return i < given.size() ? given[i] : otherwise;
  };
  const double slope = heading(at(0)).y / heading(at(0)).x;
  if (given.empty()) return std::nullopt;
  if (name == "matrix" && given.size() == 6)
    return Transform{{at(0), at(1)}, {at(2), at(3)}, {at(4), at(5)}};
  if (name == "translate" || name == "translateX") return Transform::place({at(0), at(1)});
  if (name == "translateY") return Transform::place({0, at(0)});
  if (name == "scale") return Transform::place({}, 0, {at(0), at(1, at(0))});
  if (name == "rotate")
    return Transform::place({at(1), at(2)}, at(0)) * Transform::place({-at(1), -at(2)});
  if (name == "skewX") return Transform{{1, 0}, {slope, 1}, {}};
  if (name == "skewY") return Transform{{1, slope}, {0, 1}, {}};
  return std::nullopt;
}

}  // namespace

bool Scanner::done() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
  return rest_.empty();
}

std::optional<double> Scanner::number() {
  constexpr double largest = 1e12;
  if (done()) return std::nullopt;
  const std::size_t sign = rest_.front() == '+' || rest_.front() == '-' ? 1 : 0;
  if (sign == rest_.size() || (!is_digit(rest_[sign]) && rest_[sign] != '.')) return std::nullopt;
  double number = 0;
  const auto [end, error] =
      std::from_chars(rest_.data() + sign, rest_.data() + rest_.size(), number);
  if (error != std::errc{} || number > largest) return std::nullopt;
  if (rest_.front() == '-') number = -number;
  rest_.remove_prefix(end - rest_.data());
  return number;
}

std::optional<double> Scanner::flag() {
  const char digit = one_of("01");
  return digit == 0 ? std::nullopt : std::optional<double>(digit - '0');
}

char Scanner::one_of(std::string_view characters) {
  if (done() || characters.find(rest_.front()) == std::string_view::npos) return 0;
  const char found = rest_.front();
  rest_.remove_prefix(1);
  return found;
}

std::string_view Scanner::unit() {
  const std::string_view word =
      rest_.substr(0, rest_.find_first_not_of("%abcdefghijklmnopqrstuvwxyzQXY"));
  rest_.remove_prefix(word.size());
  return word;
}

std::optional<double> Scanner::length(double whole) {
  static const std::map<std::string_view, double> pixels{
      {"", 1},    {"px", 1},  {"pt", 96 / 72.0}, {"pc", 16}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54},
      {"in", 96}, {"em", 16}, {"rem", 16},       {"ex", 8},  {"Q", 24 / 25.4},  {"deg", 1}};
  const std::optional<double> amount = number();
  if (!amount) return std::nullopt;
  const std::string_view name = unit();
  if (name == "%") return *amount * whole / 100;
  const auto found = pixels.find(name);
  return found == pixels.end() ? std::nullopt : std::optional(*amount * found->second);
}

std::optional<double> length_in(std::string_view text, double whole) {
  Scanner scanner(text);
  const std::optional<double> length = scanner.length(whole);
  return scanner.done() ? length : std::nullopt;
}

std::optional<std::vector<double>> lengths_in(std::string_view text, double whole) {
  std::vector<double> lengths;
  for (Scanner scanner(text); !scanner.done();) {
    const std::optional<double> length = scanner.length(whole);
    if (!length) return std::nullopt;
    lengths.push_back(*length);
  }
  return lengths;
}

std::optional<Transform> transform_in(std::string_view text) {
  Transform whole;
  if (text == "none") return whole;
  while (!(text = trimmed(text, " \t\r\n,")).empty()) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    if (close == std::string_view::npos) return std::nullopt;
    const std::string_view within = text.substr(open + 1, close - open - 1);
    const auto given = lengths_in(within, 0);
    if (!given || within.find('%') != std::string_view::npos) return std::nullopt;
    const auto step = transform_named(trimmed(text.substr(0, open)), *given);
    if (!step) return std::nullopt;
    whole = whole * *step;
    text.remove_prefix(close + 1);
  }
  return whole;
}

std::optional<Rect> view_box_in(std::string_view text) {
  const std::vector<double> numbers = lengths_in(text, 0).value_or(std::vector<double>{});
  if (numbers.size() != 4) return std::nullopt;
  const Rect view = Rect::at({numbers[0], numbers[1]}, {numbers[2], numbers[3]});
  return view.empty() ? std::nullopt : std::optional(view);
}

Transform view_transform(const Rect& view, const Rect& port, std::string_view aspect) {
  const auto says = [&](std::string_view word) { return aspect.find(word) != aspect.npos; };
  const auto share = [&](std::string_view start, std::string_view end) {
    if (says(start)) return 0.0;
    return says(end) ? 1 : .5;
  };
  Point scale{port.width() / view.width(), port.height() / view.height()};
  if (!says("none"))
    scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
  const Point spare{(port.width() - view.width() * scale.x) * share("xMin", "xMax"),
                    (port.height() - view.height() * scale.y) * share("YMin", "YMax")};
  return Transform::place(port.corner() + spare, 0, scale) * Transform::place(-view.corner());
}

double diagonal_of(Size port) {
  return length(Point{port.width, port.height}) / std::numbers::sqrt2;
}

bool is_sound(const Transform& transform) {
  constexpr double most = 1e8;
  const double across = length(transform.x);
  const double down = length(transform.y);
  return across < most && down < most && across > 1 / most && down > 1 / most &&
         length(transform.origin) < 100 * most &&
         std::abs(cross(transform.x, transform.y)) > across * down / most;
}

}  // namespace goblinpress::svg
