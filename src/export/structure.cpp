#include "export/structure.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace goblinpress {
namespace {

// Any other is taken for the first.
constexpr std::array<std::string_view, 23> role_names{
    "P",      "H1",   "H2",    "H3",    "H4",         "H5",      "H6",  "L",
    "LI",     "Lbl",  "LBody", "Table", "TR",         "TH",      "TD",  "Sect",
    "Figure", "Form", "Link",  "Code",  "BlockQuote", "Caption", "Span"};

// What must stand between an element and a child of this role, if anything.
std::string_view role_between(std::string_view parent, std::string_view child) {
  if (child == "LI" && parent != "L" && parent != "LI") return "L";
  if (child == "TR" && parent != "Table") return "Table";
  if (parent == "LI" && child != "Lbl" && child != "LBody") return "LBody";
  return {};
}

}  // namespace

std::string_view Structure::Item::role_name() const {
  return role_names[role];
}

std::string_view StructureBuilder::role_of(int item) const {
  return item < 0 ? "" : made_.items[item].role_name();
}

int StructureBuilder::add(Kind kind, int parent, std::string_view role) {
  const auto index = role.empty() ? 0 : std::ranges::find(role_names, role) - role_names.begin();
  made_.items.push_back(
      {kind, static_cast<std::uint8_t>(index % std::ssize(role_names)), false, parent});
  return static_cast<int>(made_.items.size()) - 1;
}

int StructureBuilder::add_element(std::string_view role, const std::string& description) {
  Level& level = levels_.back();
  int parent = level.element;
  int outer = std::exchange(level.supplied, -1);
  if (const std::string_view between = role_between(role_of(parent), role); !between.empty()) {
    if (role_of(outer) != between) outer = add(Kind::element, parent, between);
    parent = level.supplied = outer;
  }
  // An item straight inside another is in the other's body, and needs a list there too.
  if (role == "LI" && role_of(parent) == "LBody") parent = add(Kind::element, parent, "L");
  const int element = add(Kind::element, parent, role);
  made_.items.back().described = !description.empty();
  if (!description.empty()) made_.descriptions.push_back(description);
  return element;
}

int StructureBuilder::add_content(int parent) {
  add(Kind::content, parent);
  return contents_++;
}

void StructureBuilder::open(const Tag& tag) {
  levels_.push_back({add_element(tag.role, tag.description)});
}

void StructureBuilder::close() {
  const int element = levels_.back().element;
  levels_.pop_back();
  std::vector<Structure::Item>& items = made_.items;
  if (element + 1 < std::ssize(items) || role_of(element) == "TD" || role_of(element) == "TH")
    return;
  // What was supplied for it goes with it.
  Level& level = levels_.back();
  for (int last = element; last + 1 == std::ssize(items) && last != level.element;) {
    if (items.back().described) made_.descriptions.pop_back();
    if (last == level.supplied) level.supplied = -1;
    last = items.back().parent;
    items.pop_back();
  }
}

int StructureBuilder::add_figure(const Tag& tag) {
  return add_content(add_element(tag.role, tag.description));
}

int StructureBuilder::add_text(std::string_view role) {
  Level& level = levels_.back();
  if (!role.empty() || level.paragraph < 0) {
    level.paragraph = add_element(role.empty() ? "P" : role);
  } else {
    const int beside = made_.items[level.paragraph].parent;
    for (Structure::Item& item : std::span(made_.items).subspan(level.taken)) {
      if (item.parent == beside) item.parent = level.paragraph;
    }
  }
  level.taken = static_cast<int>(made_.items.size());
  return add_content(level.paragraph);
}

void StructureBuilder::add_widget() {
  add(Kind::widget, add_element("Form"));
}

void StructureBuilder::add_link(const std::string& address) {
  const int around = levels_.back().element;
  add(Kind::link, role_of(around) == "Link" ? around : add_element("Link", address));
}

Structure StructureBuilder::finish() && {
  return std::move(made_);
}

}  // namespace goblinpress
