// A paragraph's words with what their markup says of them, and nothing of fonts or sizes.
#pragma once

#include <string>
#include <vector>

namespace goblinpress {

struct Phrase {
  // Only `words` may have :icons: in them.
  enum class Kind { words, escaped, code, picture };

  Kind kind = Kind::words;
  std::string text{};  // or what a picture shows
  bool bold = false;
  bool italic = false;
  bool struck = false;
  std::string link{};
  std::string file{};  // of a picture, as is the caption
  std::string caption{};
};
using Phrases = std::vector<Phrase>;

}  // namespace goblinpress
