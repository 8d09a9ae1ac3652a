#pragma once

#include "layout/layout.hpp"
#include "page/paper.hpp"

namespace goblinpress {

// Says why a layout does not suit a paper. `subject` is what to call it, and `works_on` lists the
// papers that it does suit.
UsageError misfit(const Layout& layout, const std::string& subject, const Paper& paper,
                  std::optional<Fold> fold, const std::vector<std::string>& works_on);

}  // namespace goblinpress
