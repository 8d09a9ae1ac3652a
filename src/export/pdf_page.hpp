// A page made ready for a PDF file. It is the slow part and shares nothing, so workers do it.
#pragma once

#include <unordered_map>

#include "export/content.hpp"

namespace goblinpress {

// A recurring drawing, known by its bytes, so that it is the same one whichever thread made it.
struct PdfForm {
  std::uint64_t checksum = 0;
  Rect bounds;
  std::string deflated;
  GlyphTexts glyphs{};
  std::map<std::string, std::shared_ptr<const Image>> images{};
};

struct PdfInput {
  Input input;
  Rect rect;  // with y upward
  int degrees = 0;
  std::string deflated_look;
  std::string color;  // as an operator
};

struct PdfPage {
  Size size;
  std::optional<Rect> trim;
  std::optional<Rect> bleed;
  std::string deflated;
  std::vector<std::shared_ptr<const PdfForm>> forms;  // each has its place here as its name
  std::vector<PdfInput> inputs;
  GlyphTexts glyphs;
  std::vector<Link> links{};  // with y upward
  std::map<std::string, std::shared_ptr<const Image>> images{};
  bool cmyk = false;
  Structure structure{};
};

class PdfEncoder {
 public:
  explicit PdfEncoder(bool cmyk) : cmyk_(cmyk) {}
  PdfPage encode(const Page& page);

 private:
  std::shared_ptr<const PdfForm> form_for(const std::shared_ptr<const Drawing>& drawing);

  bool cmyk_;
  Operators operators_;  // kept for its room
  std::unordered_map<std::shared_ptr<const Drawing>, std::shared_ptr<const PdfForm>> forms_;
  std::size_t forms_kept_ = 0;  // when they were last cleared out
};

}  // namespace goblinpress
