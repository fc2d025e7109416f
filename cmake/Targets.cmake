# What every target of this project shares.

function(spar_configure target)
  # Designated initialisers leave fields out on purpose.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers $<$<BOOL:${SPAR_STRICT}>:-Werror>)
  # GCC 12 warns falsely about joining strings: https://gcc.gnu.org/bugzilla/show_bug.cgi?id=105329
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Clang 19 warns about libstdc++ 12's own use of a deprecated function in std::stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${SPAR_CHECKED}>:SPAR_CHECKED>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SPAR_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A folder's headers are reached through a link in a folder of its own, so a file can include only from the libraries
# that its target uses. They are included by the folder's last name: sim/support/io holds "io/files.hpp".
function(spar_expose_headers target folder)
  cmake_path(GET folder FILENAME name)
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${headers}/${name} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${headers}>)
endfunction()

# The library of a folder of sim: spar_io for support/io. WITHOUT names a subfolder to leave out.
function(spar_library folder)
  cmake_parse_arguments(ARG "" "WITHOUT" "USES;PRIVATE" ${ARGN})
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(ARG_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${folder}/${ARG_WITHOUT}/")
  endif()
  add_library(spar_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  spar_configure(spar_${name})
  spar_expose_headers(spar_${name} ${folder})
  target_link_libraries(spar_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
endfunction()

# Fails the build if one of a library's subfolders, listed from the lowest, includes from a higher one.
# They are one library, and not one each, so that the compiler can inline across them.
function(spar_require_layers folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*pp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayers.cmake)
  add_custom_command(OUTPUT ${folder}.layers DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} "-DLAYERS=${ARGN}" -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${folder}.layers)
  target_sources(spar_${folder} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder}.layers)
endfunction()

# Writes <name>.inc for the target to include: a {"path", "text"} pair for each file below `folder`.
function(spar_embed_text target name folder)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  set(rows "")
  foreach(path IN LISTS paths)
    file(READ ${folder}/${path} text)
    string(APPEND rows "{\"${path}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${path})
  endforeach()
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "@rows@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
