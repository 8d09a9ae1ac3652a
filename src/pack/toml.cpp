#include "pack/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace goblinpress {
namespace {

using FileName = std::shared_ptr<const std::string>;

Value convert(const toml::node& node, const FileName& file);

Record convert_table(const toml::table& table, const FileName& file) {
  // toml++ iterates in key order; recipes need the written order.
  std::vector<std::pair<const toml::key*, const toml::node*>> fields;
  for (const auto& [key, node] : table) fields.emplace_back(&key, &node);
  std::ranges::stable_sort(fields, [](const auto& a, const auto& b) {
    return a.first->source().begin < b.first->source().begin;
  });
  Record record;
  record.reserve(fields.size());
  for (const auto& [key, node] : fields) record.emplace_back(key->str(), convert(*node, file));
  return record;
}

Value convert(const toml::node& node, const FileName& file) {
  const Place place{file, static_cast<int>(node.source().begin.line)};
  Value value;
  if (const auto* table = node.as_table()) {
    value = convert_table(*table, file);
  } else if (const auto* array = node.as_array()) {
    List list;
    for (const toml::node& item : *array) list.push_back(convert(item, file));
    value = std::move(list);
  } else if (const auto* text = node.as_string()) {
    value = text->get();
  } else if (const auto* integer = node.as_integer()) {
    value = integer->get();
  } else if (const auto* real = node.as_floating_point()) {
    if (!std::isfinite(real->get())) throw Error(place, "inf and nan are not usable numbers");
    value = real->get();
  } else if (const auto* boolean = node.as_boolean()) {
    value = boolean->get();
  } else {
    throw Error(place, "a date or time cannot be used here", "put it in quotes");
  }
  return std::move(value).located(place);
}

}  // namespace

Value read_toml(const File& file) {
  const auto name = std::make_shared<const std::string>(file.path);
  try {
    return convert(toml::parse(file.bytes), name);
  } catch (const toml::parse_error& error) {
    throw Error({name, static_cast<int>(error.source().begin.line)},
                std::string(error.description()));
  }
}

}  // namespace goblinpress
