# Installed files find one another by relative paths, so that the whole tree can be moved.
include(CMakePackageConfigHelpers)

# Where `to` is, seen from `from`; each is one of GNUInstallDirs' folders.
function(relative_install_path out from to)
    file(RELATIVE_PATH path ${CMAKE_INSTALL_FULL_${from}} ${CMAKE_INSTALL_FULL_${to}})
    set(${out} ${path} PARENT_SCOPE)
endfunction()

install(TARGETS polyelicit EXPORT polyelicit)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/polyelicit TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/docs/installing.md
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/polyelicit)
# A dependency from outside the system's folders, such as conda's, is still found once installed.
set_target_properties(polyelicit PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/polyelicit)
install(EXPORT polyelicit NAMESPACE polyelicit:: FILE polyelicitTargets.cmake
        DESTINATION ${package})
write_basic_package_version_file(polyelicitConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/polyelicitConfig.cmake
              ${PROJECT_BINARY_DIR}/polyelicitConfigVersion.cmake DESTINATION ${package})

relative_install_path(headers_from_library LIBDIR INCLUDEDIR)
configure_file(${PROJECT_SOURCE_DIR}/pkgconfig/polyelicit.pc.in polyelicit.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/polyelicit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(POLYELICIT_BUILD_COMMAND)
    relative_install_path(library_from_command BINDIR LIBDIR)
    set_property(TARGET polyelicit_command APPEND PROPERTY
                 INSTALL_RPATH $ORIGIN/${library_from_command})
    install(TARGETS polyelicit_command)
    file(GLOB_RECURSE manual ${PROJECT_SOURCE_DIR}/examples/cli/*.1)
    install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
