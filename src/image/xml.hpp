// XML as plain values. All our use of pugixml is behind this.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace goblinpress::svg {

constexpr int deepest_element = 200;
constexpr std::size_t most_elements = 200'000;

using Properties = std::map<std::string, std::string, std::less<>>;

struct Element {
  std::string name;  // with a prefix only if it is not of the root's namespace
  Properties attributes;
  std::string text;  // that which is directly within it
  std::vector<Element> children;
  Properties style;  // left for the cascade to fill in

  // Each is empty where it is absent.
  std::string_view attribute(std::string_view key) const { return entry_of(attributes, key); }
  std::string_view property(std::string_view key) const { return entry_of(style, key); }

 private:
  static std::string_view entry_of(const Properties& entries, std::string_view key) {
    const auto found = entries.find(key);
    return found == entries.end() ? std::string_view() : found->second;
  }
};

// Entities that the file spells out are expanded, once. Those that name another file never are.
Element read_xml(std::string_view bytes);

}  // namespace goblinpress::svg
