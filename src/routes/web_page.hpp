// Reads `values.web_page`, where a pack describes its kinds of sheet to the page.
#pragma once

#include "engine/engine.hpp"

namespace goblinpress {

// As it is written, and empty for a kind that has none.
Value description_of(const Engine& engine, const std::string& kind);

// `values.web_welcome`, the line that tells a visitor what the page is. It may be empty.
std::string welcome_of(const Engine& engine);

// The kinds that it describes, in order, each with its description. One that is malformed is left
// out, so that the page still opens to name the mistake.
Record described_kinds(const Engine& engine, Problems& problems);

// Finds what the user's own descriptions name that trial sheets do not have.
void check_web_page(const Engine& engine, const std::vector<File>& own_files, Problems& problems);

// The layout of the small pictures that the kind's description gives that name.
Layout picture_layout(const Engine& engine, const std::string& kind, const Value& name);

}  // namespace goblinpress
