#include "routes/asked.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "engine/given_sheets.hpp"
#include "engine/options.hpp"
#include "engine/order.hpp"
#include "platform/machine.hpp"
#include "routes/local_request.hpp"
#include "routes/reply.hpp"

namespace goblinpress {
namespace {

// An option that is empty is one that was not given, as in a form. Commas part those that repeat.
RollOptions read_options(const Value& written, const Options& known,
                         std::vector<std::string_view> others = {}) {
  for (const Option& option : known) others.emplace_back(option.name);
  written.allow_only(others);
  RollOptions asked;
  for (const auto& [name, value] : written.record()) {
    const Option* option = find_option(known, name);
    if (option == nullptr || option->type == Option::Type::sheets) continue;
    const std::string text = value.shown();
    if (text.empty()) continue;
    if (!option->repeats) {
      give(asked, *option, text);
      continue;
    }
    for (const std::string_view each : split(text, ",")) {
      if (!as_typed(each).empty())
        give(asked, *option, std::string(each.substr(each.find_first_not_of(' '))));
    }
  }
  return asked;
}

void add_games(Options& options, const Manifest& manifest, bool prints) {
  std::ranges::copy_if(manifest.options, std::back_inserter(options), [&](const Option& option) {
    return option.prints == prints &&
           (option.type != Option::Type::pin || !option.made_for.empty());
  });
}

}  // namespace

void refuse_too_many(std::int64_t sheets) {
  if (sheets <= most_web_sheets) return;
  throw UsageError(fmt::format("the web page takes at most {} sheets at once, and this is {}",
                               most_web_sheets, fmt::group_digits(sheets)),
                   "the command line takes any number");
}

Saved within_limit(Saved saved) {
  refuse_too_many(std::ssize(saved.sheets));
  return saved;
}

Saved saved_in(const Value& asked) {
  return within_limit(saved_from(asked.at("saved")));
}

std::size_t place_in(const Value& asked, const Saved& saved) {
  return asked.at("place").integer_between(1, static_cast<int>(saved.sheets.size())) - 1;
}

RollOptions roll_options_in(const Engine& engine, const Value& roll) {
  Options known = pin_options(engine.game(), roll.get("make", "").text());
  std::ranges::move(engine_options("count seed"), std::back_inserter(known));
  add_games(known, engine.manifest(), false);
  refuse_too_many(parsed<std::int64_t>(roll.get("count", "").shown()).value_or(0));
  RollOptions asked = read_options(roll, known, {"make"});
  for (const Option& option : known) {
    const Value* written = roll.find(option.name);
    if (option.type != Option::Type::sheets || written == nullptr || !written->truthy()) continue;
    if (!written->is_record())
      throw UsageError(option_name(option.name) + " takes saved sheets, and not a file's name",
                       "send them as the roll and open routes give them");
    give_sheets(asked, engine, option, within_limit(saved_from(*written)));
  }
  return asked;
}

Request order_from(const Engine& engine, const Value& roll) {
  const Game& game = engine.game();
  const RollOptions asked = roll_options_in(engine, roll);
  Request request = local_request(engine, asked.given);
  const Value* seed = find_field(asked.given, "seed");
  request.seed = seed != nullptr ? seed->text() : game.seed_from(entropy());
  const std::string& made = roll.at("make").text();
  const Bundle* bundle = game.manifest().bundle(made);
  bundle != nullptr ? order_bundle(request, engine, *bundle, asked)
                    : order_kind(request, engine, made, asked);
  std::erase_if(request.runs, [](const Run& run) { return run.repeats; });
  std::int64_t sheets = 0;
  for (const Run& run : request.runs) sheets += run.count;
  refuse_too_many(sheets);
  return request;
}

Request printing_of(const Engine& engine, const Saved& saved, const Value& print) {
  Options known = print_options(engine);
  add_games(known, engine.manifest(), true);
  const Record given = read_options(print, known).given;
  Request request = local_request(engine, given, saved.print);
  order_saved(request, engine, saved);
  return request;
}

}  // namespace goblinpress
