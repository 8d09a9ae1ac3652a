#include "layout/box.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "layout/prose_rules.hpp"

namespace goblinpress {
namespace {

struct BoxRules {
  std::string_view key;
  Box::Kind kind;
  std::string_view own_keys;
  const BoxType* type = nullptr;
};

const std::vector<BoxRules> own_rules{
    {"column", Box::Kind::column, "gap align justify columns keep"},
    {"row", Box::Kind::row, "gap align justify keep"},
    {"grid", Box::Kind::grid, "gap columns keep"},
    {"layers", Box::Kind::layers, "keep"},
    {"text", Box::Kind::text, "style lines balance color align justify input name keep"},
    {"rich", Box::Kind::text, "style lines balance color align justify keep"},
    {"markdown", Box::Kind::column, "style styles color align justify columns gap keep"},
    {"break", Box::Kind::space, ""},
    {"art", Box::Kind::art, "effects input name"},
    {"image", Box::Kind::image, "color"},
    {"use", Box::Kind::use, ""},
    {"warn", Box::Kind::warn, ""},
    {"", Box::Kind::space, ""},
};

BoxRules rules_for(const Value& source, const BoxTypes& types) {
  std::vector<BoxRules> box_rules = own_rules;
  for (const BoxType& type : types)
    box_rules.insert(box_rules.end() - 1, {type.key, Box::Kind::generated, type.other_keys, &type});
  const BoxRules& rules = *std::ranges::find_if(box_rules, [&](const BoxRules& each) {
    return each.key.empty() || source.find(each.key) != nullptr;
  });
  static const std::vector<std::string_view> decorations = split(decoration_keys, " ");
  std::vector<std::string_view> keys{"if", "each", "as", "let", "width", "height"};
  if (rules.key == "break") keys = {"if"};
  if (rules.kind != Box::Kind::use && rules.kind != Box::Kind::warn && rules.key != "break") {
    keys.insert(keys.end(), {"area", "pad", "behind", "fit", "with", "alt", "role"});
    keys.insert(keys.end(), decorations.begin(), decorations.end());
  }
  std::ranges::copy(split(rules.own_keys, " "), std::back_inserter(keys));
  // A box with no kind may have misspelt one, so all of them are worth suggesting.
  for (const BoxRules& each : box_rules) {
    if (!each.key.empty() && (&each == &rules || rules.key.empty())) keys.push_back(each.key);
  }
  source.allow_only(keys);
  return rules;
}

Align align_from(const Value& value) {
  static const std::vector<std::string> names{"stretch",  "start",   "center", "end",
                                              "baseline", "between", "justify"};
  return static_cast<Align>(value.index_among(names, "alignment"));
}

ImageFit fit_from(const Value& value, const Box& box) {
  if (box.kind != Box::Kind::image && !box.behind)
    throw Error(value.place(), "`fit` is for an `image`, or a picture that is `behind`");
  return value.index_among({"contain", "cover"}, "fit") == 0 ? ImageFit::contain : ImageFit::cover;
}

Joint joint_from(const Value& value) {
  return value.index_among({"column", "page"}, "break") == 0 ? Joint::column_break
                                                             : Joint::page_break;
}

// The keys that bear on columns, pages and markup.
void read_flow(Box& box, std::string_view key) {
  box.rich = key == "rich";
  box.gutter = box.gap;
  box.keep = box.source.get("keep", false).boolean();
  if (key == "break") box.joint = joint_from(box.source.at(key));
  if (key == "markdown") box.prose = std::make_shared<const ProseRules>(box);
  if (box.justify == Align::justify ||
      (box.align == Align::justify && box.kind != Box::Kind::text)) {
    throw Error(box.place, "only text and Markdown can be justified, by align = \"justify\"",
                "justify = \"between\" spreads boxes out");
  }
}

template <class Thing>
std::optional<Thing> optional_key(const Value& source, std::string_view key) {
  const Value* value = source.find(key);
  return value == nullptr ? std::nullopt : std::optional(Thing(*value));
}

void read_content(Box& box, const Value& content, const BoxTypes& types, Problems& problems) {
  if (box.kind == Box::Kind::generated) {
    box.subject = Expression(content);
  } else if (box.kind == Box::Kind::text || box.kind == Box::Kind::art ||
             box.kind == Box::Kind::image || box.kind == Box::Kind::use ||
             box.kind == Box::Kind::warn) {
    box.content = Pattern(content);
  } else {
    box.children.reserve(content.list().size());
    for (const Value& child : content.list())
      problems.attempt([&] { box.children.push_back(read_box(child, types, problems)); });
  }
}

}  // namespace

Box read_box(const Value& source, const BoxTypes& types, Problems& problems) {
  const BoxRules rules = rules_for(source, types);
  Box box;
  box.kind = rules.kind;
  box.type = rules.type;
  box.source = source;
  box.place = source.place();
  if (rules.key == "markdown") {
    box.content = Pattern(source.at(rules.key));
  } else if (box.kind != Box::Kind::space) {
    read_content(box, source.at(rules.key), types, problems);
  }

  box.condition = optional_key<Expression>(source, "if");
  box.each = optional_key<Expression>(source, "each");
  box.as = source.get("as", "it").text();
  box.let = Bindings(source.get("let", Record{}));

  if (const Value* width = source.find("width")) box.width = Length::from(*width);
  if (const Value* height = source.find("height")) box.height = Length::from(*height);
  box.area = optional_key<Expression>(source, "area");
  box.pad = Edges::from(source.get("pad", 0));
  box.gap = distance_from(source.get("gap", 0));
  box.align = align_from(source.get("align", "stretch"));
  box.justify = align_from(source.get("justify", "start"));
  box.columns = source.get("columns", 1).integer_between(1, 1000);

  box.style = source.get("style", Value("body").located(source.place()));
  box.lines = source.get("lines", 0).integer_between(0, 1000);
  box.balance = source.get("balance", false).boolean();
  box.color = optional_key<Expression>(source, "color");

  box.effects = optional_key<Expression>(source, "effects");
  box.behind = optional_key<Pattern>(source, "behind");
  if (const Value* fit = source.find("fit")) box.fit = fit_from(*fit, box);
  box.alt = optional_key<Pattern>(source, "alt");
  box.with = Bindings(source.get("with", Record{}));

  box.decoration = DecorationRule::of(source);
  box.role = role_of(source);
  if (source.get("input", false).boolean()) {
    box.name = Pattern(source.at("name"));
    box.input = box.lines == 1 ? Input::Kind::line : Input::Kind::lines;
    if (box.kind == Box::Kind::art) box.input = Input::Kind::tick;
  }
  read_flow(box, rules.key);
  return box;
}

}  // namespace goblinpress
