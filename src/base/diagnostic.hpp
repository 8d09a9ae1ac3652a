// What the program has to say: where, what, and the likely fix.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace goblinpress {

struct Place {
  std::shared_ptr<const std::string> file;
  int line = 0;
  bool built_in = false;  // so the user cannot mend it
};

enum class Severity { error, warning, note };

// What logic may ask of a diagnostic. Its words are for people alone.
enum class Code {
  failed,
  usage,
  missing_key,
  missing_glyph,
  does_not_fit,
  entry_too_long,
  notice,
  over_budget,
  not_drawn
};

// These mark a name inside a message, since each front has its own way to say it.
std::string option_name(std::string_view name);
std::string field_name(std::string_view path);

// How a front says those names. Left empty, they stand bare.
struct Wording {
  std::function<std::string(const std::string& name)> option{};
  std::function<std::string(const std::string& path)> field{};

  std::string operator()(std::string_view marked) const;
};

struct Diagnostic {
  Place place;
  std::string message;
  std::string hint{};
  Code code = Code::failed;
  Severity severity = Severity::error;
  // The name that was not found, or that of the table that fell short.
  std::string lacking{};
  // Where a missing key was read, or where text that does not fit was written.
  Place related{};

  // "file:line: message; hint", without the parts that are missing, and with its names marked.
  std::string marked_text() const;
  std::string text(const Wording& wording = {}) const { return wording(marked_text()); }
};

std::string_view name_of(Severity severity);
std::string_view name_of(Code code);

}  // namespace goblinpress
