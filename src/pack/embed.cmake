# Writes a source file that carries the given files inside the program, by the assembler's .incbin.
function(embed_files output root)
  set(blobs "")
  set(entries "")
  set(index 0)
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH name "${root}" "${file}")
    set(blob "goblinpress_file_${index}")
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n.balign 16\n${blob}: .incbin \"${file}\"\n${blob}_end:\n.popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${blob}[], ${blob}_end[];\n")
    string(APPEND entries "    {\"${name}\", {${blob}, ${blob}_end}, {}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "pack/files.hpp"
@blobs@
std::vector<goblinpress::File> goblinpress::built_in_files() {
  return {
@entries@  };
}
]])
  set_source_files_properties("${output}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
endfunction()
