#include "engine/given_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/budget.hpp"
#include "engine/order.hpp"

namespace goblinpress {
namespace {

constexpr int most_given_sheets = 100;

// The first of the file's sheets of that kind: as many as were asked for, or as its bundle led
// with.
List sheets_taken(const RollOptions& asked, const Engine& engine, const Option& option,
                  const Saved& saved) {
  const std::string& kind = option.sheets.at("kind").text();
  const std::string name = option_name(option.name);
  List sheets;
  std::ranges::copy_if(saved.sheets, std::back_inserter(sheets),
                       [&](const Value& sheet) { return sheet.at("kind").text() == kind; });
  const std::string hint = "give it sheets of that kind, saved as TOML or JSON";
  if (sheets.empty()) throw UsageError(fmt::format("{} holds no {} sheets", name, kind), hint);

  const std::string counter = option.sheets.get("counted_by", "").text();
  if (const Value* wanted = find_field(asked.given, counter)) {
    if (wanted->integer() < 1 || wanted->integer() > std::ssize(sheets))
      throw UsageError(
          fmt::format("{} is {}, and {} holds {} {} sheet{}", option_name(counter), wanted->shown(),
                      name, sheets.size(), kind, sheets.size() == 1 ? "" : "s"),
          "leave out " + option_name(counter));
    sheets.resize(wanted->integer());
  } else if (const auto leading = first_part_size(engine, saved, kind)) {
    if (*leading == 0)
      throw UsageError(fmt::format("{} holds only spare {} sheets", name, kind),
                       counter.empty() ? hint
                                       : fmt::format("give it another file, or add {} to take them",
                                                     option_name(counter)));
    sheets.resize(std::min<std::size_t>(sheets.size(), *leading));
  }
  if (std::ssize(sheets) > most_given_sheets)
    throw UsageError(fmt::format("{} takes at most {} sheets, and this is {}", name,
                                 most_given_sheets, fmt::group_digits(sheets.size())));
  return sheets;
}

void refuse_shared_numbers(const Option& option, const List& sheets) {
  std::set<std::int64_t> seen;
  for (const Value& sheet : sheets) {
    if (!seen.insert(sheet.at("number").integer()).second)
      throw UsageError(
          fmt::format("{} holds two {} sheets with the number {}", option_name(option.name),
                      sheet.at("kind").text(), sheet.at("number").shown()),
          "change one's number in the file");
  }
}

Value summary_of(const Value& sheet, const Option& option, const Scope& values) {
  const Value rules = option.sheets.get("summary", Record{});
  const Scope fields{&sheet.record(), &values};
  Record summary{{"number", sheet.at("number")}};
  try {
    for (const auto& [name, rule] : rules.record())
      set_field(summary, name, Expression(rule).evaluate({&summary, &fields}));
  } catch (const Error& error) {
    throw Error(
        sheet.place(),
        fmt::format("{} cannot use {} {}: {}", option_name(option.name), sheet.at("kind").text(),
                    sheet.at("number").shown(), error.diagnostic().marked_text()),
        {}, error.diagnostic().code);
  }
  drop_working(summary);
  return summary;
}

}  // namespace

void give_sheets(RollOptions& asked, const Engine& engine, const Option& option,
                 const Saved& saved) {
  const Budget budget;
  const List sheets = sheets_taken(asked, engine, option, saved);
  refuse_shared_numbers(option, sheets);

  const Scope values{&engine.game().values().record()};
  const Record options{{"options", engine.manifest().with_defaults(asked.given)}};
  if (find_field(asked.given, "seed") == nullptr &&
      Expression(option.sheets.get("lends_seed", false)).evaluate({&options, &values}).truthy())
    asked.given.emplace_back("seed", saved.seed);
  const Value* seed = find_field(asked.given, "seed");
  const bool foreign = seed == nullptr || seed->text() != saved.seed;

  List summaries;
  for (const Value& sheet : sheets) {
    summaries.push_back(summary_of(sheet, option, values));
    asked.sheets.push_back(foreign ? with_own_seed(sheet, saved.seed) : sheet);
  }
  set_field(asked.given, option.name, std::move(summaries));
}

Value with_own_seed(const Value& sheet, const std::string& seed) {
  if (sheet.find("seed") != nullptr) return sheet;
  Record fields = sheet.record();
  fields.emplace(fields.begin() + 2, "seed", seed);
  return Value(std::move(fields)).located(sheet.place());
}

}  // namespace goblinpress
