// Which files a request makes, in which format and under which names.
#pragma once

#include <filesystem>

#include "batch/request.hpp"

namespace goblinpress {

enum class Format { pdf, png, svg, json };

class Destination {
 public:
  // Refuses options that cannot work together.
  Destination(const Request& request, int sheets_per_page);

  Format format() const { return format_; }
  int sheets_per_file() const { return sheets_per_file_; }
  // For the file that starts with this sheet.
  std::filesystem::path path_for(int number, const std::string& title) const;
  void make_folder() const;

 private:
  const Request& request_;
  Format format_;
  std::filesystem::path path_;
  int sheets_per_file_;
};

}  // namespace goblinpress
