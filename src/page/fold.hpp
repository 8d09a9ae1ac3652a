// Arranges pages on paper that is to be folded.
#pragma once

#include "page/impose.hpp"

namespace goblinpress {

enum class Fold { booklet, pocket };

constexpr int pocket_panels = 8;

// The room that one page has. The paper lies with its long edge at the top.
Size panel_of(Fold fold, Size paper);

// Front and back of each piece of paper, from the outermost in. Blank pages are added at the end,
// up to a multiple of four. A page lies in the middle of its panel, turned if it is landscape.
std::vector<Page> booklet_sides(std::vector<Page> pages, Size paper, Flip flip);
// Up to eight pages, with marks for the folds and the one cut.
Page pocket_side(std::vector<Page> pages, Size paper);

}  // namespace goblinpress
