#pragma once

#include "batch/destination.hpp"
#include "batch/document.hpp"
#include "batch/output_file.hpp"

namespace goblinpress {

// Takes a plan's leaves in order, and writes them out.
class Delivery {
 public:
  Delivery(const Plan& plan, const Listener& listener)
      : plan_(plan), listener_(listener), destination_(plan) {}

  void operator()(int leaf, const Printed& printed);

 private:
  void refuse_needless_form(int leaf, const Printed& printed);
  void open(int leaf, bool back, const std::string& title);
  void write(std::string_view bytes);
  void close();
  void bind(int leaf, const Printed& printed, const std::string& title);

  const Plan& plan_;
  const Listener& listener_;
  Destination destination_;
  bool has_inputs_ = false;
  std::filesystem::path path_;
  std::optional<OutputFile> file_;
  std::optional<Document> document_;
};

}  // namespace goblinpress
