// A job from request to files.
#pragma once

#include <functional>

#include "batch/request.hpp"
#include "layout/design.hpp"
#include "roll/game.hpp"

namespace goblinpress {

// What a front hears as a job goes along.
struct Listener {
  std::function<void(int number, const std::string& title)> sheet;
  std::function<void(const std::string& path)> file;
  std::function<void(const std::string& warning)> warning;
};

class Press {
 public:
  explicit Press(const std::vector<File>& files)
      : pack_(files), game_(pack_), design_(pack_, "color") {}

  // Short words that are easy to read aloud.
  std::string fresh_seed() const;
  void print(const Request& request, const Listener& listener) const;

  const Game& game() const { return game_; }
  const Design& design() const { return design_; }

 private:
  Pack pack_;
  Game game_;
  Design design_;
};

}  // namespace goblinpress
