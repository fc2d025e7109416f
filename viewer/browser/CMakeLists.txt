# spar-viewer.html: the viewer as one page, with places for the title and the trace that `spar share` fills.
spar_dependency(imgui::backends imgui/backends imgui/backends/imgui_impl_glfw.cpp imgui/backends/imgui_impl_opengl3.cpp)
target_link_libraries(imgui__backends PUBLIC PkgConfig::imgui)
# WebGL cannot draw from an offset, so a crowd needs wider indices.
target_compile_definitions(PkgConfig__imgui PUBLIC ImDrawIdx=unsigned)

spar_viewer(browser imgui::backends)
target_link_options(spar-viewer PRIVATE -lembind -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=startViewer -sUSE_GLFW=3
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sDYNAMIC_EXECUTION=0)

# A page is passed on by itself, so it carries the terms of all that is in it.
set(licences fmtlib imgui utf8proc xxhash yaml-cpp)
list(TRANSFORM licences REPLACE "(.+)" "${SPAR_LIBRARY_SOURCES}/\\1/debian/copyright")
list(APPEND licences ${SPAR_LIBRARY_SOURCES}/doc/nlohmann-json3-dev/copyright ${SPAR_LIBRARY_SOURCES}/zstd/LICENSE
  ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
  ${CMAKE_CURRENT_SOURCE_DIR}/../assets/VT323-LICENSE.txt)

set(page ${PROJECT_BINARY_DIR}/spar-viewer.html)
add_custom_command(OUTPUT ${page} DEPENDS spar-viewer page.html Assemble.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=${PROJECT_BINARY_DIR}/spar-viewer "-DLICENCES=${licences}" -DOUTPUT=${page}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/Assemble.cmake)
add_custom_target(spar-viewer-page DEPENDS ${page})
