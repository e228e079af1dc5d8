include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/ghostwalk)

install(DIRECTORY include/ghostwalk TYPE INCLUDE)
install(TARGETS ghostwalk_runtime EXPORT ghostwalk)
install(EXPORT ghostwalk NAMESPACE ghostwalk:: FILE ghostwalk-config.cmake
  DESTINATION ${package_folder})
write_basic_package_version_file(ghostwalk-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/ghostwalk-config-version.cmake DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(GHOSTWALK_LAB)
  install(TARGETS ghostwalk)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Ghostwalk authors")
  set(CPACK_PACKAGE_DESCRIPTION "A C++20 runtime for the ghosts of maze games, and a program that
works out exactly where they go.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
