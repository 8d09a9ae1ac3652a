// An SVG's elements, styled, and what their references lead to.
#pragma once

#include <functional>

#include "base/path.hpp"
#include "image/svg_style.hpp"

namespace goblinpress::svg {

// What an element gets from those that draw it.
struct Context {
  Transform transform;
  Size port;
  Inherited style{};
};

class Source {
 public:
  Source(std::string_view bytes, Tally& tally);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  const Element& root() const { return root_; }
  // From "#id" or "url(#id)". One that is not in this file is an omission.
  const Element* find(std::string_view reference);

  // Calls `work` with the element's own context, unless it is hidden or is within itself.
  void enter(const Element& element, const Context& outer,
             const std::function<void(const Context&)>& work);
  // That of what a `use` shows.
  Context moved_by(const Element& use, Context context);

  // Each shape within an element that has been entered, in the space that its transform leads to.
  using OutlineVisitor = std::function<void(const Element&, const Path&, const Context&)>;
  void each_outline(const Element& element, const Context& context, const OutlineVisitor& visit);
  // In its own space.
  Rect bounds_of(const Element& element, Size port);

 private:
  void index(const Element& element);
  Transform transform_of(const Element& element, Size port);

  Tally& tally_;
  Element root_;
  std::map<std::string_view, const Element*> ids_;
  std::vector<const Element*> entered_;
};

}  // namespace goblinpress::svg
