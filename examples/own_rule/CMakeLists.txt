cmake_minimum_required(VERSION 3.21)
project(own_rule LANGUAGES CXX)

if(NOT TARGET ghostwalk::runtime)
  find_package(ghostwalk REQUIRED)
endif()

add_executable(own_rule main.cpp)
target_link_libraries(own_rule PRIVATE ghostwalk::runtime)
