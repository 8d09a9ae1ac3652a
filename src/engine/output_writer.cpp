#include "engine/output_writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "sheet/saved.hpp"

namespace goblinpress {

void OutputWriter::operator()(int printout, const Printed& printed) {
  plan_.request().cancel.check();
  const std::string& title = printed.sheets.front().second;
  refuse_needless_form(printout, printed);
  // Nothing is made before the first printout has rolled, so an impossible request leaves no trace.
  if (printout == 0 && plan_.request().split) receiver_.folder(names_.folder().string());
  const Printout held = plan_.printout(printout);
  for (std::size_t i = 0; i < printed.sheets.size(); ++i) {
    const auto& [number, name] = printed.sheets[i];
    if (!held.sheets[i].section->run->repeats) receiver_.sheet(number, name);
  }
  for (const Diagnostic& warning : printed.warnings) {
    // What a picture lacks, it lacks on every sheet.
    if (warning.code != Code::not_drawn || said_once_.insert(warning.text()).second)
      receiver_.warning(warning);
  }
  for (const PrintedFile& file : printed.files) {
    open(printout, file.label, title);
    receiver_.write(file.bytes);
    receiver_.close();
  }
  if (plan_.bound()) bind(printout, printed, title);
  receiver_.progress(printout + 1, plan_.printouts());
}

void OutputWriter::refuse_needless_form(int printout, const Printed& printed) {
  has_inputs_ = has_inputs_ || printed.has_inputs;
  const int last = plan_.printouts() - 1;
  const Printout held = plan_.printout(printout);
  const bool no_other_sort_follows = held.packed || plan_.assembles()
                                         ? printout == last
                                         : &held.section() == &plan_.printout(last).section();
  const Printing& printing = plan_.request().printing;
  if (printing.fillable && !printing.optional.contains("fillable") && !has_inputs_ &&
      no_other_sort_follows) {
    throw UsageError("these sheets have nothing to fill in",
                     "leave out " + option_name("fillable"));
  }
}

// They may be meant for some other program, so they are written all the same.
void OutputWriter::warn_if_unreadable() {
  if (document_->readable() || std::exchange(warned_of_size_, true)) return;
  receiver_.warning(
      {{},
       fmt::format("these sheets are too much for a file that can be read again, which has at most "
                   "{} MB and {} values",
                   largest_saved_file >> 20, fmt::group_digits(most_values_in_file)),
       "add " + option_name("split") + ", or save them in parts with " + option_name("start"),
       Code::notice,
       Severity::warning});
}

void OutputWriter::open(int printout, const PageLabel& label, const std::string& title) {
  receiver_.open(names_.path_for(printout, label, title).string(), plan_.format());
}

void OutputWriter::bind(int printout, const Printed& printed, const std::string& title) {
  if (printout == 0) {
    open(printout, {}, title);
    document_.emplace(
        plan_, [this](std::string_view bytes) { receiver_.write(bytes); }, title,
        plan_.printouts() - 1);
  }
  at_place(plan_.printout(printout).section().layout->body.place, [&] { document_->add(printed); });
  warn_if_unreadable();
  if (printout + 1 < plan_.printouts()) return;
  document_->finish();
  receiver_.close();
}

}  // namespace goblinpress
