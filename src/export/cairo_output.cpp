// PDF, SVG and raster pages through cairo.
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/chrono.h>

#include <algorithm>

#include "base/error.hpp"
#include "export/cairo_painter.hpp"
#include "export/guarded_sink.hpp"
#include "export/png.hpp"
#include "export/render.hpp"
#include "page/link.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

cairo_status_t feed(void* outlet, const unsigned char* bytes, unsigned size) {
  static_cast<GuardedSink*>(outlet)->write(bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

void paint_paper(cairo_surface_t* surface, const Page& page, Point scale) {
  if (page.transparent) return;
  Fill paper{{}, {255, 255, 255}};
  paper.path.rectangle(Rect::at({}, page.size).grown(1));
  CairoPainter(CairoPainter::Text::outlines).paint(surface, Drawing{{paper}}, scale);
}

// cairo writes none into SVG.
std::string svg_links(const Drawing& drawing) {
  std::string svg;
  for (const auto& [rect, address] : links_in(drawing)) {
    svg += "<a xlink:href=\"";
    for (const char letter : address) svg += letter == '&' ? "&amp;" : std::string(1, letter);
    svg += fmt::format(
        R"("><rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill-opacity="0"/></a>)",
        rect.left, rect.top, rect.width(), rect.height());
    svg += '\n';
  }
  return svg;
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

std::string render_svg(const Page& page) {
  std::string svg;
  GuardedSink outlet([&](std::string_view bytes) { svg += bytes; });
  const Surface surface(
      cairo_svg_surface_create_for_stream(feed, &outlet, page.size.width, page.size.height),
      cairo_surface_destroy);
  paint_paper(surface.get(), page, {1, 1});
  CairoPainter painter(CairoPainter::Text::glyphs);
  painter.paint(surface.get(), page.drawing);
  cairo_surface_finish(surface.get());
  outlet.rethrow();
  check_cairo(cairo_surface_status(surface.get()));
  // cairo numbers surfaces across the whole process, which would make the bytes depend on threads.
  if (const auto id = svg.find(" id=\"surface"); id != std::string::npos)
    svg.erase(id, svg.find('>', id) - id);
  painter.put_pictures_in(svg);
  return svg.insert(svg.rfind("</svg>"), svg_links(page.drawing));
}

std::string render_png(const Page& page, int dpi) {
  const double scale = dpi / points_per_inch;
  const auto pixels = [&](double points) {
    return std::max(1, static_cast<int>(std::lround(points * scale)));
  };
  const int width = pixels(page.size.width);
  const int height = pixels(page.size.height);
  // cairo's pictures end at 32,767 pixels a side.
  if (std::max(width, height) > 32'000 || std::int64_t{width} * height > 400'000'000) {
    throw UsageError(fmt::format("this picture would be {} × {} pixels, and the most is 32,000 a "
                                 "side and 400 million in all",
                                 fmt::group_digits(width), fmt::group_digits(height)),
                     "lower " + option_name("dpi"));
  }
  // A large picture is painted a band at a time. Whole, one page could take a gigabyte.
  constexpr int most_pixels = 40'000'000;
  const int band = std::clamp(most_pixels / width, 1, height);
  const Point exact{width / page.size.width, height / page.size.height};
  Surface surface(nullptr, cairo_surface_destroy);
  const auto row_at = [&](int y) {
    if (y % band == 0) {
      surface.reset();
      surface.reset(
          cairo_image_surface_create(page.transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                     width, std::min(band, height - y)));
      check_cairo(cairo_surface_status(surface.get()));
      cairo_surface_set_device_offset(surface.get(), 0, -y);
      paint_paper(surface.get(), page, exact);
      CairoPainter(CairoPainter::Text::outlines).paint(surface.get(), page.drawing, exact);
      cairo_surface_flush(surface.get());
    }
    return reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get())) +
           std::ptrdiff_t{y % band} * width;
  };
  return encode_png(row_at, width, height, dpi, page.transparent);
}

}  // namespace goblinpress
