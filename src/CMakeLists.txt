# GCC reads the common headers once for all modules, which must then agree on -pthread.
add_compile_options(-pthread)
# A unit takes about a gigabyte, so GCC need not stop to collect its garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()
file(CONFIGURE OUTPUT no_files.cpp CONTENT "")
add_library(common_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/no_files.cpp")
target_link_libraries(common_headers PRIVATE fmt::fmt)
target_precompile_headers(common_headers PRIVATE
  <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional>
  <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)

# One library a folder. USES names the modules below it; WITH names libraries that it keeps private.
# Each compiles as one unit, since reading the standard headers is most of a small file's cost.
function(add_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;WITH")
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE fmt::fmt ${module_WITH})
  target_precompile_headers(${name} REUSE_FROM common_headers)
endfunction()

add_module(base USES Threads::Threads WITH PkgConfig::utf8proc)
add_module(expr USES base)
add_module(pack USES expr WITH tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
add_module(roll USES pack)
add_module(sheet USES pack)
add_module(text USES base WITH PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::unibreak PkgConfig::utf8proc)
add_module(image USES base WITH PkgConfig::images)
add_module(page USES text)
add_module(ink USES pack page)
add_module(markup USES expr WITH PkgConfig::md4c)
add_module(layout USES ink image markup)
add_module(export USES page image markup WITH PkgConfig::cairo PkgConfig::isal PkgConfig::deflate "${haru}")
add_module(import USES pack markup WITH PkgConfig::md4c "${csv}")
add_module(engine USES roll sheet layout export import)
target_compile_definitions(engine PUBLIC GOBLINPRESS_VERSION="${PROJECT_VERSION}")

add_module(generators/grid USES base)
add_module(generators/items USES engine)
add_module(generators/odds USES items)
add_module(generators/arena USES engine grid)
add_module(generators/overland USES engine grid)
add_module(generators/interior USES engine grid)
add_module(generators/figure USES engine)
add_module(generators USES items odds arena overland interior figure)

add_module(platform USES pack)
add_module(built_in USES pack)
add_module(routes USES generators platform)
add_module(server USES routes built_in WITH PkgConfig::httplib)
add_module(site USES server)
add_module(cli USES site import WITH CLI11::CLI11)

# These run once a command, so the time to compile them matters more than their own.
foreach(front IN ITEMS cli routes server site platform import engine)
  target_compile_options(${front} PRIVATE $<$<CONFIG:Release>:-Og>)
endforeach()
# At -O2 GCC would leave alone the loops whose length it does not know.
target_compile_options(export PRIVATE $<$<CONFIG:Release>:-ftree-vectorize>)
# GCC 12 sees uninitialised reads inside std::variant's move constructor that are not there.
target_compile_options(pack PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

add_executable(preparse built_in/tool/preparse.cpp)
target_link_libraries(preparse PRIVATE platform)
include(built_in/embed.cmake)
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB_RECURSE base CONFIGURE_DEPENDS "${root}/base/*.toml" "${root}/fonts/*.ttf")
embed_files(built_in built_in/built_in.hpp base_files "${root}" base ${base})
file(GLOB_RECURSE starter CONFIGURE_DEPENDS "${root}/examples/starter/*.toml")
embed_files(built_in built_in/built_in.hpp starter_files "${root}/examples/starter" "" ${starter})
file(GLOB_RECURSE page CONFIGURE_DEPENDS web/*.css web/*.html web/*.js web/*.toml)
embed_files(server server/assets.hpp page_files "${CMAKE_CURRENT_SOURCE_DIR}/web" "" ${page})

# A program links one of these two. The engine's tests take the second.
file(GLOB_RECURSE game CONFIGURE_DEPENDS "${root}/tables/*.toml" "${root}/templates/*.toml")
foreach(target IN ITEMS game no_game)
  add_library(${target} OBJECT)
  target_link_libraries(${target} PUBLIC built_in PRIVATE fmt::fmt)
  target_precompile_headers(${target} REUSE_FROM common_headers)
endforeach()
embed_files(game built_in/built_in.hpp game_files "${root}" "" "${root}/pack.toml" ${game})
embed_files(no_game built_in/built_in.hpp game_files "${root}" "")

add_executable(goblinpress main.cpp no_tls.cpp)
# A sanitizer brings an allocator of its own.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_sources(goblinpress PRIVATE allocator.cpp)
  target_link_libraries(goblinpress PRIVATE "${mimalloc}")
endif()
# The loader searches libraries in order for each name, and these three have two thirds of the names.
find_library(crypto crypto)
target_link_libraries(goblinpress PRIVATE -Wl,--push-state,--no-as-needed $<$<BOOL:${crypto}>:${crypto}> -l:libstdc++.so.6 -l:libc.so.6 -Wl,--pop-state)
target_link_libraries(goblinpress PRIVATE cli game)
# The linker keeps the first copy of an inline function, so the optimised modules go first.
foreach(module IN ITEMS base expr ink layout text export roll pack)
  target_sources(goblinpress PRIVATE $<TARGET_OBJECTS:${module}>)
endforeach()
