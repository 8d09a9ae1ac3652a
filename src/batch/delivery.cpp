#include "batch/delivery.hpp"

#include "batch/interrupt.hpp"

namespace goblinpress {

void Delivery::operator()(int leaf, const Printed& printed) {
  throw_if_interrupted();
  const std::string& title = printed.sheets.front().second;
  refuse_needless_form(leaf, printed);
  // Nothing is made before the first leaf has rolled, so an impossible wish leaves no trace.
  if (leaf == 0 && !listener_.bytes) destination_.make_folder();
  for (const auto& [number, name] : printed.sheets) {
    if (!plan_.leaf(leaf).section->run->repeats) listener_.sheet(number, name);
  }
  for (const std::string& warning : printed.warnings) listener_.warning(warning);
  for (const std::string& bytes : printed.files) {
    open(leaf, &bytes != printed.files.data(), title);
    write(bytes);
    close();
  }
  if (plan_.bound()) bind(leaf, printed, title);
  listener_.progress(leaf + 1, plan_.leaves());
}

void Delivery::refuse_needless_form(int leaf, const Printed& printed) {
  has_inputs_ = has_inputs_ || printed.has_inputs;
  const bool no_other_sort_follows =
      plan_.leaf(leaf).section == plan_.leaf(plan_.leaves() - 1).section;
  if (plan_.request().printing.fillable && !has_inputs_ && no_other_sort_follows) {
    throw UsageError("these sheets have nothing to fill in", "leave out --fillable");
  }
}

void Delivery::open(int leaf, bool back, const std::string& title) {
  path_ = destination_.path_for(leaf, back, title);
  if (!listener_.bytes) file_.emplace(path_);
}

void Delivery::write(std::string_view bytes) {
  file_ ? file_->write(bytes) : listener_.bytes(bytes);
}

void Delivery::close() {
  if (file_) file_->commit();
  listener_.file(path_.string());
}

void Delivery::bind(int leaf, const Printed& printed, const std::string& title) {
  if (leaf == 0) {
    open(leaf, false, title);
    document_.emplace(
        plan_, [this](std::string_view bytes) { write(bytes); }, title, plan_.leaves() - 1);
  }
  document_->add(printed);
  if (leaf + 1 < plan_.leaves()) return;
  document_->finish();
  close();
}

}  // namespace goblinpress
