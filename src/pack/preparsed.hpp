// TOML that the build has already parsed, with its lines. A run lists the definitions, and reads
// only those that it uses. Only builds of the same source read this form.
#pragma once

#include "pack/definition.hpp"

namespace goblinpress {

// Files in one run of bytes, each TOML file with its preparsed form.
std::string bundle_of(const std::vector<File>& files);
// They point into the bytes.
std::vector<File> files_in_bundle(std::string_view bytes);

std::string preparse(const File& file);
std::vector<Definition> preparsed_definitions(const File& file);
Value preparsed_value(std::string_view bytes, const std::shared_ptr<const std::string>& file_name);
Value preparsed_field(std::string_view bytes, const std::shared_ptr<const std::string>& file_name,
                      std::string_view key);

}  // namespace goblinpress
