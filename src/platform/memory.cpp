#include "platform/memory.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <memory>

namespace goblinpress {

void prefer_large_pages() {
#ifdef MADV_HUGEPAGE
  // mimalloc deals out a thread's memory from stretches of this size, which start at its multiples.
  constexpr std::uintptr_t stretch = 32 << 20;
  const auto small = std::make_unique<char>();
  const std::uintptr_t within = reinterpret_cast<std::uintptr_t>(small.get()) % stretch;
  madvise(small.get() - within, stretch, MADV_HUGEPAGE);
#endif
}

}  // namespace goblinpress
