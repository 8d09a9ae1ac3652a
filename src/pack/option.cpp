#include "pack/option.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"

namespace goblinpress {
namespace {

// In the order of Option::Type.
const std::vector<std::string> type_names{"flag",   "integer", "number", "text",
                                          "choice", "pin",     "sheets"};

std::string figure_of(double number) {
  const bool whole = number == std::floor(number) && number >= 0 && number < 1e15;
  return whole ? fmt::format("{}", fmt::group_digits(std::llround(number))) : Value(number).shown();
}

std::string number_wanted(const Option& option) {
  std::string hint = option.type == Option::Type::integer ? "give a whole number" : "give a number";
  if (!option.unit.empty()) hint += " of " + option.unit;
  if (option.least) hint += " from " + figure_of(*option.least);
  if (option.least || option.most) hint += option.least && option.most ? " to" : " up";
  if (option.most) hint += (option.least ? " " : " to ") + figure_of(*option.most);
  return option.example.empty() ? hint : hint + ", such as " + option.example;
}

Value read_number(const Option& option, const std::string& text) {
  std::string_view digits = text;
  if (digits.ends_with(option.unit)) digits.remove_suffix(option.unit.size());
  const auto whole = parsed<std::int64_t>(digits);
  const auto number = parsed<double>(digits);
  if (!number || !std::isfinite(*number) || (option.type == Option::Type::integer && !whole) ||
      *number < option.least.value_or(*number) || *number > option.most.value_or(*number))
    refuse_value(option.name, text, number_wanted(option));
  return whole ? Value(*whole) : Value(*number);
}

std::string read_choice(const Option& option, const std::string& text,
                        const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, lower(text), lower);
  if (found == choices.end()) refuse_value(option.name, text, "choose " + listed(choices, "or"));
  return *found;
}

Option::Type type_from(const Value& written) {
  const auto found = std::ranges::find(type_names, lower(written.text()));
  if (found == type_names.end())
    throw Error(written.place(), "no type of option '" + written.text() + "'",
                suggest(written.text(), type_names));
  return static_cast<Option::Type>(found - type_names.begin());
}

Value default_from(const Option& option, const Value& written) {
  try {
    if (!option.repeats) return option.read(written.shown());
    List all;
    for (const std::string& text : texts_of(written)) all.push_back(option.read(text));
    return all;
  } catch (const UsageError& error) {
    throw Error(written.place(), fmt::format("the default cannot be '{}'", written.shown()),
                error.diagnostic().hint);
  }
}

void check_sheets(const Option& option, const Value& source) {
  if (option.type != Option::Type::sheets) {
    if (source.find("sheets") == nullptr) return;
    throw Error(option.sheets.place(), "only an option of the type 'sheets' can have this key");
  }
  source.at("sheets").allow_only(
      {"kind", "counted_by", "lends_seed", "summary", "gifts", "season"});
  option.sheets.at("kind").text();
  if (option.repeats || option.prints || source.find("default") != nullptr)
    throw Error(source.place(), "saved sheets cannot have a default, repeats or prints");
}

}  // namespace

Value Option::read(const std::string& text) const {
  if (type == Type::flag) return read_choice(*this, text, {"true", "false"}) == "true";
  if (type == Type::choice) return read_choice(*this, text, choices);
  return type == Type::integer || type == Type::number ? read_number(*this, text) : text;
}

bool Option::is_for(std::initializer_list<std::string_view> names) const {
  return made_for.empty() || std::ranges::find_first_of(made_for, names) != made_for.end();
}

Option read_option(const std::string& name, const Value& source) {
  source.allow_only({"type", "help", "label", "value", "choices", "least", "most", "default",
                     "example", "aliases", "repeats", "group", "for", "prints", "generator",
                     "makes", "sheets"});
  const auto text = [&](const char* key) { return source.get(key, "").shown(); };
  const auto texts = [&](const char* key) { return texts_of(source.get(key, List{})); };
  const auto bound = [&](const char* key) {
    return source.find(key) == nullptr ? std::nullopt : std::optional(source.at(key).number());
  };
  Option option{.name = name,
                .type = type_from(source.at("type")),
                .help = text("help"),
                .label = text("label"),
                .value_name = text("value"),
                .choices = texts("choices"),
                .least = bound("least"),
                .most = bound("most"),
                .example = text("example"),
                .aliases = texts("aliases"),
                .repeats = source.get("repeats", false).boolean(),
                .group = text("group"),
                .made_for = texts("for"),
                .prints = source.get("prints", false).boolean(),
                .generator = text("generator"),
                .makes = text("makes"),
                .sheets = source.get("sheets", {})};
  check_sheets(option, source);
  require_plain_name(name, source.place());
  for (const std::string& alias : option.aliases) require_plain_name(alias, source.place());
  if (option.type == Option::Type::choice && option.choices.empty())
    throw Error(source.place(), "a choice needs its choices", R"(add choices = ["one", "other"])");
  if (option.least && option.most && *option.least > *option.most)
    throw Error(source.at("least").place(), "least is more than most");
  if (option.type == Option::Type::flag) option.usual = false;
  if (const Value* usual = source.find("default")) option.usual = default_from(option, *usual);
  if (option.type == Option::Type::flag && option.usual.truthy())
    throw Error(source.place(), "a flag is off until it is given",
                "name it for the opposite, or make it a choice");
  return option;
}

const Option* find_option(const Options& options, std::string_view name) {
  const auto found = std::ranges::find(options, name, &Option::name);
  return found == options.end() ? nullptr : &*found;
}

std::string_view name_of(Option::Type type) {
  return type_names[static_cast<std::size_t>(type)];
}

void refuse_value(std::string_view option, const std::string& text, const std::string& hint) {
  throw UsageError(fmt::format("{} cannot be '{}'", option_name(option), text), hint);
}

void require_plain_name(const std::string& name, const Place& place) {
  if (!is_plain_name(name))
    throw Error(place, fmt::format("'{}' cannot be typed as a name", name),
                "use the letters a to z, digits, - and _, with a letter first");
}

bool is_plain_name(std::string_view name) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
  return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
         std::ranges::all_of(name, plain);
}

std::vector<std::string> texts_of(const Value& value) {
  if (!value.is_list()) return {value.text()};
  std::vector<std::string> texts;
  for (const Value& item : value.list()) texts.push_back(item.shown());
  return texts;
}

}  // namespace goblinpress
