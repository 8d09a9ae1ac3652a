// A display list as the operators of a PDF content stream.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "export/path_writer.hpp"
#include "export/structure.hpp"
#include "export/text_map.hpp"

namespace goblinpress {

// The text that each glyph of each font stands for.
using GlyphTexts = std::map<const Font*, TextMaps>;

// The name among a page's resources of a font with one of its text maps.
std::string resource_name(const Font& font, std::size_t map = 0);
std::string form_name(std::size_t number);
// The operator that sets a colour, with its operands.
std::string color_operator(Color color, bool cmyk, bool stroking);
// As PDF's hexadecimal strings have it.
std::string utf16_hex(std::string_view text);

class Content {
 public:
  struct Host {
    bool cmyk = false;
    GlyphTexts& glyphs;
    // Gives the number of the form that holds a recurring drawing. Without it they are written out.
    std::function<std::size_t(const std::shared_ptr<const Drawing>&)> form_for;
    std::function<void(const Input&, const Transform&)> add_input;
    std::function<void(const std::shared_ptr<const Image>&)> use_image{};
    StructureBuilder* structure = nullptr;  // without it, nothing is marked
  };

  // `place` takes the drawing to the stream's own space, where a whole number is so many units.
  static void write(Operators& out, const Drawing& drawing, const Transform& place,
                    const Host& host, double unit = freehand_grain);

 private:
  struct State {
    Transform transform;
    std::optional<Color> fill;
    std::optional<Color> stroke;
    Point origin{};               // to which paths have moved the stream's own
    bool freehand = false;        // whole numbers will do
    const Stroke* pen = nullptr;  // whose width and dashes are set
    double pen_scale = 0;
    std::pair<const Font*, std::size_t> font{};  // with its map
  };

  // The stretch of marked content that is open. A whole one is a figure or an artifact, and nothing
  // inside it is marked again.
  enum class Marked { none, decoration, text, whole };

  Content(Operators& out, const Host& host, const Transform& place, double unit);
  void add(const Drawing& drawing);
  void add_marks(const Drawing& drawing);
  void begin_decoration();
  void begin_text(std::string_view role);
  void end_marked();
  void add(const Fill& fill);
  void add(const Stroke& stroke);
  void add(const GlyphRun& run);
  void show(const GlyphRun& run);
  void add(const Group& group);
  void add(const Input& input);
  void add(const Link& link);
  void add(const PlacedImage& placed);
  void add_clipped(const Group& group, const Fill* under);
  void trace(const Path& path);
  void use(Color color, bool stroking);
  void use(const Font& font, std::size_t map);
  void put_matrix(const Transform& matrix);

  const Host& host_;
  State state_;
  Marked marked_;
  double unit_;
  std::map<std::pair<const Font*, std::size_t>, std::string> font_names_;
  Operators& out_;
};

}  // namespace goblinpress
