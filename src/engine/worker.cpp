#include "engine/worker.hpp"

#include <fmt/format.h>

#include <span>

#include "engine/decks.hpp"
#include "engine/markdown_writer.hpp"
#include "export/universal_vtt.hpp"
#include "page/board.hpp"
#include "sheet/saved.hpp"

namespace goblinpress {
namespace {

Page board_on(const Page& page, const Run& run, int number) {
  std::optional<Page> board = board_page(page.drawing);
  if (board) return std::move(*board);
  throw UsageError(
      fmt::format(
          "{} {} has no grid, walls or doors in {} layout, and a virtual tabletop needs them",
          run.kind, number, run.layout ? "the " + *run.layout : "its usual"),
      "choose a " + option_name("layout") + " that shows a floor plan, or another format");
}

// A template that fails on one of a deck's sheets has most likely met a slip in that row.
void blame_row(const Run& run, int number, const Error& error) {
  const Diagnostic& cause = error.diagnostic();
  if (run.deck == nullptr || cause.code == Code::usage) return;
  throw Error(in_row(*run.deck->row_of(number), with_fields_listed(*run.deck, cause)));
}

std::string picture_of(const Page& page, const Plan& plan) {
  if (plan.format() == Format::svg) return render_svg(page);
  const int dpi =
      plan.request().printing.dpi.value_or(plan.boards() ? usual_pixels_a_square : usual_dpi);
  return plan.format() == Format::png ? render_png(page, dpi) : render_universal_vtt(page, dpi);
}

std::string document_of(const Printed& printed, const Plan& plan, const std::string& title) {
  std::string file;
  Document document(
      plan, [&](std::string_view bytes) { file += bytes; }, title, 0);
  document.add(printed);
  if (!document.readable())
    throw Error(fmt::format("a saved sheet may be at most {} MB", largest_saved_file >> 20));
  document.finish();
  return file;
}

}  // namespace

Value sheet_of(const Run& run, int number, bool recorded, std::vector<Diagnostic>& warnings) {
  if (!run.recorded || (!run.amended && !recorded)) return run.sheet(number);
  if (!run.amended) return run.recorded(number);
  std::vector<Diagnostic> notes;
  Value sheet = run.amended(run.recorded(number), notes);
  for (Diagnostic& note : notes) {
    note.message = fmt::format("{} {}: {}", run.kind, sheet.at("number").shown(), note.message);
    if (!run.repeats) warnings.push_back(std::move(note));
  }
  return sheet;
}

Worker::Worker(const Design& design, const Plan& plan)
    : design_(design),
      plan_(plan),
      composer_(design, design.theme(plan.request().printing.theme),
                plan.request().printing.fillable),
      encoder_(plan.request().printing.cmyk),
      job_(job_names(plan.request().seed, plan.request().printing.options)),
      own_keys_(design, design.theme(plan.request().printing.theme), job_) {}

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
  in_hand_ = sheet;
  auto result = work();
  in_hand_.reset();
  bytes_spent_ += before - Budget::left().bytes;
  return result;
}

Printed Worker::operator()(int index) {
  const CancelScope cancellable(plan_.request().cancel);
  Printed printed;
  List sheets;
  const Printout printout = plan_.printout(index);
  try {
    at_place(printout.section().layout->body.place, [&] { print(printout, sheets, printed); });
  } catch (const Error& error) {
    const Run& run = *printout.sheets[in_hand_.value_or(0)].section->run;
    if (in_hand_) blame_row(run, numbers_[*in_hand_], error);
    // A template that cannot read a saved sheet has most likely met an edit.
    const Place& saved = sheets.empty() ? Place{} : sheets.back().place();
    const Place& blamed = error.diagnostic().place;
    if (!saved.file || (blamed.file && *blamed.file == *saved.file)) throw;
    throw Error(sheets.size() == 1 ? saved : Place{saved.file},
                fmt::format("this {} sheet cannot be printed: {}", run.kind,
                            error.diagnostic().marked_text()),
                {},
                error.diagnostic().code == Code::over_budget ? Code::over_budget : Code::failed);
  }
  return printed;
}

