// What reading one SVG has cost, and what it has left out. A picture is read once for all sheets,
// so it has limits of its own and does not spend from any sheet's budget.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace goblinpress::svg {

class Tally {
 public:
  // These throw past their limits. A step is about the work of reading one byte.
  void spend_steps(std::size_t steps);
  void spend_points(std::size_t points);
  // A gradient, a raster or a translucent group.
  void spend_effect();

  void omit(const std::string& what);
  // Such as "the linked file 'a.png'". The words are the file's own, so they are made safe to show.
  void omit(std::string_view what, std::string_view words);

  std::size_t points() const { return points_; }
  const std::vector<std::string>& omissions() const { return omissions_; }

 private:
  std::size_t steps_ = 0;
  std::size_t points_ = 0;
  std::size_t effects_ = 0;
  std::size_t quoted_ = 0;
  std::vector<std::string> omissions_;
};

}  // namespace goblinpress::svg
