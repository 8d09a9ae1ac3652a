#include "routes/share.hpp"

#include <fmt/format.h>

#include "base/budget.hpp"
#include "base/field_path.hpp"
#include "expr/expression.hpp"
#include "routes/asked.hpp"
#include "routes/web_page.hpp"

namespace goblinpress {
namespace {

// It is printed wherever the seed would be.
constexpr const char* seed_of_shared_sheets = "hidden";

bool is_whole(const Value& share) {
  return share.find("keep") == nullptr && share.find("set") == nullptr;
}

void require_selection_form(const Value& selection) {
  const Value paths = selection.get("keep", List{});
  for (const Value& path : paths.list()) path.text();
  const Value rules = selection.get("set", Record{});
  for (const auto& [path, rule] : rules.record()) {
    if (!rule.is_record()) {
      const Expression readable(rule);
      continue;
    }
    rule.allow_only({"each", "as", "if", "value", "keep", "set"});
    rule.get("as", "it").text();
    const Expression value(rule.get("value", true));
    const Expression entries(rule.at("each"));
    const Expression condition(rule.get("if", true));
    require_selection_form(rule);
  }
}

// Makes the records on the way, too.
void put(Record& into, Steps path, const Value& value) {
  if (path.empty()) throw Error(value.place(), "a share names a field with no name");
  if (path.size() == 1) {
    set_field(into, path.front(), value);
    return;
  }
  const Value* present = find_field(into, path.front());
  Record inner = present == nullptr ? Record{} : present->record();
  put(inner, path.subspan(1), value);
  set_field(into, path.front(), std::move(inner));
}

// Only what is named gets in, so a field that a later release adds stays secret.
Record selected(const Value& selection, const Value& from, const Scope& outer) {
  const Scope scope{&from.record(), &outer};
  Record fields;
  for (const std::string& name : texts_of(selection.get("keep", List{}))) {
    const FieldPath path = field_path(name);
    if (const Value* value = descend(from, path)) put(fields, path, *value);
  }
  const Value rules = selection.get("set", Record{});
  for (const auto& [name, rule] : rules.record()) {
    if (!rule.is_record()) {
      put(fields, field_path(name), Expression(rule).evaluate(scope));
    } else if (Expression(rule.get("if", true)).evaluate(scope).truthy()) {
      const Value entries = Expression(rule.at("each")).evaluate(scope);
      List list;
      for (const Value& each : entries.list()) {
        const Record entry{{rule.get("as", "it").text(), each}};
        const Scope within{&entry, &scope};
        const Value* value = rule.find("value");
        list.push_back(value != nullptr ? Expression(*value).evaluate(within)
                                        : Value(selected(rule, each, within)));
      }
      put(fields, field_path(name), std::move(list));
    }
  }
  return fields;
}

}  // namespace

Value shares_in(const Value& description) {
  return description.get("shares", Record{{"sheet", Record{{"label", "Only this sheet"}}}});
}

void require_share_form(const Value& share) {
  share.allow_only({"label", "hint", "layout", "keep", "set"});
  share.at("label").text();
  for (const char* key : {"hint", "layout"}) share.get(key, "").text();
  require_selection_form(share);
  if (share.find("layout") == nullptr && !is_whole(share))
    throw Error(share.place(), "a share of some fields needs a 'layout' that prints from them");
}

Value shared_sheet(const Game& game, const Value& share, const Value& sheet) {
  const Budget budget;
  const Record fields =
      is_whole(share) ? sheet.record() : selected(share, sheet, {&game.values().record()});
  Record shared{{"kind", sheet.at("kind")}, {"number", sheet.at("number")}};
  if (const Value* layout = share.find("layout")) shared.emplace_back("_only", *layout);
  for (const auto& [name, value] : fields) {
    if (name != "seed" && !name.starts_with('_')) set_field(shared, name, value);
  }
  return shared;
}

Reply share_route(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "place", "share"});
  const Saved saved = saved_in(asked);
  const Value& sheet = saved.sheets[place_in(asked, saved)];
  const std::string& kind = sheet.at("kind").text();
  const Value shares = shares_in(description_of(engine, kind));
  const std::string& name = asked.at("share").text();
  const Value* share = shares.find(name);
  if (share == nullptr)
    throw UsageError(fmt::format("no share '{}' for {} sheets", name, kind),
                     suggest(name, names_in(shares.record())));
  require_share_form(*share);
  return json_reply(Record{{"format", saved_format},
                           {"seed", seed_of_shared_sheets},
                           {"sheets", List{shared_sheet(engine.game(), *share, sheet)}}});
}

}  // namespace goblinpress