void Worker::print(const Printout& printout, List& sheets, Printed& printed) {
  left_.assign(printout.sheets.size(), {});
  bytes_spent_ = 0;
  in_hand_.reset();
  numbers_.clear();
  Value whole;  // only pages hold several sheets
  for (const Printout::Sheet& each : printout.sheets) {
    const Run& run = *each.section->run;
    numbers_.push_back(run.own_number(each.number));
    plan_.request().cancel.check();
    std::string title = on_budget_of(sheets.size(), [&] {
      whole = sheet_of(run, each.number, plan_.saves(), printed.warnings);
      sheets.push_back(own_keys_.out_of_the_way(whole));
      return composer_.title(*each.section->layout, sheets.back(), job_);
    });
    printed.sheets.emplace_back(whole.at("number").integer(), std::move(title));
  }
  const std::string& title = printed.sheets.front().second;
  printed.bookmark = {printout.heading, title + (sheets.size() > 1 ? " and more" : "")};
  if (printed.bookmark.section == printed.bookmark.title) printed.bookmark.title.clear();

  if (printout.packed) {
    print_packed(printout, *printout.packed, sheets, printed);
  } else if (plan_.paged()) {
    print_pages(printout.section(), sheets, printed);
    if (plan_.assembles() && plan_.request().split) assembler()(printout.section(), printed, true);
  } else if (plan_.format() == Format::md) {
    const Run& run = *printout.section().run;
    printed.text = on_budget_of(0, [&] {
      return markdown_of(design_, design_.theme(plan_.request().printing.theme), run.kind,
                         run.layout, sheets.front(), job_);
    });
  } else {
    printed.text = (plan_.format() == Format::json ? saved_json : saved_toml).sheet(whole);
    printed.bulk = whole.bulk();
  }
  if (printout.duplex && plan_.bound() && plan_.format() == Format::pdf && !plan_.assembles()) {
    Printed empty;
    encode_page({.size = plan_.request().printing.paper.size, .drawing = {}}, {}, empty);
    printed.blank = std::move(empty.prepared.front());
  }
  if (!plan_.bound() && !plan_.pictures())
    printed.files.push_back({document_of(printed, plan_, title)});
  const auto [section, number] = printout.sheets.back();
  if (plan_.sets_back_apart(*section) && number == section->run->start + section->run->count - 1)
    printed.files.push_back(file_of_back(*section, sheets.back(), printed));
}

PrintedFile Worker::file_of_back(const Section& section, const Value& sheet, Printed& printed) {
  const Layout& layout = *section.layout;
  const Piece piece{pieces_of(design_, layout, sheet, job_).front(), 0};
  std::vector<Page> back{set(section, *layout.back, piece, layout.margin, section.piece, printed)};
  Printed apart;
  finish_page(section, section.imposition.backs(std::move(back), *section.duplex), {}, apart);
  if (!plan_.pictures()) apart.files.push_back({document_of(apart, plan_, "Back")});
  return {std::move(apart.files.front().bytes), {.back = true, .shared = true}};
}

std::vector<Page> Worker::set_pages(const Section& section, const Box& box, const Piece& piece,
                                    const Edges& margin, Size size, Printed& printed) {
  std::vector<Composed> all = on_budget_of(piece.owner, [&] {
    return composer_.compose_pages(*section.layout, box, piece.sheet, job_,
                                   margin.inside(Rect::at({}, size)));
  });
  for (Diagnostic& warning : all.front().warnings) {
    if (warning.code == Code::not_drawn) {
      printed.warnings.push_back(std::move(warning));
      continue;
    }
    warning.message = fmt::format("{} {}: {}", section.run->kind, piece.sheet.at("number").shown(),
                                  warning.message);
    if (const Deck* deck = section.run->deck)
      warning = in_row(*deck->row_of(numbers_[piece.owner]), std::move(warning));
    printed.warnings.push_back(std::move(warning));
  }
  std::vector<Page> pages;
  for (Composed& composed : all) {
    if (section.shared_back && &box == &*section.layout->back)
      composed.drawing.reused = Rect::at({}, size);
    composed.spots.insert(composed.spots.begin(), {"", Rect::at({}, size)});
    for (Spot& spot : composed.spots) spot.piece = static_cast<int>(piece.owner);
    pages.push_back({.size = size,
                     .drawing = std::move(composed.drawing),
                     .spots = std::move(composed.spots),
                     .cutouts = {{Rect::at({}, size), std::move(composed.swatches)}}});
  }
  return pages;
}

Page Worker::set(const Section& section, const Box& box, const Piece& piece, const Edges& margin,
                 Size size, Printed& printed) {
  if (piece.front && &box == &section.layout->body) return *piece.front;
  return std::move(set_pages(section, box, piece, margin, size, printed).front());
}

// Each page of a flow is a piece of its own, to be put on paper as any other is.
std::vector<Worker::Piece> Worker::flowed(const Section& section, const std::vector<Piece>& pieces,
                                          Printed& printed) {
  const Layout& layout = *section.layout;
  std::vector<Piece> all;
  for (const Piece& piece : pieces) {
    for (Page& page : set_pages(section, layout.body, piece, layout.margin, section.piece, printed))
      all.emplace_back(piece).front = std::move(page);
  }
  return all;
}

