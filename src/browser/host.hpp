// Calls out to the worker's script, which has the libraries that the browser brings. libraries.js
// and worker.js have a function for each name.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

namespace goblinpress::host {

extern "C" std::size_t host_ask(const char* name, const void* bytes, std::size_t size,
                                const double* numbers, std::size_t count);
extern "C" void host_take(void* answer);

// Both what is given and the answer are runs of plain items, such as a string or a vector.
template <class Answer = std::string, class Given = std::string_view>
Answer ask(const char* name, const Given& given = {}, std::initializer_list<double> numbers = {}) {
  const auto bytes = std::as_bytes(std::span(given));
  const std::size_t size =
      host_ask(name, bytes.data(), bytes.size(), numbers.begin(), numbers.size());
  Answer answer;
  answer.resize(size / sizeof(typename Answer::value_type));
  host_take(answer.data());
  return answer;
}

using Integers = std::vector<std::int32_t>;
using Bytes = std::vector<std::uint8_t>;

}  // namespace goblinpress::host
