#include "pack/preparsed.hpp"

#include <cstring>
#include <mutex>
#include <set>

namespace goblinpress {
namespace {

using Count = std::uint32_t;

template <class Plain>
std::string bytes_of(Plain plain) {
  return {reinterpret_cast<const char*>(&plain), sizeof plain};
}

std::string counted(const std::string& text) {
  return bytes_of<Count>(text.size()) + text;
}

class Reader {
 public:
  Reader(std::string_view bytes, std::shared_ptr<const std::string> name)
      : rest_(bytes), name_(std::move(name)) {}

  std::vector<File> files() {
    std::string_view bodies = text();
    std::vector<File> all(take<Count>());
    for (File& next : all) {
      next.path = text();
      next.bytes = next_of(bodies);
      next.preparsed = next_of(bodies);
    }
    return all;
  }

  std::vector<Definition> definitions() {
    std::string_view bodies = text();
    std::vector<Definition> all(take<Count>());
    for (Definition& next : all) {
      next.section = text();
      next.name = text();
      next.place = {name_, take<int>(), true};
      next.adds = take<bool>();
      next.preparsed = next_of(bodies);
    }
    return all;
  }

  Value value() {
    const int line = take<int>();
    return of_type(take<Value::Type>()).located({name_, line, true});
  }

  Value field(std::string_view key) {
    take<int>();
    for (Count left = take<Value::Type>() == Value::Type::record ? take<Count>() : 0; left > 0;
         --left) {
      const bool wanted = text() == key;
      const std::string_view bytes = text();
      if (wanted) return Reader(bytes, name_).value();
    }
    return {};
  }

 private:
  template <class Plain>
  Plain take() {
    Plain plain{};
    std::memcpy(&plain, rest_.data(), sizeof plain);
    rest_.remove_prefix(sizeof plain);
    return plain;
  }

  // As many of them as the next count says.
  std::string_view next_of(std::string_view& bytes) {
    const auto size = take<Count>();
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return taken;
  }

  std::string_view text() { return next_of(rest_); }

  Value of_type(Value::Type type) {
    if (type == Value::Type::boolean) return take<bool>();
    if (type == Value::Type::integer) return take<std::int64_t>();
    if (type == Value::Type::real) return take<double>();
    if (type == Value::Type::text) return std::string(text());
    if (type == Value::Type::list) {
      List items(take<Count>());
      for (Value& item : items) item = value();
      return items;
    }
    Record fields(take<Count>());
    for (auto& [key, field] : fields) {
      key = text();
      take<Count>();  // its size, for those who skip it
      field = value();
    }
    return fields;
  }

  std::string_view rest_;
  std::shared_ptr<const std::string> name_;
};

// Every value has its file's name, and threads that count references to one slow each other down.
// The built-in files are few, so their names are kept for good and never counted.
std::shared_ptr<const std::string> lasting_name(const File& file) {
  static std::mutex mutex;
  static std::set<std::string> names;
  const std::scoped_lock lock(mutex);
  return {std::shared_ptr<void>(), &*names.insert(file.name()).first};
}

std::string encoded(const Value& value) {
  std::string out = bytes_of(value.place().line) + bytes_of(value.type());
  if (value.type() == Value::Type::boolean) return out + bytes_of(value.boolean());
  if (value.type() == Value::Type::integer) return out + bytes_of(value.integer());
  if (value.type() == Value::Type::real) return out + bytes_of(value.number());
  if (value.is_text()) return out + counted(value.text());
  if (value.is_list()) {
    out += bytes_of<Count>(value.list().size());
    for (const Value& item : value.list()) out += encoded(item);
    return out;
  }
  out += bytes_of<Count>(value.record().size());
  for (const auto& [key, field] : value.record()) out += counted(key) + counted(encoded(field));
  return out;
}

}  // namespace

std::string bundle_of(const std::vector<File>& files) {
  std::string names = bytes_of<Count>(files.size());
  std::string bodies;
  for (const File& file : files) {
    const std::string preparsed = file.extension() == ".toml" ? preparse(file) : "";
    names +=
        counted(file.path) + bytes_of<Count>(file.bytes.size()) + bytes_of<Count>(preparsed.size());
    bodies.append(file.bytes) += preparsed;
  }
  return counted(bodies) + names;
}

std::vector<File> files_in_bundle(std::string_view bytes) {
  return Reader(bytes, nullptr).files();
}

std::string preparse(const File& file) {
  const std::vector<Definition> all = definitions_in(file);
  // The names lie together, since every run reads them all.
  std::string names = bytes_of<Count>(all.size());
  std::string bodies;
  for (const Definition& each : all) {
    const std::string body = encoded(each.parsed);
    names += counted(each.section) + counted(each.name) + bytes_of(each.place.line) +
             bytes_of(each.adds) + bytes_of<Count>(body.size());
    bodies += body;
  }
  return counted(bodies) + names;
}

std::vector<Definition> preparsed_definitions(const File& file) {
  return Reader(file.preparsed, lasting_name(file)).definitions();
}

Value preparsed_value(std::string_view bytes, const std::shared_ptr<const std::string>& file_name) {
  return Reader(bytes, file_name).value();
}

Value preparsed_field(std::string_view bytes, const std::shared_ptr<const std::string>& file_name,
                      std::string_view key) {
  return Reader(bytes, file_name).field(key);
}

}  // namespace goblinpress
