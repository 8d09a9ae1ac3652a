#pragma once

#include "base/budget.hpp"
#include "engine/assembler.hpp"
#include "engine/own_keys.hpp"
#include "export/pdf_page.hpp"
#include "layout/composer.hpp"

namespace goblinpress {

// With all that is to be set on it, and with its record if that is wanted.
Value sheet_of(const Run& run, int number, bool recorded, std::vector<Diagnostic>& warnings);

// Rolls, sets and encodes printouts. Each thread has a copy, and copies share their caches.
class Worker {
 public:
  Worker(const Design& design, const Plan& plan);
  Printed operator()(int index);
  // It finishes its pages through this worker.
  Assembler assembler();

 private:
  struct Piece : SheetPiece {
    std::size_t owner;            // among the printout's sheets
    std::optional<Page> front{};  // of one that is a page of a flow, and so is set already
  };

  template <class Work>
  auto on_budget_of(std::size_t sheet, Work work);
  void print(const Printout& printout, List& sheets, Printed& printed);
  void print_pages(const Section& section, const List& sheets, Printed& printed);
  void print_packed(const Printout& printout, const PackedSheet& paper, const List& sheets,
                    Printed& printed);
  PrintedFile file_of_back(const Section& section, const Value& sheet, Printed& printed);
  void add_footer(const Section& section, const Box& footer, const Piece& piece, Page& page,
                  Printed& printed);
  std::vector<Piece> flowed(const Section& section, const std::vector<Piece>& pieces,
                            Printed& printed);
  std::vector<Page> set_pages(const Section& section, const Box& box, const Piece& piece,
                              const Edges& margin, Size size, Printed& printed);
  Page set(const Section& section, const Box& box, const Piece& piece, const Edges& margin,
           Size size, Printed& printed);
  void finish_page(const Section& section, Page page, PageLabel label, Printed& printed);
  void encode_page(Page page, PageLabel label, Printed& printed);

  const Design& design_;
  const Plan& plan_;
  Composer composer_;
  PdfEncoder encoder_;
  Record job_;
  OwnKeys own_keys_;
  std::vector<Allowance> left_;         // to each sheet of the printout in hand
  std::int64_t bytes_spent_ = 0;        // by them all
  std::vector<int> numbers_;            // theirs
  std::optional<std::size_t> in_hand_;  // which of them is being worked on
};

}  // namespace goblinpress
