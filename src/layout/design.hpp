// A pack's layouts, components, art and themes, ready to use. Immutable, so threads can share one.
#pragma once

#include "ink/part.hpp"
#include "layout/images.hpp"
#include "layout/layout.hpp"
#include "layout/theme.hpp"
#include "markup/markdown.hpp"
#include "page/paper.hpp"
#include "text/shaped_texts.hpp"

namespace goblinpress {

class Design {
 public:
  // The pack must outlive the design.
  explicit Design(const Pack& pack, BoxTypes types = {}, Problems& problems = Problems::fatal());

  // The layout of that name, or the kind's usual one; or the smaller one that it names, where
  // the paper is too small for it.
  const Layout& layout_on(const std::string& kind, const std::optional<std::string>& name,
                          const Paper& paper, std::optional<Fold> fold = {}) const;
  // For work that names no paper: a4 if that will do, or else one that will.
  Paper paper_for(const std::string& kind, const std::optional<std::string>& name) const;
  // Those that a user can ask for, the usual one first.
  std::vector<std::string> layouts_for(const std::string& kind) const;
  // By its whole name. One with a mistake in it is absent.
  bool has_layout(std::string_view name) const { return layouts_.has(name); }
  const Theme& theme(const std::string& name) const;
  // The pack's default.
  const Theme& theme() const;
  std::vector<std::string> themes() const { return themes_.names(); }
  const LazyCatalog<Box>& components() const { return components_; }
  const Pack& pack() const { return pack_; }
  const Parts& parts() const { return parts_; }
  const Images& images() const { return images_; }
  const ShapedTexts& shaped_texts() const { return shaped_texts_; }
  const Record& values() const { return values_; }
  const Value* markdown(const std::string& kind) const { return find_field(markdown_, kind); }
  // By its path, such as "text/rules.md".
  const MarkdownFile& markdown_file(const Value& path) const;
  const Catalog<MarkdownFile>& markdown_files() const { return markdown_files_; }
  // Of all its themes.
  Fonts fonts() const { return fonts_.all(); }

 private:
  std::string layout_name(const std::string& kind, const std::optional<std::string>& name) const;
  const Layout* fitting(const Layout& layout, Size paper, std::optional<Fold> fold = {}) const;

  const Pack& pack_;
  std::shared_ptr<const BoxTypes> types_;  // which boxes point to
  Value usual_theme_;
  Record values_;
  Record markdown_;
  FontCache fonts_;
  ShapedTexts shaped_texts_;
  Catalog<Theme> themes_{"theme"};
  Parts parts_;
  Images images_{pack_};
  Catalog<MarkdownFile> markdown_files_{"Markdown file"};
  LazyCatalog<Box> components_;
  LazyCatalog<Layout> layouts_;
};

}  // namespace goblinpress
