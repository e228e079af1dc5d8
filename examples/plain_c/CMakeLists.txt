cmake_minimum_required(VERSION 3.21)
project(plain_c LANGUAGES C CXX)

if(NOT TARGET ghostwalk::c)
  find_package(ghostwalk REQUIRED)
endif()

add_executable(plain_c main.c)
set_target_properties(plain_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(plain_c PRIVATE ghostwalk::c)
