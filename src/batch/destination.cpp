#include "batch/destination.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/words.hpp"

namespace goblinpress {
namespace {

namespace fs = std::filesystem;

// In the order of Format.
const std::vector<std::string> format_names{"pdf", "png", "svg", "json"};

std::optional<Format> format_named(const std::string& name) {
  const auto found = std::ranges::find(format_names, lower(name));
  if (found == format_names.end()) return std::nullopt;
  return static_cast<Format>(found - format_names.begin());
}

const std::string& name_of(Format format) {
  return format_names[static_cast<std::size_t>(format)];
}

Format choose_format(const Request& request) {
  const std::string path = request.output.value_or("-");
  const std::string extension = fs::path(path).extension().string();
  const auto told = format_named(extension.empty() ? "" : extension.substr(1));
  if (request.format) {
    const auto asked = format_named(*request.format);
    if (!asked)
      throw UsageError("no format '" + *request.format + "'",
                       "choose " + listed(format_names, "or"));
    if (told && told != asked) {
      throw UsageError(
          fmt::format("--format {} disagrees with the name '{}'", *request.format, path),
          "leave out --format, or change the name");
    }
    return *asked;
  }
  if (!told && path != "-" && !request.split) {
    throw UsageError(fmt::format("the name '{}' does not tell the format", path),
                     fmt::format("end it in {}, add --format, or add --split if it is a folder",
                                 listed(format_names, "or")));
  }
  return told.value_or(Format::pdf);
}

fs::path default_path(const Request& request, Format format) {
  const std::string seed = slug(request.seed);
  return request.stem + (seed.empty() ? "" : "-" + seed) +
         (request.split ? "" : "." + name_of(format));
}

int divide_up(int a, int b) {
  return (a + b - 1) / b;
}

std::string padded(int number, int last) {
  return fmt::format("{:0{}}", number, std::to_string(last).size());
}

}  // namespace

Destination::Destination(const Request& request, int sheets_per_page)
    : request_(request),
      format_(choose_format(request)),
      path_(request.output ? fs::path(*request.output) : default_path(request, format_)),
      sheets_per_file_(format_ == Format::png || format_ == Format::svg ? sheets_per_page
                                                                        : request.count) {
  if (request.split) sheets_per_file_ = 1;
  if (path_.empty()) throw UsageError("-o needs a name");
  if (request.dpi && format_ != Format::png) {
    throw UsageError("--dpi is for PNG only, and this is " + upper(name_of(format_)),
                     "leave it out, or add --format png");
  }
  if (format_ == Format::pdf && divide_up(sheets_per_file_, sheets_per_page) > most_pdf_pages) {
    throw UsageError("one PDF holds at most 30,000 pages",
                     "add --split, or print in parts with --start");
  }
  if (path_ != "-") return;
  if (request.split || sheets_per_file_ < request.count) {
    throw UsageError("standard output takes one file, and this makes one for each " +
                         std::string(request.split ? "sheet" : "page"),
                     "give -o a name");
  }
  if ((format_ == Format::pdf || format_ == Format::png) && isatty(STDOUT_FILENO) != 0) {
    throw UsageError("a terminal cannot show " + upper(name_of(format_)),
                     "redirect the output, or give -o a name");
  }
}

fs::path Destination::path_for(int number, const std::string& title) const {
  const int last = request_.start + request_.count - 1;
  if (request_.split) {
    const std::string name = slug(lower(title));
    return path_ / fmt::format("{}{}.{}", padded(number, last), name.empty() ? "" : "-" + name,
                               name_of(format_));
  }
  if (sheets_per_file_ >= request_.count) return path_;
  const std::string label = sheets_per_file_ == 1
                                ? padded(number, last)
                                : padded((number - request_.start) / sheets_per_file_ + 1,
                                         divide_up(request_.count, sheets_per_file_));
  return path_.parent_path() /
         fmt::format("{}-{}{}", path_.stem().string(), label, path_.extension().string());
}

void Destination::make_folder() const {
  std::error_code error;
  if (request_.split) fs::create_directories(path_, error);
  if (error)
    throw Error(fmt::format("cannot make the folder '{}': {}", path_.string(), error.message()));
}

}  // namespace goblinpress
