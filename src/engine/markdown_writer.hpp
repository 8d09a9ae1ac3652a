// A sheet as Markdown: by the blocks of its definition, or as its layout's text boxes read.
#pragma once

#include "layout/design.hpp"

namespace goblinpress {

// `job` is what a template sees besides the sheet. With no layout and no blocks, it lists the
// fields.
std::string markdown_of(const Design& design, const Theme& theme, const std::string& kind,
                        const std::optional<std::string>& layout_name, const Value& sheet,
                        const Record& job);

}  // namespace goblinpress
