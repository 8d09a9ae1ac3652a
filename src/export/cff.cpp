// The format is in Adobe's Technical Notes 5176 and 5177.
#include "export/cff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace goblinpress {
namespace {

// A font's own strings are numbered after the standard ones.
constexpr int first_own_string = 391;

enum class DictKey {
  font_box = 5,
  charset = 15,
  char_strings = 17,
  private_dict = 18,
  nominal_width = 21,
  registry = 0xC1E,
  cid_count = 0xC22,
  font_dicts = 0xC24,
  font_dict_choice = 0xC25,
};

std::string in_bytes(std::int64_t number, int count) {
  std::string bytes;
  while (count-- > 0) bytes += static_cast<char>(number >> 8 * count);
  return bytes;
}

std::string cff_index(const std::vector<std::string>& items) {
  std::string out = in_bytes(std::ssize(items), 2);
  if (items.empty()) return out;
  std::string data;
  out += '\4' + in_bytes(1, 4);
  for (const std::string& item : items) out += in_bytes(std::ssize(data += item) + 1, 4);
  return out + data;
}

// Every number takes five bytes, so a dictionary's size does not depend on the offsets in it.
std::string dict_entry(DictKey key, std::initializer_list<std::int64_t> numbers) {
  std::string out;
  for (const std::int64_t number : numbers) out += '\x1D' + in_bytes(number, 4);
  const int code = static_cast<int>(key);
  return out + in_bytes(code, code > 0xFF ? 2 : 1);
}

// In thousandths of an em, rounded so that the steps between points add up exactly.
double in_thousandths(double ems) {
  constexpr double furthest = 16'000;
  return std::round(std::clamp(ems * 1000, -furthest, furthest) * 16) / 16;
}

std::string outline_number(double number) {
  if (number != std::floor(number)) return '\xFF' + in_bytes(std::llround(number * 0x10000), 4);
  const auto whole = static_cast<int>(number);
  return std::abs(whole) <= 107 ? in_bytes(whole + 139, 1) : '\x1C' + in_bytes(whole, 2);
}

std::string char_string(const Font& font, std::uint32_t glyph) {
  constexpr std::string_view move_line_curve = "\x15\x05\x08";
  constexpr char end = 14;
  const Path path = font.outline(glyph);
  std::string out = outline_number(std::round(in_thousandths(font.advance(glyph))));
  Point pen;
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::close) continue;
    for (int count = Path::points_of(verb); count > 0; --count, ++point) {
      const Point next{in_thousandths(point->x), in_thousandths(-point->y)};
      out += outline_number(next.x - pen.x) + outline_number(next.y - pen.y);
      pen = next;
    }
    out += move_line_curve[static_cast<int>(verb)];
  }
  return out + end;
}

struct CffContents {
  bool cid_keyed = false;
  std::vector<std::string> strings;
  // After the box for a missing character: each glyph, and its CID or the number of its name.
  std::vector<std::pair<std::uint32_t, std::int64_t>> glyphs;
};

std::string cff_file(const Font& font, const std::string& name, const CffContents& contents) {
  std::string charset(1, '\0');
  std::vector<std::string> outlines{char_string(font, 0)};
  for (const auto& [glyph, key] : contents.glyphs) {
    charset += in_bytes(key, 2);
    outlines.push_back(char_string(font, glyph));
  }
  // All that the top dictionary points to, where the first of it is at `start`.
  const auto laid_out = [&](std::int64_t start) {
    std::string rest;
    const auto place = [&](const std::string& part) {
      return start + std::ssize(rest += part) - std::ssize(part);
    };
    const std::string own = dict_entry(DictKey::nominal_width, {0});
    std::string top = dict_entry(DictKey::private_dict, {std::ssize(own), place(own)});
    if (contents.cid_keyed) {
      const std::int64_t dicts = place(cff_index({top}));
      // One range, in which every glyph takes the one dictionary.
      const std::int64_t choice =
          place('\3' + in_bytes(1, 2) + in_bytes(0, 3) + in_bytes(std::ssize(outlines), 2));
      const std::int64_t last = contents.glyphs.empty() ? 0 : contents.glyphs.back().second;
      top = dict_entry(DictKey::registry, {first_own_string, first_own_string + 1, 0}) +
            dict_entry(DictKey::cid_count, {last + 1}) + dict_entry(DictKey::font_dicts, {dicts}) +
            dict_entry(DictKey::font_dict_choice, {choice});
    }
    top += dict_entry(DictKey::font_box, {-500, -400, 1500, 1100});
    top += dict_entry(DictKey::charset, {place(charset)});
    top += dict_entry(DictKey::char_strings, {place(cff_index(outlines))});
    const std::string head = in_bytes(0x01000404, 4) + cff_index({name}) + cff_index({top}) +
                             cff_index(contents.strings) + cff_index({});
    return std::pair(head, rest);
  };
  const auto [head, rest] = laid_out(std::ssize(laid_out(0).first));
  return head + rest;
}

}  // namespace

std::string cff_by_glyph(const Font& font, const std::string& name,
                         const std::vector<std::uint32_t>& glyphs) {
  CffContents contents{true, {"Adobe", "Identity"}, {}};
  for (const std::uint32_t glyph : glyphs) {
    if (glyph != 0) contents.glyphs.emplace_back(glyph, glyph);
  }
  return cff_file(font, name, contents);
}

std::string cff_by_name(const Font& font, const std::string& name, std::u32string_view characters) {
  CffContents contents;
  for (const char32_t character : characters) {
    contents.glyphs.emplace_back(font.glyph_for(character),
                                 first_own_string + std::ssize(contents.strings));
    contents.strings.push_back(glyph_name(character));
  }
  return cff_file(font, name, contents);
}

std::string glyph_name(char32_t character) {
  return fmt::format("uni{:04X}", static_cast<std::uint32_t>(character));
}

}  // namespace goblinpress
