#include "engine/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/words.hpp"
#include "engine/markdown_choice.hpp"
#include "pack/manifest.hpp"

namespace goblinpress {
namespace {

std::optional<Format> format_named(const std::string& name) {
  const auto found = std::ranges::find(format_names(), lower(name));
  if (found == format_names().end()) return std::nullopt;
  return static_cast<Format>(found - format_names().begin());
}

Format choose_format(const Request& request) {
  const std::string path = request.output.value_or("-");
  const std::string extension = std::filesystem::path(path).extension().string();
  const auto told = format_named(extension.empty() ? "" : extension.substr(1));
  if (request.format) {
    const auto asked = format_named(*request.format);
    if (!asked)
      throw UsageError("no format '" + *request.format + "'",
                       "choose " + listed(format_names(), "or"));
    if (told && told != asked) {
      throw UsageError(fmt::format("{} {} disagrees with the name '{}'", option_name("format"),
                                   *request.format, path),
                       "leave out " + option_name("format") + ", or change the name");
    }
    return *asked;
  }
  if (!told && path != "-" && !request.split) {
    throw UsageError(
        fmt::format("the name '{}' does not tell the format", path),
        fmt::format("end it in {}, add {}, or add {} if it is a folder",
                    listed(format_names(), "or"), option_name("format"), option_name("split")));
  }
  return told.value_or(Format::pdf);
}

// The first option given that only libharu can honour, if any.
std::string haru_option(const Printing& printing) {
  if (printing.fillable) return option_name("fillable");
  if (printing.cmyk) return option_name("cmyk");
  if (printing.bleed) return option_name("bleed");
  return printing.crop_marks ? option_name("crop-marks") : "";
}

int printouts_of(const Section& section) {
  return (section.run->count + section.per_printout - 1) / section.per_printout;
}

}  // namespace

const std::vector<std::string>& format_names() {
  static const std::vector<std::string> names{"pdf", "png", "svg", "json", "toml", "md", "dd2vtt"};
  return names;
}

const std::string& name_of(Format format) {
  return format_names()[static_cast<std::size_t>(format)];
}

void refuse_thick_booklet(std::ptrdiff_t pages) {
  if (pages <= most_booklet_pages) return;
  throw UsageError(fmt::format("a booklet has at most {} pages", most_booklet_pages),
                   "print in parts with " + option_name("start"));
}

Plan::Plan(const Design& design, Request request)
    : request_(std::move(request)), format_(choose_format(request_)) {
  settle_options();
  settle_assembly();
  language_ = language_of(design.pack());
  choose_backend(design.theme(request_.printing.theme));
  for (const Run& run : request_.runs) {
    const bool held_already =
        format_ == Format::md ? told_already(design, request_.runs, run) : saves() && run.repeats;
    if (run.count > 0 && !held_already) add_section(design, run);
  }
  refuse_needless_duplex();
  count_printouts();
  if (printouts_ == 0) throw UsageError("there is nothing to print");
  if (request_.only_printout) {
    printouts_ = 1;
    pages_ = printout(0).duplex ? 2 : 1;
  }
  refuse_idle_gap();
  if (request_.printing.fold == Fold::booklet && !request_.split) refuse_thick_booklet(pages_);
  if (format_ == Format::pdf && bound() && pages_ > most_pdf_pages) {
    throw UsageError(
        "one PDF holds at most 30,000 pages",
        "add " + option_name("split") + ", or print in parts with " + option_name("start"));
  }
}

void Plan::settle_options() {
  Printing& printing = request_.printing;
  const auto only_for = [&](auto& setting, const std::string& option, bool suits,
                            std::string_view formats, const std::string& value = {}) {
    if (!setting || suits) return;
    // Saved sheets keep an option for when they are printed.
    if (!saves() && !printing.optional.contains(option)) {
      throw UsageError(fmt::format("{}{} is for {} only, and this is {}", option_name(option),
                                   value, formats, upper(name_of(format_))),
                       "leave it out, or change the format");
    }
    setting = {};
  };
  const bool pdf = format_ == Format::pdf;
  constexpr std::string_view pages = "PDF, PNG and SVG";
  only_for(printing.dpi, "dpi", raster(), "PNG");
  only_for(printing.fillable, "fillable", pdf, "PDF");
  only_for(printing.cmyk, "cmyk", pdf, "PDF");
  only_for(printing.backend, "backend", pdf || printing.backend != "haru", "PDF", " haru");
  only_for(printing.backend, "backend", paged(), pages);
  only_for(printing.bleed, "bleed", paged() && !boards(), pages);
  only_for(printing.crop_marks, "crop-marks", paged() && !boards(), pages);
  only_for(printing.duplex, "duplex", paged() && !boards(), pages);
  only_for(printing.gap, "gap", paged() && !boards(), pages);
  only_for(printing.fold, "fold", paged() && !boards(), pages);
  only_for(printing.grid, "grid", format_ == Format::png && !boards(), "PNG");
  if (!pdf || printing.backend != "cairo" || haru_option(printing).empty()) return;
  // Between cairo and what it cannot write, that which was only saved gives way.
  if (printing.optional.contains("backend")) return printing.backend.reset();
  printing.fillable = printing.fillable && !printing.optional.contains("fillable");
  printing.cmyk = printing.cmyk && !printing.optional.contains("cmyk");
  printing.crop_marks = printing.crop_marks && !printing.optional.contains("crop-marks");
  if (printing.optional.contains("bleed")) printing.bleed.reset();
}

// Of two options that clash, one that was only saved gives way.
void Plan::settle_assembly() {
  Printing& printing = request_.printing;
  const auto clash = [&](auto& setting, const std::string& option, auto& other,
                         const std::string& other_option, std::string_view cause) {
    if (!setting || !other) return;
    if (printing.optional.contains(other_option)) {
      other = {};
    } else if (printing.optional.contains(option)) {
      setting = {};
    } else {
      throw UsageError(fmt::format("{}, so {} cannot go with {}", cause, option_name(other_option),
                                   option_name(option)),
                       "leave out one of the two");
    }
  };
  constexpr std::string_view tight = "a grid's pieces lie edge to edge in one picture";
  clash(printing.grid, "grid", request_.split, "split", tight);
  clash(printing.grid, "grid", printing.fold, "fold", tight);
  clash(printing.grid, "grid", printing.gap, "gap", tight);
  clash(printing.grid, "grid", printing.bleed, "bleed", tight);
  clash(printing.grid, "grid", printing.crop_marks, "crop-marks", tight);
  clash(printing.grid, "grid", printing.duplex, "duplex", "a grid's backs are a picture apart");
  if (printing.fold == Fold::pocket)
    clash(printing.fold, "fold", printing.duplex, "duplex", "a pocket zine prints on one side");
}

void Plan::refuse_idle_gap() const {
  const Printing& printing = request_.printing;
  if (!printing.gap || printing.optional.contains("gap")) return;
  for (const Section& section : sections_) {
    const Imposition tight = section.layout->imposition_on(printing.paper.size, printing.fold);
    if (!section.alone && tight.per_page() > 1) return;
  }
  throw UsageError(
      fmt::format("{} goes between pieces that share a page, and each of these has {} to itself",
                  option_name("gap"), sections_.front().alone ? "a file" : "a page"),
      "leave it out");
}

void Plan::choose_backend(const Theme& theme) {
  if (format_ != Format::pdf) return;
  for (const Font* font : theme.fonts()) {
    if (const auto warning = font->embedding_warning()) notices_.push_back(*warning);
  }
  const Printing& printing = request_.printing;
  const std::string needed = haru_option(printing);
  cairo_ = printing.backend == "cairo";
  if (cairo_ && !needed.empty())
    throw UsageError("cairo cannot write PDF with " + needed,
                     "leave out " + option_name("backend") + " cairo");
}

void Plan::add_section(const Design& design, const Run& run) {
  const Printing& printing = request_.printing;
  // Saved sheets need no paper, so they are refused none.
  const Paper paper = paged() ? printing.paper : design.paper_for(run.kind, run.layout);
  // Markdown can list the fields of a kind that has no layout.
  static const Layout none(Record{{"body", Record{}}}, {}, Problems::fatal());
  const bool bare = format_ == Format::md && !run.layout && design.layouts_for(run.kind).empty();
  const Layout& layout = bare ? none : design.layout_on(run.kind, run.layout, paper, printing.fold);
  const Size piece = layout.piece_on(paper.size, printing.fold);
  const bool alone =
      request_.split || boards() || printing.grid || (layout.alone && pictures() && !printing.fold);
  const Imposition imposition =
      alone ? Imposition(piece, piece, 0)
            : layout.imposition_on(paper.size, printing.fold, printing.gap.value_or(0));
  std::optional<Flip> duplex = layout.back ? printing.duplex : std::nullopt;
  if (layout.two_sided && paged() && !boards()) duplex = printing.duplex.value_or(Flip::long_edge);
  // A booklet's page turns over its spine, and a grid's backs stay upright.
  if (printing.fold) duplex = layout.two_sided ? std::optional(Flip::long_edge) : std::nullopt;
  if (printing.grid && layout.back)
    duplex = piece.width > piece.height ? Flip::short_edge : Flip::long_edge;
  const int pieces = layout.pieces ? layout.pieces->about : 1;
  const int per_printout = paged() ? std::max(imposition.per_page() / pieces, 1) : 1;
  sections_.push_back({&run, &layout, piece, imposition, per_printout, duplex, alone});
}

// In a bundle, it is enough that some parts have backs.
void Plan::refuse_needless_duplex() const {
  const Printing& printing = request_.printing;
  if (!printing.duplex || printing.optional.contains("duplex") || printing.fold) return;
  const auto has_backs = [](const Section& each) { return each.layout->back.has_value(); };
  if (sections_.empty() || std::ranges::any_of(sections_, has_backs)) return;
  throw UsageError(fmt::format("{} needs backs, and this layout of {} sheets has none",
                               option_name("duplex"), sections_.front().run->kind),
                   "use it with " + option_name("layout") + " card");
}

// How many pieces a layout with `pieces` makes is not known until its sheets are rolled. Packed
// pieces touch, and take the whole paper.
bool Plan::can_share(const Section& section) const {
  const Layout& layout = *section.layout;
  return section.run->packed && paged() && !section.alone && !layout.has_several_pieces() &&
         !assembles() && request_.printing.gap.value_or(0) == 0 &&
         can_be_packed(section.piece, request_.printing.paper.size, footer_height);
}

void Plan::count_printouts() {
  const auto shares = [&](const Section& section) { return can_share(section); };
  for (auto next = sections_.begin(); next != sections_.end();) {
    const auto end = std::max(std::find_if_not(next, sections_.end(), shares), next + 1);
    const std::span<Section> group(std::exchange(next, end), end);
    if (group.size() > 1 && pack(group)) continue;
    for (Section& section : group) {
      section.first_printout = printouts_;
      printouts_ += printouts_of(section);
      pages_ += printouts_of(section) * (section.duplex ? 2 : 1);
    }
  }
}

// Does nothing, unless it saves paper.
bool Plan::pack(std::span<Section> group) {
  // So many leave hardly any of their paper empty as it is.
  constexpr int most_packed = 1000;
  std::vector<Printout::Sheet> sheets;
  std::vector<Size> sizes;
  std::vector<std::string> headings;
  std::optional<Flip> duplex;
  double footer = 0;
  int apart = 0;
  for (const Section& section : group) {
    if (std::ssize(sheets) + section.run->count > most_packed) return false;
    for (int i = 0; i < section.run->count; ++i)
      sheets.push_back({&section, section.run->start + i});
    sizes.resize(sheets.size(), section.piece);
    if (!section.run->section.empty()) headings.push_back(section.run->section);
    if (section.duplex) duplex = section.duplex;
    if (section.layout->footer) footer = footer_height;
    apart += printouts_of(section);
  }
  const std::vector<PackedSheet> papers = packed(sizes, request_.printing.paper.size, footer);
  if (std::ssize(papers) >= apart) return false;
  for (Section& section : group) section.first_printout = printouts_;
  std::string heading = headings.empty() ? "" : listed(headings, "and");
  for (const PackedSheet& paper : papers) {
    Printout& printout = packed_[printouts_++] = {{}, duplex, std::exchange(heading, {}), paper};
    for (const PackedSheet::Berth& berth : paper.berths())
      printout.sheets.push_back(sheets[berth.piece]);
    pages_ += duplex ? 2 : 1;
  }
  return true;
}

void Plan::find_shared_backs(const std::function<bool(const Section&)>& is_shared) {
  if (assembles() || (!request_.split && (format_ != Format::pdf || cairo_))) return;
  for (Section& section : sections_) section.shared_back = is_shared(section);
}

Printout Plan::printout(int index) const {
  index += request_.only_printout.value_or(0);
  if (const auto found = packed_.find(index); found != packed_.end()) return found->second;
  const Section& section =
      *std::prev(std::ranges::upper_bound(sections_, index, {}, &Section::first_printout));
  const Run& run = *section.run;
  const int before = (index - section.first_printout) * section.per_printout;
  Printout printout{{}, section.duplex, before == 0 ? run.section : ""};
  for (int i = before; i < std::min(before + section.per_printout, run.count); ++i)
    printout.sheets.push_back({&section, run.start + i});
  return printout;
}

}  // namespace goblinpress
