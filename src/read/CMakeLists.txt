find_package(ZLIB REQUIRED)
find_library(GHOSTWALK_ZSTD zstd REQUIRED)
find_path(GHOSTWALK_ZSTD_INCLUDE zstd.h REQUIRED)
find_path(GHOSTWALK_TOML_INCLUDE toml++/toml.h REQUIRED)

add_layer(read ghostwalk_model)
set_source_files_properties(stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(ghostwalk_read SYSTEM PRIVATE
  ${GHOSTWALK_STB_INCLUDE} ${GHOSTWALK_TOML_INCLUDE} ${GHOSTWALK_ZSTD_INCLUDE})
target_link_libraries(ghostwalk_read PRIVATE
  fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB ${GHOSTWALK_ZSTD})
target_compile_definitions(ghostwalk_read PRIVATE GHOSTWALK_HAS_ZSTD)
