# The front ends that need the lab. cmake/CInterface.cmake has the rest of the C interface, and
# web/Makefile builds wasm/.
find_package(CLI11 REQUIRED)

ghostwalk_add_c_library(files SHARED ghostwalk-files c/files.cpp)
target_link_libraries(ghostwalk_files PRIVATE ghostwalk_read)

# What the packages share: requests and games.
add_library(ghostwalk_bindings OBJECT bindings/actions.cpp bindings/game.cpp bindings/request.cpp)
set_target_properties(ghostwalk_bindings PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(ghostwalk_bindings PRIVATE
  GHOSTWALK_VERSION="${PROJECT_VERSION}" GHOSTWALK_HAS_DISK)
target_include_directories(ghostwalk_bindings PUBLIC .)
target_link_libraries(ghostwalk_bindings PUBLIC ghostwalk_commands)

# The program's objects, with `main`, go into the Python package's library too.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(ghostwalk_cli OBJECT ${sources})
set_target_properties(ghostwalk_cli PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12 POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(ghostwalk_cli PRIVATE GHOSTWALK_VERSION="${PROJECT_VERSION}")
target_include_directories(ghostwalk_cli PRIVATE .)
target_link_libraries(ghostwalk_cli PUBLIC ghostwalk_commands ghostwalk_draw PRIVATE CLI11::CLI11)

add_executable(ghostwalk)
set_target_properties(ghostwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ghostwalk PRIVATE ghostwalk_cli)
