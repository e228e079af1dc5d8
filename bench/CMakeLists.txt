add_executable(bench_chain chain.cpp)
target_link_libraries(bench_chain PRIVATE ghostwalk_analysis ghostwalk_formats)

add_executable(bench_world world.cpp)
target_link_libraries(bench_world PRIVATE ghostwalk_level)
