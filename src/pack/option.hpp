// An option, declared once. The command line, its help, the routes and the web form are made from
// it.
#pragma once

#include <optional>

#include "base/value.hpp"

namespace goblinpress {

struct Option {
  enum class Type { flag, integer, number, text, choice, pin, sheets };

  std::string name;
  Type type = Type::text;
  std::string help{};
  std::string label{};       // on the web form; the name, if empty
  std::string value_name{};  // what the help calls its value
  // All that a choice can be. For text they are suggestions.
  std::vector<std::string> choices{};
  std::optional<double> least{};
  std::optional<double> most{};
  Value usual{};       // its default, if it has one
  std::string unit{};  // which may follow a number
  std::string example{};
  std::vector<std::string> aliases{};
  bool repeats = false;
  std::string group{};  // the web form folds a group away under this label

  // The kinds, bundles and commands that take it. If empty, all do.
  std::vector<std::string> made_for{};
  bool prints = false;      // only templates read it, so it can change as saved sheets are printed
  std::string generator{};  // the one that it steers
  std::string makes{};      // for a command's flag: the kind of sheet to make instead
  Value sheets{};           // for saved sheets: which of them it takes, and what it tells of each

  // The value that was typed, or an error that says what would work.
  Value read(const std::string& text) const;
  bool is_for(std::initializer_list<std::string_view> names) const;
};

using Options = std::vector<Option>;

// From [option.NAME].
Option read_option(const std::string& name, const Value& source);
const Option* find_option(const Options& options, std::string_view name);
std::string_view name_of(Option::Type type);
[[noreturn]] void refuse_value(std::string_view option, const std::string& text,
                               const std::string& hint);
// For what becomes a flag or a command.
bool is_plain_name(std::string_view name);
void require_plain_name(const std::string& name, const Place& place);
// A list of text, or one text alone.
std::vector<std::string> texts_of(const Value& value);

}  // namespace goblinpress
