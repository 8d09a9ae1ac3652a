# Bundles files under `root` into the target. The assembler's .incbin carries the bundle inside the
# program, between the symbols goblinpress_NAME and goblinpress_NAME_end.
function(embed_files target name root)
  set(bundle "${CMAKE_CURRENT_BINARY_DIR}/${target}_${name}.bundle")
  string(REPLACE "${root}/" "" paths "${ARGN}")
  add_custom_command(OUTPUT "${bundle}" COMMAND bundle "${bundle}" "${root}" ${paths} DEPENDS bundle ${ARGN} VERBATIM)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_${name}_files.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
asm(R"(.pushsection .rodata
.globl goblinpress_@name@, goblinpress_@name@_end
goblinpress_@name@: .incbin "@bundle@"
goblinpress_@name@_end:
.popsection)");
]])
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${bundle}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
