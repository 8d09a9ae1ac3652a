#include "engine/document.hpp"

#include "sheet/saved.hpp"

namespace goblinpress {

Document::Document(const Plan& plan, Sink sink, const std::string& title, int following)
    : sink_(std::move(sink)) {
  const std::string& seed = plan.request().seed;
  if (plan.format() != Format::pdf) {
    if (plan.format() == Format::md) return;
    const SavedSyntax& syntax = plan.format() == Format::json ? saved_json : saved_toml;
    Record others = plan.request().others;
    if (const Record& chosen = plan.request().printing.chosen; !chosen.empty())
      others.emplace_back(print_key, chosen);
    write(syntax.opening(seed, others));
    bulk_ = Value(others).bulk();
    between_ = syntax.between;
    closing_ = syntax.closing;
    return;
  }
  const DocumentInfo info{following == 0 ? title : title + " and more", "Seed: " + seed,
                          "Goblinpress " GOBLINPRESS_VERSION, plan.request().now(),
                          plan.language()};
  pdf_ = plan.cairo() ? cairo_pdf(sink_, info) : haru_pdf(sink_, info);
}

void Document::add(const Printed& printed) {
  if (printed.blank && pages_ % 2 == 1) {
    pdf_->add(*printed.blank, {});
    ++pages_;
  }
  pages_ += printed.prepared.size();
  for (const PreparedPage& ready : printed.prepared)
    pdf_->add(ready, &ready == printed.prepared.data() ? printed.bookmark : Bookmark{});
  if (!pdf_) write(std::string(empty_ ? "" : between_) + printed.text);
  bulk_ += printed.bulk;
  empty_ = false;
}

void Document::write(std::string_view bytes) {
  bytes_ += bytes.size();
  sink_(bytes);
}

bool Document::readable() const {
  return bulk_ == 0 || can_be_read_again(bytes_ + closing_.size(), bulk_);
}

void Document::finish() {
  pdf_ ? pdf_->finish() : sink_(closing_);
}

}  // namespace goblinpress
