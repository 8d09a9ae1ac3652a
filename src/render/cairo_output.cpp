// PDF, SVG and raster pages through cairo.
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/chrono.h>

#include <exception>

#include "render/cairo_painter.hpp"
#include "render/png.hpp"
#include "render/render.hpp"

namespace goblinpress {
namespace {

// An exception must not cross cairo's C frames, so it waits here.
struct Outlet {
  Sink sink;
  std::exception_ptr failure;

  static cairo_status_t write(void* self, const unsigned char* bytes, unsigned size) {
    auto& outlet = *static_cast<Outlet*>(self);
    try {
      if (outlet.sink && !outlet.failure) outlet.sink({reinterpret_cast<const char*>(bytes), size});
    } catch (...) {
      outlet.failure = std::current_exception();
    }
    return CAIRO_STATUS_SUCCESS;
  }

  void check(cairo_surface_t* surface) const {
    if (failure) std::rethrow_exception(failure);
    check_cairo(cairo_surface_status(surface));
  }
};

void paint_paper(cairo_surface_t* surface, const Page& page, Point scale) {
  Fill paper{{}, {255, 255, 255}};
  paper.path.rectangle(Rect::at({}, page.size).grown(1));
  CairoPainter(CairoPainter::Text::outlines).paint(surface, Drawing{{paper}}, scale);
}

class CairoPdf : public PdfWriter {
 public:
  CairoPdf(Sink sink, const DocumentInfo& info)
      : outlet_{std::move(sink), {}},
        surface_(cairo_pdf_surface_create_for_stream(Outlet::write, &outlet_, 1, 1),
                 cairo_surface_destroy) {
    const std::string created = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(info.created));
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, info.title.c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_SUBJECT,
                                   info.subject.c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR,
                                   info.creator.c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, created.c_str());
  }

  // Destroying the surface would finish the file, and an abandoned one must not look whole.
  ~CairoPdf() override { outlet_.sink = nullptr; }

  void add(const Page& page, const std::string& bookmark) override {
    cairo_pdf_surface_set_size(surface_.get(), page.size.width, page.size.height);
    painter_.paint(surface_.get(), page.drawing);
    cairo_surface_show_page(surface_.get());
    cairo_pdf_surface_add_outline(surface_.get(), CAIRO_PDF_OUTLINE_ROOT, bookmark.c_str(),
                                  fmt::format("page={} pos=[0 0]", ++pages_).c_str(), {});
    outlet_.check(surface_.get());
  }

  void finish() override {
    cairo_surface_finish(surface_.get());
    outlet_.check(surface_.get());
  }

 private:
  Outlet outlet_;
  CairoPainter painter_{CairoPainter::Text::glyphs};
  Surface surface_;
  int pages_ = 0;
};

}  // namespace

std::unique_ptr<PdfWriter> cairo_pdf(Sink sink, const DocumentInfo& info) {
  return std::make_unique<CairoPdf>(std::move(sink), info);
}

std::string render_svg(const Page& page) {
  std::string svg;
  Outlet outlet{[&](std::string_view bytes) { svg += bytes; }, {}};
  const Surface surface(cairo_svg_surface_create_for_stream(Outlet::write, &outlet, page.size.width,
                                                            page.size.height),
                        cairo_surface_destroy);
  paint_paper(surface.get(), page, {1, 1});
  CairoPainter(CairoPainter::Text::glyphs).paint(surface.get(), page.drawing);
  cairo_surface_finish(surface.get());
  outlet.check(surface.get());
  return svg;
}

std::string render_png(const Page& page, int dpi) {
  const double scale = dpi / points_per_inch;
  const auto pixels = [&](double points) {
    return std::max(1, static_cast<int>(std::lround(points * scale)));
  };
  const int width = pixels(page.size.width);
  const int height = pixels(page.size.height);
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
                        cairo_surface_destroy);
  check_cairo(cairo_surface_status(surface.get()));
  const Point exact{width / page.size.width, height / page.size.height};
  paint_paper(surface.get(), page, exact);
  CairoPainter(CairoPainter::Text::outlines).paint(surface.get(), page.drawing, exact);
  cairo_surface_flush(surface.get());
  const auto* data =
      reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  return encode_png({data, std::size_t{1} * width * height}, width, dpi);
}

}  // namespace goblinpress
