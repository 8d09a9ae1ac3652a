// A file that holds several printouts: a PDF, Markdown or saved sheets.
#pragma once

#include "engine/plan.hpp"
#include "export/render.hpp"

namespace goblinpress {

// What tells one of a printout's pages from the others.
struct PageLabel {
  int index = 0;        // from 1, where its sheets have several pieces
  std::string title{};  // of the piece, if it has the page to itself
  bool back = false;
  std::optional<std::string> ending{};  // of its file's name, if it was assembled
  bool shared = false;                  // it is the back of all the sheets of a run
};

struct PrintedFile {
  std::string bytes;
  PageLabel label{};
  std::shared_ptr<const Board> board{};  // if it shows one and nothing else
};

// A printout, taken as far as a worker can take it.
struct Printed {
  std::vector<std::pair<int, std::string>> sheets;  // numbers and titles
  std::vector<Diagnostic> warnings;
  Bookmark bookmark;
  bool has_inputs = false;
  std::vector<PreparedPage> prepared;  // for a PDF: each front, and any back
  std::optional<PreparedPage> blank;   // to go first, if a front would fall on the paper's back
  std::vector<PageLabel> loose;        // one for each of those, while they wait for an Assembler
  std::string text;                    // for Markdown and saved sheets
  std::size_t bulk = 0;                // of the sheet behind that text
  std::vector<PrintedFile> files;      // whole files, where the printout has its own
};

class Document {
 public:
  // `following` counts the printouts that will follow the one with this title.
  Document(const Plan& plan, Sink sink, const std::string& title, int following);

  void add(const Printed& printed);
  void finish();
  // False once saved sheets have outgrown what the program reads.
  bool readable() const;

 private:
  void write(std::string_view bytes);

  Sink sink_;
  std::unique_ptr<PdfWriter> pdf_;
  std::string_view between_ = "\n";
  std::string_view closing_;
  bool empty_ = true;
  std::size_t pages_ = 0;
  std::size_t bytes_ = 0;
  std::size_t bulk_ = 0;
};

}  // namespace goblinpress
