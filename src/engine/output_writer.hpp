#pragma once

#include "engine/document.hpp"
#include "engine/file_names.hpp"

namespace goblinpress {

// Takes a plan's printouts in order, and hands their files to the receiver.
class OutputWriter {
 public:
  OutputWriter(const Plan& plan, Receiver& receiver)
      : plan_(plan), receiver_(receiver), names_(plan) {}

  void operator()(int printout, const Printed& printed);

 private:
  void refuse_needless_form(int printout, const Printed& printed);
  void warn_if_unreadable();
  void open(int printout, const PageLabel& label, const std::string& title);
  void bind(int printout, const Printed& printed, const std::string& title);

  const Plan& plan_;
  Receiver& receiver_;
  FileNames names_;
  std::set<std::string> said_once_;
  bool has_inputs_ = false;
  bool warned_of_size_ = false;
  std::optional<Document> document_;
};

}  // namespace goblinpress
