#include "pack/files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>

#include "base/words.hpp"

namespace goblinpress {

Error nested_too_deep(const Place& place) {
  return {place, fmt::format("values may nest at most {} deep", deepest_in_file)};
}

Error too_many_values(const Place& place) {
  return {place,
          fmt::format("a file may hold at most {} values", fmt::group_digits(most_values_in_file)),
          "split it into smaller files"};
}

std::string File::name() const {
  return (std::filesystem::path(folder) / path).string();
}

std::string File::extension() const {
  return lower(std::filesystem::path(path).extension().string());
}

bool is_spreadsheet(const std::string& path) {
  const std::string extension = lower(std::filesystem::path(path).extension().string());
  return extension == ".csv" || extension == ".tsv" || extension == ".txt";
}

bool is_image_file(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot != std::string_view::npos &&
         std::ranges::count(image_extensions, lower(name.substr(dot))) > 0;
}

File file_of(std::string path, std::string bytes) {
  auto owner = std::make_shared<const std::string>(std::move(bytes));
  return {std::move(path), *owner, owner};
}

bool is_utf8_text(std::string_view bytes) {
  return is_utf8(bytes) && bytes.find('\0') == std::string_view::npos;
}

std::string_view text_of(const File& file) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (!is_utf8_text(file.bytes)) {
    throw Error(fmt::format("'{}' is not UTF-8 text", file.name()),
                "save it again with the encoding UTF-8");
  }
  return file.bytes.substr(file.bytes.starts_with(mark) ? mark.size() : 0);
}

}  // namespace goblinpress
