#include "browser/from_chars.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

// This is what GCC's library has inside it.
std::from_chars_result std::from_chars(const char* first, const char* last, double& number) {
  double read = 0;
  const auto [end, error] = fast_float::from_chars(first, last, read);
  if (error != std::errc{}) return {end, error};
  if (std::isinf(read) && end[-1] <= '9') return {end, std::errc::result_out_of_range};
  number = read;
  return {end, {}};
}
