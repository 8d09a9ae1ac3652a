// Walks an SVG's elements in painting order, and makes a scene of them.
#include "image/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "base/random.hpp"
#include "base/words.hpp"
#include "image/base64.hpp"
#include "image/svg_clip.hpp"
#include "image/svg_paint.hpp"
#include "image/svg_path.hpp"
#include "image/svg_values.hpp"

namespace goblinpress::svg {
namespace {

bool is_set(std::string_view value) {
  return !value.empty() && value != "none" && value != "normal" && value != "transparent";
}

bool has_words(const Element& element) {
  return !trimmed(element.text).empty() || std::ranges::any_of(element.children, has_words);
}

// These show only where something refers to them, or never. Those with a prefix are an editor's.
bool is_unseen(const Element& element) {
  constexpr std::array<std::string_view, 21> names{
      "clipPath", "color-profile",  "defs",     "desc", "filter",       "font",
      "hatch",    "linearGradient", "marker",   "mask", "meshgradient", "metadata",
      "pattern",  "radialGradient", "script",   "set",  "style",        "symbol",
      "title",    "view",           "font-face"};
  return std::ranges::count(names, element.name) > 0 || element.name.starts_with("animate") ||
         element.name.find(':') != std::string::npos;
}

// With as few layers as will do, since a translucent one is dear.
void merge_into(scene::Layer& outer, scene::Layer layer, Tally& tally) {
  if (layer.items.empty() || layer.opacity == 0) return;
  if (auto* lone = std::get_if<scene::Shape>(layer.items.data());
      lone != nullptr && layer.items.size() == 1)
    lone->opacity *= std::exchange(layer.opacity, 1);
  if (layer.opacity < 1) tally.spend_effect();
  if (layer.opacity < 1 || !layer.clip.empty()) {
    outer.items.emplace_back(std::move(layer));
  } else {
    tally.spend_steps(layer.items.size());
    std::ranges::move(layer.items, std::back_inserter(outer.items));
  }
}

Path placed_rectangle(const Rect& rect, const Transform& transform) {
  Path upright;
  upright.rectangle(rect);
  Path placed;
  if (is_sound(transform)) placed.append(upright, transform);
  return placed;
}

class SceneReader {
 public:
  SceneReader(std::string_view bytes, const ImageLook& look)
      : fade_(look.fade), source_(bytes, tally_), paints_(source_, look, tally_) {}

  Image read() {
    const Element& root = source_.root();
    const std::optional<Rect> view = view_box_in(root.attribute("viewBox"));
    const Rect page = page_of(root, view);
    Context context{
        scene::onto({0, 0, scene::side, scene::side}) * scene::inverse_of(scene::onto(page)),
        {page.width(), page.height()}};
    if (view) context = viewed(context, *view, page, root);
    if (is_set(root.property("background")) || is_set(root.property("background-color")))
      tally_.omit("its CSS background");

    Image image;
    add(image.content, root, context);
    clip_layer(image.content, placed_rectangle({0, 0, scene::side, scene::side}, {}));
    image.size = {page.width() * points_per_pixel, page.height() * points_per_pixel};
    image.omissions = tally_.omissions();
    image.bulk = tally_.points() * sizeof(Point) + raster_bytes_;
    return image;
  }

  bool used_current() const { return paints_.used_current(); }

 private:
  // In pixels. What the file does not say comes from its view box, or else from its shapes.
  Rect page_of(const Element& root, const std::optional<Rect>& view) {
    constexpr double most_uneven = 1e4;
    const double width = length_of(root, "width", 0, tally_);
    const double height = length_of(root, "height", 0, tally_);
    Rect page{0, 0, width, height};
    if (page.empty() && view) {
      double scale = width > 0 ? width / view->width() : 1;
      if (height > 0) scale = height / view->height();
      page = {0, 0, view->width() * scale, view->height() * scale};
    } else if (page.empty()) {
      page = source_.bounds_of(root, {});
    }
    if (page.empty() || !is_sound(scene::onto(page)) ||
        page.width() > most_uneven * page.height() || page.height() > most_uneven * page.width())
      throw Error("the SVG has no size that can be drawn", "give it a viewBox");
    return page;
  }

