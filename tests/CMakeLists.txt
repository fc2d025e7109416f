find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(spar_test_support STATIC ${support})
spar_configure(spar_test_support)
target_include_directories(spar_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(spar_test_support PRIVATE SPAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPAR_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_options(spar_test_support PUBLIC -O0)  # The time goes into compiling tests, not running them.
target_link_libraries(spar_test_support PUBLIC spar_golden spar_import spar_league spar_replay GTest::gmock)

add_library(spar_readers STATIC fuzz/readers.cpp)
spar_configure(spar_readers)
target_include_directories(spar_readers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(spar_readers PRIVATE SPAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(spar_readers PRIVATE $<$<CONFIG:Release>:-O0>)
target_link_libraries(spar_readers PUBLIC spar_audit spar_changes spar_golden spar_import spar_league spar_rank spar_replay)

# Always compiled, so that it cannot rot; only a sanitized build has libFuzzer to link it with.
add_library(spar_fuzzer_entry OBJECT fuzz/fuzzer.cpp)
spar_configure(spar_fuzzer_entry)
target_link_libraries(spar_fuzzer_entry PUBLIC spar_readers)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(spar-fuzzer)
  set_target_properties(spar-fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(spar-fuzzer PRIVATE spar_fuzzer_entry -fsanitize=fuzzer)
endif()

# One test program from the named folders.
function(spar_test_program name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  spar_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE spar_test_support GTest::gmock_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

spar_test_program(rules_tests core hud play)
spar_test_program(format_tests text yaml load golden balance)
spar_test_program(replay_tests trace replay arcade readers)
target_link_libraries(replay_tests PRIVATE spar_readers)
spar_test_program(cli_tests cli spar)
target_link_libraries(cli_tests PRIVATE spar::spar)
add_dependencies(cli_tests spar)
add_dependencies(replay_tests spar)
if(TARGET spar-viewer)
  spar_test_program(viewer_tests viewer)
  add_dependencies(viewer_tests spar spar-viewer)
endif()

add_test(NAME scenario_suite COMMAND spar test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
foreach(rules break-escape swordsman)
  # spar.yaml has the score that each must reach.
  add_test(NAME coverage_of_${rules} COMMAND spar coverage --rules ${rules} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(coverage_of_${rules} PROPERTIES LABELS unsanitized)
endforeach()
add_test(NAME agrees_with_snkrx COMMAND ${PROJECT_SOURCE_DIR}/scripts/snkrx-table $<TARGET_FILE:spar> 2)
add_subdirectory(determinism)

add_executable(spar-differences release/corrections.cpp release/differences.cpp release/main.cpp)
spar_configure(spar-differences)
target_link_libraries(spar-differences PRIVATE spar_test_support)
add_test(NAME broken_rule_is_named COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shell/differences ${PROJECT_BINARY_DIR})

# A sanitized library needs its runtime, and that needs more address space than a memory cap leaves.
add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shell/installed ${PROJECT_BINARY_DIR})
add_test(NAME limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shell/limits $<TARGET_FILE:spar>)
set_tests_properties(installed limits PROPERTIES LABELS unsanitized)
set_tests_properties(agrees_with_snkrx PROPERTIES LABELS unsanitized)  # It would take minutes.

# These spend their time in Node.js.
add_test(NAME adapter_library COMMAND node --test ${PROJECT_SOURCE_DIR}/js/adapter/test/serve.test.js)
add_test(NAME example_game COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shell/example-game $<TARGET_FILE:spar>)
set_tests_properties(adapter_library example_game PROPERTIES LABELS unsanitized)

add_subdirectory(api)
