find_package(GIF REQUIRED)
find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(GHOSTWALK_THIRD_PARTY ${PROJECT_SOURCE_DIR}/../shared/data/third-party
  CACHE PATH "Other people's mazes, which the tests read in place")

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp */*_test.cpp)
add_executable(ghostwalk_tests ${sources})
set_target_properties(ghostwalk_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
# Tests judge the libraries, which are optimised, and need not be themselves.
target_compile_options(ghostwalk_tests PRIVATE -O1)
target_include_directories(ghostwalk_tests PRIVATE . ../frontends)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(c_flags ${CMAKE_C_FLAGS_${build_type}})
target_compile_definitions(ghostwalk_tests PRIVATE
  GHOSTWALK_PROGRAM="$<TARGET_FILE:ghostwalk>"
  GHOSTWALK_COMPILE_C="'${CMAKE_C_COMPILER}' ${c_flags} -I'${PROJECT_SOURCE_DIR}/include'"
  GHOSTWALK_C_LIBRARY="'$<TARGET_FILE:ghostwalk_c_shared>' -Wl,-rpath,'${PROJECT_BINARY_DIR}'"
  GHOSTWALK_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  GHOSTWALK_THIRD_PARTY="${GHOSTWALK_THIRD_PARTY}")
target_link_libraries(ghostwalk_tests PRIVATE
  ghostwalk_bindings ghostwalk_bindings_commands ghostwalk::c_shared ghostwalk::files
  GTest::gtest_main fmt::fmt nlohmann_json::nlohmann_json PNG::PNG
  GIF::GIF pugixml::pugixml rapidcheck)
add_dependencies(ghostwalk_tests ghostwalk ghostwalk_schema)
gtest_discover_tests(ghostwalk_tests DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

# Here for its warnings and its lint. The fuzz preset is what links it.
add_library(fuzz_source OBJECT fuzz/readers.cpp)
target_link_libraries(fuzz_source PRIVATE ghostwalk_read)

# These two pass by compiling: the layers keep to what small machines and WebAssembly offer.
add_library(freestanding_runtime OBJECT runtime/freestanding.cpp runtime/baked_limit.cpp)
target_compile_options(freestanding_runtime PRIVATE -ffreestanding -fno-exceptions -fno-rtti)
target_link_libraries(freestanding_runtime PRIVATE ghostwalk::runtime)

add_library(plain_analysis OBJECT)
foreach(layer ghostwalk_model ghostwalk_analysis)
  get_target_property(sources ${layer} SOURCES)
  target_sources(plain_analysis PRIVATE ${sources})
endforeach()
set_target_properties(plain_analysis PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(plain_analysis PRIVATE -fno-exceptions -Wno-psabi -O0)
target_compile_definitions(plain_analysis PRIVATE GHOSTWALK_THREADS=0)
target_include_directories(plain_analysis SYSTEM PRIVATE ${GHOSTWALK_UTF8_INCLUDE})
target_link_libraries(plain_analysis PRIVATE ghostwalk_model)

# The sanitizers have nothing to find in code that is not run.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set_target_properties(fuzz_source freestanding_runtime plain_analysis c64_twin bench_chain
    bench_episodes bench_simulate bench_stand bench_world PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

function(add_example_test name expected)
  add_test(NAME Example.${name} COMMAND ${ARGN})
  set_tests_properties(Example.${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "^${expected}\n$" ENVIRONMENT SDL_VIDEODRIVER=dummy)
endfunction()
add_example_test(first_game "Caught by ghost 1" first_game)
add_example_test(four_ghosts "Caught by ghost 1" four_ghosts)
add_example_test(own_game "Caught, with 50 points\nA ghost is at 6,1" own_game)
add_example_test(own_rule "Caught by shadow on turn 7" own_rule)
# The frame is the one that the model of the arcade gives for that tile.
add_example_test(plain_c "Caught by blinky in frame 164" plain_c)
# With no keys he eats the seven dots to his left, and is then caught three times.
add_example_test(play "Score 70, level 1, lives 0" play --frames 3000)

add_example_test(bomber "Blue .WASD, space. 0, green .arrows, return. 0" bomber 600)
# With no keys he stands on his start, where no guard ever looks.
add_example_test(museum "Score 0, level 1, lives 3" play museum --frames 1200)
add_example_test(museum_route "museum: no faults found.*the exit unseen, in 98 turns.*"
  ghostwalk check museum)
add_example_test(camera ".*#   0  25  25  25  75  50  75  25  25  25   0   #.*" camera)

# Each package must print the same hashes.
add_executable(scripted data/scripted/main.c)
target_link_libraries(scripted PRIVATE ghostwalk::c_shared ghostwalk::files)
file(STRINGS data/scripted/hash.txt hashes)
add_example_test(scripted ${hashes} scripted ${CMAKE_CURRENT_SOURCE_DIR}/data/scripted/level.toml)

add_test(NAME Example.proof COMMAND proof)

add_test(NAME Generated.FilesAreUpToDate
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/generate --check --schema ${PROJECT_BINARY_DIR}/schema.json)

add_test(NAME CInterface.EveryFunctionHasATest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/c_functions
  ${PROJECT_SOURCE_DIR}/include/ghostwalk/ghostwalk.h $<TARGET_FILE:ghostwalk_tests>)

foreach(way subdirectory fetch install deb)
  add_test(NAME Packaging.${way}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/check ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(Packaging.${way} PROPERTIES LABELS packaging SKIP_RETURN_CODE 77 RESOURCE_LOCK build)
endforeach()
foreach(case apt node)
  add_test(NAME Setup.${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/setup ${case} ${PROJECT_SOURCE_DIR})
  set_tests_properties(Setup.${case} PROPERTIES LABELS packaging SKIP_RETURN_CODE 77 TIMEOUT 120)
endforeach()