  static Context viewed(Context context, const Rect& view, const Rect& port, const Element& owner) {
    context.transform =
        context.transform * view_transform(view, port, owner.attribute("preserveAspectRatio"));
    context.port = {view.width(), view.height()};
    return context;
  }

  // `use` is that which shows it, if any.
  void add(scene::Layer& outer, const Element& element, const Context& around,
           const Element* use = nullptr) {
    tally_.spend_steps(20);
    if (is_unseen(element) && (use == nullptr || element.name != "symbol")) return;
    source_.enter(element, around, [&](const Context& context) {
      scene::Layer layer;
      const bool moves = element.name == "use";
      draw(layer, element, context, use);
      clip_element(layer, element, moves ? source_.moved_by(element, context) : context, source_,
                   tally_);
      layer.opacity = opacity_in(element.property("opacity"), tally_);
      if (layer.opacity > 0) note_effects(element);
      merge_into(outer, std::move(layer), tally_);
    });
  }

  void note_effects(const Element& element) {
    if (is_set(element.property("filter"))) tally_.omit("filters");
    if (is_set(element.property("mask"))) tally_.omit("masks");
    if (is_set(element.property("mix-blend-mode"))) tally_.omit("blend modes");
  }

  void draw(scene::Layer& layer, const Element& element, const Context& context,
            const Element* use) {
    const std::string& name = element.name;
    if (is_shape(element)) {
      draw_shape(layer, element, context);
    } else if (name == "g" || name == "a" || &element == &source_.root()) {
      for (const Element& child : element.children) add(layer, child, context);
    } else if (name == "svg" || name == "symbol") {
      draw_port(layer, element, context, use);
    } else if (name == "use") {
      if (const Element* used = source_.find(element.attribute("href")))
        add(layer, *used, source_.moved_by(element, context), &element);
    } else if (name == "switch") {
      draw_choice(layer, element, context);
    } else if (name == "image") {
      draw_raster(layer, element, context);
    } else if (name != "text" && name != "flowRoot") {
      tally_.omit("the element", name);
    } else if (has_words(element)) {
      tally_.omit("text");
    }
  }

  // Illustrator offers its own data first.
  void draw_choice(scene::Layer& layer, const Element& element, const Context& context) {
    tally_.spend_steps(20 * element.children.size());
    const auto chosen = std::ranges::find_if(element.children, [](const Element& child) {
      return !is_unseen(child) && child.name != "foreignObject" &&
             child.attribute("requiredExtensions").empty();
    });
    if (chosen != element.children.end()) {
      add(layer, *chosen, context);
    } else if (!element.children.empty()) {
      tally_.omit("the element", element.children.front().name);
    }
  }

  Rect rect_of(const Element& element, Size port, Size otherwise) {
    return Rect::at(
        {length_of(element, "x", port.width, tally_), length_of(element, "y", port.height, tally_)},
        {length_of(element, "width", port.width, tally_, otherwise.width),
         length_of(element, "height", port.height, tally_, otherwise.height)});
  }

  void draw_port(scene::Layer& layer, const Element& element, const Context& context,
                 const Element* use) {
    Rect port = rect_of(element, context.port, context.port);
    if (use != nullptr) {
      const Rect asked = rect_of(*use, context.port, {port.width(), port.height()});
      port = Rect::at(port.corner(), {asked.width(), asked.height()});
    }
    if (port.empty()) return;
    const Rect view =
        view_box_in(element.attribute("viewBox")).value_or(Rect{0, 0, port.width(), port.height()});
    const Context within = viewed(context, view, port, element);
    for (const Element& child : element.children) add(layer, child, within);
    if (element.property("overflow") != "visible" && element.property("overflow") != "auto")
      clip_layer(layer, placed_rectangle(port, context.transform));
  }

  static bool is_visible(const Context& context) {
    const std::string_view visibility = context.style["visibility"];
    return visibility != "hidden" && visibility != "collapse" && is_sound(context.transform);
  }

