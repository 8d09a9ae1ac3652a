// Diagnostics for a client that words them itself.
#pragma once

#include "base/value.hpp"

namespace goblinpress {

// What a request's own JSON is called in a diagnostic.
constexpr auto request_name = "the request";

// Its `code`, `severity` and plain `text`; its `file` and `line`, unless they are the request's
// own; and its `message` and `hint` as lists of text, `{option}` and `{field}`.
Record structured(const Diagnostic& diagnostic);
List structured(const std::vector<Diagnostic>& diagnostics);

}  // namespace goblinpress
