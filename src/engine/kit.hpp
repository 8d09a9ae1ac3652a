// A kit says which files each kind of sheet in a bundle becomes. It has no counts of its own, so it
// follows whatever the bundle holds.
#pragma once

#include "engine/request.hpp"
#include "expr/expression.hpp"
#include "pack/pack.hpp"

namespace goblinpress {

// One entry of a kit's `files`.
struct KitFile {
  explicit KitFile(const Value& source);

  // Slots come out as plain words, so no text can lead out of the kit's folder.
  std::string path_in(const Scope& scope) const;
  // For one sheet, which sees the scope. Of the whole job's printing it takes only the look.
  Request request_for(const Request& whole, const Value& sheet, const Scope& scope) const;

  Place place;
  std::string kind;  // if empty, every kind that no other entry names
  std::optional<std::string> layout;
  Expression condition;
  Pattern path;
  std::string format;
  std::optional<Expression> dpi;
  bool board;
  bool fillable;
  std::optional<int> longest;  // in characters, for Markdown in pieces
};

struct Kit {
  explicit Kit(const Definition& definition);

  std::vector<const KitFile*> files_for(const std::string& kind) const;

  std::string label;
  std::vector<KitFile> files;
};

// That of the bundle. A command or a request at this place asks for it.
Kit kit_named(const Pack& pack, const std::string& bundle, const Place& place = {});

}  // namespace goblinpress
