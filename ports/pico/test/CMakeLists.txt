include_directories(. ${root}/include ${root}/src)

# NAME is firmware that drives one of measured/. NAME_alone is that same object with only the library
# functions that it calls, which is what the budgets count.
function(add_measured name driver source)
  add_library(${name}_measured OBJECT ${source})
  target_compile_definitions(${name}_measured PRIVATE ${ARGN})
  add_firmware(${name} $<TARGET_OBJECTS:${driver}> $<TARGET_OBJECTS:${name}_measured>)
  if(CMAKE_CROSSCOMPILING)
    # As for a game in one source file: only what is marked as used can be called from outside.
    target_compile_options(${name}_measured PRIVATE -fwhole-program)
    add_executable(${name}_alone $<TARGET_OBJECTS:${name}_measured>)
    target_link_libraries(${name}_alone PRIVATE memory)
    target_link_options(${name}_alone PRIVATE LINKER:--entry=0)
  endif()
endfunction()

foreach(driver replay tiles)
  add_library(${driver}_driver OBJECT firmware/${driver}.cpp)
  target_link_libraries(${driver}_driver PRIVATE board)
endforeach()
add_measured(world replay_driver measured/world.cpp)
add_measured(tiles tiles_driver measured/tiles.cpp HAS_PATHFINDER=false)
add_measured(tiles_pathfinder tiles_driver measured/tiles.cpp HAS_PATHFINDER=true)
add_firmware(guards firmware/guards.cpp)

if(CMAKE_CROSSCOMPILING)
  add_executable(forbidden firmware/forbidden.cpp)
  target_compile_options(forbidden PRIVATE -fexceptions)
  target_link_options(forbidden PRIVATE -r)
endif()
