#pragma once

#include <vector>

#include "routes/reply.hpp"

namespace goblinpress {

// A ZIP archive of the files. They are not compressed, since pictures already are.
std::string zip_of(const std::vector<Reply>& files);

}  // namespace goblinpress
