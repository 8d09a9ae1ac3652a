// With the C library's allocator and small pages, a sheet takes a tenth longer.
#include <mimalloc.h>

namespace {

void ask_for_large_pages() {
  mi_option_enable(mi_option_large_os_pages);
}

// Before main, the libraries have already begun the heap.
[[gnu::section(".preinit_array"), gnu::used]] constexpr auto before_all = ask_for_large_pages;

}  // namespace