  void draw_shape(scene::Layer& layer, const Element& element, const Context& context) {
    Path path = outline_of(element, context.port, tally_);
    if (path.verbs.size() < 2 || !is_visible(context)) return;
    if (!is_near(context.transform.around(path.bounds()))) {
      Path placed;
      placed.append(std::exchange(path, {}), context.transform);
      path.append(brought_near(std::move(placed)), scene::inverse_of(context.transform));
    }
    std::array shapes{element.name == "line" ? std::nullopt : paints_.filled(path, context),
                      paints_.stroked(path, context)};
    if (shapes[1]) note_stroke(shapes[1], element, context);
    for (const char* end : {"marker", "marker-start", "marker-mid", "marker-end"}) {
      if (is_set(context.style[end])) tally_.omit("markers");
    }
    const std::string_view order = context.style["paint-order"].substr(0, 32);
    if (order.find("stroke") < order.find("fill")) std::swap(shapes[0], shapes[1]);
    for (std::optional<scene::Shape>& shape : shapes) {
      if (!shape) continue;
      tally_.spend_points(10 + path.points.size());
      layer.items.emplace_back(std::move(*shape));
    }
  }

  void note_stroke(std::optional<scene::Shape>& stroke, const Element& element,
                   const Context& context) {
    const double width = stroke->pen->width;
    if (is_set(element.property("vector-effect"))) tally_.omit("vector effects");
    if (!stroke->pen->dashes.empty() && !element.attribute("pathLength").empty())
      tally_.omit("the pathLength of dashes");
    if (width * std::max(length(context.transform.x), length(context.transform.y)) <
        20 * scene::side)
      return;
    tally_.omit("a stroke far wider than itself");
    stroke.reset();
  }

  void draw_raster(scene::Layer& layer, const Element& element, const Context& context) {
    const auto [known, fresh] = rasters_.try_emplace(&element);
    if (fresh) known->second = raster_at(element.attribute("href"));
    if (!known->second || !is_visible(context)) return;
    const Size own = known->second->upright_size();
    const Rect view = Rect::at({}, own);
    Rect port = rect_of(element, context.port, own);
    if (element.attribute("height").empty())
      port.bottom = port.top + port.width() * own.height / own.width;
    else if (element.attribute("width").empty())
      port.right = port.left + port.height() * own.width / own.height;
    const Transform place = viewed(context, view, port, element).transform * scene::onto(view) *
                            known->second->upright();
    if (port.empty() || !is_sound(place)) return;
    if (!is_near(place.around({0, 0, 1, 1}))) return tally_.omit("a raster far larger than itself");
    tally_.spend_effect();
    layer.items.emplace_back(scene::Bitmap{known->second, place});
    if (element.attribute("preserveAspectRatio").ends_with("slice"))
      clip_layer(layer, placed_rectangle(port, context.transform));
  }

  std::shared_ptr<const Raster> raster_at(std::string_view address) {
    const std::size_t comma = address.find(',');
    if (!address.starts_with("data:") || comma == std::string_view::npos) {
      tally_.omit("the linked picture", address);
      return nullptr;
    }
    std::string bytes = from_base64(address.substr(comma + 1));
    if (!is_raster(bytes)) {
      tally_.omit("the embedded", address.substr(5, address.find_first_of(";,") - 5));
      return nullptr;
    }
    raster_bytes_ += bytes.size();
    auto raster = read_raster(std::move(bytes), fade_);
    raster_pixels_ += std::int64_t{raster->width} * raster->height;
    if (raster_pixels_ > most_raster_pixels) {
      throw Error(fmt::format("an SVG's rasters may have at most {} million pixels in all",
                              most_raster_pixels / 1'000'000));
    }
    return raster;
  }

  Fade fade_;
  Tally tally_;
  Source source_;
  Paints paints_;
  std::map<const Element*, std::shared_ptr<const Raster>> rasters_;
  std::size_t raster_bytes_ = 0;
  std::int64_t raster_pixels_ = 0;
};

}  // namespace

Image read(std::string_view bytes, const ImageLook& look) {
  SceneReader reader(bytes, look);
  Image image = reader.read();
  const std::string variant =
      fmt::format("{} {}", static_cast<int>(look.fade),
                  reader.used_current() ? look.current.hex() + (look.tints ? "!" : "") : "");
  image.id = fmt::format("{:016x}", Stream(bytes).fork(variant).next());
  return image;
}

}  // namespace goblinpress::svg
