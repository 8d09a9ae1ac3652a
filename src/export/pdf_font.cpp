#include "export/pdf_font.hpp"

#include <fmt/format.h>

#include <set>
#include <span>

#include "base/random.hpp"
#include "export/cff.hpp"
#include "export/content.hpp"
#include "export/deflate.hpp"
#include "text/characters.hpp"

namespace goblinpress {
namespace {

using Object = HaruObjects::Object;

double thousandths(double ems) {
  return std::round(ems * 1000);
}

// Six capitals that tell one subset from another, then the font's name.
std::string subset_name(const Font& font, const std::vector<std::uint32_t>& glyphs) {
  Stream stream(fmt::format("{} {}", font.name(), fmt::join(glyphs, " ")));
  std::string tag;
  while (tag.size() < 6) tag += static_cast<char>('A' + stream.below(26));
  return tag + "+" + font.postscript_name();
}

// The key of a descriptor that holds a font file, and that file.
using FontProgram = HaruObjects::Entries::value_type;

FontProgram truetype_program(HaruObjects& pdf, const std::string& file) {
  return {"FontFile2",
          pdf.stream({{"Length1", pdf.number(static_cast<double>(file.size()))}}, deflated(file))};
}

FontProgram cff_program(HaruObjects& pdf, const std::string& subtype, const std::string& file) {
  return {"FontFile3", pdf.stream({{"Subtype", pdf.name(subtype)}}, deflated(file))};
}

Object descriptor(HaruObjects& pdf, const Font& font, const std::string& name,
                  const FontProgram& program, int flags) {
  return pdf.shared(pdf.dictionary({{"Type", pdf.name("FontDescriptor")},
                                    {"FontName", pdf.name(name)},
                                    {"Flags", pdf.number(flags)},
                                    {"FontBBox", pdf.numbers({-500, -400, 1500, 1100})},
                                    {"ItalicAngle", pdf.number(0)},
                                    {"Ascent", pdf.number(thousandths(font.cap_height() * 1.3))},
                                    {"Descent", pdf.number(-thousandths(font.cap_height() * .35))},
                                    {"CapHeight", pdf.number(thousandths(font.cap_height()))},
                                    {"StemV", pdf.number(80)},
                                    program}));
}

std::string to_unicode(const TextMap& texts) {
  constexpr std::size_t most_in_block = 100;
  std::vector<std::string> lines;
  for (const auto& [glyph, text] : texts.entries()) {
    if (!text.empty()) lines.push_back(fmt::format("<{:04X}> <{}>\n", glyph, utf16_hex(text)));
  }
  std::string map =
      "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
      "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
      "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
  for (std::span<const std::string> rest = lines; !rest.empty();) {
    const auto block = rest.first(std::min(rest.size(), most_in_block));
    map += fmt::format("{} beginbfchar\n{}endbfchar\n", block.size(), fmt::join(block, ""));
    rest = rest.subspan(block.size());
  }
  return map + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
}

// The alphabet starts at the space.
Object named_encoding(HaruObjects& pdf, std::u32string_view alphabet) {
  std::vector<Object> names{pdf.number(U' ')};
  for (const char32_t character : alphabet) names.push_back(pdf.name(glyph_name(character)));
  return pdf.dictionary(
      {{"BaseEncoding", pdf.name("WinAnsiEncoding")}, {"Differences", pdf.array(names)}});
}

}  // namespace

void embed_glyphs(HaruObjects& pdf, const Font& font, const std::vector<TextMap>& maps,
                  const std::vector<Object>& dictionaries) {
  constexpr int symbolic = 4;
  std::set<std::uint32_t> used;
  for (const TextMap& map : maps) {
    for (const auto& [glyph, text] : map.entries()) used.insert(glyph);
  }
  const std::vector<std::uint32_t> glyphs(used.begin(), used.end());
  std::vector<Object> widths;
  for (const std::uint32_t glyph : glyphs) {
    widths.insert(widths.end(),
                  {pdf.number(glyph), pdf.numbers({thousandths(font.advance(glyph))})});
  }
  const std::string name = subset_name(font, glyphs);
  Object system = pdf.dictionary({{"Registry", pdf.ascii("Adobe")},
                                  {"Ordering", pdf.ascii("Identity")},
                                  {"Supplement", pdf.number(0)}});
  const bool cff = font.has_cff_outlines();
  const FontProgram program =
      cff ? cff_program(pdf, "CIDFontType0C", cff_by_glyph(font, name, glyphs))
          : truetype_program(pdf, font.subset(glyphs, {}));
  Object descendant = pdf.shared(
      pdf.dictionary({{"Type", pdf.name("Font")},
                      {"Subtype", pdf.name(cff ? "CIDFontType0" : "CIDFontType2")},
                      {"BaseFont", pdf.name(name)},
                      {"CIDSystemInfo", system},
                      {"W", pdf.array(widths)},
                      {"FontDescriptor", descriptor(pdf, font, name, program, symbolic)}}));
  if (!cff) HaruObjects::set(descendant, {{"CIDToGIDMap", pdf.name("Identity")}});
  for (std::size_t i = 0; i < maps.size(); ++i) {
    HaruObjects::set(dictionaries[i],
                     {{"Type", pdf.name("Font")},
                      {"Subtype", pdf.name("Type0")},
                      {"BaseFont", pdf.name(name)},
                      {"Encoding", pdf.name("Identity-H")},
                      {"DescendantFonts", pdf.array({descendant})},
                      {"ToUnicode", pdf.stream({}, deflated(to_unicode(maps[i])))}});
  }
}

Object embed_alphabet(HaruObjects& pdf, const Font& font) {
  constexpr int nonsymbolic = 32;
  // WinAnsi is Latin-1, but for these at 128 to 159.
  constexpr std::u32string_view punctuation = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
  std::u32string alphabet;
  std::vector<double> widths;
  for (char32_t code = 32; code < 256; ++code) {
    alphabet += code >= 128 && code < 160 ? punctuation[code - 128] : code;
    widths.push_back(thousandths(font.advance(font.glyph_for(alphabet.back()))));
  }
  const std::string name = subset_name(font, {});
  const bool cff = font.has_cff_outlines();
  const FontProgram program =
      cff ? cff_program(pdf, "Type1C", cff_by_name(font, name, each_once(alphabet)))
          : truetype_program(pdf, font.subset({}, alphabet));
  return pdf.shared(pdf.dictionary(
      {{"Type", pdf.name("Font")},
       {"Subtype", pdf.name(cff ? "Type1" : "TrueType")},
       {"BaseFont", pdf.name(name)},
       {"Encoding", cff ? named_encoding(pdf, alphabet) : pdf.name("WinAnsiEncoding")},
       {"FirstChar", pdf.number(32)},
       {"LastChar", pdf.number(255)},
       {"Widths", pdf.numbers(widths)},
       {"FontDescriptor", descriptor(pdf, font, name, program, nonsymbolic)}}));
}

}  // namespace goblinpress
