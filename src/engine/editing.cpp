#include "engine/editing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "engine/decks.hpp"
#include "layout/composer.hpp"

namespace goblinpress {
namespace {

std::optional<Diagnostic> why_unprintable(const Engine& engine, const Value& sheet,
                                          const std::string& seed) {
  const Design& design = engine.design();
  Problems problems;
  problems.attempt([&] {
    const Paper paper = design.paper_for(sheet.at("kind").text(), std::nullopt);
    const Layout& layout = design.layout_on(sheet.at("kind").text(), std::nullopt, paper);
    Composer(design, design.theme())
        .compose(layout, with_columns_as_headed(design.pack(), sheet),
                 job_names(seed, engine.manifest().with_defaults({})), layout.piece_on(paper.size));
  });
  return problems.all().empty() ? std::nullopt : std::optional(problems.all().front());
}

}  // namespace

EditContext context_for(const Engine& engine, const Saved& saved, std::size_t place,
                        const RollOptions& options) {
  // More than these would hold every card between them.
  constexpr std::size_t reach = 16;
  EditContext context{engine.game(), saved.seed, options};
  for (std::size_t i = place - std::min(place, reach);
       i < std::min(saved.sheets.size(), place + reach + 1); ++i) {
    if (i != place && saved.sheets[i].at("kind") == saved.sheets[place].at("kind"))
      context.party.push_back(saved.sheets[i]);
  }
  return context;
}

Edited set_printably(const Engine& engine, const EditContext& context, const Value& sheet,
                     Steps path, const Value& value) {
  Edited edited = set_field_of(context, sheet, path, value);
  const auto cause = why_unprintable(engine, edited.sheet, context.seed);
  if (!cause || why_unprintable(engine, sheet, context.seed)) return edited;
  const std::string name = field_name(path_text(path));
  std::vector<std::string> choices;
  if (value.is_text() && descend(sheet, path) != nullptr)
    choices = choices_at(context, sheet, path);
  if (choices.empty())
    throw UsageError(
        fmt::format("with that {}, the sheet cannot be printed: {}", name, cause->message),
        cause->hint);
  const auto near = near_match(value.text(), choices);
  std::ranges::replace(choices, std::string(), "nothing");
  throw UsageError(fmt::format("{} cannot be '{}'", name, value.text()),
                   (near ? fmt::format("did you mean '{}'? Or ", *near) : "") + "choose " +
                       listed(choices, "or"));
}

Setting setting_from(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || field_path(text.substr(0, equals)).empty())
    throw UsageError("'" + text + "' sets nothing",
                     "write it as FIELD=VALUE, with no spaces around the =");
  if (!is_utf8(text)) throw UsageError("a value that is set must be UTF-8 text");
  return {field_path(text.substr(0, equals)), text.substr(equals + 1)};
}

}  // namespace goblinpress
