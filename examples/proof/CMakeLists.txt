cmake_minimum_required(VERSION 3.21)
project(proof LANGUAGES CXX)

if(NOT TARGET ghostwalk::analysis)
  find_package(ghostwalk REQUIRED)
endif()
find_package(GTest REQUIRED)

add_executable(proof main.cpp)
target_link_libraries(proof PRIVATE ghostwalk::analysis GTest::gtest_main)
