# Writes a source file whose function returns the given files, carried inside the program, by the assembler's .incbin.
function(embed_files target header function root)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(blobs "")
  set(entries "")
  set(index 0)
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH name "${root}" "${file}")
    set(blob "goblinpress_${function}_${index}")
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n.balign 16\n${blob}: .incbin \"${file}\"\n${blob}_end:\n.popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${blob}[], ${blob}_end[];\n")
    string(APPEND entries "    {\"${name}\", {${blob}, ${blob}_end}, {}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "@header@"
@blobs@
std::vector<goblinpress::File> goblinpress::@function@() {
  return {
@entries@  };
}
]])
  set_source_files_properties("${output}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE "${output}")
endfunction()
