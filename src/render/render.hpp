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
};

class PdfWriter {
 public:
  virtual ~PdfWriter() = default;
  virtual void add(const Page& page, const std::string& bookmark) = 0;
  virtual void finish() = 0;
};

// Streams its pages, with subsetted fonts and selectable text.
std::unique_ptr<PdfWriter> cairo_pdf(Sink sink, const DocumentInfo& info);

std::string render_svg(const Page& page);
std::string render_png(const Page& page, int dpi);

}  // namespace goblinpress
