// Puts together the pages of several printouts: folded paper, and grids in one picture.
#pragma once

#include "engine/document.hpp"

namespace goblinpress {

class Assembler {
 public:
  // Adds a page to a printout, in the form that its file needs.
  using Finish = std::function<void(Page, PageLabel, Printed&)>;

  Assembler(const Plan& plan, Finish finish) : plan_(plan), finish_(std::move(finish)) {}

  // Takes the printout's loose pages, and gives it whatever is now complete. They come in order.
  void operator()(const Section& section, Printed& printed, bool last);

 private:
  using Pages = std::vector<Page>;

  void add_to_booklet(Pages pages, const std::vector<PageLabel>& labels);
  void finish_booklet(Printed& printed);
  void add_to_pocket(const Section& section, Pages pages, const std::vector<PageLabel>& labels,
                     Printed& printed);
  void finish_pocket(Printed& printed, bool last);
  void add_to_grid(Pages pages, const std::vector<PageLabel>& labels, Printed& printed);
  void finish_grid(Printed& printed, bool last);
  std::string next_ending(bool last);
  void put_out(Page page, std::string ending, Printed& printed) const;

  const Plan& plan_;
  Finish finish_;
  Pages held_;
  Pages backs_;                       // of a grid's pieces
  Value shared_back_;                 // the look of the one that was written last
  const Section* section_ = nullptr;  // of the latest pages
  int finished_ = 0;
};

}  // namespace goblinpress
