# The C interface, as one module for pages and Node.js alike. src/library wraps it.
set(header ${PROJECT_SOURCE_DIR}/sim/api/spar/spar.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} functions REGEX "^SPAR_API")
string(REGEX MATCHALL " spar_[a-z_]+\\(" functions "${functions}")
list(TRANSFORM functions REPLACE " (.*)\\(" "_\\1")
list(JOIN functions "," functions)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(spar-library ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(spar-library PRIVATE spar::spar)
# With the WebAssembly inside it, no bundler or server needs to be told anything.
target_link_options(spar-library PRIVATE --no-entry -sENVIRONMENT=web -sEXPORT_ES6 -sSINGLE_FILE -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=_free,${functions} -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,stringToNewUTF8,UTF8ToString)
