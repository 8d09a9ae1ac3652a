#include "routes/web_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_path.hpp"
#include "routes/asked.hpp"
#include "routes/preview.hpp"
#include "routes/reply.hpp"
#include "routes/season.hpp"
#include "routes/share.hpp"

namespace goblinpress {
namespace {

Value web_page_of(const Engine& engine) {
  return engine.game().values().get("web_page", Record{});
}

void require_row_form(const Value& row) {
  row.allow_only({"field", "label", "named_by", "show", "edit", "fixed", "whole", "most", "choose",
                  "picture", "parts"});
  row.at("field").text();
  for (const char* key : {"label", "named_by", "show", "picture"}) row.get(key, "").text();
  for (const char* key : {"fixed", "whole", "choose"}) row.get(key, false).boolean();
  row.get("most", 1).integer_between(1, 1000);
  const Value keys = row.get("edit", List{});
  for (const Value& key : keys.list()) key.text();
  const Value parts = row.get("parts", List{});
  for (const Value& part : parts.list()) require_row_form(part);
}

void require_kind_form(const Engine& engine, const std::string& kind, const Value& written) {
  written.allow_only({"label", "tab", "count", "rows", "shows", "pictures", "shares"});
  engine.game().recipes().at(kind, written.place());
  written.get("label", "").text();
  written.get("tab", true).boolean();
  written.get("count", 1).integer_between(1, most_web_sheets);
  const Value rows = written.get("rows", List{});
  for (const Value& row : rows.list()) require_row_form(row);
  const std::vector<std::string> layouts = engine.design().layouts_for(kind);
  const auto require_layout = [&](const std::string& layout, const Place& place) {
    if (std::ranges::count(layouts, layout) == 0)
      throw Error(place, fmt::format("no layout '{}' for {} sheets", layout, kind),
                  suggest(layout, layouts));
  };
  const Value shows = written.get("shows", Record{});
  for (const auto& [layout, field] : shows.record()) {
    field.text();
    require_layout(layout, field.place());
  }
  const Value shares = shares_in(written);
  for (const auto& [name, share] : shares.record()) {
    require_share_form(share);
    if (const Value* layout = share.find("layout")) require_layout(layout->text(), layout->place());
  }
}

// Holds a kind's description against trial sheets, since not every sheet need have every field.
class RowChecker {
 public:
  RowChecker(const Engine& engine, std::string kind, Problems& problems)
      : engine_(engine), kind_(std::move(kind)), problems_(problems) {}

  void check(const Value& written) {
    const Deck* deck = engine_.game().deck(kind_);
    const int trials = deck == nullptr ? 20 : std::min(20, deck->sheets());
    List sheets;
    for (int number = 1; number <= trials; ++number)
      sheets.push_back(engine_.game().roll_sheet(kind_, "check", number));
    check_rows(written.get("rows", List{}), sheets);
    const Value shows = written.get("shows", Record{});
    for (const auto& [layout, field] : shows.record())
      problems_.attempt([&, &named = field] { found_in(sheets, named); });
    const Value shares = shares_in(written);
    for (const auto& share : shares.record())
      problems_.attempt([&] { check_share(share.second, sheets); });
  }

 private:
  // What is kept must be there, and must be enough for the share's layout.
  void check_share(const Value& share, const List& sheets) const {
    const Value kept = share.get("keep", List{});
    for (const Value& path : kept.list()) found_in(sheets, path);
    const Value* layout = share.find("layout");
    if (layout == nullptr) return;
    const Saved saved{"check", {shared_sheet(engine_.game(), share, sheets.front())}, {}, {}};
    try {
      preview_of(engine_.design(), printing_of(engine_, saved, Record{{"layout", *layout}}));
    } catch (const Error& error) {
      throw Error(layout->place(), fmt::format("this share keeps too little for its layout: {}",
                                               error.diagnostic().marked_text()));
    }
  }

  void check_rows(const Value& rows, const List& holders) {
    for (const Value& row : rows.list()) problems_.attempt([&] { check_row(row, holders); });
  }

  void check_row(const Value& row, const List& holders) {
    List values;
    for (const Value& value : found_in(holders, row.at("field"))) {
      const bool each = value.is_list() && !row.get("whole", false).boolean();
      std::ranges::copy(each ? value.list() : List{value}, std::back_inserter(values));
    }
    if (values.empty()) return;
    List keys = row.get("edit", List{}).list();
    for (const char* key : {"named_by", "show"}) {
      if (const Value* named = row.find(key)) keys.push_back(*named);
    }
    for (const Value& key : keys) found_in(values, key);
    if (const Value* picture = row.find("picture")) picture_layout(engine_, kind_, *picture);
    check_rows(row.get("parts", List{}), values);
  }

  List found_in(const List& holders, const Value& named) const {
    const FieldPath path = field_path(named.text());
    List found;
    for (const Value& holder : holders) {
      if (const Value* value = descend(holder, path)) found.push_back(*value);
    }
    if (!found.empty()) return found;
    const Value& first = holders.front();
    throw Error(named.place(), fmt::format("{} sheets have no '{}' here", kind_, named.text()),
                first.is_record() ? suggest(named.text(), names_in(first.record())) : "");
  }

  const Engine& engine_;
  std::string kind_;
  Problems& problems_;
};

}  // namespace

Value description_of(const Engine& engine, const std::string& kind) {
  return web_page_of(engine).get(kind, Record{});
}

std::string welcome_of(const Engine& engine) {
  return engine.game().values().get("web_welcome", "").text();
}

Record described_kinds(const Engine& engine, Problems& problems) {
  Record kinds;
  problems.attempt([&] { kinds = web_page_of(engine).record(); });
  std::erase_if(kinds, [&](const auto& kind) {
    return !problems.attempt([&] { require_kind_form(engine, kind.first, kind.second); });
  });
  return kinds;
}

void check_web_page(const Engine& engine, const std::vector<File>& own_files, Problems& problems) {
  problems.attempt([&] { welcome_of(engine); });
  for (const Bundle& bundle : engine.manifest().bundles)
    problems.attempt([&] { season_of(engine.game(), bundle); });
  for (const auto& kind : described_kinds(engine, problems)) {
    // A pack may well drop a field that a built-in row names.
    const auto& file = kind.second.place().file;
    if (file && std::ranges::count(own_files, *file, &File::name) > 0)
      problems.attempt([&] { RowChecker(engine, kind.first, problems).check(kind.second); });
  }
}

Layout picture_layout(const Engine& engine, const std::string& kind, const Value& name) {
  const Value pictures = description_of(engine, kind).get("pictures", Record{});
  const Value* written = pictures.find(name.text());
  if (written == nullptr)
    throw Error(name.place(), fmt::format("no picture '{}' for {} sheets", name.text(), kind),
                suggest(name.text(), names_in(pictures.record())));
  written->at("size");
  return {*written, engine.generators().boxes, Problems::fatal()};
}

}  // namespace goblinpress
