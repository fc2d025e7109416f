# Only compiled here, so that it is linted; the test `installed` links it.
add_library(spar_consumer OBJECT ../consumer/duel.cpp)
spar_configure(spar_consumer)
target_link_libraries(spar_consumer PRIVATE spar::spar)

# The fuzzer of calls, as a test and as one of libFuzzer's readers.
add_library(spar_calls STATIC ../fuzz/calls.cpp)
spar_configure(spar_calls)
target_include_directories(spar_calls PRIVATE ..)
target_compile_options(spar_calls PRIVATE $<$<CONFIG:Release>:-O0>)
target_link_libraries(spar_calls PRIVATE spar::spar spar_search)
target_link_libraries(spar_readers PUBLIC spar_calls)
target_link_libraries(cli_tests PRIVATE spar_calls)

add_test(NAME python_example COMMAND ${PROJECT_SOURCE_DIR}/tests/shell/python-example $<TARGET_FILE:spar> $<TARGET_FILE:spar::spar>)
set_tests_properties(python_example PROPERTIES LABELS unsanitized)  # Python has no sanitizer's runtime.
