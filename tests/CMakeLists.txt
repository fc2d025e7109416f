find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(spar_test_support STATIC ${support})
spar_configure(spar_test_support)
target_include_directories(spar_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(spar_test_support PRIVATE SPAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPAR_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_options(spar_test_support PUBLIC -O0)  # The time goes into compiling tests, not running them.
target_link_libraries(spar_test_support PUBLIC spar_golden spar_league spar_replay GTest::gmock)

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
spar_test_program(replay_tests trace replay arcade)
spar_test_program(cli_tests cli)
add_dependencies(cli_tests spar)
add_dependencies(replay_tests spar)
if(TARGET spar-viewer)
  spar_test_program(viewer_tests viewer)
  add_dependencies(viewer_tests spar spar-viewer)
endif()

add_test(NAME scenario_suite COMMAND spar test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
