cmake_minimum_required(VERSION 3.21)
project(camera LANGUAGES CXX)

if(NOT TARGET ghostwalk::analysis)
  find_package(ghostwalk REQUIRED)
endif()

add_executable(camera main.cpp)
target_link_libraries(camera PRIVATE ghostwalk::analysis)
