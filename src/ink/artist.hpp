// Follows a part's steps with the pen.
#pragma once

#include "ink/part.hpp"
#include "ink/pen.hpp"

namespace goblinpress {

class Artist : private RollSource {
 public:
  Artist(const Parts& parts, Pen& pen, Stream stream) : parts_(parts), pen_(pen), stream_(stream) {}

  void draw(const Part& part, const Scope& scope, std::string_view layer = "draw");
  // One layer of the part with its effects: their `behind` lies under the part's `behind`, and
  // their `draw` over its `draw`. Effects see the part's anchors, and their own place in the list
  // as `effect` of `effects`.
  void draw_with_effects(const Part& part, const List& effects, const Scope& scope,
                         std::string_view layer);

  // The latest form that was given this id, if any.
  Form* form(std::string_view id) const;
  Stream& chance() { return stream_; }

 private:
  class Settings;

  Stream* stream() override { return &stream_; }
  void follow(const std::vector<Step>& steps, const Scope& scope);
  void repeat(const Step& step, const Scope& scope);
  void place(const Step& step, const Scope& outer);
  void perform(const Step& step, const Settings& settings, const Scope& scope);
  std::optional<Curve> roughened(const Step& step, const Settings& settings, const Curve& curve);
  void add_shape(const Step& step, const Settings& settings, const Scope& scope, Curve curve);
  void add_form(const Step& step, const Settings& settings, const Scope& scope, Curve curve);
  void within(Form& form, const std::function<void()>& work);

  const Parts& parts_;
  Pen& pen_;
  Stream stream_;
  std::map<std::string, std::shared_ptr<Form>, std::less<>> forms_;
  Form* inside_ = nullptr;
  double weight_ = 1;
  int depth_ = 0;
};

}  // namespace goblinpress
