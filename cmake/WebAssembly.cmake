# What every target shares when Emscripten compiles it. configure_wasm, in scripts/common.sh, sets up such a build.

# Everything is compiled once, fit for threads, but only the command is linked with them. A page can use threads only if
# its server isolates it.
add_compile_options(-pthread -fwasm-exceptions)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# A user waits for the code to load, so only what plays fights is optimised for speed.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1)  # More would take minutes.
list(PREPEND SPAR_CORE_OPTIONS $<$<CONFIG:Release>:-O2>)

# A command that js/package/src/command starts. Its main function runs on a thread, so that Node.js stays free to answer it.
function(spar_link_for_node target)
  set(glue ${PROJECT_SOURCE_DIR}/js/package/glue/host.js)
  set_target_properties(${target} PROPERTIES SUFFIX .cjs LINK_DEPENDS ${glue})
  target_link_options(${target} PRIVATE -pthread -Wno-pthreads-mem-growth --js-library=${glue}
    -sENVIRONMENT=node -sMODULARIZE -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sMALLOC=mimalloc
    -sEXPORTED_FUNCTIONS=_main,_spar_host_add_part,_spar_host_finish,_spar_host_may_stop)
endfunction()
