cmake_minimum_required(VERSION 3.21)
project(four_ghosts LANGUAGES CXX)

if(NOT TARGET ghostwalk::runtime)
  find_package(ghostwalk REQUIRED)
endif()

add_executable(four_ghosts main.cpp)
target_link_libraries(four_ghosts PRIVATE ghostwalk::runtime)
