#include "engine/assembler.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/file_names.hpp"
#include "export/canvas.hpp"

namespace goblinpress {

void Assembler::operator()(const Section& section, Printed& printed, bool last) {
  Pages pages;
  for (PreparedPage& each : std::exchange(printed.prepared, {}))
    pages.push_back(std::move(std::get<Page>(each)));
  const std::vector<PageLabel> labels = std::exchange(printed.loose, {});
  printed.bookmark = {};  // a side holds the pages of several sheets
  const std::optional<Fold> fold = plan_.request().printing.fold;
  if (fold == Fold::booklet) {
    add_to_booklet(std::move(pages), labels);
    if (last) finish_booklet(printed);
  } else if (fold == Fold::pocket) {
    add_to_pocket(section, std::move(pages), labels, printed);
    if (last) finish_pocket(printed, true);
  } else {
    add_to_grid(std::move(pages), labels, printed);
    if (last) finish_grid(printed, true);
  }
}

void Assembler::add_to_booklet(Pages pages, const std::vector<PageLabel>& labels) {
  for (std::size_t i = 0; i < pages.size(); ++i) {
    // A back is behind its front only if that is a right-hand page.
    if (i + 1 < labels.size() && labels[i + 1].back && held_.size() % 2 == 1) held_.emplace_back();
    held_.push_back(std::move(pages[i]));
  }
  refuse_thick_booklet(std::ssize(held_));
}

void Assembler::finish_booklet(Printed& printed) {
  const Printing& printing = plan_.request().printing;
  Pages sides = booklet_sides(std::exchange(held_, {}), printing.paper.size,
                              printing.duplex.value_or(Flip::short_edge));
  const std::size_t digits = std::to_string(sides.size()).size();
  for (Page& side : sides) {
    plan_.request().cancel.check();
    put_out(std::move(side), fmt::format("-{:0{}}", ++finished_, digits), printed);
  }
}

// A sheet's pages stay on one piece of paper, and a second sheet of several pages is a second zine.
void Assembler::add_to_pocket(const Section& section, Pages pages,
                              const std::vector<PageLabel>& labels, Printed& printed) {
  if (pages.size() > pocket_panels) {
    throw UsageError(fmt::format("a pocket zine has 8 panels, and {} {} has {} pages",
                                 section.run->kind, printed.sheets.front().first, pages.size()),
                     fmt::format("shorten it, choose a larger {}, or use {} booklet",
                                 option_name("paper"), option_name("fold")));
  }
  const bool same_part = std::exchange(section_, &section) == &section;
  const bool full = held_.size() + pages.size() > pocket_panels;
  if (full && !same_part) {
    printed.warnings.push_back(
        {{},
         fmt::format("a pocket zine has 8 panels, so {} {} starts another piece of paper",
                     section.run->kind, printed.sheets.front().first),
         {},
         Code::notice,
         Severity::warning});
  }
  if (full || (same_part && std::ranges::count(labels, false, &PageLabel::back) > 1))
    finish_pocket(printed, false);
  std::ranges::move(pages, std::back_inserter(held_));
}

void Assembler::finish_pocket(Printed& printed, bool last) {
  put_out(pocket_side(std::exchange(held_, {}), plan_.request().printing.paper.size),
          next_ending(last), printed);
}

void Assembler::add_to_grid(Pages pages, const std::vector<PageLabel>& labels, Printed& printed) {
  const int cells = plan_.request().printing.grid->cells();
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (labels[i].back) {
      backs_.push_back(std::move(pages[i]));
      continue;
    }
    const bool backed = i + 1 < labels.size() && labels[i + 1].back;
    if (!held_.empty() && (std::ssize(held_) == cells || held_.front().size != pages[i].size ||
                           backed == backs_.empty()))
      finish_grid(printed, false);
    held_.push_back(std::move(pages[i]));
  }
}

// Backs that differ get a grid of their own, in the same order as their fronts.
void Assembler::finish_grid(Printed& printed, bool last) {
  const Printing& printing = plan_.request().printing;
  const int dpi = printing.dpi.value_or(usual_dpi);
  const std::string ending = next_ending(last);
  put_out(printing.grid->picture_of(std::exchange(held_, {}), dpi), ending, printed);
  Pages backs = std::exchange(backs_, {});
  if (backs.empty()) return;
  const Value look = canvas_list(backs.front());
  if (!std::ranges::all_of(backs, [&](const Page& back) { return canvas_list(back) == look; }))
    return put_out(printing.grid->picture_of(std::move(backs), dpi), ending + "-backs", printed);
  if (look == shared_back_) return;
  put_out(std::move(backs.front()), (shared_back_.truthy() ? ending : "") + "-back", printed);
  shared_back_ = look;
}

// The only file of its kind has no number.
std::string Assembler::next_ending(bool last) {
  return ++finished_ == 1 && last ? "" : fmt::format("-{}", finished_);
}

void Assembler::put_out(Page page, std::string ending, Printed& printed) const {
  if (plan_.pictures() && !ending.empty() && plan_.request().output == "-")
    throw not_one_file("this makes several");
  finish_(std::move(page), {.ending = std::move(ending)}, printed);
}

}  // namespace goblinpress
