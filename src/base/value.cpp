#include "base/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

// Six figures, or as many more as it takes to reach the hundredths.
std::string real_text(double number) {
  if (std::abs(number) < 1e4 || std::abs(number) >= 1e21) return fmt::format("{:g}", number);
  std::string digits = fmt::format("{:.2f}", number);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

const Value& value_in(const Value& item) {
  return item;
}

const Value& value_in(const Record::value_type& field) {
  return field.second;
}

}  // namespace

template <class Items>
Value::Measured<Items>::Measured(Items all) : items(std::move(all)) {
  std::size_t own = items.size() * sizeof(typename Items::value_type);
  for (const auto& item : items) {
    if constexpr (std::same_as<Items, Record>) own += item.first.size();
    const Value& value = value_in(item);
    if (value.is_text()) {
      own += value.text().size();
    } else if (const Extent* inner = value.extent()) {
      extent.bulk += inner->bulk;
      extent.depth = std::max(extent.depth, inner->depth + 1);
    }
  }
  extent.bulk += own;
  Budget::spend_steps(1 + items.size() / 8);
  Budget::spend_bytes(own + sizeof(*this));
  Budget::admit_value(extent.bulk, extent.depth);
}

Value::Value(List value) : data_(std::make_shared<const Measured<List>>(std::move(value))) {}

Value::Value(Record value) : data_(std::make_shared<const Measured<Record>>(std::move(value))) {}

const Value::Extent* Value::extent() const {
  if (is_list()) return &std::get<SharedList>(data_)->extent;
  return is_record() ? &std::get<SharedRecord>(data_)->extent : nullptr;
}

std::size_t Value::bulk() const {
  if (const Extent* known = extent()) return known->bulk;
  return sizeof(Value) + (is_text() ? text().size() : 0);
}

int Value::depth() const {
  const Extent* known = extent();
  return known == nullptr ? 0 : known->depth;
}

const Value* find_field(const Record& record, std::string_view key) {
  constexpr std::size_t long_record = 64;
  if (record.size() >= long_record) Budget::spend_steps(record.size() / 16);
  // One test that seldom passes is quicker than two that often do. A string ends with a zero.
  const auto glance = [](std::size_t size, unsigned char first) { return size << 8 | first; };
  const std::size_t wanted = glance(key.size(), key.empty() ? 0 : key[0]);
  for (const auto& [name, value] : record) {
    if (glance(name.size(), name[0]) == wanted && is_same_name(name, key)) return &value;
  }
  return nullptr;
}

void set_field(Record& record, std::string_view key, Value value) {
  const auto field = std::ranges::find(record, key, &Record::value_type::first);
  if (field == record.end()) {
    record.emplace_back(key, std::move(value));
  } else {
    field->second = std::move(value);
  }
}

void walk(const Value& value, const std::function<void(const Value&)>& visit) {
  visit(value);
  if (value.is_list()) {
    for (const Value& item : value.list()) walk(item, visit);
  } else if (value.is_record()) {
    for (const auto& [key, field] : value.record()) walk(field, visit);
  }
}

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::located(Place place) && {
  place_ = std::move(place);
  return std::move(*this);
}

void Value::mismatch(std::string_view expected) const {
  std::string found = "nothing";
  if (is_list()) {
    found = "a list";
  } else if (is_record()) {
    found = "a record";
  } else if (is_text()) {
    found = fmt::format("the text '{}'", text());
  } else if (type() != Type::nothing) {
    found = shown();
  }
  throw Error(place_, fmt::format("expected {}, found {}", expected, found));
}

bool Value::boolean() const {
  if (type() != Type::boolean) mismatch("true or false");
  return std::get<bool>(data_);
}

std::int64_t Value::integer() const {
  // Some tools write every number with a point.
  if (const auto* real = std::get_if<double>(&data_);
      real != nullptr && std::abs(*real) < 1e15 && *real == std::floor(*real))
    return static_cast<std::int64_t>(*real);
  if (type() != Type::integer) mismatch("a whole number");
  return std::get<std::int64_t>(data_);
}

int Value::integer_between(int least, int most) const {
  if (integer() < least || integer() > most) {
    mismatch(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(integer());
}

std::size_t Value::index_among(const std::vector<std::string>& names, std::string_view sort) const {
  const auto found = std::ranges::find(names, text());
  if (found != names.end()) return found - names.begin();
  throw Error(place_, fmt::format("no {} '{}'", sort, text()), suggest(text(), names));
}

const Value* Value::find(std::string_view key) const {
  return find_field(record(), key);
}

const Value& Value::at(std::string_view key) const {
  if (const Value* value = find(key)) return *value;
  throw Error(place_, fmt::format("the key '{}' is missing", key));
}

Value Value::get(std::string_view key, Value otherwise) const {
  if (const Value* value = find(key)) return *value;
  return otherwise;
}

void Value::allow_only(const std::vector<std::string_view>& keys) const {
  for (const auto& [key, value] : record()) {
    if (std::ranges::find(keys, key) == keys.end()) {
      throw Error(value.place(), fmt::format("unknown key '{}'", key),
                  suggest(key, {keys.begin(), keys.end()}));
    }
  }
}

bool Value::truthy() const {
  if (type() == Type::boolean) return boolean();
  if (is_number()) return number() != 0;
  if (is_text()) return !text().empty();
  if (is_list()) return !list().empty();
  return is_record() && !record().empty();
}

std::string Value::shown() const {
  switch (type()) {
    case Type::nothing:
      return {};
    case Type::boolean:
      return boolean() ? "true" : "false";
    case Type::integer:
      return std::to_string(integer());
    case Type::real:
      return real_text(number());
    case Type::text:
      return text();
    case Type::list:
      break;
    case Type::record:
      if (const Value* name = find("name")) return name->shown();
      if (const Value* words = find("text")) return words->shown();
      mismatch("text, or a record with a name or a text");
  }
  Budget::spend_steps(list().size());
  std::string out;
  for (const Value& item : list()) out += (out.empty() ? "" : ", ") + item.shown();
  return out;
}

bool Value::operator==(const Value& other) const {
  if (type() != other.type()) return is_number() && other.is_number() && number() == other.number();
  if (extent() != nullptr && extent() == other.extent()) return true;
  if (is_list()) return list() == other.list();
  if (is_record()) return record() == other.record();
  return data_ == other.data_;
}

}  // namespace goblinpress
