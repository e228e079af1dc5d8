cmake_minimum_required(VERSION 3.21)
project(ghostwalk VERSION 0.6.0 DESCRIPTION "Enemy AI for maze games, with proofs" LANGUAGES CXX)

# A game that takes this project by FetchContent or add_subdirectory gets the runtime alone.
# So does Windows, because the program needs POSIX.
include(CMakeDependentOption)
cmake_dependent_option(GHOSTWALK_LAB "Build the ghostwalk program" ${PROJECT_IS_TOP_LEVEL} "NOT WIN32" OFF)
option(GHOSTWALK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GHOSTWALK_THREADS "Run the analysis on several threads, with oneTBB" ON)
option(GHOSTWALK_DEVELOPER "Build the tests, the examples and the benchmark too" OFF)
option(GHOSTWALK_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)

add_library(ghostwalk_runtime INTERFACE)
add_library(ghostwalk::runtime ALIAS ghostwalk_runtime)
set_target_properties(ghostwalk_runtime PROPERTIES EXPORT_NAME runtime)
target_compile_features(ghostwalk_runtime INTERFACE cxx_std_20)
target_include_directories(ghostwalk_runtime INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(GHOSTWALK_LAB OR PROJECT_IS_TOP_LEVEL)
  include(cmake/Compiler.cmake)
endif()
include(cmake/CInterface.cmake)

if(GHOSTWALK_LAB)
  add_subdirectory(src)
  if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
    add_subdirectory(tests/fuzz)
  elseif(GHOSTWALK_DEVELOPER)
    enable_testing()
    enable_language(C)
    add_subdirectory(examples)
    add_subdirectory(bench)
    add_subdirectory(ports/c64/tests)
    add_subdirectory(tests)
  endif()
endif()

if(GHOSTWALK_INSTALL)
  include(cmake/Install.cmake)
endif()
