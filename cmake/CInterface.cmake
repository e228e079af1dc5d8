# The C interface. A game that takes this project by FetchContent builds it only if it links it.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)  # Not on bare metal.

function(ghostwalk_add_c_library name kind file_name)
  set(target ghostwalk_${name})
  add_library(${target} ${kind} ${ARGN})
  add_library(ghostwalk::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME ${file_name}
    # The structs may change with either of the release's first two numbers.
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    POSITION_INDEPENDENT_CODE ${has_shared_libraries}
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    DEFINE_SYMBOL GHOSTWALK_EXPORTS CXX_STANDARD 20)
  if(NOT GHOSTWALK_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(${target}
    PRIVATE ${PROJECT_SOURCE_DIR}/frontends ${PROJECT_SOURCE_DIR}/src
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# Each library compiles the sources itself, because only a DLL's objects may export their functions.
function(ghostwalk_add_c_runtime name kind)
  ghostwalk_add_c_library(${name} ${kind} ghostwalk
    frontends/c/game.cpp frontends/c/setup.cpp frontends/c/sight.cpp frontends/c/tiles.cpp
    frontends/c/world.cpp)
  set_target_properties(ghostwalk_${name} PROPERTIES UNITY_BUILD ON ${ARGN})
  if(NOT MSVC)
    # These let a C program link it without the C++ library.
    target_compile_options(ghostwalk_${name} PRIVATE -fno-exceptions -fno-rtti)
  endif()
endfunction()

# It alone calls malloc. As an object of its own, it is linked only into programs that use it.
set_source_files_properties(frontends/c/game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
ghostwalk_add_c_runtime(c STATIC)
if(has_shared_libraries)
  ghostwalk_add_c_runtime(c_shared SHARED EXPORT_COMPILE_COMMANDS OFF)  # The lint reads them once.
endif()
if(CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL CMAKE_IMPORT_LIBRARY_SUFFIX)
  # With MSVC, ghostwalk.lib is the DLL's import library.
  set_target_properties(ghostwalk_c PROPERTIES OUTPUT_NAME ghostwalk-static)
endif()
