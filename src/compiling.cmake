# How the modules are compiled. docs/performance.md gives the reasons and the figures.
option(UNIT_A_MODULE "Compile each module apart: quicker edits, in less memory" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Up to a gigabyte, GCC need not stop to collect its garbage.
  add_compile_options(--param=ggc-min-heapsize=1000000)
  # It sees uninitialised reads inside std::variant's move constructor that are not there.
  add_compile_options(-Wno-maybe-uninitialized)

  # -O1, with the passes of -O2 that repay their time and without those of its own that do not.
  set(quick_to_run -O1
    -finline-functions -finline-small-functions -fpartial-inlining -fipa-ra -fipa-sra -foptimize-sibling-calls
    -freorder-blocks-and-partition -freorder-blocks-algorithm=stc -falign-functions -falign-loops
    -fstrict-aliasing -foptimize-strlen -ftree-loop-vectorize -ftree-pre -fcaller-saves
    -fno-ipa-modref -fno-ipa-pure-const -fno-ipa-reference -fno-thread-jumps -fno-lifetime-dse -fno-dse
    -fno-tree-sink -fno-tree-reassoc -fno-tree-slsr -fno-tree-bit-ccp -fno-tree-copy-prop
    -fno-forward-propagate -fno-if-conversion2 -fno-cprop-registers -fno-split-wide-types)
  set(quick_to_build -Og -fno-lifetime-dse)
endif()

# Modules, a folder each, that compile as one file, since much of a module's cost is the standard
# templates that all use. WITH names the libraries that they call.
function(add_unit name)
  cmake_parse_arguments(PARSE_ARGV 1 unit "" "" "OPTIMISED;WITH")
  add_library(${name} OBJECT)
  foreach(folder IN LISTS unit_UNPARSED_ARGUMENTS)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    set(group all)
    if(UNIT_A_MODULE)
      get_filename_component(group ${folder} NAME)
    endif()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${name} PRIVATE ${sources})
  endforeach()
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_definitions(${name} PUBLIC GOBLINPRESS_VERSION="${PROJECT_VERSION}")
  target_compile_options(${name} PRIVATE "$<$<CONFIG:Release>:${unit_OPTIMISED}>")
  target_link_libraries(${name} PUBLIC Threads::Threads PRIVATE fmt::fmt ${unit_WITH})
endfunction()
