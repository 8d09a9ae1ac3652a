// Obsidian's links, and the code that its dice roller plugin rolls.
#include <fmt/format.h>

#include "import/markdown.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"

namespace goblinpress::importing {
namespace {

// "2[[Note#^id]]|Header" rolls twice on that block, and takes that column.
std::optional<std::string> table_roll(std::string_view formula) {
  const std::size_t open = formula.find("[[");
  const std::size_t close = formula.find("]]");
  const std::size_t id = formula.find('^');
  if (close == nowhere || id < open || id > close) return std::nullopt;
  std::string expression = reference(formula.substr(id, close - id));
  const std::string_view header =
      trimmed(formula.substr(std::min(formula.find('|', close), formula.size() - 1) + 1));
  if (const std::string field = field_key(header);
      !header.empty() && !is_one_of(header, "nodice noform form render norender"))
    expression = fmt::format("default({0}['{1}'], {0})", expression, field);
  std::string_view times = trimmed(formula.substr(0, open));
  if (times.ends_with('d')) times.remove_suffix(1);
  if (times.empty() || times == "1") return expression;
  const auto count = formula_expression(times);
  return count ? std::optional(repeated(expression, *count, ", ")) : std::nullopt;
}

}  // namespace

std::string code_entry(std::string_view code) {
  const std::size_t colon = code.find(':');
  if (colon == nowhere || !is_one_of(code.substr(0, colon), "dice dicemod")) return escaped(code);
  // In a table, a bar must be written with a backslash, which code then keeps.
  std::string formula(trimmed(code.substr(colon + 1)));
  std::erase(formula, '\\');
  auto expression = table_roll(formula);
  if (!expression) expression = formula_expression(formula.substr(0, formula.find('|')));
  return expression ? "{" + *expression + "}" : escaped(formula);
}

std::string wiki_words(std::string_view target) {
  // In a table, the bar before a link's own words has a backslash.
  if (const std::size_t bar = target.find("\\|"); bar != nowhere)
    return std::string(target.substr(bar + 2));
  const std::size_t mark = std::min(target.find_first_of("#^"), target.size());
  const std::string_view note = target.substr(0, mark);
  const std::string_view part =
      target.substr(std::min(target.find_first_not_of("#^", mark), target.size()));
  const bool heading = target.find('^') == nowhere && !part.empty();
  return std::string(heading || note.empty() ? part : note.substr(note.rfind('/') + 1));
}

}  // namespace goblinpress::importing
