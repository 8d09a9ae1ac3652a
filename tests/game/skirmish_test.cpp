// Skirmishes played by the printed rules: a scripted crew against the wild goblins' tactics.
#include <fmt/format.h>

#include "engine/markdown_writer.hpp"
#include "generators/arena/tactics.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(skirmish_suite)

namespace {

int whole(const Value& value) {
  return static_cast<int>(value.integer());
}

const Value& values_of(const char* name) {
  return engine().game().values().at(name);
}

int squares_between(Cell a, Cell b) {
  return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

Walk around(Cell at) {
  Walk cells;
  for (const int row : {-1, 0, 1}) {
    for (const int column : {-1, 0, 1}) {
      if (row != 0 || column != 0) cells.push_back(at + Cell{row, column});
    }
  }
  return cells;
}

struct Pawn {
  Cell at;
  int grit = 0;
  int damage = 0;
  int defense = 0;
  std::map<std::string, int> stats{};
  Cell weapon{-1, 0};
  int first_deed = 0;  // the round in which it first did more than move
};

Pawn pawn_of(const Value& goblin, Cell at) {
  Pawn pawn{at, whole(goblin.at("grit"))};
  for (const Value& stat : goblin.at("stats").list())
    pawn.stats[stat.at("category").text()] = whole(stat.at("value"));
  for (const Value& item : goblin.at("loot").list()) {
    pawn.damage += whole(item.at("modifiers").get("damage", 0));
    pawn.defense += whole(item.at("modifiers").get("defense", 0));
  }
  return pawn;
}

// Each goblin does the best thing in reach, or else makes for the chest, and starts no clash on its
// last legs. None uses a scroll, its lore or Dumb Luck, or hides in a scarecrow.
class Table {
 public:
  explicit Table(int number)
      : sheet_(roll("skirmish", "played", number)),
        board_(sheet_.at("rows")),
        dice_(Stream("dice").fork(number)),
        band_(sheet_.at("band").list().size()) {
    const Value& stats = sheet_.at("stats");
    for (const Cell cell : board_.cells()) {
      const char mark = board_.at(cell);
      if (mark == '$') chest_ = cell;
      if (mark == '@')
        crew.push_back(pawn_of(roll("goblin", "played", 4 * number + whole(crew.size())), cell));
      if (mark >= '1' && mark <= '4') {
        band_.at(mark - '1') = {cell, whole(stats.at("grit")), whole(stats.at("damage")),
                                whole(stats.at("defense"))};
      }
    }
    while (!won && round < whole(values_of("skirmish").at("rounds"))) {
      ++round;
      for (Pawn& goblin : crew) {
        if (!won && goblin.grit > 0) take_go(goblin);
      }
      for (Pawn& wild : band_) {
        if (!won && wild.grit > 0) run_itself(wild);
      }
    }
  }

  std::vector<Pawn> crew;
  int round = 0;
  int first_clash = 0;
  bool won = false;
  std::set<std::string> deeds;

 private:
  struct Deed {
    int merit = 0;
    Cell from;
    std::string name{};
    Pawn* foe = nullptr;
  };

  int d6() { return static_cast<int>(dice_.below(6)) + 1; }
  bool is_drop(Cell cell) const {
    return board_.holds(cell) && board_.at(cell) != '#' && !is_floor(cell);
  }
  bool is_floor(Cell cell) const {
    return board_.holds(cell) && impassable.find(board_.at(cell)) == std::string_view::npos;
  }
  bool is_hazard(Cell cell) const {
    return board_.at(cell) == sheet_.at("hazards").list()[0].at("mark").text()[0];
  }
  static int standing(const std::vector<Pawn>& pawns, const std::function<bool(Cell)>& where) {
    return whole(std::ranges::count_if(
        pawns, [&](const Pawn& pawn) { return pawn.grit > 0 && where(pawn.at); }));
  }
  bool is_free(Cell cell) const {
    const auto here = [&](Cell at) { return at == cell; };
    return is_floor(cell) && board_.at(cell) != '?' &&
           standing(crew, here) + standing(band_, here) == 0;
  }

  // By the squares that a goblin would gladly walk on.
  std::map<Cell, int> steps_from(Cell start, bool through_creatures) const {
    std::map<Cell, int> steps{{start, 0}};
    for (Walk queue{start}; !queue.empty(); queue.erase(queue.begin())) {
      for (const Cell next : around(queue.front())) {
        if ((through_creatures ? is_floor(next) : is_free(next)) && !is_hazard(next) &&
            steps.emplace(next, steps.at(queue.front()) + 1).second)
          queue.push_back(next);
      }
    }
    return steps;
  }

  std::vector<Deed> deeds_from(Cell from, Pawn& goblin) {
    std::vector<Deed> open;
    const char mark = board_.at(from);
    const auto beside = [&](Cell at) { return squares_between(at, from) == 1; };
    const auto on_trapdoor = [&](Cell at) { return board_.at(at) == 'T'; };
    if (standing(band_, beside) == 0 && mark == '$') open.push_back({200, from, "chest"});
    if (standing(band_, beside) == 0 && mark == '%') open.push_back({106, from, "sack"});
    if (mark == 'L' && standing(band_, on_trapdoor) > 0 && standing(crew, on_trapdoor) == 0)
      open.push_back({110, from, "lever"});
    for (Pawn& wild : band_) {
      if (wild.grit <= 0) continue;
      const bool by_a_drop =
          std::ranges::any_of(around(wild.at), [&](Cell cell) { return is_drop(cell); });
      if (beside(wild.at) && goblin.grit > 2)
        open.push_back(
            {103 + goblin.stats["strength"] + (by_a_drop ? 2 : 0), from, "clash", &wild});
      if (mark == 'C') open.push_back({102 + goblin.stats["dexterity"], from, "cabbage", &wild});
      if (mark == 'H' && by_a_drop)
        open.push_back({104 + goblin.stats["charisma"], from, "horn", &wild});
    }
    return open;
  }

  void take_go(Pawn& goblin) {
    const std::map<Cell, int> to_chest = steps_from(chest_, true);
    Deed best{-100, goblin.at};
    for (const auto& [cell, steps] : steps_from(goblin.at, false)) {
      if (steps > whole(values_of("skirmish").at("move"))) continue;
      std::vector<Deed> open = deeds_from(cell, goblin);
      if (to_chest.contains(cell)) open.push_back({-to_chest.at(cell), cell});
      for (Deed& deed : open) {
        if (board_.at(cell) == 'T') --deed.merit;
        if (deed.merit > best.merit) best = deed;
      }
    }
    goblin.at = best.from;
    goblin.weapon = {-1, 0};
    if (best.name.empty()) return;
    deeds.insert(best.name);
    if (goblin.first_deed == 0) goblin.first_deed = round;
    carry_out(best, goblin);
  }

  void carry_out(const Deed& deed, Pawn& goblin) {
    if (deed.name == "chest") {
      const auto value = [](const auto& stat) { return stat.second; };
      won = tries(goblin, std::ranges::max_element(goblin.stats, {}, value)->second);
    } else if (deed.name == "sack") {
      board_.set(goblin.at, '.');
    } else if (deed.name == "lever") {
      for (Pawn& wild : band_) wild.grit = board_.at(wild.at) == 'T' ? 0 : wild.grit;
    } else if (deed.name == "cabbage") {
      if (tries(goblin, goblin.stats["dexterity"])) deed.foe->grit -= d6();
    } else if (deed.name == "horn") {
      if (tries(goblin, goblin.stats["charisma"])) shove(*deed.foe);
    } else {
      goblin.weapon = {deed.foe->at.row - goblin.at.row, deed.foe->at.column - goblin.at.column};
      if (const int margin = clash(goblin, *deed.foe, helpers_of(goblin, *deed.foe)); margin > 0) {
        deed.foe->grit -= std::max(1, margin + goblin.damage - deed.foe->defense);
        shove(*deed.foe);
      }
    }
  }

  bool tries(Pawn& goblin, int stat) {
    const Value& marks = values_of("rules").at("try");
    const int first = d6();
    const int total = first + d6() + stat;
    const bool done = total >= whole(marks.at("catch"));
    if (done && total < whole(marks.at("done"))) --goblin.grit;
    return done;
  }

  std::vector<Pawn*> helpers_of(const Pawn& leader, const Pawn& wild) {
    std::vector<Pawn*> helpers;
    for (Pawn& other : crew) {
      if (&other != &leader && other.grit > 0 && squares_between(other.at, wild.at) == 1 &&
          std::ssize(helpers) < values_of("rules").at("most_helpers").integer())
        helpers.push_back(&other);
    }
    return helpers;
  }

  // By how much the goblin wins. If it loses, it is hurt, and so are its helpers.
  int clash(Pawn& goblin, const Pawn& wild, const std::vector<Pawn*>& helpers = {}) {
    if (first_clash == 0) first_clash = round;
    const int first = d6();
    const int margin = first + d6() + goblin.stats["strength"] + static_cast<int>(helpers.size()) -
                       whole(values_of("rules").at("clash").at("base")) -
                       whole(sheet_.at("stats").at("threat"));
    if (margin >= 0) return margin;
    goblin.grit -= std::max(1, wild.damage - margin - goblin.defense);
    for (Pawn* helper : helpers)
      helper->grit = std::max(1, helper->grit - whole(values_of("rules").at("helper_harm")));
    return margin;
  }

  void enter(Pawn& wild, Cell cell) {
    if (cell != wild.at && is_hazard(cell))
      wild.grit -= whole(values_of("skirmish").at("hazard_damage"));
    wild.at = cell;
  }

  void shove(Pawn& wild) {
    const Walk near = around(wild.at);
    const auto risky = std::ranges::find_if(near, [&](Cell cell) {
      return is_free(cell) && (is_hazard(cell) || board_.at(cell) == 'T');
    });
    if (std::ranges::any_of(near, [&](Cell cell) { return is_drop(cell); })) {
      wild.grit = 0;
    } else if (risky != near.end()) {
      enter(wild, *risky);
    }
  }

  void run_itself(Pawn& wild) {
    Skirmish now{board_, {}, {}, sheet_.at("shaman").boolean() && band_[0].grit > 0};
    for (const Cell cell : board_.cells()) {
      if (board_.at(cell) == '?') now.foes.push_back({cell, {}, true});
    }
    for (const Pawn& goblin : crew) {
      if (goblin.grit > 0) now.foes.push_back({goblin.at, goblin.weapon});
    }
    for (const Pawn& each : band_) {
      if (each.grit > 0) now.goblins.push_back(each.at);
    }
    const Cell to = choose_move(now, wild.at);
    if (is_free(to)) return enter(wild, to);
    for (Pawn& goblin : crew) {
      if (goblin.grit > 0 && goblin.at == to) clash(goblin, wild);
    }
  }

  Value sheet_;
  Grid board_;
  Stream dice_;
  std::vector<Pawn> band_;
  Cell chest_;
};

std::string rules_on(const Value& sheet) {
  const Design& design = engine().design();
  const std::string text =
      markdown_of(design, design.theme(), "skirmish", {}, sheet, job_names("seed"));
  return text.substr(text.find("## Your Turn"));
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_sides_meet_in_two_rounds_and_everyone_has_something_to_do) {
  constexpr int boards = 500;
  std::map<std::string, double> percent;
  const auto tally = [&](const std::string& what, bool so, int of = 1) {
    percent[what] += so ? 100.0 / boards / of : 0;
  };
  for (int number = 1; number <= boards; ++number) {
    const Table table(number);
    tally("clash in round 1", table.first_clash == 1);
    tally("clash by round 2", table.first_clash == 1 || table.first_clash == 2);
    tally("won", table.won);
    tally(fmt::format("won in round {}", table.round), table.won);
    tally("a death", std::ranges::any_of(table.crew, [](const Pawn& it) { return it.grit <= 0; }));
    for (const Pawn& goblin : table.crew)
      tally("busy by round 2", goblin.first_deed == 1 || goblin.first_deed == 2, 4);
    for (const std::string& deed : table.deeds) tally(deed, true);
  }
  for (const auto& [what, share] : percent) BOOST_TEST_MESSAGE(what << ": " << share << "%");
  BOOST_TEST(percent["clash by round 2"] >= 95);
  BOOST_TEST(percent["busy by round 2"] >= 90);
  BOOST_TEST(percent["won"] >= 60);
  BOOST_TEST(percent["won"] <= 90);
  BOOST_TEST(percent["a death"] <= 35);
  for (const char* deed : {"sack", "lever", "cabbage", "horn"})
    BOOST_TEST(percent[deed] >= 20, deed);
}

BOOST_AUTO_TEST_CASE(a_page_has_the_rules_that_its_board_uses_and_no_others) {
  const std::map<char, std::string> rules{{'O', "pit"},      {'~', "water"}, {'?', "scarecrow"},
                                          {'L', "lever"},    {'H', "horn"},  {'C', "cabbage"},
                                          {'T', "trapdoor"}, {'%', "sack"},  {'s', "Spikes"}};
  for (int number = 1; number <= 60; ++number) {
    const Value sheet = roll("skirmish", "rules", number);
    const std::string text = rules_on(sheet);
    const std::string marks = fmt::format("{}", fmt::join(texts_of(sheet.at("rows")), ""));
    for (const auto& [mark, word] : rules) {
      BOOST_TEST((text.find(word) != std::string::npos) == (marks.find(mark) != std::string::npos),
                 word << " on " << marks);
    }
    BOOST_TEST((text.find("shaman") != std::string::npos) == sheet.at("shaman").boolean());
  }
}

BOOST_AUTO_TEST_CASE(a_board_with_every_rule_on_it_fits) {
  Value sheet = with_field(roll("skirmish", "full"), "shaman", true);
  sheet =
      with_field(sheet, "rows",
                 List{"1.$.2.3", "#O~,?%T", "bhfskra", "LCH....", ".......", ".......", "@@@@..."});
  for (const char* paper : {"a4", "letter"}) BOOST_TEST(warnings_of(compose(sheet, paper)) == "");
}

BOOST_AUTO_TEST_CASE(every_wild_goblin_has_a_standee) {
  const Sandbox sandbox;
  for (int number = 1; number <= 3; ++number) {
    const std::string text = sandbox.output(fmt::format(
        "goblinpress skirmish --seed band --start {} --layout standee -o - | pdftotext - -",
        number));
    const Value sheet = roll("skirmish", "band", number);
    for (const Value& wild : sheet.at("band").list())
      BOOST_TEST(mentions(text, wild.at("name").text()));
  }
}

BOOST_AUTO_TEST_SUITE_END()
