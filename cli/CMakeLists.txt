if(NOT TARGET CLI11::CLI11)
  find_package(CLI11 2.1 REQUIRED)
endif()

add_library(spar_command_line STATIC command_line.cpp console.cpp load_options.cpp)
spar_configure(spar_command_line)
target_compile_definitions(spar_command_line PRIVATE SPAR_VERSION="${PROJECT_VERSION}")
target_compile_options(spar_command_line PRIVATE -O0)  # CLI11 takes three times as long to optimise.
target_include_directories(spar_command_line PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(spar_command_line PUBLIC spar_load PRIVATE CLI11::CLI11)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(spar commands.cpp game_options.cpp main.cpp progress.cpp questions.cpp
  roster_options.cpp run_in_game.cpp shared_options.cpp study_options.cpp suite_output.cpp suite_warnings.cpp
  workflow.cpp ${commands})
spar_configure(spar)
spar_embed_text(spar starter ${CMAKE_CURRENT_SOURCE_DIR}/starter)
target_link_libraries(spar PRIVATE spar_command_line spar_audit spar_changes spar_coverage spar_import spar_league
  spar_rank spar_results)

# In a file of its own, so that a new commit compiles nothing else.
execute_process(COMMAND git -C ${PROJECT_SOURCE_DIR} rev-parse --path-format=absolute --git-path logs/HEAD
  OUTPUT_VARIABLE git_log OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(GLOB git_log "${git_log}")
set(script ${PROJECT_SOURCE_DIR}/cmake/SourceVersion.cmake)
set(version_file ${CMAKE_CURRENT_BINARY_DIR}/source_version.cpp)
add_custom_command(OUTPUT ${version_file} DEPENDS ${script} ${git_log} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${version_file} -P ${script})
add_library(spar_source_version OBJECT ${version_file})
set_target_properties(spar_source_version PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(spar PRIVATE spar_source_version)

if(EMSCRIPTEN)
  spar_link_for_node(spar)
  return()
endif()
add_custom_command(TARGET spar POST_BUILD BYPRODUCTS completion.bash completion.fish
  COMMAND spar completion bash > completion.bash COMMAND spar completion fish > completion.fish)
