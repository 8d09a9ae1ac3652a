#include "cli/saved_actions.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "cli/terminal.hpp"
#include "engine/editing.hpp"
#include "engine/given_sheets.hpp"
#include "engine/order.hpp"
#include "platform/folders.hpp"
#include "platform/machine.hpp"
#include "routes/local_request.hpp"

namespace goblinpress {
namespace {

// Where numbers tell the sheets apart, and one has this number.
std::optional<std::size_t> place_by_number(int number, const List& sheets) {
  const auto numbered = [&](const Value& sheet) { return sheet.at("number").integer() == number; };
  const bool one_kind = std::ranges::all_of(
      sheets, [&](const Value& sheet) { return sheet.at("kind") == sheets.front().at("kind"); });
  if (!one_kind || std::ranges::count_if(sheets, numbered) != 1) return std::nullopt;
  return std::ranges::find_if(sheets, numbered) - sheets.begin();
}

// A field starts with its sheet's number or, where that does not tell sheets apart, its place.
std::size_t sheet_for(const std::string& word, const List& sheets) {
  const int number = parsed<int>(word).value_or(0);
  if (number < 1)
    throw UsageError("a field's sheet cannot be '" + word + "'",
                     "start with the sheet's number, as in 1.name");
  if (const auto place = place_by_number(number, sheets)) return *place;
  if (number > std::ssize(sheets))
    throw UsageError(fmt::format("there is no sheet {}", number),
                     fmt::format("the file holds {}", sheets.size()));
  return number - 1;
}

// "@night.toml:9.prize.item" is that field's value. Any other text stands for itself.
Value value_from(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  if (!text.starts_with('@') || colon == std::string::npos) return text;
  const FieldPath path = field_path(text.substr(colon + 1));
  if (path.size() < 2)
    throw UsageError("'" + text + "' names no field to copy",
                     "write it like @night.toml:9.prize.item");
  const Saved from = read_saved(read_file(text.substr(1, colon - 1), largest_saved_file));
  return field_at(from.sheets[sheet_for(path[0], from.sheets)], Steps(path).subspan(1));
}

// "2=" takes a sheet out, and "2=@night.toml:6" puts another in its place or at the next free one.
// False for any other word.
bool change_whole_sheet(Saved& saved, const std::string& word) {
  const std::size_t equals = word.find('=');
  const std::string target = word.substr(0, equals);
  if (equals == std::string::npos || !parsed<int>(target)) return false;
  const std::string source = word.substr(equals + 1);
  List& sheets = saved.sheets;
  if (source.empty()) {
    sheets.erase(sheets.begin() + static_cast<std::ptrdiff_t>(sheet_for(target, sheets)));
    if (sheets.empty()) throw UsageError("that would leave the file with no sheets");
    return true;
  }
  const std::size_t colon = source.rfind(':');
  if (!source.starts_with('@') || colon == std::string::npos) return false;
  const Saved from = read_saved(read_file(source.substr(1, colon - 1), largest_saved_file));
  Value sheet = from.sheets[sheet_for(source.substr(colon + 1), from.sheets)];
  if (from.seed != saved.seed) sheet = with_own_seed(sheet, from.seed);
  if (parsed<int>(target) == std::ssize(sheets) + 1 &&
      !place_by_number(*parsed<int>(target), sheets)) {
    sheets.push_back(std::move(sheet));
  } else {
    sheets[sheet_for(target, sheets)] = std::move(sheet);
  }
  return true;
}

// Without its sheet's number. A list's "new" is its next free place.
FieldPath within(const Value& sheet, const FieldPath& typed) {
  FieldPath path(typed.begin() + 1, typed.end());
  if (path.empty() || path.back() != "new") return path;
  const Value* list = descend(sheet, Steps(path).first(path.size() - 1));
  if (list != nullptr && list->is_list()) path.back() = std::to_string(list->list().size() + 1);
  return path;
}

// Each word changes one sheet. Nothing is written unless all of them can be done.
template <class Edit>
void edit_saved(const Command& command, const std::vector<std::string>& words, Edit edit) {
  const File file = read_file(command.argument("file"), largest_saved_file);
  Saved saved = read_saved(file);
  std::vector<Diagnostic> notes;
  for (const std::string& word : words) {
    if (command.spec->name == "set" && change_whole_sheet(saved, word)) continue;
    const std::size_t place = sheet_for(word.substr(0, word.find_first_of(".=")), saved.sheets);
    const Value& sheet = saved.sheets[place];
    const Value& kind = sheet.at("kind");
    if (!command.engine->game().recipes().has(kind.text()))
      throw Error(kind.place(), "no kind of sheet '" + kind.text() + "'",
                  "if it came from a pack, add --pack");
    Edited edited = edit(context_for(*command.engine, saved, place, command.asked), sheet, word);
    for (Diagnostic& note : edited.notes) {
      note.message =
          fmt::format("{} {}: {}", kind.text(), sheet.at("number").shown(), note.message);
      notes.push_back(std::move(note));
    }
    saved.sheets[place] = std::move(edited.sheet);
  }
  Request request = local_request(*command.engine, {}, saved.print);
  request.output = command.option("output").value_or(file.path);
  if (request.output == "-") request.format = file.extension().substr(1);
  order_saved(request, *command.engine, saved);
  print_job(command, request, keep_if_commented(file));
  for (const Diagnostic& note : notes) {
    if (note.severity != Severity::note || !command.flag("quiet")) report(note);
  }
}

}  // namespace

void render_saved(const Command& command) {
  const std::filesystem::path path = command.argument("file");
  const File file = read_file(path, largest_saved_file);
  const Saved saved = read_saved(file);
  Request request = local_request(*command.engine, command.asked.given, saved.print);
  // Named after the file that it prints, unless that would replace it.
  const std::string name =
      path.stem().string() + (request.split ? "" : "." + lower(request.format.value_or("pdf")));
  if (std::error_code error; !request.output && !std::filesystem::equivalent(name, path, error))
    request.output = name;
  order_saved(request, *command.engine, saved);
  print_job(command, request, keep_if_commented(file));
}

void reroll_saved(const Command& command) {
  const std::vector<std::string> fields = texts_of(Value(command.arguments).get("field", List{}));
  if (fields.empty())
    throw UsageError("name a field to reroll", "such as 2.name, 2.lore.3, or 3 for a whole sheet");
  Stream luck(command.option("seed").value_or(entropy()));
  edit_saved(command, fields,
             [&](const EditContext& context, const Value& sheet, const std::string& field) {
               return reroll(context, sheet, within(sheet, field_path(field)),
                             luck.fork(luck.next()));
             });
}

void set_saved(const Command& command) {
  const std::vector<std::string> changes = texts_of(Value(command.arguments).get("change", List{}));
  if (changes.empty())
    throw UsageError("name a field to set", "such as 2.name=Grub or 2.stats.1.value=3");
  edit_saved(command, changes,
             [&](const EditContext& context, const Value& sheet, const std::string& change) {
               const auto [path, value] = setting_from(change);
               if (path.size() < 2)
                 throw UsageError("'" + change + "' names no field", "write it like 2.name=Grub");
               return set_printably(*command.engine, context, sheet, within(sheet, path),
                                    value_from(value));
             });
}

}  // namespace goblinpress
