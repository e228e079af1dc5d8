include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ghostwalk)

# The paths in it are relative to itself, so it is right under any prefix.
function(install_pkg_config pc_name pc_description pc_requires)
  file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH pc_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/ghostwalk.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install(DIRECTORY include/ghostwalk TYPE INCLUDE)
install(TARGETS ghostwalk_runtime ghostwalk_c ghostwalk_c_shared EXPORT ghostwalk)
install_pkg_config(ghostwalk "${PROJECT_DESCRIPTION}" "")
install(EXPORT ghostwalk NAMESPACE ghostwalk:: FILE ghostwalk-targets.cmake
  DESTINATION ${package_folder})
set(analysis_needs_tbb OFF)
if(GHOSTWALK_LAB AND GHOSTWALK_THREADS)
  set(analysis_needs_tbb ON)
endif()
configure_file(cmake/ghostwalk-config.cmake.in ghostwalk-config.cmake @ONLY)
write_basic_package_version_file(ghostwalk-config-version.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ghostwalk-config.cmake
  ${PROJECT_BINARY_DIR}/ghostwalk-config-version.cmake DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(GHOSTWALK_LAB)
  install(TARGETS ghostwalk)
  install(TARGETS ghostwalk_analysis ghostwalk_files ghostwalk_level EXPORT ghostwalk)
  install_pkg_config(ghostwalk-files "Reads maze files for Ghostwalk's C interface" ghostwalk)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Ghostwalk authors")
  set(CPACK_PACKAGE_DESCRIPTION "A C++20 runtime for the ghosts of maze games, and a program that
works out exactly where they go.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libtbb-dev)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
