add_executable(spar-runner runner.cpp)
spar_configure(spar-runner)
target_include_directories(spar-runner PRIVATE ..)
target_link_libraries(spar-runner PRIVATE spar_play)
if(EMSCRIPTEN)
  target_link_options(spar-runner PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME -sNODERAWFS)  # Or its input is read as text.
endif()
if(NOT SPAR_BUILD_TESTS OR SPAR_CORE_ONLY)
  return()
endif()

add_executable(spar-packer packer.cpp)
spar_configure(spar-packer)
target_link_libraries(spar-packer PRIVATE spar_test_support)

add_test(NAME pinned_hashes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:spar-packer> $<TARGET_FILE:spar-runner>)
