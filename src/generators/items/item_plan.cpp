#include "generators/items/item_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/words.hpp"

namespace goblinpress {
namespace {

using Kinds = std::vector<const ItemKind*>;

// A base type or an attribute, as `with` finds it.
struct Named {
  std::string name;
  const Entry* entry = nullptr;
  const ItemKind* kind = nullptr;  // for a base type
  std::size_t group = 0;           // for an attribute
};

std::vector<Named> everything_named(const ForgeRules& rules) {
  std::vector<Named> all;
  for (const ItemKind& kind : rules.kinds) {
    for (const Entry& entry : kind.bases->entries())
      all.push_back({entry.source.shown(), &entry, &kind});
  }
  for (std::size_t group = 0; group < rules.groups.size(); ++group) {
    for (const AttributeOption& option : rules.groups[group].options) {
      for (const Entry& entry : option.table->entries()) {
        all.push_back({entry.source.shown(), &entry, nullptr, group});
      }
    }
  }
  return all;
}

Named find_named(const ForgeRules& rules, const std::string& name) {
  std::vector<std::string> known;
  for (Named& each : everything_named(rules)) {
    if (as_typed(name) == as_typed(each.name) || as_typed(name) == as_typed("of" + each.name))
      return each;
    known.push_back(std::move(each.name));
  }
  throw UsageError(fmt::format("no base type or attribute '{}'", name), suggest(name, known));
}

const ItemKind* find_kind(const ForgeRules& rules, const std::string& name) {
  const auto spelt_so = std::ranges::find(rules.kinds, name, &ItemKind::name);
  if (spelt_so != rules.kinds.end()) return &*spelt_so;
  std::vector<std::string> known;
  for (const ItemKind& kind : rules.kinds) {
    if (lower(kind.name) == lower(name)) return &kind;
    known.push_back(kind.name);
  }
  throw UsageError(fmt::format("no kind of item '{}'", name), suggest(name, known));
}

// The option that draws exactly the entries named, so "Freezing" gives one element, and two
// elements give the double.
const AttributeOption* option_for(const AttributeGroup& group, const Table::Hand& named) {
  if (named.empty()) return nullptr;
  for (const AttributeOption& option : group.options) {
    const auto drawn = [&](const Entry* wanted) {
      return std::ranges::any_of(option.table->entries(),
                                 [&](const Entry& e) { return &e == wanted; });
    };
    if (option.count == named.size() && std::ranges::all_of(named, drawn)) return &option;
  }
  std::vector<std::string> names;
  for (const Entry* entry : named) names.push_back(entry->source.shown());
  throw UsageError(fmt::format("one item cannot be {} at once", listed(names, "and")),
                   fmt::format("they compete for its {}, so name fewer", group.name));
}

// "1, 3 to 4 and 6 to 31"
std::string spans(const std::set<int>& numbers) {
  std::vector<std::string> runs;
  for (const int first : numbers) {
    if (numbers.contains(first - 1)) continue;
    int last = first;
    while (numbers.contains(last + 1)) ++last;
    runs.push_back(first == last ? std::to_string(first) : fmt::format("{} to {}", first, last));
  }
  return listed(runs, "and");
}

class ItemPlanner {
 public:
  ItemPlanner(const ForgeRules& rules, const ItemOrder& order, const ItemOptions& asked)
      : rules_(rules),
        asked_(asked),
        power_(asked.power.value_or(order.power)),
        rating_(asked.rating ? asked.rating : order.rating) {
    for (const Value& kind : order.kinds) offered_.push_back(find_kind(rules, kind.text()));
    if (offered_.empty()) {
      for (const ItemKind& kind : rules.kinds) offered_.push_back(&kind);
    }
    kinds_ = offered_;
    draft_.named.resize(rules.groups.size());
    draft_.tier = asked.tier.value_or(order.tier);
    draft_.variance = asked.variance || (order.variance && !asked.tier);
    // Whoever asks for better or worse items means it.
    if (!asked.tier && !asked.power && !asked.rating && asked.with.empty())
      draft_.limits = order.limits;
  }

  ItemPlan finish() && {
    check_tier();
    if (asked_.kind) {
      const ItemKind* kind = find_kind(rules_, *asked_.kind);
      if (offers(kind)) kinds_ = {kind};
    }
    for (const std::string& name : asked_.with) {
      const Named named = find_named(rules_, name);
      named.kind != nullptr ? force_base(named) : force_attribute(named);
    }
    list_candidates();
    return std::move(draft_);
  }

 private:
  // An option for a kind that this order does not offer is meant for another item on the sheet.
  bool offers(const ItemKind* kind) const { return std::ranges::count(offered_, kind) > 0; }

