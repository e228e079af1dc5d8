cmake_minimum_required(VERSION 3.21)
project(own_game LANGUAGES CXX)

if(NOT TARGET ghostwalk::runtime)
  find_package(ghostwalk REQUIRED)
endif()

add_executable(own_game main.cpp)
target_link_libraries(own_game PRIVATE ghostwalk::runtime)
