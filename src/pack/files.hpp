// A pack's files, as bytes. Where they come from is a front's business.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/problems.hpp"

namespace goblinpress {

constexpr std::string_view manifest_path = "pack.toml";
constexpr std::string_view images_folder = "images/";
constexpr std::array<std::string_view, 4> image_extensions{".svg", ".png", ".jpg", ".jpeg"};
constexpr std::string_view text_folder = "text/";

// What the readers take. Whatever writes a file to be read again keeps within these.
constexpr std::size_t largest_file = std::size_t{16} << 20;
constexpr std::size_t largest_image_file = std::size_t{64} << 20;
constexpr int deepest_in_file = 250;
constexpr std::size_t most_values_in_file = 25'000'000;

Error nested_too_deep(const Place& place);
Error too_many_values(const Place& place);

struct File {
  std::string path;  // from the pack's root, such as "tables/seeds.toml"
  std::string_view bytes;
  std::shared_ptr<const std::string> owner;  // empty where the bytes are part of the program
  std::string folder{};                      // the pack's, as the user named it
  std::string_view preparsed{};              // of built-in TOML

  // As messages name it.
  std::string name() const;
  // In lower case, with its dot.
  std::string extension() const;
  bool built_in() const { return !owner; }
  bool in_same_pack(const File& other) const {
    return folder == other.folder && built_in() == other.built_in();
  }
};

// By its name.
bool is_spreadsheet(const std::string& path);
// By its extension.
bool is_image_file(std::string_view name);
File file_of(std::string path, std::string bytes);
// With no zero byte, either.
bool is_utf8_text(std::string_view bytes);
// Without a byte-order mark. It must be UTF-8.
std::string_view text_of(const File& file);

}  // namespace goblinpress
