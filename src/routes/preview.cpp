#include "routes/preview.hpp"

#include <algorithm>
#include <utility>

#include "base/in_order.hpp"
#include "engine/worker.hpp"
#include "export/canvas.hpp"
#include "routes/diagnostics.hpp"
#include "routes/reply.hpp"

namespace goblinpress {
namespace {

void gather_text(const Drawing& drawing, std::vector<std::string>& paragraphs) {
  for (const Mark& mark : drawing.marks) {
    if (const auto* group = std::get_if<Group>(&mark); group != nullptr && !group->recurs)
      gather_text(*group->content, paragraphs);
    const auto* run = std::get_if<GlyphRun>(&mark);
    if (run == nullptr || run->glyphs.empty()) continue;
    if (!run->role.empty() || paragraphs.empty()) {
      paragraphs.push_back(run->typed.value_or(run->text));
    } else {
      paragraphs.back() += run->typed.value_or(run->text);
    }
    if (run->space_after) paragraphs.back() += " ";
  }
}

Value side_of(const Page& page) {
  List spots;
  for (const auto& [field, rect, piece] : page.spots) {
    const auto [width, height] = page.size;
    spots.emplace_back(Record{{"field", field},
                              {"piece", piece + 1},
                              {"box", List{rect.left / width, rect.top / height,
                                           rect.width() / width, rect.height() / height}}});
  }
  std::vector<std::string> text;
  gather_text(page.drawing, text);
  return Record{{"picture", canvas_list(page)},
                {"text", List(text.begin(), text.end())},
                {"spots", std::move(spots)}};
}

// A worker leaves pages as display lists only for cairo, which takes none of the options for a
// press.
Request for_display(Request request) {
  request.format = "pdf";
  Printing& printing = request.printing;
  printing.backend = "cairo";
  printing.fillable = printing.cmyk = printing.crop_marks = false;
  printing.bleed.reset();
  printing.dpi.reset();
  printing.grid.reset();
  printing.optional.erase("backend");
  return request;
}

// A warning does not say which piece it is about, so each is set again by itself.
List notes_on(const Design& design, const Plan& plan, int index,
              const std::vector<Diagnostic>& warnings) {
  const Printout printout = plan.printout(index);
  const auto count = static_cast<int>(printout.sheets.size());
  std::map<std::string, int> pieces;
  for (int piece = 0; count > 1 && !warnings.empty() && piece < count; ++piece) {
    const auto [section, number] = printout.sheets[piece];
    Request alone = plan.request();
    alone.only_printout.reset();
    alone.runs = {*section->run};
    alone.runs.front().start = number;
    alone.runs.front().count = 1;
    const Plan its_plan(design, alone);
    const Printed printed = Worker(design, its_plan)(0);
    for (const Diagnostic& warning : printed.warnings) pieces.try_emplace(warning.message, piece);
  }
  List notes;
  for (const Diagnostic& warning : warnings) {
    Record note = structured(warning);
    note.emplace_back("page", index + 1);
    note.emplace_back("piece", pieces[warning.message] + 1);
    notes.emplace_back(std::move(note));
  }
  return notes;
}

}  // namespace

List page_list(const Plan& plan, const List& sheets) {
  const Printing& printing = plan.request().printing;
  // Folded pages are shown as they will be read.
  const Size paper =
      printing.fold ? panel_of(*printing.fold, printing.paper.size) : printing.paper.size;
  List pages;
  for (int index = 0; index < plan.printouts(); ++index) {
    const Printout printout = plan.printout(index);
    List places;
    List layouts;
    bool repeats = true;
    for (const auto& [section, number] : printout.sheets) {
      layouts.emplace_back(section->run->layout.value_or(""));
      repeats = repeats && section->run->repeats;
      // Two sheets may be equal, but only one is this very record.
      const Value sheet = section->run->sheet(number);
      const auto is_it = [&](const Value& each) { return &each.record() == &sheet.record(); };
      places.emplace_back(std::ranges::find_if(sheets, is_it) - sheets.begin() + 1);
    }
    pages.emplace_back(Record{{"places", std::move(places)},
                              {"layout", printout.packed ? Value("") : layouts.front()},
                              {"layouts", layouts},
                              {"packed", printout.packed.has_value()},
                              {"shape", paper.width / paper.height},
                              {"alone", !printout.packed && printout.section().layout->alone},
                              {"repeats", repeats},
                              {"backs", printout.duplex.has_value()}});
  }
  return pages;
}

Value preview_of(const Design& design, Request request) {
  const Printing asked = request.printing;
  request = for_display(std::move(request));
  const Plan plan(design, request);
  const Printed printed = Worker(design, plan)(0);
  List titles;
  for (const auto& [number, title] : printed.sheets) titles.emplace_back(title);
  List warnings;
  for (const Diagnostic& warning : printed.warnings)
    warnings.emplace_back(warning.text(route_wording()));
  List sides;
  for (const PreparedPage& ready : printed.prepared) {
    const auto& page = std::get<Page>(ready);
    sides.push_back(asked.bleed || asked.crop_marks
                        ? side_of(with_bleed(page, asked.bleed.value_or(0), asked.crop_marks))
                        : side_of(page));
  }
  return Record{{"titles", std::move(titles)},
                {"warnings", std::move(warnings)},
                {"notes", notes_on(design, plan, 0, printed.warnings)},
                {"sides", std::move(sides)}};
}

List warnings_of(const Design& design, const Request& request) {
  const Plan asked(design, request);
  List notes = structured(asked.notices());
  if (!asked.paged()) return notes;
  const Request shown = for_display(request);
  const Plan plan(design, shown);
  const Worker idle(design, plan);
  in_order(
      plan.printouts(), request.jobs, [&] { return Worker(idle); },
      [&](int index, const Printed& printed) {
        std::ranges::move(notes_on(design, plan, index, printed.warnings),
                          std::back_inserter(notes));
      });
  return notes;
}

}  // namespace goblinpress
