// Every unit starts with this, since libc++ has from_chars for integers alone.
#pragma once

#include <charconv>

namespace std {

from_chars_result from_chars(const char* first, const char* last, double& number);

}  // namespace std
