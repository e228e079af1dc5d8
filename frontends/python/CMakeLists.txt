# The one library of the Python package, which backend.py puts in a wheel.
add_library(ghostwalk_python MODULE native/calls.cpp native/episode.cpp native/paint.cpp)
set_target_properties(ghostwalk_python PROPERTIES
  OUTPUT_NAME ghostwalk-python LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} EXCLUDE_FROM_ALL ON
  UNITY_BUILD ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_libraries(ghostwalk_python PRIVATE
  ghostwalk_bindings ghostwalk_bindings_commands ghostwalk_cli)
target_link_options(ghostwalk_python PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
