// A pack's layouts, components, art and theme, ready to use. Immutable, so threads can share one.
#pragma once

#include "art/part.hpp"
#include "layout/box.hpp"
#include "layout/theme.hpp"

namespace goblinpress {

struct Layout {
  Box body;
  Edges margin;
  std::optional<Size> size;              // the paper's, if absent
  Pattern title;                         // names a sheet in bookmarks, file names and the summary
  Catalog<Box> components{"component"};  // in place of the shared ones
};

class Design {
 public:
  // The pack must outlive the design.
  Design(const Pack& pack, std::string_view theme);

  const Layout& layout(const std::string& kind, const std::string& name) const;
  const Catalog<Box>& components() const { return components_; }
  const Parts& parts() const { return parts_; }
  const Theme& theme() const { return theme_; }
  const Record& values() const { return values_; }

 private:
  Record values_;
  Theme theme_;
  Parts parts_;
  Catalog<Box> components_{"component"};
  Catalog<Layout> layouts_{"layout"};
};

}  // namespace goblinpress
