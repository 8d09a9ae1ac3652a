#include "layout/reading.hpp"

#include <algorithm>

#include "base/budget.hpp"
#include "base/error.hpp"
#include "layout/node.hpp"

namespace goblinpress {
namespace {

bool is_cell(const Node& node) {
  const Box::Kind kind = node.box->kind;
  return node.box->input || !node.tags.empty() ||
         (kind != Box::Kind::space && kind != Box::Kind::art && kind != Box::Kind::image);
}

}  // namespace

BoxRole role_of(const Value& box) {
  const Value* written = box.find("role");
  if (written == nullptr) return BoxRole::none;
  const std::vector<std::string> names{"item", "row", "header"};
  const auto found = std::ranges::find(names, written->text());
  if (found == names.end()) {
    throw Error(written->place(), "a box's role is item, row or header",
                "a heading's role, such as H1, goes in its style");
  }
  const auto role = static_cast<BoxRole>(found - names.begin() + 1);
  if (role != BoxRole::item && box.find("row") == nullptr)
    throw Error(written->place(), "only a `row` box can be a row of a table");
  return role;
}

void tag_node(Node& node) {
  const Box& box = *node.box;
  const BoxRole role = box.role;
  Budget::spend_bytes(4 * node.alt.size());
  if (box.alt) {
    node.tags.push_back({node.alt.empty() ? "Artifact" : "Figure", node.alt});
  } else if (box.kind == Box::Kind::generated) {
    // Art is decoration until it is described, but these are always there to be looked at.
    node.tags.push_back({"Figure", box.type->key});
  }
  if (node.decoration && !node.decoration->link.empty()) node.tags.push_back({"Link"});
  if (role == BoxRole::none) return;
  node.tags.push_back({role == BoxRole::item ? "LI" : "TR"});
  for (Node& child : node.children) {
    if (role != BoxRole::item && is_cell(child))
      child.tags.push_back({role == BoxRole::header ? "TH" : "TD"});
  }
}

}  // namespace goblinpress
