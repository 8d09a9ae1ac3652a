#include "text/segments.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"

namespace goblinpress {

std::vector<Segment> segments_of(std::string_view text) {
  constexpr unsigned char first_byte_of_greek = 0xCD;
  std::vector<Segment> segments(1);
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < first_byte_of_greek; })) {
    segments.back().end = text.size();
    return segments;
  }
  const std::u32string characters = decode(text);
  const std::vector<Level> levels = levels_of(characters);
  segments.back().level = levels.front();
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const Segment last = segments.back();
    const Script own = script_of(characters[i]);
    const Script script = own == no_script ? last.script : own;
    if (levels[i] != last.level || (script != last.script && last.script != no_script))
      segments.push_back({last.end, script, levels[i]});
    segments.back().script = script;
    segments.back().end += encode({&characters[i], 1}).size();
  }
  return segments;
}

bool is_joined(Script script) {
  constexpr std::array<std::string_view, 9> joined{"Adlm", "Arab", "Beng", "Deva", "Guru",
                                                   "Mand", "Mong", "Nkoo", "Syrc"};
  return std::ranges::count(joined, std::string_view(script.data(), script.size())) > 0;
}

}  // namespace goblinpress
