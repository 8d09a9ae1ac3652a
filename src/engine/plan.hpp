// What a request comes to: its format, its back end and its printouts. A printout is the sheets
// that share a piece of paper. Options that cannot work together are refused here, before anything
// is made.
#pragma once

#include <map>
#include <span>

#include "engine/request.hpp"
#include "layout/design.hpp"
#include "page/packing.hpp"

namespace goblinpress {

// In the order of Format.
const std::vector<std::string>& format_names();
const std::string& name_of(Format format);

// A booklet is held whole until its last page is known.
void refuse_thick_booklet(std::ptrdiff_t pages);

struct Section {
  const Run* run;
  const Layout* layout;
  Size piece;
  Imposition imposition;
  int per_printout;
  std::optional<Flip> duplex;
  bool alone = false;  // its pieces are not put on paper
  int first_printout = 0;
  bool shared_back = false;  // every piece has the same, which is written once
};

struct Printout {
  struct Sheet {
    const Section* section;
    int number;
  };

  const Section& section() const { return *sheets.front().section; }

  std::vector<Sheet> sheets;
  std::optional<Flip> duplex;
  std::string heading;                  // the bookmark of a section that starts here
  std::optional<PackedSheet> packed{};  // where the pieces of several sections share the paper
};

class Plan {
 public:
  Plan(const Design& design, Request request);
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  // It takes setting every back, so it is left until the plan is to be carried out.
  void find_shared_backs(const std::function<bool(const Section&)>& is_shared);

  const Request& request() const { return request_; }
  Format format() const { return format_; }
  bool raster() const { return format_ == Format::png || format_ == Format::dd2vtt; }
  bool pictures() const { return raster() || format_ == Format::svg; }
  bool boards() const { return request_.printing.board || format_ == Format::dd2vtt; }
  bool paged() const { return pictures() || format_ == Format::pdf; }
  bool saves() const { return format_ == Format::json || format_ == Format::toml; }
  // Whether its pages go through an Assembler.
  bool assembles() const { return request_.printing.fold || request_.printing.grid; }
  // Whether the section's back is a file of its own, in place of one with each front.
  bool sets_back_apart(const Section& section) const {
    return section.shared_back && request_.split;
  }
  bool cairo() const { return cairo_; }
  const std::string& language() const { return language_; }
  // Something that the user did not ask for and should know.
  const std::vector<Diagnostic>& notices() const { return notices_; }

  int printouts() const { return printouts_; }
  // At the least, where sheets have several pieces.
  int pages() const { return pages_; }
  bool one_page() const {
    return pages_ == 1 && !printout(0).section().layout->has_several_pieces();
  }
  Printout printout(int index) const;
  // Whether all the printouts go into one file.
  bool bound() const { return !request_.split && !pictures(); }

 private:
  void settle_options();
  void settle_assembly();
  void refuse_idle_gap() const;
  void choose_backend(const Theme& theme);
  void add_section(const Design& design, const Run& run);
  void refuse_needless_duplex() const;
  bool can_share(const Section& section) const;
  void count_printouts();
  bool pack(std::span<Section> group);

  Request request_;
  Format format_;
  bool cairo_ = false;
  std::string language_;
  std::vector<Diagnostic> notices_;
  std::vector<Section> sections_;
  std::map<int, Printout> packed_;
  int printouts_ = 0;
  int pages_ = 0;
};

}  // namespace goblinpress