// Sheets of one piece each fill one page, but those with more may run on to others.
void Worker::print_pages(const Section& section, const List& sheets, Printed& printed) {
  const Layout& layout = *section.layout;
  std::vector<Piece> pieces;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    for (SheetPiece& piece :
         on_budget_of(i, [&] { return pieces_of(design_, layout, sheets[i], job_); }))
      pieces.push_back({std::move(piece), i});
  }
  if (layout.flow) pieces = flowed(section, pieces, printed);
  const auto per_page = static_cast<std::size_t>(section.imposition.per_page());
  for (std::size_t first = 0; first < pieces.size(); first += per_page) {
    const auto some = std::span(pieces).subspan(first, std::min(per_page, pieces.size() - first));
    const auto set_all = [&](const Box& box) {
      std::vector<Page> all;
      for (const Piece& piece : some)
        all.push_back(set(section, box, piece, layout.margin, section.piece, printed));
      return all;
    };
    Page front = section.imposition.fronts(set_all(layout.body));
    if (layout.footer && front.size.width != section.piece.width)
      add_footer(section, *layout.footer, some.front(), front, printed);
    PageLabel label{
        layout.pieces || pieces.size() > per_page ? static_cast<int>(first / per_page) + 1 : 0,
        per_page == 1 ? some.front().title : ""};
    finish_page(section, std::move(front), label, printed);
    if (!section.duplex || plan_.sets_back_apart(section)) continue;
    label.back = true;
    finish_page(section, section.imposition.backs(set_all(*layout.back), *section.duplex), label,
                printed);
  }
}

void Worker::print_packed(const Printout& printout, const PackedSheet& paper, const List& sheets,
                          Printed& printed) {
  const auto piece_at = [&](std::size_t i) { return Piece{{sheets[i], {}}, i}; };
  const auto set_all = [&](bool backs) {
    std::vector<Page> all(sheets.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      const Section& section = *printout.sheets[i].section;
      const Layout& layout = *section.layout;
      if (backs && !(section.duplex && layout.back)) continue;
      all[i] = set(section, backs ? *layout.back : layout.body, piece_at(i), layout.margin,
                   section.piece, printed);
    }
    return all;
  };
  Page front = paper.fronts(set_all(false));
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const Section& section = *printout.sheets[i].section;
    if (!section.layout->footer) continue;
    add_footer(section, *section.layout->footer, piece_at(i), front, printed);
    break;
  }
  finish_page(printout.section(), std::move(front), {}, printed);
  if (printout.duplex) {
    finish_page(printout.section(), paper.backs(set_all(true), *printout.duplex), {.back = true},
                printed);
  }
}

void Worker::add_footer(const Section& section, const Box& footer, const Piece& piece, Page& page,
                        Printed& printed) {
  const Edges strip{page.size.height - printable_margin - footer_height, 10 * points_per_mm,
                    printable_margin, 10 * points_per_mm};
  page.drawing.add_group(set(section, footer, piece, strip, page.size, printed).drawing, {});
}

void Worker::finish_page(const Section& section, Page page, PageLabel label, Printed& printed) {
  page.transparent = section.layout->transparent && page.size.width == section.piece.width;
  if (plan_.boards()) page = board_on(page, *section.run, printed.sheets.front().first);
  if (!plan_.assembles()) return encode_page(std::move(page), std::move(label), printed);
  printed.prepared.emplace_back(std::move(page));
  printed.loose.push_back(std::move(label));
}

Assembler Worker::assembler() {
  return {plan_, std::bind_front(&Worker::encode_page, this)};
}

void Worker::encode_page(Page page, PageLabel label, Printed& printed) {
  const Printing& printing = plan_.request().printing;
  if (printing.bleed || printing.crop_marks)
    page = with_bleed(std::move(page), printing.bleed.value_or(0), printing.crop_marks);

  if (plan_.pictures()) {
    printed.files.push_back({picture_of(page, plan_), std::move(label), page.drawing.board});
  } else if (plan_.cairo()) {
    printed.prepared.emplace_back(std::move(page));
  } else {
    auto encoded = std::make_shared<const PdfPage>(encoder_.encode(page));
    printed.has_inputs = printed.has_inputs || !encoded->inputs.empty();
    printed.prepared.emplace_back(std::move(encoded));
  }
}

}  // namespace goblinpress
