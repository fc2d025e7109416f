find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spar-bench ${sources})
spar_configure(spar-bench)
target_compile_definitions(spar-bench PRIVATE SPAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPAR_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(spar-bench PRIVATE spar_golden benchmark::benchmark yaml-cpp::yaml-cpp)
add_dependencies(spar-bench spar)