  void check_tier() const {
    if (draft_.tier < 0 || draft_.tier > rules_.tiers) {
      throw UsageError(fmt::format("there is no tier {}", draft_.tier),
                       fmt::format("choose 1 to {}, or all", rules_.tiers));
    }
    if (asked_.variance && draft_.tier == 0) {
      throw UsageError(
          option_name("variance") + " spreads around one tier, and any tier is allowed",
          fmt::format("add {} with 1 to {}", option_name("tier"), rules_.tiers));
    }
  }

  void force_base(const Named& base) {
    if (!offers(base.kind)) return;
    if (draft_.base != nullptr && draft_.base != base.entry) {
      throw UsageError(
          fmt::format("one item cannot be both {} and {}", draft_.base->source.shown(), base.name),
          "name one base type");
    }
    if (std::ranges::count(kinds_, base.kind) == 0) {
      throw UsageError(fmt::format("{} is of the kind '{}', which the other options rule out",
                                   base.name, base.kind->name),
                       "leave out " + option_name("kind") + " or the attributes");
    }
    const int own = tier_of(*base.entry);
    const int reach = draft_.variance ? static_cast<int>(rules_.windows.size()) - 1 : 0;
    if (asked_.tier.value_or(0) != 0 && own != 0 && std::abs(own - draft_.tier) > reach) {
      throw UsageError(fmt::format("{} is tier {}, not tier {}", base.name, own, draft_.tier),
                       "leave out " + option_name("tier"));
    }
    draft_.base = base.entry;
    kinds_ = {base.kind};
  }

  void force_attribute(const Named& attribute) {
    const auto plain = [](const ItemKind* kind) { return kind->main.empty(); };
    if (std::ranges::all_of(offered_, plain)) return;
    if (std::ranges::all_of(kinds_, plain)) {
      throw UsageError(fmt::format("{} takes no attributes, so it cannot be {}",
                                   with_article(kinds_.front()->name), attribute.name),
                       "choose another kind");
    }
    std::erase_if(kinds_, plain);
    Table::Hand& named = draft_.named[attribute.group];
    if (std::ranges::count(named, attribute.entry) == 0) named.push_back(attribute.entry);
  }

  void list_candidates() {
    Picks forced;
    for (std::size_t i = 0; i < rules_.groups.size(); ++i) {
      forced.push_back(option_for(rules_.groups[i], draft_.named[i]));
    }
    draft_.dressed = rules_.combinations->of(rules_.groups, power_, rules_.cap_percent, forced);
    draft_.bare = std::make_shared<const std::vector<Combination>>(
        1, Combination{Picks(rules_.groups.size())});
    draft_.candidates.reserve(kinds_.size() * draft_.dressed->size());
    draft_.chances.reserve(draft_.candidates.capacity());
    std::set<int> reachable;
    for (const ItemKind* kind : kinds_) {
      for (const Combination& combination : kind->main.empty() ? *draft_.bare : *draft_.dressed) {
        const int rating = rules_.base_points + combination.points;
        if (rating_) reachable.insert(rating);
        if (rating_ && !rating_->holds(rating)) continue;
        draft_.candidates.push_back({kind, &combination});
        draft_.chances.push_back(kind->weight * combination.chance);
      }
    }
    if (draft_.candidates.empty() && rating_) {
      throw UsageError(
          fmt::format("no item has a rating from {} to {}", rating_->least, rating_->most),
          "with these options the ratings that can be reached are " + spans(reachable));
    }
  }

  const ForgeRules& rules_;
  const ItemOptions& asked_;
  double power_;
  std::optional<RatingRange> rating_;
  Kinds offered_;
  Kinds kinds_;
  ItemPlan draft_;
};

}  // namespace

std::vector<std::string> forceable_names(const ForgeRules& rules) {
  std::set<std::string> names;
  for (Named& each : everything_named(rules)) names.insert(std::move(each.name));
  return {names.begin(), names.end()};
}

int tier_of(const Entry& base) {
  const Value* tier = base.source.find("tier");
  return tier == nullptr ? 0 : tier->integer_between(0, 1000);
}

TierWindow::TierWindow(const ForgeRules& rules, int tier, int reach)
    : least(std::max(1, tier - reach)),
      most(tier == 0 ? rules.tiers : std::min(rules.tiers, tier + reach)) {}

bool TierWindow::operator()(const Entry& base) const {
  const int tier = tier_of(base);
  return tier == 0 || (tier >= least && tier <= most);
}

ItemPlan plan_item(const ForgeRules& rules, const ItemOrder& order, const ItemOptions& asked) {
  return ItemPlanner(rules, order, asked).finish();
}

}  // namespace goblinpress
