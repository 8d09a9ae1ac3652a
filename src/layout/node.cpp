#include "layout/node.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/budget.hpp"
#include "base/words.hpp"
#include "expr/strings.hpp"
#include "layout/prose.hpp"
#include "markup/rich.hpp"

namespace goblinpress {
namespace {

// Repeats and lets keep the paths of their names in scope under this prefix, which no expression
// can spell.
const std::string path_mark = "@";

std::string field_of(const Expression& expression, const Scope& scope) {
  std::string path = expression.subject();
  const std::string head = path.substr(0, path.find('.'));
  const Value* alias = scope.find(path_mark + head);
  return alias == nullptr ? path : alias->text() + path.substr(head.size());
}

// Only a template's own text is read for **bold** and *italic*. What fills a slot stays as typed.
class Spans {
 public:
  explicit Spans(const TextStyle& style)
      : style_(style), bold_(style.bold), italic_(style.italic) {}

  void add_plain(std::string_view text) {
    Budget::spend_bytes(bytes_a_letter * text.size());
    const auto& fonts = style_.family->face(bold_, italic_);
    if (spans_.empty() || spans_.back().fonts != fonts) spans_.push_back({{}, fonts});
    style_.capitals ? spans_.back().text += upper(text) : spans_.back().text += text;
  }

  void add_marked(std::string_view text) {
    for (auto star = text.find('*'); star != std::string_view::npos; star = text.find('*')) {
      const bool escaped = star > 0 && text[star - 1] == '\\';
      const bool doubled = !escaped && text.substr(star).starts_with("**");
      add_plain(text.substr(0, escaped ? star - 1 : star));
      if (escaped) {
        add_plain("*");
      } else {
        bool& face = doubled ? bold_ : italic_;
        face = !face;
      }
      text.remove_prefix(star + (doubled ? 2 : 1));
    }
    add_plain(text);
  }

  SharedParagraph shaped(const ShapedTexts& known) && {
    return known.paragraph(std::move(spans_), style_.tracking);
  }

 private:
  const TextStyle& style_;
  bool bold_;
  bool italic_;
  std::vector<Span> spans_;
};

// It is about the value of its first slot, so it has that value's place.
Diagnostic warning_from(const Box& box, const Scope& scope) {
  const auto& pieces = box.content.pieces();
  const bool slotted = !pieces.empty() && pieces.front().slot;
  return {slotted ? pieces.front().slot->evaluate(scope).place() : box.place,
          box.content.evaluate(scope).shown(),
          {},
          Code::notice,
          Severity::warning};
}

Rect area_from(const Value& value) {
  const List& numbers = value.list();
  if (numbers.size() != 4 || numbers[2].number() <= 0 || numbers[3].number() <= 0)
    throw Error("an area is [left, top, width, height] in percent, and cannot be empty");
  const auto share = [&](std::size_t i) {
    return std::clamp(numbers[i].number() / 100, -1.0, 2.0);
  };
  return Rect::at({share(0), share(1)}, {share(2), share(3)});
}

// The background of a box that fills its page is the page's, and covers the margin too.
void spread_background(Node& root, const Edges& margin) {
  if (root.children.size() != 1) return;
  Node& body = root.children.front();
  if (body.width.given() || body.height.given() || body.area) return;
  Decoration decoration = body.decoration ? *body.decoration : Decoration{};
  if (decoration.shaped() || std::fmod(decoration.degrees, 90) != 0) return;
  if (body.fit_behind == ImageFit::cover && decoration.degrees == 0) {
    root.image_behind = std::exchange(body.image_behind, {});
    root.spread_behind = margin;
  }
  if (!body.decoration) return;
  Decoration page;
  page.background = std::exchange(decoration.background, std::nullopt);
  page.whole_page = true;
  page.spread = margin;
  root.decoration = std::make_shared<const Decoration>(std::move(page));
  body.decoration = std::make_shared<const Decoration>(std::move(decoration));
}

class Binder {
 public:
  Binder(const Design& design, const Theme& theme, const Layout& layout,
         std::vector<Diagnostic>& warnings, const BindInstead& instead)
      : design_(design), theme_(theme), layout_(layout), warnings_(warnings), instead_(instead) {}

