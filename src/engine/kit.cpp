#include "engine/kit.hpp"

#include <algorithm>
#include <filesystem>

#include "base/words.hpp"
#include "engine/plan.hpp"

namespace goblinpress {
namespace {

// Short enough that several fit in one name.
std::string path_words(const Value& value) {
  constexpr std::size_t most_bytes = 60;
  std::u32string letters = decode(slug(lower(value.shown())));
  while (encode(letters).size() > most_bytes || letters.ends_with(U'-')) letters.pop_back();
  return letters.empty() ? "unnamed" : encode(letters);
}

// The format, once the path is known to be one that works on any system and in a ZIP archive.
std::string format_of_path(const Pattern& pattern, const Place& place) {
  std::string written;
  for (const auto& [literal, slot] : pattern.pieces()) written += literal + (slot ? "_" : "");
  const std::filesystem::path path(written);
  const auto is_odd = [](unsigned char c) {
    return c < ' ' ||
           std::string_view(R"(\:*?"<>|)").find(static_cast<char>(c)) != std::string::npos;
  };
  const auto leads_away = [](const std::filesystem::path& part) {
    return part == "/" || part == "." || part == "..";
  };
  if (std::ranges::any_of(written, is_odd) || std::ranges::any_of(path, leads_away) ||
      written.find("//") != std::string::npos) {
    throw Error(place, "a kit's path must stay inside the kit's folder, on any system",
                R"(write it like "cards/{name}.png", with no .. and none of \ : * ? " < > |)");
  }
  std::vector<std::string> endings = format_names();
  for (std::string& name : endings) name.insert(0, ".");
  if (std::ranges::count(endings, path.extension().string()) == 0)
    throw Error(place, "this path does not tell the format", "end it in " + listed(endings, "or"));
  return path.extension().string().substr(1);
}

}  // namespace

KitFile::KitFile(const Value& source)
    : place(source.place()),
      kind(source.get("kind", "").text()),
      condition(source.get("if", true)),
      path(source.at("path")),
      format(format_of_path(path, place)),
      board(source.get("board", false).boolean()),
      fillable(source.get("fillable", false).boolean()) {
  constexpr int shortest_message = 20;
  source.allow_only({"kind", "layout", "if", "path", "dpi", "board", "fillable", "longest"});
  if (const Value* name = source.find("layout")) layout = name->text();
  if (const Value* written = source.find("dpi")) dpi = Expression(*written);
  if (const Value* written = source.find("longest"))
    longest = written->integer_between(shortest_message, longest_text);
  const auto only_for = [&](const std::string& key, const std::vector<std::string>& formats) {
    if (source.find(key) != nullptr && std::ranges::count(formats, format) == 0)
      throw Error(place, "`" + key + "` is for " + listed(formats, "and") + " files only");
  };
  only_for("dpi", {"png", "dd2vtt"});
  only_for("board", {"png", "svg"});
  only_for("fillable", {"pdf"});
  only_for("longest", {"md"});
}

std::string KitFile::path_in(const Scope& scope) const {
  std::string filled;
  for (const auto& [literal, slot] : path.pieces())
    filled += literal + (slot ? path_words(slot->evaluate(scope)) : "");
  return filled;
}

Request KitFile::request_for(const Request& whole, const Value& sheet, const Scope& scope) const {
  Request request;
  request.runs.push_back({sheet.at("kind").text(),
                          layout,
                          static_cast<int>(sheet.at("number").integer()),
                          1,
                          [sheet](int /*number*/) { return sheet; },
                          {}});
  request.seed = whole.seed;
  request.format = format;
  request.split = true;
  request.cancel = whole.cancel;
  request.now = whole.now;
  Printing& printing = request.printing;
  printing.paper = whole.printing.paper;
  printing.theme = whole.printing.theme;
  printing.options = whole.printing.options;
  printing.board = board;
  printing.fillable = fillable;
  if (dpi)
    printing.dpi =
        at_place(place, [&] { return dpi->evaluate(scope).integer_between(1, most_dpi); });
  return request;
}

Kit::Kit(const Definition& definition) {
  const Value source = definition.value();
  source.allow_only({"label", "files"});
  label = source.get("label", "Kit").text();
  for (const Value& each : source.at("files").list()) files.emplace_back(each);
}

std::vector<const KitFile*> Kit::files_for(const std::string& kind) const {
  const bool named = std::ranges::count(files, kind, &KitFile::kind) > 0;
  std::vector<const KitFile*> found;
  for (const KitFile& file : files) {
    if (named ? file.kind == kind : file.kind.empty()) found.push_back(&file);
  }
  return found;
}

Kit kit_named(const Pack& pack, const std::string& bundle, const Place& place) {
  if (const Definition* found = pack.find("kit", bundle)) return Kit(*found);
  throw for_lack_of(
      bundle, Error(place, "no kit '" + bundle + "'", "add [kit." + bundle + "] to pack.toml"));
}

}  // namespace goblinpress
