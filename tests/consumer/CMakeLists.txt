# A program outside the project. With SPAR_GIT_URL it pulls spar in; without, it finds an installed one.
cmake_minimum_required(VERSION 3.22)
project(duel LANGUAGES CXX)

if(SPAR_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(spar GIT_REPOSITORY ${SPAR_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(spar)
else()
  find_package(spar 0.1 REQUIRED)
endif()

add_executable(duel duel.cpp)
target_link_libraries(duel PRIVATE spar::spar)
