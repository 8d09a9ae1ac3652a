#include "engine/shared_back.hpp"

#include <algorithm>

#include "engine/worker.hpp"

namespace goblinpress {

bool has_shared_back(const Design& design, const Request& request, const Section& section) {
  const Run& run = *section.run;
  const Layout& layout = *section.layout;
  if (!section.duplex || !layout.back || design.pack().find("deck", run.kind) == nullptr)
    return false;
  const Theme& theme = design.theme(request.printing.theme);
  const Record job = job_names(request.seed, request.printing.options);
  const Rect room = layout.margin.inside(Rect::at({}, section.piece));
  Composer composer(design, theme, request.printing.fillable);
  OwnKeys own_keys(design, theme, job);
  PdfEncoder encoder(false);
  std::optional<PdfPage> first;
  const auto is_like_first = [&](const SheetPiece& piece) {
    Composed back = composer.compose(layout, *layout.back, piece.sheet, job, room);
    const PdfPage page = encoder.encode({section.piece, std::move(back.drawing)});
    if (!first) first = page;
    return page.inputs.empty() && page.deflated == first->deflated &&
           std::ranges::equal(page.links, first->links, {}, &Link::address, &Link::address);
  };
  bool shared = true;
  for (int i = 0; i < run.count && shared; ++i) {
    request.cancel.check();
    // Whatever goes wrong here does so again when the sheet is printed, and is reported then.
    shared = false;
    Problems().attempt([&] {
      const Budget budget;
      std::vector<Diagnostic> notes;
      const Value sheet = own_keys.out_of_the_way(sheet_of(run, run.start + i, false, notes));
      shared = std::ranges::all_of(pieces_of(design, layout, sheet, job), is_like_first);
    });
  }
  return shared;
}

}  // namespace goblinpress
