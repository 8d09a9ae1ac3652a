#include "roll/rule.hpp"

#include <algorithm>

#include "roll/draw.hpp"
#include "roll/other_sheet.hpp"
#include "roll/roll.hpp"

namespace goblinpress {
namespace {

class ConstantRule : public Rule {
 public:
  explicit ConstantRule(Value value) : value_(std::move(value)) {}
  Value roll(Roll& /*roll*/, Stream /*stream*/, const Scope& /*scope*/) const override {
    return value_;
  }

 private:
  Value value_;
};

class TextRule : public Rule {
 public:
  explicit TextRule(const Value& source) : pattern_(source) {
    const Expression* slot = pattern_.lone_slot();
    is_name_ = slot != nullptr && slot->is_path() && slot->subject().find('.') == std::string::npos;
  }

  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    stream = roll.salted(stream);
    roll.read(pattern_);
    Roll::Dice dice(roll, stream, is_name_);
    return pattern_.evaluate(scope, dice);
  }

 private:
  Pattern pattern_;
  bool is_name_ = false;
};

class ListRule : public Rule {
 public:
  ListRule(const Value& source, const RuleReader& reader) {
    for (const Value& item : source.list()) items_.push_back(reader.read(item));
  }
  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    const Budget::Level level;
    List rolled;
    const auto add = [&](const Rule& item) {
      rolled.push_back(roll.step(std::to_string(rolled.size() + 1), [&] {
        return item.roll(roll, stream.fork(rolled.size()), scope);
      }));
    };
    for (const auto& item : items_) add(*item);
    if (roll.wants_one_more() && !items_.empty())
      add(*items_[roll.salted(stream).below(items_.size())]);
    return rolled;
  }

 private:
  std::vector<RulePointer> items_;
};

// Each field sees those before it.
class RecordRule : public Rule {
 public:
  RecordRule(const Value& source, const RuleReader& reader) : place_(source.place()) {
    for (const auto& [name, field] : source.record())
      fields_.emplace_back(name, reader.read(field));
  }
  Value roll(Roll& roll, Stream stream, const Scope& scope) const override {
    const Budget::Level level;
    Record rolled;
    rolled.reserve(fields_.size());
    const Scope inner{&rolled, &scope};
    for (const auto& field : fields_) {
      const std::string& name = field.first;
      Value value =
          roll.step(name, [&] { return field.second->roll(roll, stream.fork(name), inner); });
      rolled.emplace_back(name, std::move(value));
    }
    drop_working(rolled);
    return Value(std::move(rolled)).located(place_);
  }

 private:
  std::vector<std::pair<std::string, RulePointer>> fields_;
  Place place_;
};

std::vector<std::string> keys_of(const RuleType& type) {
  std::vector<std::string> keys = type.needed_keys;
  keys.insert(keys.end(), type.other_keys.begin(), type.other_keys.end());
  if (!type.name.empty()) keys.emplace_back("generate");
  return keys;
}

}  // namespace

RuleReader::RuleReader(const Pack& pack, const std::vector<RuleType>& added)
    : pack_(pack), types_(table_rules()) {
  types_.push_back(sheet_rule());
  types_.insert(types_.end(), added.begin(), added.end());
}

RulePointer RuleReader::read(const Value& source) const {
  if (source.is_text()) return std::make_unique<TextRule>(source);
  if (source.is_list()) return std::make_unique<ListRule>(source, *this);
  if (!source.is_record()) return std::make_unique<ConstantRule>(source);
  const RuleType* type = type_of(source);
  if (type == nullptr) return std::make_unique<RecordRule>(source, *this);
  const std::vector<std::string> keys = keys_of(*type);
  source.allow_only({keys.begin(), keys.end()});
  for (const std::string& key : type->needed_keys) source.at(key);
  return type->read(source, *this);
}

const RuleType* RuleReader::type_of(const Value& source) const {
  if (!source.is_record()) return nullptr;
  const Value* named = source.find("generate");
  const auto found = std::ranges::find_if(types_, [&](const RuleType& type) {
    return (named != nullptr && !type.name.empty() && *named == type.name) ||
           is_marked_as(type, source);
  });
  return found == types_.end() ? nullptr : &*found;
}

// A marker is an ordinary word, so the rest of the record has to agree. A misspelt key counts as
// agreeing, or the slip would pass in silence.
bool RuleReader::is_marked_as(const RuleType& type, const Value& source) const {
  const Value* marker = type.marker.empty() ? nullptr : source.find(type.marker);
  if (marker == nullptr) return false;
  if (marker->is_text() && pack_.find(type.section, marker->text()) != nullptr) return true;
  const std::vector<std::string> keys = keys_of(type);
  std::vector<std::string> meant;
  for (const auto& [key, value] : source.record()) {
    const auto match = std::ranges::count(keys, key) > 0 ? key : near_match(key, keys);
    if (!match) return false;
    meant.push_back(*match);
  }
  return std::ranges::all_of(type.needed_keys,
                             [&](const auto& key) { return std::ranges::count(meant, key) > 0; });
}

void drop_working(Record& fields) {
  std::erase_if(fields, [](const auto& field) { return field.first.starts_with('_'); });
}

}  // namespace goblinpress
