// SVG's numbers, lengths and transforms.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace goblinpress::svg {

// Takes things from the front of a text, each after any spaces and commas.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool done();
  // "1.5.5-2" is three numbers.
  std::optional<double> number();
  // An arc's flags need nothing between them.
  std::optional<double> flag();
  // Any one of these characters, or else zero.
  char one_of(std::string_view characters);
  // The letters, or the percent sign, that come at once.
  std::string_view unit();
  // In pixels. `whole` is what 100% comes to.
  std::optional<double> length(double whole);

 private:
  std::string_view rest_;
};

// These give nothing unless the whole text is understood.
std::optional<double> length_in(std::string_view text, double whole);
std::optional<std::vector<double>> lengths_in(std::string_view text, double whole);
std::optional<Transform> transform_in(std::string_view text);
std::optional<Rect> view_box_in(std::string_view text);

// It takes a view box into a port, as `preserveAspectRatio` says.
Transform view_transform(const Rect& view, const Rect& port, std::string_view aspect);
// What 100% is for a length that runs neither across nor down.
double diagonal_of(Size port);
// Whether it keeps shapes from vanishing or overflowing.
bool is_sound(const Transform& transform);

}  // namespace goblinpress::svg
