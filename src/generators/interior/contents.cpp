#include "generators/interior/contents.hpp"

#include <algorithm>
#include <span>

#include "base/words.hpp"
#include "generators/interior/plan.hpp"

namespace goblinpress::interior {
namespace {

Furnishing::Stands stands_from(const Value& value) {
  const std::vector<std::string> names{"wall", "corner", "middle"};
  const auto found = std::ranges::find(names, value.text());
  if (found == names.end()) {
    throw Error(value.place(), "furniture cannot stand at '" + value.text() + "'",
                suggest(value.text(), names));
  }
  return static_cast<Furnishing::Stands>(found - names.begin());
}

Furnishing furnishing_named(const Value& name, const Pack& pack) {
  const Definition* part = pack.find("part", std::string(furniture_group) + name.text());
  if (part == nullptr) {
    std::vector<std::string> parts;
    for (const Definition& each : pack.definitions("part")) parts.push_back(each.name);
    throw unknown_furniture(name, parts);
  }
  const Value anchors = part->value().get("anchors", Record{});
  anchors.allow_only({"stands", "width", "solid"});
  return {name.text(), stands_from(anchors.get("stands", "wall")),
          anchors.get("width", 1).integer_between(1, 2), anchors.get("solid", true).boolean()};
}

}  // namespace

Contents contents_of(const Value& room, bool has_ruler, const Pack& pack) {
  constexpr std::size_t most_pieces = 6;
  constexpr int most_foes = 4;
  Contents contents;
  if (has_ruler) contents.foes.emplace_back(foe_kinds.front());
  for (const std::string kind : std::span(foe_kinds).subspan(1)) {
    const int count = room.get(kind + "s", 0).integer_between(0, most_foes);
    contents.foes.insert(contents.foes.end(), count, kind);
  }
  const Value names = room.get("furniture", List{});
  if (names.list().size() > most_pieces)
    throw Error(names.place(), "a room takes up to 6 pieces of furniture");
  for (const Value& name : names.list()) contents.furniture.push_back(furnishing_named(name, pack));
  return contents;
}

Error unknown_furniture(const Value& name, const std::vector<std::string>& parts) {
  std::vector<std::string> choices;
  for (const std::string& part : parts) {
    if (part.starts_with(furniture_group)) choices.push_back(part.substr(furniture_group.size()));
  }
  std::ranges::sort(choices);
  const std::string part = std::string(furniture_group) + name.text();
  const std::string choose = choices.empty() ? "" : "choose " + listed(choices, "or") + "; or ";
  return for_lack_of(part, Error(name.place(), "no furniture '" + name.text() + "'",
                                 choose + "draw it as [part." + part + "]"));
}

}  // namespace goblinpress::interior
