# One library a layer. Each may use only those before it.
find_package(fmt 8.1 REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
# These have no CMake package that is the same from one system to the next.
find_library(GHOSTWALK_B64 b64 REQUIRED)
find_path(GHOSTWALK_B64_INCLUDE b64/cdecode.h REQUIRED)
find_path(GHOSTWALK_STB_INCLUDE stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_path(GHOSTWALK_UTF8_INCLUDE utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED)
find_file(GHOSTWALK_FONT DejaVuSans.ttf REQUIRED
  DOC "The TrueType font for pictures, which the program loads from this path"
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES truetype/dejavu truetype dejavu dejavu-sans-fonts TTF)

# Makes ghostwalk_NAME of every source in the folder NAME. Most of a file's compile and lint is in
# the libraries' headers, so files share that in batches. Every layer goes into a shared library too.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(ghostwalk_${name} STATIC ${sources})
  set_target_properties(ghostwalk_${name} PROPERTIES
    EXPORT_NAME ${name} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_link_libraries(ghostwalk_${name} PUBLIC ${ARGN})
endfunction()

add_layer(model ghostwalk::runtime)
target_include_directories(ghostwalk_model PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(ghostwalk_model SYSTEM PRIVATE ${GHOSTWALK_UTF8_INCLUDE})

add_subdirectory(read)

add_layer(analysis ghostwalk_model)
add_library(ghostwalk::analysis ALIAS ghostwalk_analysis)
target_compile_definitions(ghostwalk_analysis PRIVATE GHOSTWALK_THREADS=$<BOOL:${GHOSTWALK_THREADS}>)
# Vectors pass by value only between functions that are always inlined, so no ABI is involved.
set_source_files_properties(analysis/solver/kernels.cpp PROPERTIES
  COMPILE_OPTIONS "-ffp-contract=fast;-Wno-psabi")
if(GHOSTWALK_THREADS)
  find_package(TBB REQUIRED)
  target_link_libraries(ghostwalk_analysis PRIVATE TBB::tbb)
endif()

add_layer(play ghostwalk_analysis)
add_layer(report ghostwalk_play ghostwalk_read fmt::fmt nlohmann_json::nlohmann_json)

add_layer(draw ghostwalk_report)
target_include_directories(ghostwalk_draw SYSTEM
  PUBLIC ${GHOSTWALK_STB_INCLUDE} PRIVATE ${GHOSTWALK_B64_INCLUDE})
target_compile_definitions(ghostwalk_draw PRIVATE GHOSTWALK_FONT="${GHOSTWALK_FONT}")
target_link_libraries(ghostwalk_draw PRIVATE GIF::GIF PNG::PNG ${GHOSTWALK_B64})
set_source_files_properties(draw/stb_truetype.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_layer(export ghostwalk_analysis ghostwalk_read fmt::fmt)
include(export/c64/sources.cmake)
target_sources(ghostwalk_export PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/c64_sources.cpp)

add_layer(commands ghostwalk_draw ghostwalk_export)
# A program that only plays games links this file, and so none of the analysis.
set_source_files_properties(commands/options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(../frontends frontends)