  void add(std::vector<Node>& siblings, const Box& box, const Scope& scope) {
    if (++depth_ > deepest_nesting)
      throw Error(box.place, "boxes nest more than 64 deep", "does a component use itself?");
    at_place(box.place, [&] { add_each(siblings, box, scope); });
    --depth_;
  }

 private:
  void add_each(std::vector<Node>& siblings, const Box& box, const Scope& scope) {
    if (box.each) {
      const Value entries = box.each->evaluate(scope);
      const std::string path = field_of(*box.each, scope);
      if (siblings.empty()) siblings.reserve(std::min<std::size_t>(entries.list().size(), 64));
      int index = 0;
      for (const Value& entry : entries.list()) {
        ++index;
        const Record names{
            {box.as, entry},
            {"index", index},
            {path_mark + box.as, path.empty() ? path : fmt::format("{}.{}", path, index)}};
        add_one(siblings, box, {&names, &scope});
      }
    } else {
      add_one(siblings, box, scope);
    }
  }

  void add_one(std::vector<Node>& siblings, const Box& box, const Scope& outer) {
    Budget::spend_steps(10);
    if (box.condition && !box.condition->evaluate(outer).truthy()) return;
    Record names = box.let.evaluate(outer);
    for (const auto& [name, expression] : box.let)
      names.emplace_back(path_mark + name, field_of(expression, outer));
    const Scope scope{&names, &outer};
    const std::size_t first = siblings.size();
    if (box.kind == Box::Kind::use) {
      const std::string name = box.content.evaluate(scope).shown();
      const Box* own = layout_.components.find(name);
      add(siblings, own != nullptr ? *own : design_.components().at(name, box.place), scope);
    } else if (box.kind == Box::Kind::warn) {
      warnings_.push_back(warning_from(box, scope));
    } else {
      instead_ ? siblings.push_back(instead_(box, [&] { return bound(box, scope); }))
               : fill(siblings.emplace_back(), box, scope);
    }
    for (std::size_t i = first; i < siblings.size(); ++i) {
      if (box.width) siblings[i].width = *box.width;
      if (box.height) siblings[i].height = *box.height;
    }
  }

  Node bound(const Box& box, const Scope& scope) {
    Node node;
    fill(node, box, scope);
    return node;
  }

  void fill(Node& node, const Box& box, const Scope& scope) {
    Budget::spend_bytes(3 * sizeof(Node));  // with its share of the page
    node.box = &box;
    node.joint = box.joint;
    node.with = box.with.evaluate(scope);
    if (box.input)
      node.input_name = fmt::format("{} {} {}", scope.at("kind").shown(),
                                    scope.at("number").shown(), box.name.evaluate(scope).shown());
    if (box.decoration)
      node.decoration = std::make_shared<const Decoration>(box.decoration->evaluate(scope, theme_));
    if (box.area) node.area = area_from(box.area->evaluate(scope));
    if (box.behind) node.behind = box.behind->evaluate(scope);
    find_images(node, box, scope);
    if (box.effects) node.effects = box.effects->evaluate(scope).list();
    if (box.subject) {
      node.subject = box.subject->evaluate(scope);
      node.field = field_of(*box.subject, scope);
    }
    if (box.kind == Box::Kind::art) node.subject = box.content.evaluate(scope);
    if (box.kind == Box::Kind::text) shape(node, box, scope);
    if (box.prose) {
      const MarkdownFile& file = design_.markdown_file(box.content.evaluate(scope));
      node.children = prose_nodes(box, file, markup_context(scope));
    }
    node.children.reserve(box.children.size());
    for (const Box& child : box.children) add(node.children, child, scope);
    for (const Node& child : node.children) {
      if (child.area && box.kind != Box::Kind::layers)
        throw Error(child.box->place, "only one of a box's layers can have an area");
    }
    tag_node(node);
  }

