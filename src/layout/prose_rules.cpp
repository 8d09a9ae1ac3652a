#include "layout/prose_rules.hpp"

#include <utility>

#include "base/words.hpp"

namespace goblinpress {

ProseRules::ProseRules(Box& box)
    : columns(std::exchange(box.columns, 1)),
      gutter(distance_from(box.source.get("gap", "5mm"))),
      align(std::exchange(box.align, Align::stretch)) {
  box.gap = 0;
  const Value written = box.source.get("styles", Record{});
  written.allow_only(
      split("h1 h2 h3 h4 marker quote code link rule table_head table_row caption", " "));
  for (const auto& [element, look] : written.record()) {
    const Value keys = look.is_text() ? Value(Record{{"style", look}}).located(look.place()) : look;
    const bool in_line = element == "link" || element == "marker";
    keys.allow_only(split(
        in_line ? "style color" : "style color align pad background border radius behind with",
        " "));
    Record tried = keys.record();
    tried.emplace_back("text", "");
    read_box(Value(std::move(tried)).located(keys.place()), {});
    styles.emplace_back(element, keys);
  }
}

}  // namespace goblinpress
