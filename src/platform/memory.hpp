#pragma once

namespace goblinpress {

// Asks that the first of the heap come in large pages. A fault for each small one is a quarter of
// the time for one sheet.
void prefer_large_pages();

}  // namespace goblinpress
