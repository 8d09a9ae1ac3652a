#include "routes/pictures.hpp"

#include "export/canvas.hpp"
#include "layout/composer.hpp"
#include "roll/edit.hpp"
#include "routes/asked.hpp"
#include "routes/web_page.hpp"

namespace goblinpress {

Reply pictures_of_choices(const Engine& engine, const Value& asked) {
  asked.allow_only({"saved", "print", "place", "field", "choices", "picture"});
  const Saved saved = saved_in(asked);
  const List& choices = asked.at("choices").list();
  refuse_too_many(std::ssize(choices));
  const Value& sheet = saved.sheets[place_in(asked, saved)];
  const FieldPath field = field_path(asked.at("field").text());
  const Layout layout = picture_layout(engine, sheet.at("kind").text(), asked.at("picture"));
  const Printing printing = printing_of(engine, saved, asked.get("print", Record{})).printing;
  const Record job = job_names(saved.seed, printing.options);
  Composer composer(engine.design(), engine.design().theme(printing.theme));
  const Size size = layout.piece_on(printing.paper.size);
  const EditContext context{engine.game(), saved.seed};
  List pictures;
  for (const Value& choice : choices) {
    const Value changed = set_field_of(context, sheet, field, choice).sheet;
    pictures.push_back(canvas_list(
        {.size = size, .drawing = composer.compose(layout, changed, job, size).drawing}));
  }
  return json_reply(Record{{"pictures", std::move(pictures)}});
}

}  // namespace goblinpress
