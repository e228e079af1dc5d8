add_executable(bench_chain chain.cpp)
target_link_libraries(bench_chain PRIVATE ghostwalk_analysis ghostwalk_read)

add_executable(bench_native_step EXCLUDE_FROM_ALL native_step.cpp)
target_link_libraries(bench_native_step PRIVATE ghostwalk_read)

add_executable(bench_world world.cpp)
target_link_libraries(bench_world PRIVATE ghostwalk_model)

add_executable(bench_episodes episodes.cpp)
target_link_libraries(bench_episodes PRIVATE ghostwalk_model)

# Only this one needs SuiteSparse, which `make bench` installs.
find_library(KLU_LIBRARY klu)
find_path(KLU_INCLUDE klu.h PATH_SUFFIXES suitesparse)
if(KLU_LIBRARY AND KLU_INCLUDE)
  add_executable(bench_klu EXCLUDE_FROM_ALL klu.cpp)
  target_include_directories(bench_klu SYSTEM PRIVATE ${KLU_INCLUDE})
  target_link_libraries(bench_klu PRIVATE ${KLU_LIBRARY})
endif()

add_executable(bench_stand stand.cpp)
target_link_libraries(bench_stand PRIVATE ghostwalk_analysis ghostwalk_read)

add_executable(bench_simulate simulate.cpp)
target_link_libraries(bench_simulate PRIVATE ghostwalk_analysis ghostwalk_read)

# Only these need libtcod, which `make bench` installs.
find_library(TCOD_LIBRARY tcod)
if(TCOD_LIBRARY)
  foreach(name pathfinders sight)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE ghostwalk::runtime ${TCOD_LIBRARY})
  endforeach()
endif()