  // A name whose slots are all empty, as a blank cell leaves them, is no picture.
  void find_images(Node& node, const Box& box, const Scope& scope) const {
    if (box.alt) node.alt = box.alt->evaluate(scope).shown();
    if (node.behind.truthy() && !design_.parts().has(node.behind.shown()) &&
        names_image(node.behind.shown())) {
      const Value name = std::exchange(node.behind, {});
      if (box.kind != Box::Kind::image) node.fit_behind = box.fit.value_or(ImageFit::cover);
      if (!names_nothing(*box.behind, scope))
        node.image_behind = design_.images().at(name, theme_, {}, node.fit_behind);
    }
    if (node.behind.truthy() && box.fit && box.kind != Box::Kind::image)
      throw Error(box.place, "`fit` is for a picture, and an art part is drawn to its box's size");
    if (box.kind != Box::Kind::image || names_nothing(box.content, scope)) return;
    std::optional<Color> color;
    if (box.color) color = color_named(box.color->evaluate(scope), theme_);
    node.image = design_.images().at(box.content.evaluate(scope), theme_, color,
                                     box.fit.value_or(ImageFit::contain));
  }

  MarkupContext markup_context(const Scope& scope) {
    return {design_, theme_,
            [this, &scope](const Box& box, const Record& names) {
              return bound(box, {&names, &scope});
            },
            warnings_};
  }

  void shape(Node& node, const Box& box, const Scope& scope) {
    node.style = theme_.style(box.style);
    if (box.color) node.style.color = color_named(box.color->evaluate(scope), theme_);
    Spans spans(node.style);
    std::size_t longest = 0;
    const SpeltOut content(box.content, scope);
    for (const auto& [literal, slot] : content.pieces()) {
      spans.add_marked(literal);
      if (!slot) continue;
      const Value value = slot->evaluate(scope);
      const std::string text = value.shown();
      spans.add_plain(text);
      // A slot that joins several fields is a remark on the others, however long it is.
      if (text.size() <= longest || (longest > 0 && slot->paths().size() > 1)) continue;
      longest = text.size();
      node.field = field_of(*slot, scope);
      node.written = value.place();
    }
    if (content.written().file && (!node.written.file || node.written.built_in))
      node.written = content.written();
    if (box.rich) {
      set_phrases(node, rich_phrases(box.content, scope),
                  node.written.file ? node.written : box.place, markup_context(scope));
    } else {
      node.paragraph = std::move(spans).shaped(design_.shaped_texts());
    }
    if (!node.paragraph->missing().empty()) blame_missing(node, content, scope);
  }

  // A character that no font has may be in any slot, and not only in the longest.
  static void blame_missing(Node& node, const SpeltOut& content, const Scope& scope) {
    const std::string character = encode(node.paragraph->missing().substr(0, 1));
    for (const auto& [literal, slot] : content.pieces()) {
      if (!slot || slot->evaluate(scope).shown().find(character) == std::string::npos) continue;
      node.field = field_of(*slot, scope);
      return;
    }
  }

  const Design& design_;
  const Theme& theme_;
  const Layout& layout_;
  std::vector<Diagnostic>& warnings_;
  const BindInstead& instead_;
  int depth_ = 0;
};

}  // namespace

Node bind(const Design& design, const Theme& theme, const Layout& layout, const Box& box,
          const Scope& scope, std::vector<Diagnostic>& warnings, const BindInstead& instead) {
  static const Box whole = read_box(Record{{"layers", List{}}}, {});
  Node root;
  root.box = &whole;
  Binder(design, theme, layout, warnings, instead).add(root.children, box, scope);
  if (!layout.footer || &box != &*layout.footer) spread_background(root, layout.margin);
  return root;
}

}  // namespace goblinpress
