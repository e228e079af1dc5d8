cmake_minimum_required(VERSION 3.21)
project(wander LANGUAGES CXX)

if(NOT TARGET ghostwalk::runtime)
  find_package(ghostwalk REQUIRED)
endif()

add_executable(wander main.cpp)
target_link_libraries(wander PRIVATE ghostwalk::runtime)
