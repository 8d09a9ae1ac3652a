#include "batch/press.hpp"

#include <fmt/format.h>

#include <charconv>
#include <random>

#include "batch/destination.hpp"
#include "batch/interrupt.hpp"
#include "batch/output_file.hpp"
#include "layout/compositor.hpp"
#include "pack/saved.hpp"
#include "page/impose.hpp"
#include "render/render.hpp"

namespace goblinpress {
namespace {

std::time_t creation_time() {
  constexpr std::time_t year_10000 = 253'402'300'800;
  const char* set = std::getenv("SOURCE_DATE_EPOCH");
  if (set == nullptr || *set == '\0') return std::time(nullptr);
  const std::string_view text = set;
  std::time_t time = -1;
  if (std::from_chars(text.begin(), text.end(), time).ptr != text.end() || time < 0 ||
      time >= year_10000) {
    throw Error(fmt::format("SOURCE_DATE_EPOCH is '{}'", text),
                "it must be a number of seconds since 1970");
  }
  return time;
}

// With --split, a card is a page of its own size.
Size page_size(const Request& request, const Layout& layout) {
  return request.split ? layout.size.value_or(request.paper.size) : request.paper.size;
}

class Job {
 public:
  Job(const Press& press, const Request& request, const Listener& listener)
      : game_(press.game()),
        request_(request),
        listener_(listener),
        layout_(press.design().layout(request.kind, request.layout)),
        piece_(layout_.size.value_or(request.paper.size)),
        imposition_(page_size(request, layout_), piece_, layout_.margin.least()),
        per_page_(static_cast<int>(imposition_.per_page())),
        destination_(request, per_page_),
        compositor_(press.design()),
        seen_{{"seed", request.seed}, {"options", request.options}} {}

  void run() {
    const int end = request_.start + request_.count;
    for (int first = request_.start; first < end; first += destination_.sheets_per_file()) {
      // Rolled before anything is made, so that an impossible wish leaves nothing behind.
      const std::string title = title_of(sheet(first));
      if (first == request_.start) destination_.make_folder();
      const auto path = destination_.path_for(first, title);
      OutputFile file(path);
      write(file, first, std::min(first + destination_.sheets_per_file(), end), title);
      file.commit();
      listener_.file(path.string());
    }
  }

 private:
  const Value& sheet(int number) {
    throw_if_interrupted();
    if (number != rolled_number_) {
      rolled_ = game_.roll_sheet(request_.kind, request_.seed, number, request_.wishes);
      rolled_number_ = number;
      listener_.sheet(number, title_of(rolled_));
    }
    return rolled_;
  }

  std::string title_of(const Value& sheet) const {
    return layout_.title.evaluate({&sheet.record()}).shown();
  }

  Page page(int first, int end) {
    std::vector<Drawing> pieces;
    for (int number = first; number < end; ++number) {
      Composed composed = compositor_.compose(layout_, sheet(number), seen_, piece_);
      for (const std::string& warning : composed.warnings) {
        listener_.warning(fmt::format("{} {}: {}", request_.kind, number, warning));
      }
      pieces.push_back(std::move(composed.drawing));
    }
    return imposition_.impose(std::move(pieces));
  }

  void write(OutputFile& file, int first, int end, const std::string& title) {
    switch (destination_.format()) {
      case Format::pdf:
        return write_pdf(file, first, end, title);
      case Format::png:
        return file.write(render_png(page(first, end), request_.dpi.value_or(usual_dpi)));
      case Format::svg:
        return file.write(render_svg(page(first, end)));
      case Format::json:
        file.write(json_opening(request_.seed));
        for (int number = first; number < end; ++number)
          file.write(json_sheet(sheet(number), number == first));
        return file.write(json_closing());
    }
  }

  void write_pdf(OutputFile& file, int first, int end, const std::string& title) {
    const DocumentInfo info{
        end - first == 1 ? title : fmt::format("{} and {} more", title, end - first - 1),
        "Seed: " + request_.seed, "Goblinpress " GOBLINPRESS_VERSION, creation_time()};
    const auto pdf = cairo_pdf([&](std::string_view bytes) { file.write(bytes); }, info);
    for (int number = first; number < end; number += per_page_) {
      const std::string bookmark = title_of(sheet(number));
      pdf->add(page(number, std::min(number + per_page_, end)), bookmark);
    }
    pdf->finish();
  }

  const Game& game_;
  const Request& request_;
  const Listener& listener_;
  const Layout& layout_;
  Size piece_;
  Imposition imposition_;
  int per_page_;
  Destination destination_;
  Compositor compositor_;
  Record seen_;
  Value rolled_;
  int rolled_number_ = 0;
};

}  // namespace

std::string Press::fresh_seed() const {
  return game_.roll_table("seed", std::to_string(std::random_device{}())).shown();
}

void Press::print(const Request& request, const Listener& listener) const {
  Job(*this, request, listener).run();
}

}  // namespace goblinpress
