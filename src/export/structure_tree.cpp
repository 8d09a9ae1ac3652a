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

StructureTree::StructureTree(HaruObjects& pdf) : pdf_(pdf), root_(pdf.reserved()) {
  HaruObjects::set(pdf.catalog(), {{"StructTreeRoot", root_},
                                   {"MarkInfo", pdf.dictionary({{"Marked", pdf.boolean(true)}})}});
}

void StructureTree::add(Structure structure, Object page, const std::vector<Object>& widgets,
                        const std::vector<Object>& links) {
  TaggedPage& added = pages_.emplace_back(
      TaggedPage{std::move(structure), HaruObjects::number_of(page), {}, next_key_++});
  HaruObjects::set(page, {{"StructParents", pdf_.number(added.key)}});
  auto widget = widgets.begin();
  auto link = links.begin();
  for (const Item& item : added.structure.items) {
    if (item.kind != Item::Kind::widget && item.kind != Item::Kind::link) continue;
    Object annotation = item.kind == Item::Kind::widget ? *widget++ : *link++;
    HaruObjects::set(annotation, {{"StructParent", pdf_.number(next_key_++)}});
    added.annotations.push_back(HaruObjects::number_of(annotation));
  }
  // The tab key follows the structure.
  if (!added.annotations.empty()) HaruObjects::set(page, {{"Tabs", pdf_.name("S")}});
}

void StructureTree::write(PdfFile& file) const {
  const int root = HaruObjects::number_of(root_);
  const int parent_tree = file.take_numbers(1);
  Top top{file.take_numbers(1), {}, {}};
  for (const TaggedPage& page : pages_) write_page(file, page, top);
  file.pack(top.document, fmt::format("<</S/Document/P {} 0 R/K[{}]>>", root, top.kids));
  file.pack(parent_tree, fmt::format("<</Nums[{}]>>", top.parents));
  file.pack(root, fmt::format("<</Type/StructTreeRoot/K {} 0 R/ParentTree {} 0 R"
                              "/ParentTreeNextKey {}>>",
                              top.document, parent_tree, next_key_));
}

void StructureTree::write_page(PdfFile& file, const TaggedPage& page, Top& top) {
  const std::vector<Item>& items = page.structure.items;
  const int owners_number = file.take_numbers(1);
  fmt::format_to(std::back_inserter(top.parents), "{} {} 0 R ", page.key, owners_number);
  std::string owners = "[";  // of each stretch of content
  std::vector<int> numbers(items.size());
  std::vector<std::string> kids(items.size());
  const auto parent_of = [&](const Item& item) {
    return item.parent < 0 ? top.document : numbers[item.parent];
  };
  int contents = 0;
  int annotations = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item& item = items[i];
    std::string& siblings = item.parent < 0 ? top.kids : kids[item.parent];
    if (item.kind == Item::Kind::element) {
      refer(siblings, numbers[i] = file.take_numbers(1));
    } else if (item.kind == Item::Kind::content) {
      siblings.append(fmt::format_int(contents++).c_str()) += ' ';
      refer(owners, parent_of(item));
    } else {
      siblings += fmt::format("<</Type/OBJR/Obj {} 0 R>>", page.annotations[annotations++]);
      top.parents += fmt::format("{} {} 0 R ", page.key + annotations, parent_of(item));
    }
  }
  file.pack(owners_number, owners + "]");

  const std::string opening = fmt::format("<</Pg {} 0 R/P ", page.number);
  auto description = page.structure.descriptions.begin();
  std::string body;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item& item = items[i];
    if (item.kind != Item::Kind::element) continue;
    refer(body = opening, parent_of(item));
    body.append("/S/").append(item.role_name());
    if (item.described) body += "/Alt" + pdf_string(*description++);
    if (item.role_name() == "TH") body += "/A<</O/Table/Scope/Column>>";
    file.pack(numbers[i], body.append("/K[").append(kids[i]).append("]>>"));
  }
}

}  // namespace goblinpress
