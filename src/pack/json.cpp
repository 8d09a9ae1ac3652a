#include "pack/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "base/budget.hpp"
#include "pack/syntax_hint.hpp"

namespace goblinpress {
namespace {

using Json = nlohmann::ordered_json;

// Straight to text: the library's own tree would be a second copy, with a search for every key.
class JsonWriter {
 public:
  explicit JsonWriter(int indent) : indent_(indent) {}

  std::string out;

  void add(const Value& value, int level) {
    if (value.is_list()) {
      add_all("[]", value.list(), level, [&](const Value& item) { add(item, level + 1); });
    } else if (value.is_record()) {
      add_all("{}", value.record(), level, [&](const auto& field) {
        add_text(field.first);
        out += indent_ < 0 ? ":" : ": ";
        add(field.second, level + 1);
      });
    } else if (value.is_text()) {
      add_text(value.text());
    } else if (value.type() == Value::Type::real) {
      out += Json(value.number()).dump();
    } else {
      out += value.type() == Value::Type::nothing ? "null" : value.shown();
    }
  }

 private:
  template <class Items, class Add>
  void add_all(std::string_view brackets, const Items& items, int level, Add add_one) {
    out += brackets[0];
    for (const auto& item : items) {
      if (&item != items.data()) out += ',';
      new_line(level + 1);
      add_one(item);
    }
    if (!items.empty()) new_line(level);
    out += brackets[1];
  }

  void new_line(int level) {
    if (indent_ < 0) return;
    const std::size_t spaces = std::size_t{1} * indent_ * level;
    Budget::spend_bytes(spaces);
    out.append(1, '\n').append(spaces, ' ');
  }

  void add_text(const std::string& text) {
    static constexpr auto plain = [] {
      std::array<bool, 256> all{};
      for (int c = ' '; c < 0x7f; ++c) all[c] = c != '"' && c != '\\';
      return all;
    }();
    const std::size_t before = out.size();
    if (std::ranges::all_of(text, [](unsigned char c) { return plain[c]; })) {
      out.append(1, '"').append(text).append(1, '"');
    } else {
      // A browser reads a long answer twice as fast if it is all ASCII.
      out += Json(text).dump(-1, ' ', indent_ < 0);
    }
    Budget::spend_bytes(out.size() - before);
  }

  int indent_;
};

// Builds values from the parser's events, asking the stream how far it has read for their lines.
class Builder : public Json::json_sax_t {
 public:
  Builder(const File& file, std::string_view text, std::istream& in)
      : place_{std::make_shared<const std::string>(file.name()), 1}, text_(text), in_(in) {}

  Value result;

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override {
    return value >> 63 == 0 ? add(value) : add(static_cast<double>(value));
  }
  bool number_float(double value, const std::string& /*text*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    if (!open_.back().keys.insert(name).second)
      throw Error(here(), "the key '" + name + "' is given twice");
    open_.back().fields.emplace_back(std::move(name), Value());
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    const auto cause = what.find(" - ");
    const Place place = here();
    throw Error(place,
                "this is not valid JSON: " +
                    std::string(what.substr(cause == std::string_view::npos ? 0 : cause + 3, 200)),
                syntax_hint(text_, place.line));
  }

 private:
  struct Open {
    bool record;
    Place place;
    Record fields{};
    List items{};
    std::set<std::string> keys{};
  };

  const Place& here() {
    // The parser reads one character past a number, which may be the end of its line.
    const auto read =
        static_cast<std::size_t>(in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < read; ++counted_) place_.line += text_[counted_] == '\n' ? 1 : 0;
    return place_;
  }

  bool add(Value value) {
    Budget::spend_steps(1);
    if (++values_ > most_values_in_file) throw too_many_values(here());
    if (!value.place().file) value.locate(here());
    if (open_.empty()) {
      result = std::move(value);
    } else if (open_.back().record) {
      open_.back().fields.back().second = std::move(value);
    } else {
      open_.back().items.push_back(std::move(value));
    }
    return true;
  }

  bool open(bool record) {
    if (open_.size() == deepest_in_file) throw nested_too_deep(here());
    open_.push_back({record, here()});
    return true;
  }

  bool close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    return add((done.record ? Value(std::move(done.fields)) : Value(std::move(done.items)))
                   .located(done.place));
  }

  Place place_;
  std::string_view text_;
  std::istream& in_;
  std::size_t counted_ = 0;
  std::size_t values_ = 0;
  std::vector<Open> open_;
};

}  // namespace

Value read_json(const File& file) {
  const std::string_view text = text_of(file);
  std::istringstream in{std::string(text)};
  Builder builder(file, text, in);
  Json::sax_parse(in, &builder, Json::input_format_t::json, true, true);
  return builder.result;
}

std::string json_text(const Value& value, int indent, int level) {
  JsonWriter writer(indent);
  writer.add(value, level);
  return std::move(writer.out);
}

}  // namespace goblinpress
