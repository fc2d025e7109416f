# Programs outside the project. With SPAR_GIT_URL they pull spar in; without, they find an installed one.
cmake_minimum_required(VERSION 3.22)
project(duel LANGUAGES C CXX)

if(SPAR_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(spar GIT_REPOSITORY ${SPAR_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(spar)
else()
  find_package(spar 0.1 REQUIRED)
endif()

add_executable(duel duel.cpp)
target_link_libraries(duel PRIVATE spar::spar)

add_executable(drive drive.c)
set_target_properties(drive PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(drive PRIVATE spar::spar)
