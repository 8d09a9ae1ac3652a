// The pictures that markup names. An SVG that has no colour of its own takes the text's.
#pragma once

#include "layout/phrasing.hpp"

namespace goblinpress {

// In ems.
constexpr double icon_height = 1.05;
constexpr double icon_margin = .04;

// What :NAME: stands for: a picture in images/, or else the part icon.NAME, or else the part NAME.
std::optional<Node> icon_node(const std::string& name, Color color, const Place& place,
                              const MarkupContext& context);
void report_unknown_icon(const std::string& name, const Place& place, const MarkupContext& context);

// Its file is named from the folder of the Markdown, or from the pack's.
Node picture_node(const Phrase& picture, Color color, const Place& place,
                  const MarkupContext& context);

}  // namespace goblinpress
