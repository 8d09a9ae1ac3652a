// Most of a sheet's words are on every sheet, and are shaped once for all threads.
#pragma once

#include <memory>

#include "base/memo.hpp"
#include "text/paragraph.hpp"

namespace goblinpress {

using SharedParagraph = std::shared_ptr<const Paragraph>;
SharedParagraph no_words();

class ShapedTexts {
 public:
  // The spans' fonts must outlive it.
  SharedParagraph paragraph(std::vector<Span> spans, double tracking) const;

 private:
  using Shaping = std::pair<std::vector<Span>, double>;
  struct Hash {
    std::size_t operator()(const Shaping& shaping) const;
  };

  static constexpr std::size_t most_letters = 100'000;
  mutable Memo<Shaping, SharedParagraph, Hash> known_{most_letters};
};

}  // namespace goblinpress
