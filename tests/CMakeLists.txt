find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

add_executable(gallery gallery.cpp)
target_link_libraries(gallery PRIVATE no_game)
target_compile_options(gallery PRIVATE -O0)

# The program with the game left out.
add_executable(goblinpress_bare ../src/main.cpp)
target_link_libraries(goblinpress_bare PRIVATE no_game)

add_library(test_support OBJECT support.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC modules fmt::fmt Boost::unit_test_framework)
target_compile_options(test_support PUBLIC -O0)
target_compile_definitions(test_support PUBLIC
  PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_library(fuzz_targets OBJECT fuzz/targets.cpp)
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC modules)

# Never built here. The browser's own sources are plain C++, and this lets .ci/lint read them.
file(GLOB browser_sources CONFIGURE_DEPENDS ../src/browser/*.cpp)
add_library(browser OBJECT EXCLUDE_FROM_ALL ${browser_sources})
set_target_properties(browser PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(browser PRIVATE core fmt::fmt)

# tests/fuzz/run turns it on, with clang++ and the sanitizers.
option(FUZZER "Build the libFuzzer program" OFF)
if(FUZZER)
  add_executable(fuzzer fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets game -fsanitize=fuzzer)
else()
  target_compile_options(fuzz_targets PRIVATE -O0)
endif()

set(SUITES "" CACHE STRING "Build only these suites")

# FOLDER/NAME_test.cpp holds the suite NAME_suite. Those of one folder share a program and a game.
function(add_suites folder program game)
  file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(SUITES)
    list(JOIN SUITES "|" wanted)
    list(FILTER suites INCLUDE REGEX "/(${wanted})_test.cpp$")
  endif()
  add_executable(${folder}_tests main.cpp ${suites})
  add_dependencies(${folder}_tests ${program})
  set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
  target_link_libraries(${folder}_tests PRIVATE test_support ${game})
  target_compile_definitions(${folder}_tests PRIVATE PROGRAM="$<TARGET_FILE:${program}>")
  foreach(file IN LISTS suites)
    get_filename_component(name "${file}" NAME_WE)
    string(REPLACE "_test" "" name "${name}")
    add_test(NAME ${name} COMMAND ${folder}_tests --run_test=${name}_suite --report_level=short)
    set_tests_properties(${name} PROPERTIES LABELS ${folder})
  endforeach()
endfunction()

add_suites(engine goblinpress_bare no_game)
add_suites(game goblinpress game)
target_link_libraries(game_tests PRIVATE fuzz_targets PkgConfig::md4c)
target_sources(game_tests PRIVATE game/editing.cpp game/crew.cpp game/crew_plan.cpp
                                  game/crew_season.cpp game/crew_tally.cpp)

# It needs Node, Chromium and `npm ci`, which ./check sees to.
option(BROWSER_TESTS "Drive the web page in Chromium" OFF)
if(BROWSER_TESTS)
  file(GLOB pages CONFIGURE_DEPENDS browser/*.test.js)
  foreach(file IN LISTS pages)
    get_filename_component(name "${file}" NAME_WE)
    add_test(NAME browser_${name} COMMAND node "${file}")
    set_tests_properties(browser_${name} PROPERTIES ENVIRONMENT "PROGRAM=$<TARGET_FILE:goblinpress>" TIMEOUT 900)
  endforeach()
endif()
