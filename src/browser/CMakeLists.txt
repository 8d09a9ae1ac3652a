# The engine as WebAssembly, with its scripts, in the folder SITE_ENGINE. .ci/site builds it.
cmake_minimum_required(VERSION 3.25)
project(goblinpress_browser LANGUAGES CXX)

get_filename_component(src .. ABSOLUTE)
file(STRINGS "${src}/../CMakeLists.txt" version REGEX "^project\\(")
string(REGEX MATCH "[0-9.]+" version "${version}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Only these of the machine's headers, since its C library is not the browser's.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(library IN ITEMS boost cereal fast_float fmt nlohmann stb toml++)
  find_file(folder_of_${library} ${library} PATHS /usr/include /usr/local/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${folder_of_${library}}" "${headers}/${library}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${headers}")
include_directories("${src}")
add_compile_definitions(FMT_HEADER_ONLY "GOBLINPRESS_VERSION=\"${version}\"")
add_compile_options(-Os -fwasm-exceptions -ffp-contract=off -fno-math-errno -Wall -Wextra "-ffile-prefix-map=${src}/="
  -fexperimental-library "-include${PROJECT_SOURCE_DIR}/from_chars.hpp")

# This folder has what takes their place.
set(needs_library base/unicode text/flow text/harfbuzz image/xml image/[a-z]+_codec markup/markdown export/cairo_[a-z]+
                  export/deflate export/haru_objects engine/deck_source site/publish)
list(JOIN needs_library "|" needs_library)
add_executable(engine "${src}/platform/machine.cpp")
file(GLOB generators LIST_DIRECTORIES true RELATIVE "${src}" "${src}/generators/*")
list(FILTER generators EXCLUDE REGEX "\\.")
foreach(folder IN ITEMS base expr pack roll sheet text image page ink markup layout export engine generators ${generators}
                        routes site browser)
  file(GLOB sources CONFIGURE_DEPENDS "${src}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(${needs_library})\\.cpp$")
  string(MAKE_C_IDENTIFIER "${folder}" group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  target_sources(engine PRIVATE ${sources})
endforeach()
set_target_properties(engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP LINK_DEPENDS "${PROJECT_SOURCE_DIR}/imports.js")
target_link_options(engine PRIVATE -Os -fwasm-exceptions --no-entry "--js-library=${PROJECT_SOURCE_DIR}/imports.js"
  -sEXPORTED_FUNCTIONS=_answer_call -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB)
