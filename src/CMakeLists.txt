# One library a folder. USES names the modules below it; WITH names libraries that it keeps private.
function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;WITH")
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE fmt::fmt ${module_WITH})
endfunction()

add_module(base USES Threads::Threads WITH PkgConfig::utf8proc)
add_module(pack USES base WITH tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
add_module(built_in USES pack)
add_module(importer USES pack WITH PkgConfig::md4c "${csv}")
add_module(rules USES base)
add_module(roll USES pack rules)
add_module(text USES base WITH PkgConfig::harfbuzz PkgConfig::unibreak)
add_module(page USES text)
add_module(art USES pack page)
add_module(layout USES art)
add_module(render USES page WITH PkgConfig::cairo PkgConfig::isal PkgConfig::deflate "${haru}")
add_module(batch USES roll layout render)
add_module(web USES batch built_in WITH PkgConfig::httplib)
target_compile_definitions(batch PUBLIC GOBLINPRESS_VERSION="${PROJECT_VERSION}")

# GCC 12 sees uninitialised reads inside std::variant's move constructor that are not there.
set_source_files_properties(pack/json.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

add_executable(digest built_in/tool/digest.cpp)
target_link_libraries(digest PRIVATE pack)
include(built_in/embed.cmake)
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB_RECURSE game_files CONFIGURE_DEPENDS
  "${root}/tables/*.toml" "${root}/templates/*.toml" "${root}/fonts/*.ttf")
embed_files(built_in built_in/built_in.hpp built_in_files "${root}" ${game_files})
file(GLOB_RECURSE starter CONFIGURE_DEPENDS "${root}/examples/starter/*.toml")
embed_files(built_in built_in/built_in.hpp starter_files "${root}/examples/starter" ${starter})
file(GLOB_RECURSE page CONFIGURE_DEPENDS web/page/*.css web/page/*.html web/page/*.js web/page/*.toml)
embed_files(web web/assets.hpp page_files "${CMAKE_CURRENT_SOURCE_DIR}/web/page" ${page})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(goblinpress ${cli_sources})
target_link_libraries(goblinpress PRIVATE web importer CLI11::CLI11 fmt::fmt)
