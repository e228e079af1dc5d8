cmake_minimum_required(VERSION 3.21)
project(play LANGUAGES C CXX)

if(NOT TARGET ghostwalk::c)
  find_package(ghostwalk REQUIRED)
endif()
find_package(SDL2 REQUIRED)

add_executable(play game.c main.c scene.c shapes.c stealth.c)
set_target_properties(play PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(play PRIVATE ghostwalk::c ghostwalk::files SDL2::SDL2)
