#include "routes/reply.hpp"

#include <filesystem>
#include <map>

namespace goblinpress {

const Wording& route_wording() {
  static const Wording wording{
      [](const std::string& name) { return name == "count" ? "the count" : "--" + name; }};
  return wording;
}

std::string media_type(const std::string& file_name) {
  static const std::map<std::string, std::string> types{
      {".css", "text/css; charset=utf-8"},
      {".dd2vtt", "application/json"},
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".md", "text/markdown; charset=utf-8"},
      {".pdf", "application/pdf"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".toml", "application/toml"},
      {".ttf", "font/ttf"},
      {".zip", "application/zip"},
  };
  return types.at(std::filesystem::path(file_name).extension().string());
}

}  // namespace goblinpress
