#include "routes/diagnostics.hpp"

#include "routes/reply.hpp"

namespace goblinpress {
namespace {

List pieces_of(std::string_view marked) {
  // No UTF-8 text has this byte, so it can hold each name's place.
  constexpr char gap = '\xff';
  List names;
  const auto set_aside = [&](const char* sort) {
    return [&names, sort](const std::string& name) {
      names.emplace_back(Record{{sort, name}});
      return std::string{gap};
    };
  };
  const std::string text = Wording{set_aside("option"), set_aside("field")}(marked);
  List pieces;
  std::size_t start = 0;
  for (Value& name : names) {
    const std::size_t end = text.find(gap, start);
    if (end > start) pieces.emplace_back(text.substr(start, end - start));
    pieces.push_back(std::move(name));
    start = end + 1;
  }
  if (start < text.size()) pieces.emplace_back(text.substr(start));
  return pieces;
}

}  // namespace

Record structured(const Diagnostic& diagnostic) {
  Record all{{"code", std::string(name_of(diagnostic.code))},
             {"severity", std::string(name_of(diagnostic.severity))},
             {"text", diagnostic.text(route_wording())},
             {"message", pieces_of(diagnostic.message)},
             {"hint", pieces_of(diagnostic.hint)}};
  if (const Place& place = diagnostic.place; place.file && *place.file != request_name) {
    all.emplace_back("file", *place.file);
    all.emplace_back("line", place.line);
  }
  return all;
}

List structured(const std::vector<Diagnostic>& diagnostics) {
  List all;
  for (const Diagnostic& each : diagnostics) all.emplace_back(structured(each));
  return all;
}

}  // namespace goblinpress
