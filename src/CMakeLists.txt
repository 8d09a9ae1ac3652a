include(compiling.cmake)

add_unit(core base expr pack roll sheet text image page ink markup layout export
  OPTIMISED ${quick_to_run}
  WITH PkgConfig::utf8proc tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json PkgConfig::md4c
       PkgConfig::images PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::unibreak
       PkgConfig::cairo PkgConfig::isal PkgConfig::deflate "${haru}")
add_unit(generators generators/grid generators/items generators/odds generators/arena generators/overland
                    generators/interior generators/figure generators
  OPTIMISED ${quick_to_run})
# These only direct the work.
add_unit(fronts import engine platform built_in routes server site cli
  OPTIMISED ${quick_to_build}
  WITH PkgConfig::md4c "${csv}" PkgConfig::httplib CLI11::CLI11)

# The linker keeps the first copy of an inline function, so the fronts go last.
add_library(modules INTERFACE)
target_link_libraries(modules INTERFACE
  $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:generators> $<TARGET_OBJECTS:fronts> core generators fronts)

add_executable(bundle built_in/tool/bundle.cpp)
target_link_libraries(bundle PRIVATE core)
include(built_in/embed.cmake)
set(root "${PROJECT_SOURCE_DIR}")
add_library(carried STATIC)
file(GLOB_RECURSE base CONFIGURE_DEPENDS "${root}/base/*.toml" "${root}/fonts/*.ttf")
embed_files(carried base "${root}" ${base})
file(GLOB_RECURSE starter CONFIGURE_DEPENDS "${root}/examples/starter/*.toml")
embed_files(carried starter "${root}/examples/starter" ${starter})
file(GLOB_RECURSE page CONFIGURE_DEPENDS web/*.css web/*.html web/*.js web/*.toml)
embed_files(carried page "${CMAKE_CURRENT_SOURCE_DIR}/web" ${page})

# A program links one of these two. The engine's tests take the second.
file(GLOB_RECURSE game CONFIGURE_DEPENDS "${root}/tables/*.toml" "${root}/templates/*.toml")
foreach(target IN ITEMS game no_game)
  add_library(${target} OBJECT)
  target_link_libraries(${target} INTERFACE modules carried)
endforeach()
embed_files(game game "${root}" "${root}/pack.toml" ${game})
embed_files(no_game game "${root}")

add_executable(goblinpress main.cpp no_tls.cpp)
# A sanitizer brings an allocator of its own.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_sources(goblinpress PRIVATE allocator.cpp)
  target_link_libraries(goblinpress PRIVATE "${mimalloc}")
endif()
# The loader searches libraries in order for each name, and these three have two thirds of the names.
find_library(crypto crypto)
target_link_libraries(goblinpress PRIVATE -Wl,--push-state,--no-as-needed $<$<BOOL:${crypto}>:${crypto}> -l:libstdc++.so.6 -l:libc.so.6 -Wl,--pop-state)
# Shared, cairo brings ten libraries for X11, and loading them is a twelfth of a single sheet's time.
find_library(cairo_archive libcairo.a)
if(cairo_archive)
  target_link_libraries(goblinpress PRIVATE -Wl,--as-needed "${cairo_archive}" pixman-1 fontconfig)
endif()
target_link_libraries(goblinpress PRIVATE game)
