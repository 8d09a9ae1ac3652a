#include "cli/manual.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "cli/options.hpp"

namespace goblinpress {
namespace {

std::string roff(std::string_view text) {
  std::string out;
  for (const char c : text) out += c == '-' ? "\\-" : std::string{c};
  return out;
}

std::string man_page() {
  std::string page =
      ".TH GOBLINPRESS 1 \"\" \"Goblinpress " GOBLINPRESS_VERSION
      "\"\n"
      ".SH NAME\ngoblinpress \\- roll and print one\\-page sheets for tabletop games\n"
      ".SH SYNOPSIS\n.B goblinpress\n.I command\n.RI [ options ]\n.SH COMMANDS\n";
  for (const CommandSpec& command : command_specs()) {
    page += fmt::format(".SS {}\n{}.\n", command.name, roff(command.help));
    for (const OptionSpec& option : command.options) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                          roff(fmt::format("{}", fmt::join(split(option.names, ","), ", "))),
                          option.value, roff(option.help));
    }
    page += ".PP\n.nf\n";
    for (const std::string_view line : split(command.examples, "\n"))
      page += "goblinpress " + roff(line) + "\n";
    page += ".fi\n";
  }
  return page +
         ".SH ENVIRONMENT\n.TP\n.B SOURCE_DATE_EPOCH\nWith this set, the same command gives the "
         "same bytes.\n"
         ".SH EXIT STATUS\n0 when done, 1 when a file or the work failed, and 2 when the command "
         "line is wrong.\n";
}

std::string bash_completions() {
  std::string names;
  std::string cases;
  for (const CommandSpec& command : command_specs()) {
    names += command.name + " ";
    std::string flags = "--help";
    std::string values;
    for (const OptionSpec& option : command.options) {
      if (option.is_argument()) continue;
      flags += fmt::format(" {}", fmt::join(split(option.names, ","), " "));
      if (!option.choices.empty())
        values += fmt::format("{}) words='{}' ;; ", option.names, fmt::join(option.choices, " "));
    }
    cases +=
        fmt::format("    {}{}) case $3 in {}*) [[ $2 == -* ]] && words='{}' ;; esac ;;\n",
                    command.name, command.alias.empty() ? "" : "|" + command.alias, values, flags);
  }
  return fmt::format(
      "_goblinpress() {{\n  local words=\n  case ${{COMP_WORDS[1]}} in\n{}  esac\n  [ "
      "\"$COMP_CWORD\" -gt 1 ] || words='{}--help --version'\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}}\ncomplete -o default -F "
      "_goblinpress goblinpress\n",
      cases, names);
}

std::string zsh_quoted(std::string_view text) {
  std::string out;
  for (const char c : text) out += c == '\'' ? "'\\''" : std::string{c};
  return out;
}

std::string zsh_option(const OptionSpec& option) {
  const std::string values =
      option.choices.empty() ? "_files" : fmt::format("({})", fmt::join(option.choices, " "));
  std::string specs;
  for (const std::string_view name : split(option.names, ",")) {
    specs += fmt::format(" \\\n      '{}{}[{}]{}'", option.repeats ? "*" : "", name,
                         zsh_quoted(option.help),
                         option.value.empty() ? "" : ":" + option.value + ":" + values);
  }
  return specs;
}

std::string zsh_completions() {
  std::string names;
  std::string cases;
  for (const CommandSpec& command : command_specs()) {
    names += fmt::format("    '{}:{}'\n", command.name, zsh_quoted(command.help));
    cases += fmt::format("  {}{}) _arguments '*:file:_files'", command.name,
                         command.alias.empty() ? "" : "|" + command.alias);
    for (const OptionSpec& option : command.options)
      cases += option.is_argument() ? "" : zsh_option(option);
    cases += " ;;\n";
  }
  return fmt::format(
      "#compdef goblinpress\nif (( CURRENT == 2 )); then\n  local -a names=(\n{}  )\n  _describe "
      "command names\n  return\nfi\n"
      "shift words\n(( CURRENT-- ))\ncase $words[1] in\n{}esac\n",
      names, cases);
}

}  // namespace

std::string manual(const std::string& form) {
  if (form == "man") return man_page();
  return form == "bash" ? bash_completions() : zsh_completions();
}

}  // namespace goblinpress
