# The libraries of Dependencies.cmake, under the same names, compiled from what scripts/library-sources has fetched.
enable_language(C)

# spar_dependency(ALIAS HEADERS [SOURCES...]). With no sources, the library is all headers.
function(spar_dependency alias headers)
  string(MAKE_C_IDENTIFIER ${alias} name)
  if(ARGN)
    list(TRANSFORM ARGN PREPEND ${SPAR_LIBRARY_SOURCES}/)
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_compile_options(${name} PRIVATE -w)  # Their warnings are not ours to mend.
    target_include_directories(${name} SYSTEM PUBLIC ${SPAR_LIBRARY_SOURCES}/${headers})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${SPAR_LIBRARY_SOURCES}/${headers})
  endif()
  add_library(${alias} ALIAS ${name})
endfunction()

spar_dependency(CLI11::CLI11 headers)
spar_dependency(nlohmann_json::nlohmann_json headers)
spar_dependency(fmt::fmt fmtlib/include fmtlib/src/format.cc)
spar_dependency(yaml-cpp::yaml-cpp yaml-cpp/include yaml-cpp/src/*.cpp)
set_target_properties(yaml_cpp__yaml_cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
spar_dependency(PkgConfig::utf8proc utf8proc utf8proc/utf8proc.c)
spar_dependency(PkgConfig::xxhash xxhash xxhash/xxhash.c)
spar_dependency(PkgConfig::zstd zstd/lib zstd/lib/common/*.c zstd/lib/compress/*.c zstd/lib/decompress/*.c)
target_compile_definitions(PkgConfig__zstd PRIVATE ZSTD_DISABLE_ASM)
spar_dependency(PkgConfig::imgui imgui imgui/imgui.cpp imgui/imgui_draw.cpp imgui/imgui_tables.cpp imgui/imgui_widgets.cpp)
