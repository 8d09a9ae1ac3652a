// Most of a sheet's words are on every sheet, and are shaped once for all threads.
#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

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

  mutable std::mutex mutex_;
  mutable std::unordered_map<Shaping, SharedParagraph, Hash> known_;
  mutable std::size_t letters_ = 0;  // in all that are known
};

}  // namespace goblinpress
