#include "layout/icons.hpp"

#include <fmt/format.h>

#include "base/budget.hpp"

namespace goblinpress {
namespace {

constexpr std::string_view icon_group = "icon.";

// The keys' slots are filled from `names`, so that a name with a brace in it stays a name.
Node node_showing(Record keys, Record names, const Place& place, const MarkupContext& context) {
  for (Record* record : {&keys, &names}) {
    for (auto& [key, value] : *record) value.locate(place);
  }
  return context.node_of(read_box(Value(std::move(keys)).located(place), {}), names);
}

// Editors write a path from the Markdown's own folder, as an address.
std::string path_in_pack(std::string path) {
  while (path.starts_with("../") || path.starts_with("./")) path.erase(0, path.find('/') + 1);
  for (auto space = path.find("%20"); space != std::string::npos; space = path.find("%20", space))
    path.replace(space, 3, " ");
  return path;
}

}  // namespace

std::optional<Node> icon_node(const std::string& name, Color color, const Place& place,
                              const MarkupContext& context) {
  if (const auto file = context.design.images().icon_named(name))
    return picture_node({.text = name, .file = *file}, color, place, context);
  for (const std::string& part : {std::string(icon_group) + name, name}) {
    if (!context.design.parts().has(part)) continue;
    Node icon = node_showing({{"art", "{_part}"}}, {{"_part", part}}, place, context);
    icon.tags.push_back({"Figure", name});
    return icon;
  }
  return std::nullopt;
}

void report_unknown_icon(const std::string& name, const Place& place,
                         const MarkupContext& context) {
  std::vector<std::string> known;
  for (const std::string& part : context.design.parts().names())
    known.push_back(part.starts_with(icon_group) ? part.substr(icon_group.size()) : part);
  for (const std::string& path : context.design.pack().images().names())
    known.push_back(path.substr(images_folder.size(), path.rfind('.') - images_folder.size()));
  Budget::spend_steps(20 * known.size());
  const std::optional<std::string> near = near_match(name, known);
  context.report(place, fmt::format("there is no icon :{}:", name),
                 near ? fmt::format("did you mean :{}:?", *near)
                      : fmt::format("add images/{0}.svg, or write \\:{0}: for the words", name));
}

Node picture_node(const Phrase& picture, Color color, const Place& place,
                  const MarkupContext& context) {
  return node_showing(
      {{"image", "{_file}"}, {"alt", "{_alt}"}, {"color", "_color"}, {"link", "{_link}"}},
      {{"_file", path_in_pack(picture.file)},
       {"_alt", picture.text},
       {"_color", color.hex()},
       {"_link", context.address_of(picture.link, place)}},
      place, context);
}

}  // namespace goblinpress
