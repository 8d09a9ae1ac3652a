#include "pack/saved.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/words.hpp"

namespace goblinpress {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Value& value) {
  Json json;
  switch (value.type()) {
    case Value::Type::nothing:
      break;
    case Value::Type::boolean:
      return value.boolean();
    case Value::Type::integer:
      return value.integer();
    case Value::Type::real:
      return value.number();
    case Value::Type::text:
      return value.text();
    case Value::Type::list:
      json = Json::array();
      for (const Value& item : value.list()) json.push_back(to_json(item));
      break;
    case Value::Type::record:
      json = Json::object();
      for (const auto& [key, field] : value.record()) json[key] = to_json(field);
      break;
  }
  return json;
}

}  // namespace

std::string json_text(const Value& value) {
  return to_json(value).dump(2);
}

std::string json_opening(const std::string& seed) {
  return fmt::format("{{\n  \"format\": {},\n  \"seed\": {},\n  \"sheets\": [", saved_format,
                     Json(seed).dump());
}

std::string json_sheet(const Value& sheet) {
  const std::string text = json_text(sheet);
  return fmt::format("\n    {}", fmt::join(split(text, "\n"), "\n    "));
}

std::string json_closing() {
  return "\n  ]\n}\n";
}

}  // namespace goblinpress
