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
  constexpr std::size_t longest = 1000;
  std::size_t letters = 0;
  for (const Span& span : spans) letters += 1 + span.text.size();
  if (letters > longest) return std::make_shared<const Paragraph>(spans, tracking);
  return known_.get({std::move(spans), tracking}, [&](const Shaping& shaping) {
    return std::pair(std::make_shared<const Paragraph>(shaping.first, tracking), letters);
  });
}

}  // namespace goblinpress
