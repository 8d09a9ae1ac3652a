#pragma once

#include "expr/expression.hpp"

namespace goblinpress {

// Named expressions, as in `let = { size = 2, tone = "mix(skin, bone, .4)" }`.
class Bindings {
 public:
  Bindings() = default;
  explicit Bindings(const Value& source) {
    for (const auto& [name, value] : source.record()) add(name, value);
  }

  void add(const std::string& name, const Value& source) {
    all_.emplace_back(name, Expression(source));
  }

  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }

  // Each sees those before it. With `yielding`, a name that is already in scope keeps its value.
  Record evaluate(const Scope& scope, RollSource& rolls = RollSource::none(),
                  bool yielding = false) const {
    Record record;
    record.reserve(all_.size());
    for (const auto& [name, expression] : all_) {
      if (yielding && scope.find(name) != nullptr) continue;
      Value value = expression.evaluate({&record, &scope}, rolls);
      record.emplace_back(name, std::move(value));
    }
    return record;
  }

 private:
  std::vector<std::pair<std::string, Expression>> all_;
};

}  // namespace goblinpress
