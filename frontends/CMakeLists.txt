# The front ends that need the lab. cmake/CInterface.cmake has the rest of the C interface, and
# web/Makefile builds wasm/.
find_package(CLI11 REQUIRED)

ghostwalk_add_c_library(files SHARED ghostwalk-files c/files.cpp)
target_link_libraries(ghostwalk_files PRIVATE ghostwalk_read)

# What the packages share: requests and games.
add_library(ghostwalk_bindings OBJECT bindings/actions.cpp bindings/game.cpp bindings/request.cpp)

# The commands, for the packages that have them.
add_library(ghostwalk_bindings_commands OBJECT
  bindings/commands.cpp bindings/describe.cpp bindings/level_keys.cpp)

# The program less its `main`, which goes into the Python package's library too.
add_library(ghostwalk_cli OBJECT cli/export.cpp cli/invocation.cpp cli/output.cpp
  cli/posix/console.cpp cli/posix/files.cpp cli/posix/program.cpp)
target_link_libraries(ghostwalk_cli PRIVATE CLI11::CLI11)

foreach(target ghostwalk_bindings ghostwalk_bindings_commands ghostwalk_cli)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_definitions(${target} PRIVATE
    GHOSTWALK_VERSION="${PROJECT_VERSION}" GHOSTWALK_HAS_DISK)
  target_include_directories(${target} PUBLIC .)
  target_link_libraries(${target} PUBLIC ghostwalk_commands)
endforeach()

add_executable(ghostwalk cli/posix/main.cpp)
set_target_properties(ghostwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ghostwalk PRIVATE ghostwalk_cli)

add_subdirectory(python)

# scripts/generate reads this file.
add_executable(print_schema EXCLUDE_FROM_ALL schema.cpp)
target_link_libraries(print_schema PRIVATE ghostwalk_bindings ghostwalk_bindings_commands)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/schema.json
  COMMAND print_schema >${PROJECT_BINARY_DIR}/schema.json DEPENDS print_schema)
add_custom_target(ghostwalk_schema DEPENDS ${PROJECT_BINARY_DIR}/schema.json)
