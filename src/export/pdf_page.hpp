// A page made ready for a PDF file. It is the slow part, so workers do it.
#pragma once

#include <mutex>
#include <unordered_map>

#include "base/brief_lock.hpp"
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

// Its copies share the forms that it has made, on any thread.
class PdfEncoder {
 public:
  explicit PdfEncoder(bool cmyk) : cmyk_(cmyk) {}
  PdfPage encode(const Page& page);

 private:
  std::shared_ptr<const PdfForm> form_for(const std::shared_ptr<const Drawing>& drawing);

  struct Forms {
    BriefLock mutex;
    std::unordered_map<std::shared_ptr<const Drawing>, std::shared_ptr<const PdfForm>> made;
    std::size_t kept = 0;  // when they were last cleared out
  };

  bool cmyk_;
  std::shared_ptr<Forms> forms_ = std::make_shared<Forms>();
};

}  // namespace goblinpress
