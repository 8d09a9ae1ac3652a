#include "routes/edit_api.hpp"

#include "engine/editing.hpp"
#include "platform/machine.hpp"
#include "routes/asked.hpp"
#include "routes/diagnostics.hpp"

namespace goblinpress {

Reply reroll_route(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "roll", "sheets", "seed"});
  Saved saved = saved_in(asked);
  const List& wanted = asked.at("sheets").list();
  refuse_too_many(std::ssize(wanted));
  const RollOptions options = roll_options_in(engine, asked.get("roll", Record{}));
  const Stream luck(asked.get("seed", entropy()).shown());
  List sheets;
  std::vector<Diagnostic> notes;
  for (const Value& each : wanted) {
    each.allow_only({"place", "field", "locks"});
    const std::size_t place = place_in(each, saved);
    EditContext context = context_for(engine, saved, place, options);
    for (const std::string& lock : texts_of(each.get("locks", List{})))
      context.locks.push_back(field_path(lock));
    const Edited edited =
        reroll(context, saved.sheets[place], field_path(each.get("field", "").text()), luck);
    sheets.push_back(saved.sheets[place] = edited.sheet);
    notes.insert(notes.end(), edited.notes.begin(), edited.notes.end());
  }
  return json_reply(Record{{"sheets", std::move(sheets)}, {"notes", structured(notes)}});
}

Reply set_route(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "place", "changes"});
  const Saved saved = saved_in(asked);
  const std::size_t place = place_in(asked, saved);
  refuse_too_many(std::ssize(asked.at("changes").list()));
  const EditContext context = context_for(engine, saved, place);
  Value sheet = saved.sheets[place];
  std::vector<Diagnostic> notes;
  for (const Value& change : asked.at("changes").list()) {
    change.allow_only({"field", "value"});
    const Edited edited = set_printably(engine, context, sheet,
                                        field_path(change.at("field").text()), change.at("value"));
    sheet = edited.sheet;
    notes.insert(notes.end(), edited.notes.begin(), edited.notes.end());
  }
  return json_reply(Record{{"sheets", List{sheet}}, {"notes", structured(notes)}});
}

Reply follow_route(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "roll", "option"});
  const Saved saved = saved_in(asked);
  const EditContext context{engine.game(), saved.seed, roll_options_in(engine, asked.at("roll"))};
  const std::string& name = asked.at("option").text();
  if (find_field(context.options.given, name) == nullptr)
    throw UsageError("the roll gives no option '" + name + "' to follow");
  List sheets;
  for (const Value& sheet : saved.sheets) sheets.push_back(following_option(context, sheet, name));
  return json_reply(Record{{"sheets", std::move(sheets)}});
}

Reply choices_route(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "place", "field"});
  const Saved saved = saved_in(asked);
  const std::size_t place = place_in(asked, saved);
  const auto choices = choices_at(context_for(engine, saved, place), saved.sheets[place],
                                  field_path(asked.at("field").text()));
  return json_reply(Record{{"choices", List(choices.begin(), choices.end())}});
}

}  // namespace goblinpress
