// PDF and raster pages through cairo.
#include <cairo-pdf.h>
#include <fmt/chrono.h>

#include "base/error.hpp"
#include "export/cairo_painter.hpp"
#include "export/guarded_sink.hpp"
#include "export/png.hpp"
#include "export/render.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

cairo_status_t feed(void* outlet, const unsigned char* bytes, unsigned size) {
  static_cast<GuardedSink*>(outlet)->write(bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

class CairoPdf : public PdfWriter {
 public:
  CairoPdf(Sink sink, const DocumentInfo& info)
      : outlet_(std::move(sink)),
        surface_(cairo_pdf_surface_create_for_stream(feed, &outlet_, 1, 1), cairo_surface_destroy) {
    const std::string created = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(info.created));
    describe(CAIRO_PDF_METADATA_TITLE, info.title);
    describe(CAIRO_PDF_METADATA_SUBJECT, info.subject);
    describe(CAIRO_PDF_METADATA_CREATOR, info.creator);
    describe(CAIRO_PDF_METADATA_CREATE_DATE, created);
  }

  // Destroying the surface would finish the file, and an abandoned one must not look whole.
  ~CairoPdf() override { outlet_.close(); }

  void add(const PreparedPage& ready, const Bookmark& bookmark) override {
    const Page& page = std::get<Page>(ready);
    cairo_pdf_surface_set_size(surface_.get(), page.size.width, page.size.height);
    painter_.paint(surface_.get(), page.drawing);
    cairo_surface_show_page(surface_.get());
    ++pages_;
    if (!bookmark.section.empty())
      section_ = add_bookmark(CAIRO_PDF_OUTLINE_ROOT, bookmark.section);
    if (!bookmark.title.empty()) add_bookmark(section_, bookmark.title);
    check();
  }

  void finish() override {
    cairo_surface_finish(surface_.get());
    check();
  }

 private:
  void describe(cairo_pdf_metadata_t key, const std::string& text) {
    cairo_pdf_surface_set_metadata(surface_.get(), key, without_noncharacters(text).c_str());
  }

  int add_bookmark(int parent, const std::string& title) {
    const std::string link = fmt::format("page={} pos=[0 0]", pages_);
    return cairo_pdf_surface_add_outline(surface_.get(), parent,
                                         without_noncharacters(title).c_str(), link.c_str(),
                                         CAIRO_PDF_OUTLINE_FLAG_OPEN);
  }

  void check() const {
    outlet_.rethrow();
    check_cairo(cairo_surface_status(surface_.get()));
  }

  GuardedSink outlet_;
  CairoPainter painter_{CairoPainter::Text::tagged};
  Surface surface_;
  int pages_ = 0;
  int section_ = CAIRO_PDF_OUTLINE_ROOT;
};

}  // namespace

std::unique_ptr<PdfWriter> cairo_pdf(Sink sink, const DocumentInfo& info) {
  return std::make_unique<CairoPdf>(std::move(sink), info);
}

// Few enough to stay in the cache from painting to deflating.
int pixels_in_a_band() {
  return 1'000'000;
}

void paint_band(const Drawing& drawing, Point scale, const Band& band) {
  const Surface surface(cairo_image_surface_create_for_data(
                            reinterpret_cast<unsigned char*>(band.pixels.data()),
                            band.transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, band.width,
                            band.height(), 4 * band.width),
                        cairo_surface_destroy);
  check_cairo(cairo_surface_status(surface.get()));
  cairo_surface_set_device_offset(surface.get(), 0, -band.top);
  CairoPainter(CairoPainter::Text::outlines).paint(surface.get(), drawing, scale);
  cairo_surface_flush(surface.get());
}

}  // namespace goblinpress
