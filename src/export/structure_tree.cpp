#include "export/structure_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "export/content.hpp"

namespace goblinpress {
namespace {

using Item = Structure::Item;

void refer(std::string& out, int number) {
  out.append(fmt::format_int(number).c_str()) += " 0 R ";
}

std::string pdf_string(std::string_view text) {
  const auto is_plain = [](char c) {
    return c >= ' ' && c <= '~' && c != '(' && c != ')' && c != '\\';
  };
  if (std::ranges::all_of(text, is_plain)) return fmt::format("({})", text);
  return fmt::format("<FEFF{}>", utf16_hex(text));
}

}  // namespace

StructureTree::StructureTree(HaruObjects& pdf)
    : pdf_(pdf), file_(pdf.file()), root_(pdf.reserved()), document_(file_.take_number()) {
  HaruObjects::set(pdf.catalog(), {{"StructTreeRoot", root_},
                                   {"MarkInfo", pdf.dictionary({{"Marked", pdf.boolean(true)}})}});
}

void StructureTree::add(const Structure& structure, Object page, const std::vector<Object>& widgets,
                        const std::vector<Object>& links) {
  TaggedPage added{HaruObjects::number_of(page), {}, next_key_++};
  HaruObjects::set(page, {{"StructParents", pdf_.number(added.key)}});
  auto widget = widgets.begin();
  auto link = links.begin();
  for (const Item& item : structure.items) {
    if (item.kind != Item::Kind::widget && item.kind != Item::Kind::link) continue;
    Object annotation = item.kind == Item::Kind::widget ? *widget++ : *link++;
    HaruObjects::set(annotation, {{"StructParent", pdf_.number(next_key_++)}});
    added.annotations.push_back(HaruObjects::number_of(annotation));
  }
  // The tab key follows the structure.
  if (!added.annotations.empty()) HaruObjects::set(page, {{"Tabs", pdf_.name("S")}});
  write_page(structure, added);
}

void StructureTree::finish() {
  const int root = HaruObjects::number_of(root_);
  const int parent_tree = file_.take_number();
  file_.pack(document_, fmt::format("<</S/Document/P {} 0 R/K[{}]>>", root, kids_));
  file_.pack(parent_tree, fmt::format("<</Nums[{}]>>", parents_));
  file_.pack(root, fmt::format("<</Type/StructTreeRoot/K {} 0 R/ParentTree {} 0 R"
                               "/ParentTreeNextKey {}>>",
                               document_, parent_tree, next_key_));
}

void StructureTree::write_page(const Structure& structure, const TaggedPage& page) {
  const std::vector<Item>& items = structure.items;
  const int owners_number = file_.take_number();
  fmt::format_to(std::back_inserter(parents_), "{} {} 0 R ", page.key, owners_number);
  std::string owners = "[";  // of each stretch of content
  std::vector<int> numbers(items.size());
  std::vector<std::string> kids(items.size());
  const auto parent_of = [&](const Item& item) {
    return item.parent < 0 ? document_ : numbers[item.parent];
  };
  int contents = 0;
  int annotations = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item& item = items[i];
    std::string& siblings = item.parent < 0 ? kids_ : kids[item.parent];
    if (item.kind == Item::Kind::element) {
      refer(siblings, numbers[i] = file_.take_number());
    } else if (item.kind == Item::Kind::content) {
      siblings.append(fmt::format_int(contents++).c_str()) += ' ';
      refer(owners, parent_of(item));
    } else {
      siblings += fmt::format("<</Type/OBJR/Obj {} 0 R>>", page.annotations[annotations++]);
      parents_ += fmt::format("{} {} 0 R ", page.key + annotations, parent_of(item));
    }
  }
  file_.pack(owners_number, owners + "]");

  const std::string opening = fmt::format("<</Pg {} 0 R/P ", page.number);
  auto description = structure.descriptions.begin();
  std::string body;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item& item = items[i];
    if (item.kind != Item::Kind::element) continue;
    refer(body = opening, parent_of(item));
    body.append("/S/").append(item.role_name());
    if (item.described) body += "/Alt" + pdf_string(*description++);
    if (item.role_name() == "TH") body += "/A<</O/Table/Scope/Column>>";
    file_.pack(numbers[i], body.append("/K[").append(kids[i]).append("]>>"));
  }
}

}  // namespace goblinpress
