#include "generators/arena/arena.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/budget.hpp"
#include "generators/arena/tactics.hpp"

namespace goblinpress {
namespace {

constexpr char bare_ground = '.';

// Whether every open square can be reached from every other.
bool connected(const Grid& board) {
  // With a closed border, so that every open square has four neighbours.
  const std::size_t width = board.columns() + 2;
  std::vector<char> unreached(width * (board.rows() + 2));
  Budget::spend_steps(unreached.size() / 8);
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      unreached[(row + 1) * width + column + 1] =
          static_cast<char>(std::ranges::count(impassable, board.at({row, column})) == 0);
    }
  }
  const std::size_t first = std::ranges::find(unreached, 1) - unreached.begin();
  if (first == unreached.size()) return false;
  unreached[first] = 0;
  for (std::vector frontier{first}; !frontier.empty();) {
    const std::size_t at = frontier.back();
    frontier.pop_back();
    for (const std::size_t near : {at - 1, at + 1, at - width, at + width}) {
      if (std::exchange(unreached[near], 0) != 0) frontier.push_back(near);
    }
  }
  return std::ranges::count(unreached, 1) == 0;
}

void add_feature(Grid& board, const Value& feature, Stream stream) {
  const Value& mark = feature.at("mark");
  const List& rows = feature.at("rows").list();
  if (mark.text().size() != 1 || rows.size() != 2)
    throw Error(feature.place(), "a feature has a one-letter mark, and rows = [first, last]");
  const bool in_a_run = feature.get("run", false).boolean();
  Walk laid;
  for (int left = feature.at("count").integer_between(0, 1000); left > 0; --left) {
    const auto unfit = [&](Cell cell) {
      if (board.at(cell) != bare_ground || cell.row + 1 < rows[0].integer() ||
          cell.row + 1 > rows[1].integer())
        return true;
      Grid trial = board;
      trial.set(cell, mark.text()[0]);
      return !connected(trial);
    };
    Walk options = in_a_run && !laid.empty() ? board.steps(laid.back()) : board.cells();
    // A run that has met a dead end goes on from its other end.
    if (in_a_run && !laid.empty() && std::ranges::all_of(options, unfit)) {
      std::ranges::reverse(laid);
      options = board.steps(laid.back());
    }
    std::erase_if(options, unfit);
    if (options.empty()) return;
    laid.push_back(options[stream.below(options.size())]);
    board.set(laid.back(), mark.text()[0]);
  }
}

Skirmish read_board(const Value& rows) {
  const std::map<char, Cell> pointing{{'^', {-1, 0}}, {'v', {1, 0}}, {'<', {0, -1}}, {'>', {0, 1}}};
  Skirmish skirmish{Grid(rows), {}, {}};
  for (const Cell cell : skirmish.board.cells()) {
    const char mark = skirmish.board.at(cell);
    if (mark == 'g') skirmish.goblins.push_back(cell);
    if (pointing.contains(mark)) skirmish.foes.push_back({cell, pointing.at(mark)});
  }
  if (skirmish.goblins.size() != 1 || skirmish.foes.size() != 1)
    throw Error(rows.place(), "an example has one g, and one of ^ v < >");
  return skirmish;
}

}  // namespace

Value build_arena(int size, const List& features, Stream stream) {
  Grid board(size, size, bare_ground);
  for (std::size_t i = 0; i < features.size(); ++i) add_feature(board, features[i], stream.fork(i));
  return board.as_list();
}

Value play_out(const Value& rows) {
  Skirmish skirmish = read_board(rows);
  const Fighter& foe = skirmish.foes.front();
  Cell& goblin = skirmish.goblins.front();
  // It ends with an attack, or when the goblin stops or starts to go round.
  std::map<Cell, std::size_t> steps{{goblin, 0}};
  while (goblin != foe.at) {
    goblin = choose_move(skirmish, goblin);
    if (!steps.emplace(goblin, steps.size()).second) break;
  }
  List played;
  for (int row = 0; row < skirmish.board.rows(); ++row) {
    List squares;
    for (int column = 0; column < skirmish.board.columns(); ++column) {
      const Cell cell{row, column};
      const bool weapon = cell == foe.at + foe.weapon;
      squares.emplace_back(Record{{"mark", std::string{skirmish.board.at(weapon ? foe.at : cell)}},
                                  {"weapon", weapon},
                                  {"feared", cell != foe.at && feared(foe, cell)},
                                  {"step", steps.contains(cell) ? steps.at(cell) : 0}});
    }
    played.emplace_back(std::move(squares));
  }
  return played;
}

}  // namespace goblinpress
