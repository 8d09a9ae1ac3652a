// A job from request to files.
#pragma once

#include "batch/request.hpp"
#include "layout/design.hpp"
#include "roll/game.hpp"

namespace goblinpress {

// What a front hears as a job goes along, always on the thread that called.
struct Listener {
  std::function<void(int number, const std::string& title)> sheet;
  std::function<void(const std::string& path)> file;
  std::function<void(const std::string& warning)> warning;
  std::function<void(int done, int all)> progress;
};

class Press {
 public:
  explicit Press(const std::vector<File>& files) : pack_(files), game_(pack_), design_(pack_) {}

  // Short words that are easy to read aloud.
  std::string fresh_seed() const;
  // A run that rolls its sheets.
  Run rolled(const std::string& kind, const std::string& seed, int start, int count,
             const Wishes& wishes) const;
  // The runs that print these sheets as they are.
  std::vector<Run> saved(const List& sheets) const;
  // The runs that `values.session` lists, whose counts may use the names given.
  std::vector<Run> session(const std::string& seed, int start, const Record& names,
                           const Wishes& wishes) const;
  void print(const Request& request, const Listener& listener) const;

  const Game& game() const { return game_; }
  const Design& design() const { return design_; }

 private:
  Pack pack_;
  Game game_;
  Design design_;
};

}  // namespace goblinpress
