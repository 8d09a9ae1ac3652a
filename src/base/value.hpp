// The value tree: what packs are read into, and what a rolled sheet is.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"

namespace goblinpress {

class Value;
using List = std::vector<Value>;
// Fields keep the order in which they were written.
using Record = std::vector<std::pair<std::string, Value>>;

// Immutable, so lists and records are shared between copies and between threads.
class Value {
 public:
  enum class Type { nothing, boolean, integer, real, text, list, record };

  Value() = default;
  Value(bool value) : data_(value) {}
  template <std::integral Integer>
  Value(Integer value) : data_(static_cast<std::int64_t>(value)) {}
  Value(double value) : data_(value) {}
  Value(std::string value) : data_(std::move(value)) {}
  Value(const char* value) : data_(std::string(value)) {}
  // These two spend from the budget, if one is open.
  Value(List value);
  Value(Record value);
  // Out of line: they are large, and inlining them at every use slows the build.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  Value located(Place place) &&;
  void locate(const Place& place) { place_ = place; }
  const Place& place() const { return place_; }

  Type type() const { return static_cast<Type>(data_.index()); }
  bool is_number() const { return type() == Type::integer || type() == Type::real; }
  bool is_text() const { return type() == Type::text; }
  bool is_list() const { return type() == Type::list; }
  bool is_record() const { return type() == Type::record; }

  // Each throws an error that says what was expected, what was found, and where.
  bool boolean() const;
  std::int64_t integer() const;
  int integer_between(int least, int most) const;
  [[gnu::always_inline]] double number() const {
    if (const auto* real = std::get_if<double>(&data_)) return *real;
    return static_cast<double>(as<std::int64_t>("a number"));
  }
  [[gnu::always_inline]] const std::string& text() const { return as<std::string>("text"); }
  [[gnu::always_inline]] const List& list() const { return as<SharedList>("a list")->items; }
  [[gnu::always_inline]] const Record& record() const {
    return as<SharedRecord>("a record of keys and values")->items;
  }

  // Which of the names its text is. `sort` is what the error calls them.
  std::size_t index_among(const std::vector<std::string>& names, std::string_view sort) const;

  const Value* find(std::string_view key) const;
  const Value& at(std::string_view key) const;
  // The field, or a stand-in where it is absent.
  Value get(std::string_view key, Value otherwise) const;
  // Refuses a record with any other key: a misspelt key must never be silently ignored.
  void allow_only(const std::vector<std::string_view>& keys) const;

  // False for nothing, false, zero and whatever is empty.
  bool truthy() const;
  // As a reader sees it; a record shows its name or its text.
  std::string shown() const;

  // The bytes that it would take if nothing in it were shared, and how deep it nests.
  std::size_t bulk() const;
  int depth() const;

  bool operator==(const Value& other) const;

 private:
  struct Extent {
    std::size_t bulk = sizeof(Value);
    int depth = 1;
  };
  template <class Items>
  struct Measured {
    explicit Measured(Items all);
    Items items;
    Extent extent;
  };
  using SharedList = std::shared_ptr<const Measured<List>>;
  using SharedRecord = std::shared_ptr<const Measured<Record>>;

  const Extent* extent() const;
  [[noreturn]] void mismatch(std::string_view expected) const;
  template <class Held>
  [[gnu::always_inline]] const Held& as(std::string_view expected) const {
    const Held* held = std::get_if<Held>(&data_);
    if (held == nullptr) mismatch(expected);
    return *held;
  }

  std::variant<std::monostate, bool, std::int64_t, double, std::string, SharedList, SharedRecord>
      data_;
  Place place_;
};

// Most names differ at once, and a call to compare them costs more than looking.
inline bool is_same_name(std::string_view one, std::string_view other) {
  if (one.size() != other.size()) return false;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (one[i] != other[i]) return false;
  }
  return true;
}

const Value* find_field(const Record& record, std::string_view key);
// Replaces the field, or adds it at the end.
void set_field(Record& record, std::string_view key, Value value);
// Visits a value and all within it.
void walk(const Value& value, const std::function<void(const Value&)>& visit);

}  // namespace goblinpress
