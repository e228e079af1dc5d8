cmake_minimum_required(VERSION 3.21)
project(bomber LANGUAGES CXX)

if(NOT TARGET ghostwalk::runtime)
  find_package(ghostwalk REQUIRED)
endif()
find_package(SDL2 REQUIRED)

add_executable(bomber main.cpp)
set_target_properties(bomber PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(bomber PRIVATE ghostwalk::runtime SDL2::SDL2)
