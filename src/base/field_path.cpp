#include "base/field_path.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace goblinpress {
namespace {

std::size_t index_of(std::string_view step) {
  return parsed<std::size_t>(step).value_or(0) - 1;
}

}  // namespace

FieldPath field_path(std::string_view text) {
  const auto steps = split(text, ".");
  return {steps.begin(), steps.end()};
}

const Value* child(const Value& value, const std::string& step) {
  if (value.is_record()) return value.find(step);
  return value.is_list() && index_of(step) < value.list().size() ? &value.list()[index_of(step)]
                                                                 : nullptr;
}

const Value* descend(const Value& value, Steps path) {
  const Value* found = &value;
  for (const std::string& step : path) found = found == nullptr ? nullptr : child(*found, step);
  return found;
}

const Value& field_at(const Value& value, Steps path) {
  const Value* found = &value;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Value& parent = *found;
    found = child(parent, path[i]);
    if (found != nullptr) continue;
    std::vector<std::string> keys = names_in(parent.is_record() ? parent.record() : Record{});
    std::erase_if(keys, [](const std::string& key) { return key.starts_with('_'); });
    const bool far = !keys.empty() && !near_match(path[i], keys);
    throw UsageError(fmt::format("that sheet has no '{}'", fmt::join(path.first(i + 1), ".")),
                     parent.is_list() ? fmt::format("choose 1 to {}", parent.list().size())
                     : far            ? "choose " + listed(keys, "or")
                                      : suggest(path[i], keys));
  }
  return *found;
}

std::string path_to(const std::string& parent, const std::string& step) {
  return parent.empty() ? step : parent + "." + step;
}

std::string path_text(Steps path) {
  return fmt::format("{}", fmt::join(path, "."));
}

bool is_within(std::string_view path, std::string_view outer) {
  return outer.empty() ||
         (path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.'));
}

void walk(const Value& value, const std::string& path,
          const std::function<void(const Value&, const std::string&)>& visit) {
  visit(value, path);
  if (value.is_record()) {
    for (const auto& [key, field] : value.record()) walk(field, path_to(path, key), visit);
  }
  for (std::size_t i = 0; value.is_list() && i < value.list().size(); ++i)
    walk(value.list()[i], path_to(path, std::to_string(i + 1)), visit);
}

Value replaced(const Value& value, Steps path, const Value& with) {
  if (path.empty()) return with;
  const Value inner =
      path.size() == 1 ? with : replaced(*child(value, path[0]), path.subspan(1), with);
  if (value.is_record()) {
    Record fields = value.record();
    set_field(fields, path[0], inner);
    return fields;
  }
  List items = value.list();
  items.resize(std::max(items.size(), index_of(path[0]) + 1));
  items[index_of(path[0])] = inner;
  return items;
}

}  // namespace goblinpress
