// Every unit of the build for browsers starts with this, since libc++ reads only integers.
#pragma once

#include <charconv>

namespace std {

from_chars_result from_chars(const char* first, const char* last, double& number);

}  // namespace std
