// Pages to bytes.
#pragma once

#include <ctime>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "page/page.hpp"

namespace goblinpress {

// Takes bytes as they are made, and may throw.
using Sink = std::function<void(std::string_view)>;

struct DocumentInfo {
  std::string title;
  std::string subject;
  std::string creator;
  std::time_t created = 0;
  std::string language = "en";
};

// Either may be empty. A title goes under the latest section.
struct Bookmark {
  std::string section;
  std::string title;
};

struct PdfPage;
// cairo takes pages as they are, and libharu takes them from a PdfEncoder.
using PreparedPage = std::variant<Page, std::shared_ptr<const PdfPage>>;

class PdfWriter {
 public:
  virtual ~PdfWriter() = default;
  virtual void add(const PreparedPage& ready, const Bookmark& bookmark) = 0;
  virtual void finish() = 0;
};

// It alone has CMYK, page boxes, form fields and a whole
// structure for screen readers.
std::unique_ptr<PdfWriter> haru_pdf(Sink sink, const DocumentInfo& info);
// It tags only their paragraphs and headings.
std::unique_ptr<PdfWriter> cairo_pdf(Sink sink, const DocumentInfo& info);

std::string render_svg(const Page& page);
std::string render_png(const Page& page, int dpi);

}  // namespace goblinpress
