#include "page/page.hpp"

namespace goblinpress {

void Drawing::add_group(Drawing content, const Transform& transform, Path clip) {
  if (content.marks.empty()) return;
  marks.emplace_back(
      Group{transform, std::move(clip), std::make_shared<const Drawing>(std::move(content))});
}

}  // namespace goblinpress
