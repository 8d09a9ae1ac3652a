// A template bound to one sheet: repeats unrolled, conditions settled and text shaped.
#pragma once

#include "layout/design.hpp"
#include "text/shaped_texts.hpp"

namespace goblinpress {

// A letter is kept as a glyph in a node, among the shaped texts, and on the page.
constexpr std::size_t bytes_a_letter = 200;

struct SetText {
  double size = 0;
  std::vector<Paragraph::Line> lines;  // may be more than the box allows
  bool trails_off = false;             // what follows was cut, which has been reported
};

// What some of a paragraph's words have that the rest have not.
struct Ornament {
  Color color;
  std::string link{};
  bool struck = false;
  bool tinted = false;
  std::optional<int> icon{};  // one of the node's, in their place
  double width = 0;           // of that, in ems
  bool operator==(const Ornament&) const = default;
};

// The widths that the cells of one column of a table want.
struct TableColumn {
  double least = 0;  // for the longest word
  double most = 0;
  double squeezed = 0;  // that, at their least size
};

// All of a node but the nodes within it.
struct NodeProperties {
  const Box* box = nullptr;
  std::shared_ptr<const Box> own_box;  // if that is in no template
  Length width;
  Length height;
  std::optional<Rect> area;  // in shares of the room that its layers have
  std::shared_ptr<const Decoration> decoration;
  std::string field;  // what a warning names, such as "lore.2.text"
  Place written;      // of that field's text

  TextStyle style;
  SharedParagraph paragraph = no_words();
  std::vector<Ornament> ornaments;  // by the marks of its spans, from 1
  std::optional<SetText> settled;   // the lines that a frame holds

  bool mirrored = false;  // its children, or its columns, run from the right
  Joint joint = Joint::none;
  bool whole = false;      // it is divided only if no region could hold it
  bool with_next = false;  // no region ends with it
  bool framed = false;     // it has been through a region
  std::size_t head = 0;    // how many of its children are repeated after a break
  std::shared_ptr<const std::vector<TableColumn>> table;  // that this row is in

  Value subject;  // the art part's name, or what a generated box draws
  List effects;
  Value behind;
  std::shared_ptr<const Image> image;
  std::shared_ptr<const Image> image_behind;  // in place of a part
  ImageFit fit_behind = ImageFit::cover;
  Edges spread_behind;  // how far past the box that goes
  std::string alt;
  Record with;
  std::string input_name;
  std::vector<Tag> tags;  // the innermost first

  bool sideways() const { return decoration && decoration->sideways(); }
  void own(std::shared_ptr<const Box> made) {
    own_box = std::move(made);
    box = own_box.get();
  }
};

// A size that was last worked out for so much width and squeeze. Nothing is kept until the node is
// final, and a copy starts afresh, since it may be changed.
class KnownSize {
 public:
  KnownSize() = default;
  KnownSize(const KnownSize& /*other*/) noexcept {}
  KnownSize& operator=(const KnownSize& /*other*/) noexcept {
    kept_ = false;
    return *this;
  }

  void keep() const {
    kept_ = true;
    squeeze_ = -1;
  }
  template <class Measure>
  double at(double width, double squeeze, const Measure& measure) const {
    // A width comes back from a rectangle's two edges with its last bits changed.
    if (kept_ && squeeze == squeeze_ && std::abs(width - width_) < 1e-9) return size_;
    size_ = measure();
    width_ = width;
    squeeze_ = squeeze;
    return size_;
  }

 private:
  mutable bool kept_ = false;
  mutable double width_ = 0;
  mutable double squeeze_ = 0;
  mutable double size_ = 0;
};

struct Node : NodeProperties {
  std::vector<Node> children;
  std::vector<Node> icons;  // in its paragraph
  KnownSize content_width;
  KnownSize content_height;
};

// Gives the node of each box in the binder's place, and may call on the binder for it.
using BindUsually = std::function<Node()>;
using BindInstead = std::function<Node(const Box& box, const BindUsually& usual)>;

// It adds what the template's `warn` boxes say to the warnings.
Node bind(const Design& design, const Theme& theme, const Layout& layout, const Box& box,
          const Scope& scope, std::vector<Diagnostic>& warnings, const BindInstead& instead = {});

}  // namespace goblinpress
