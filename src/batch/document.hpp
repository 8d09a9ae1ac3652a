// A file that holds several leaves: a PDF, or saved sheets.
#pragma once

#include "batch/plan.hpp"
#include "render/render.hpp"

namespace goblinpress {

// A leaf, taken as far as a worker can take it.
struct Printed {
  std::vector<std::pair<int, std::string>> sheets;  // numbers and titles
  std::vector<std::string> warnings;
  Bookmark bookmark;
  bool has_inputs = false;
  std::vector<Proof> proofs;       // for a PDF: the front, and any back
  std::string text;                // for saved sheets
  std::vector<std::string> files;  // whole files, where the leaf has its own
};

class Document {
 public:
  // `others` counts the leaves that will follow the one with this title.
  Document(const Plan& plan, Sink sink, const std::string& title, int others);

  void add(const Printed& printed);
  void finish();

 private:
  Sink sink_;
  std::unique_ptr<PdfWriter> pdf_;
  std::string_view between_ = "\n";
  std::string_view closing_;
  bool empty_ = true;
};

}  // namespace goblinpress
