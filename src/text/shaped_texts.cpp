#include "text/shaped_texts.hpp"

namespace goblinpress {

SharedParagraph no_words() {
  static const Paragraph empty;
  // With no owner, threads have no count to contend for.
  return {SharedParagraph(), &empty};
}

std::size_t ShapedTexts::Hash::operator()(const Shaping& shaping) const {
  std::size_t hash = 0;
  for (const Span& span : shaping.first) hash = 31 * hash + std::hash<std::string>{}(span.text);
  return hash;
}

SharedParagraph ShapedTexts::paragraph(std::vector<Span> spans, double tracking) const {
  constexpr std::size_t most_letters = 200'000;
  constexpr std::size_t longest = 1000;
  std::size_t letters = 0;
  for (const Span& span : spans) letters += 1 + span.text.size();
  if (letters > longest) return std::make_shared<const Paragraph>(spans, tracking);
  Shaping shaping{std::move(spans), tracking};
  std::unique_lock lock(mutex_);
  if (const auto found = known_.find(shaping); found != known_.end()) return found->second;
  lock.unlock();
  auto shaped = std::make_shared<const Paragraph>(shaping.first, tracking);
  lock.lock();
  if ((letters_ += letters) > most_letters) {
    known_.clear();
    letters_ = letters;
  }
  known_.emplace(std::move(shaping), shaped);
  return shaped;
}

}  // namespace goblinpress
