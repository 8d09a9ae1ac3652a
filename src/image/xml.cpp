#include "image/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress::svg {
namespace {

// Illustrator writes its namespaces and styles as entities.
Properties entities_in(std::string_view doctype) {
  constexpr std::string_view opening = "<!ENTITY";
  Properties entities;
  for (auto at = doctype.find(opening); at != std::string_view::npos; at = doctype.find(opening)) {
    doctype.remove_prefix(at + opening.size());
    const std::size_t start = doctype.find_first_of("\"'");
    if (start == std::string_view::npos) break;
    const std::size_t end = doctype.find(doctype[start], start + 1);
    if (end == std::string_view::npos) break;
    const auto words = split(doctype.substr(0, start), " \t\r\n");
    if (words.size() == 1) entities.emplace(words[0], doctype.substr(start + 1, end - start - 1));
    doctype.remove_prefix(end);
  }
  return entities;
}

class TreeCopier {
 public:
  TreeCopier(Properties entities, std::string_view root_name)
      : entities_(std::move(entities)), prefix_(root_name.substr(0, root_name.find(':') + 1)) {}

  Element copy(const pugi::xml_node& node, int depth = 1) {
    if (depth > deepest_element)
      throw Error(fmt::format("an SVG's elements may nest at most {} deep", deepest_element));
    if (++elements_ > most_elements) {
      throw Error(
          fmt::format("an SVG may have at most {} elements", fmt::group_digits(most_elements)),
          "simplify it, or export it as PNG");
    }
    Element element;
    element.name = node.name();
    if (element.name.starts_with(prefix_)) element.name.erase(0, prefix_.size());
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const std::string_view name = attribute.name();
      element.attributes.emplace(name.ends_with(":href") ? "href" : name,
                                 expanded(attribute.value()));
    }
    for (const pugi::xml_node& child : node.children()) {
      if (child.type() == pugi::node_element) {
        element.children.push_back(copy(child, depth + 1));
      } else {
        element.text += child.value();
      }
    }
    return element;
  }

 private:
  std::string expanded(std::string_view text) {
    constexpr std::size_t longest_name = 64;
    constexpr std::size_t most_added = std::size_t{16} << 20;
    std::string out;
    for (auto at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
      const std::string_view rest = text.substr(at + 1, longest_name);
      const auto found = entities_.find(rest.substr(0, rest.find(';')));
      const bool known = found != entities_.end() && found->first.size() < rest.size();
      out.append(text.substr(0, at)).append(known ? std::string_view(found->second) : "&");
      text.remove_prefix(at + (known ? found->first.size() + 2 : 1));
      added_ += known ? found->second.size() : 0;
      if (added_ > most_added)
        throw Error(fmt::format("an SVG's entities may add at most {} MB", most_added >> 20));
    }
    return out.append(text);
  }

  Properties entities_;
  std::string prefix_;
  std::size_t elements_ = 0;
  std::size_t added_ = 0;
};

}  // namespace

Element read_xml(std::string_view bytes) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
  if (!result) {
    const auto lines = std::ranges::count(bytes.substr(0, result.offset), '\n');
    throw Error(Place{{}, static_cast<int>(lines) + 1},
                "the SVG is not well-formed XML: " + lower(result.description()));
  }
  const pugi::xml_node doctype = document.find_child(
      [](const pugi::xml_node& node) { return node.type() == pugi::node_doctype; });
  const pugi::xml_node root = document.document_element();
  return TreeCopier(entities_in(doctype.value()), root.name()).copy(root);
}

}  // namespace goblinpress::svg
