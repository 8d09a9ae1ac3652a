#include "engine/check_proofs.hpp"

#include <set>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

class ProofChecker {
 public:
  ProofChecker(const Value& source, const Game& game, const OwnLines& own, Problems& problems)
      : game_(game),
        own_(own),
        problems_(problems),
        place_(source.place()),
        each_(source.at("each").record()),
        all_(source.get("all", Record{}).record()),
        holds_(source.at("holds")),
        otherwise_(source.at("otherwise")),
        only_warns_(source.get("warn", false).boolean()) {
    source.allow_only({"each", "all", "holds", "otherwise", "warn"});
  }

  // Takes each entry of the next table in turn, whose name may depend on those already taken.
  void try_combinations() {
    Budget::spend_steps(1);
    if (taken_.size() == each_.size()) return judge();
    const auto& [name, table] = each_[taken_.size()];
    for (const Value& entry : entries_of(table)) {
      taken_.emplace_back(name, entry);
      try_combinations();
      taken_.pop_back();
    }
  }

 private:
  static std::string filled(const Pattern& pattern, const Scope& scope) {
    std::string text;
    for (const auto& [literal, slot] : pattern.pieces())
      text += literal + (slot ? slot->evaluate(scope).shown() : "");
    return text;
  }

  List entries_of(const Value& table) const {
    const Scope values{&game_.values().record()};
    const std::string name = filled(Pattern(table), {&taken_, &values});
    List entries;
    for (const Entry& entry : game_.tables().at(name, table.place()).entries())
      entries.push_back(entry.source);
    Budget::spend_steps(entries.size());
    return entries;
  }

  void judge() {
    Record names = taken_;
    for (const auto& [name, table] : all_) names.emplace_back(name, entries_of(table));
    const Scope values{&game_.values().record()};
    const Scope scope{&names, &values};
    if (holds_.evaluate(scope).truthy()) return;
    const Place place = to_blame();
    if (!own_.has(place) || !blamed_.insert(line_of(place)).second) return;
    const Error failure(place, filled(otherwise_, scope));
    only_warns_ ? problems_.warn(failure.diagnostic()) : problems_.add(failure);
  }

  Place to_blame() const {
    for (std::size_t i = taken_.size(); i > 0; --i) {
      if (own_.has(taken_[i - 1].second.place())) return taken_[i - 1].second.place();
    }
    return place_;
  }

  const Game& game_;
  const OwnLines& own_;
  Problems& problems_;
  Place place_;
  Record each_;
  Record all_;
  Expression holds_;
  Pattern otherwise_;
  bool only_warns_;
  Record taken_;
  std::set<SourceLine> blamed_;
};

}  // namespace

void check_proofs(const Game& game, const OwnLines& own, Problems& problems) {
  for (const auto& proof : game.pack().section("proof")) {
    Problems met;
    met.attempt([&] {
      const Budget budget;
      at_place(proof.second.place(),
               [&] { ProofChecker(proof.second, game, own, problems).try_combinations(); });
    });
    for (const Diagnostic& problem : met.all()) problems.add(Error(own.blamed(problem)));
  }
}

}  // namespace goblinpress
