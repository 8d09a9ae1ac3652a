#include "pack/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/budget.hpp"
#include "pack/syntax_hint.hpp"
#include "pack/toml_shape.hpp"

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
  Budget::spend_steps(1);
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

// toml++ writes tables in key order, so only single values go through it.
template <class Plain>
std::string single(Plain plain) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<Plain>(std::move(plain)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string quoted_text(const std::string& text) {
  const auto plain = [](unsigned char c) { return c >= ' ' && c < 0x7f && c != '"' && c != '\\'; };
  return std::ranges::all_of(text, plain) ? '"' + text + '"' : single(text);
}

std::string inline_text(const Value& value) {
  std::vector<std::string> parts;
  if (value.is_list()) {
    for (const Value& item : value.list()) parts.push_back(inline_text(item));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (value.is_record()) {
    for (const auto& [key, field] : value.record())
      parts.push_back(toml_key(key) + " = " + inline_text(field));
    return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
  }
  if (value.type() == Value::Type::real) {
    const std::string digits = fmt::format("{}", value.number());
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
  }
  return value.is_text() || value.type() == Value::Type::nothing ? quoted_text(value.shown())
                                                                 : value.shown();
}

void add_lines(std::string& out, const std::string& key, const Value& value) {
  constexpr std::size_t widest = 100;
  // No value that takes this much memory is short enough for one line.
  constexpr std::size_t surely_wide = 100 * widest;
  const bool divisible = value.depth() > 0 && value.truthy();
  const bool wide = divisible && value.bulk() > surely_wide;
  const std::string line = wide ? "" : key + " = " + inline_text(value);
  if (!divisible || (!wide && line.size() <= widest)) {
    Budget::spend_bytes(line.size());
    out += line + "\n";
  } else if (value.is_record()) {
    for (const auto& [inner, field] : value.record())
      add_lines(out, key + "." + toml_key(inner), field);
  } else {
    out += key + " = [\n";
    for (const Value& item : value.list()) out += "  " + inline_text(item) + ",\n";
    out += "]\n";
  }
}

}  // namespace

Value read_toml(const File& file) {
  const auto name = std::make_shared<const std::string>(file.name());
  const std::string_view text = text_of(file);
  refuse_unwieldy_toml(text, {name});
  try {
    return convert(toml::parse(text), name);
  } catch (const toml::parse_error& error) {
    const auto line = static_cast<int>(error.source().begin.line);
    throw Error({name, line}, std::string(error.description()), syntax_hint(text, line));
  }
}

std::string toml_key(std::string_view key) {
  const bool bare = !key.empty() && std::ranges::all_of(key, [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-';
  });
  return bare ? std::string(key) : single(std::string(key));
}

std::string toml_lines(const Record& record) {
  std::string out;
  for (const auto& [key, value] : record) add_lines(out, toml_key(key), value);
  return out;
}

}  // namespace goblinpress
