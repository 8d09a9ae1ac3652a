#include "engine/worker.hpp"

#include <fmt/format.h>

#include "engine/markdown_writer.hpp"
#include "sheet/saved.hpp"

namespace goblinpress {

Worker::Worker(const Design& design, const Plan& plan)
    : design_(design),
      plan_(plan),
      composer_(design, design.theme(plan.request().printing.theme),
                plan.request().printing.fillable),
      encoder_(plan.request().printing.cmyk),
      seen_(job_names(plan.request().seed, plan.request().printing.options)),
      own_keys_(design, design.theme(plan.request().printing.theme), seen_) {}

// A printout's sheets are all rolled and then all set, and are all in memory at once.
template <class Work>
auto Worker::on_budget_of(std::size_t sheet, Work work) {
  constexpr std::int64_t most_on_paper = Allowance::most_bytes * 3 / 2;
  if (bytes_spent_ > most_on_paper) {
    throw Error(
        {},
        fmt::format("the sheets on one piece of paper may use at most {} MB", most_on_paper >> 20),
        "add " + option_name("split"), Code::over_budget);
  }
  const Budget budget(left_[sheet]);
  const std::int64_t before = Budget::left().bytes;
  auto result = work();
  bytes_spent_ += before - Budget::left().bytes;
  return result;
}

Printed Worker::operator()(int index) {
  const CancelScope cancellable(plan_.request().cancel);
  Printed printed;
  List sheets;
  try {
    at_place(plan_.printout(index).section->layout->body.place,
             [&] { print(index, sheets, printed); });
  } catch (const Error& error) {
    // A template that cannot read a saved sheet has most likely met an edit.
    const Place& saved = sheets.empty() ? Place{} : sheets.back().place();
    const Place& blamed = error.diagnostic().place;
    if (!saved.file || (blamed.file && *blamed.file == *saved.file)) throw;
    throw Error(
        sheets.size() == 1 ? saved : Place{saved.file},
        fmt::format("this {} sheet cannot be printed: {}", plan_.printout(index).section->run->kind,
                    error.diagnostic().marked_text()),
        {}, error.diagnostic().code == Code::over_budget ? Code::over_budget : Code::failed);
  }
  return printed;
}

void Worker::print(int index, List& sheets, Printed& printed) {
  const Printout printout = plan_.printout(index);
  const Section* section = printout.section;
  left_.assign(printout.end - printout.first, {});
  bytes_spent_ = 0;
  Value whole;  // only pages hold several sheets
  for (int number = printout.first; number < printout.end; ++number) {
    plan_.request().cancel.check();
    std::string title = on_budget_of(sheets.size(), [&] {
      whole = sheet_of(*section->run, number, printed);
      sheets.push_back(own_keys_.out_of_the_way(whole));
      return composer_.title(*section->layout, sheets.back(), seen_);
    });
    printed.sheets.emplace_back(sheets.back().at("number").integer(), std::move(title));
  }
  const std::string& title = printed.sheets.front().second;
  printed.bookmark = {index == section->first_printout ? section->run->section : "",
                      title + (sheets.size() > 1 ? " and more" : "")};
  if (printed.bookmark.section == printed.bookmark.title) printed.bookmark.title.clear();

  if (plan_.paged()) {
    for (const Page& page : pages_of(*section, sheets, printed)) finish_page(page, printed);
  } else if (plan_.format() == Format::md) {
    const Run& run = *section->run;
    printed.text = on_budget_of(0, [&] {
      return markdown_of(design_, design_.theme(plan_.request().printing.theme), run.kind,
                         run.layout, sheets.front(), seen_);
    });
  } else {
    printed.text = (plan_.format() == Format::json ? saved_json : saved_toml).sheet(whole);
    printed.bulk = whole.bulk();
  }
  if (!plan_.bound() && !plan_.pictures()) {
    std::string& file = printed.files.emplace_back();
    Document document(
        plan_, [&](std::string_view bytes) { file += bytes; }, title, 0);
    document.add(printed);
    if (!document.readable())
      throw Error(fmt::format("a saved sheet may be at most {} MB", largest_saved_file >> 20));
    document.finish();
  }
}

Value Worker::sheet_of(const Run& run, int number, Printed& printed) const {
  if (!run.recorded || (!run.amended && !plan_.saves())) return run.sheet(number);
  if (!run.amended) return run.recorded(number);
  std::vector<Diagnostic> notes;
  Value sheet = run.amended(run.recorded(number), notes);
  for (Diagnostic& note : notes) {
    note.message = fmt::format("{} {}: {}", run.kind, number, note.message);
    if (!run.repeats) printed.warnings.push_back(std::move(note));
  }
  return sheet;
}

std::vector<Page> Worker::pages_of(const Section& section, const List& sheets, Printed& printed) {
  const Layout& layout = *section.layout;
  const auto set = [&](const Box& box, const Edges& margin, std::size_t which, Size size) {
    const Value& sheet = sheets[which];
    Composed composed = on_budget_of(which, [&] {
      return composer_.compose(layout, box, sheet, seen_, margin.inside(Rect::at({}, size)));
    });
    for (Diagnostic& warning : composed.warnings) {
      warning.message =
          fmt::format("{} {}: {}", section.run->kind, sheet.at("number").shown(), warning.message);
      printed.warnings.push_back(std::move(warning));
    }
    composed.spots.insert(composed.spots.begin(), {"", Rect::at({}, size)});
    return Page{
        .size = size, .drawing = std::move(composed.drawing), .spots = std::move(composed.spots)};
  };
  const auto set_all = [&](const Box& box) {
    std::vector<Page> pieces;
    while (pieces.size() < sheets.size()) {
      Page piece = set(box, layout.margin, pieces.size(), section.piece);
      for (Spot& spot : piece.spots) spot.piece = static_cast<int>(pieces.size());
      pieces.push_back(std::move(piece));
    }
    return pieces;
  };

  std::vector<Page> pages;
  pages.push_back(section.imposition.fronts(set_all(layout.body)));
  if (Page& front = pages.front(); layout.footer && front.size.width != section.piece.width) {
    const Edges strip{front.size.height - printable_margin - footer_height, 10 * points_per_mm,
                      printable_margin, 10 * points_per_mm};
    front.drawing.add_group(set(*layout.footer, strip, 0, front.size).drawing, {});
  }
  if (section.duplex)
    pages.push_back(section.imposition.backs(set_all(*layout.back), *section.duplex));

  const Printing& printing = plan_.request().printing;
  for (Page& page : pages) {
    page.transparent = layout.transparent && page.size.width == section.piece.width;
    if (printing.bleed || printing.crop_marks)
      page = with_bleed(std::move(page), printing.bleed.value_or(0), printing.crop_marks);
  }
  return pages;
}

void Worker::finish_page(const Page& page, Printed& printed) {
  if (plan_.format() == Format::png) {
    printed.files.push_back(render_png(page, plan_.request().printing.dpi.value_or(usual_dpi)));
  } else if (plan_.format() == Format::svg) {
    printed.files.push_back(render_svg(page));
  } else if (plan_.cairo()) {
    printed.prepared.emplace_back(page);
  } else {
    auto encoded = std::make_shared<const PdfPage>(encoder_.encode(page));
    printed.has_inputs = printed.has_inputs || !encoded->inputs.empty();
    printed.prepared.emplace_back(std::move(encoded));
  }
}

}  // namespace goblinpress
