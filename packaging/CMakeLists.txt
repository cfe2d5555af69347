include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hotpotato)
write_basic_package_version_file(hotpotato-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ../include/hotpotato TYPE INCLUDE)
install(TARGETS hotpotato_library EXPORT hotpotato-library)
install(EXPORT hotpotato-library NAMESPACE hotpotato:: DESTINATION ${cmake_folder})
install(FILES hotpotato-config.cmake ../cmake/need.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/hotpotato-config-version.cmake DESTINATION ${cmake_folder})
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC USE_SOURCE_PERMISSIONS)

if(TARGET hotpotato_solver)
  install(TARGETS hotpotato_solver EXPORT hotpotato-solver)
  install(EXPORT hotpotato-solver NAMESPACE hotpotato:: DESTINATION ${cmake_folder})
endif()

if(NOT HOTPOTATO_BUILD_COMMAND)
  return()
endif()
install(TARGETS hotpotato)
# These are there only if scripts/site has built them.
install(FILES ../build/site/hotpotato.html ../build/site/check.html
  DESTINATION ${CMAKE_INSTALL_DATADIR}/hotpotato OPTIONAL)

# The man page and the completions are written from the table of options. Only installing
# needs them, so the target hotpotato does not wait for them.
add_executable(describe_options describe_options.cpp man_page.cpp completions.cpp)
hotpotato_compile_options(describe_options)
hotpotato_unite(describe_options)
hotpotato_optimise_lightly(describe_options)
target_link_libraries(describe_options PRIVATE hotpotato_cli)

function(install_description kind file folder)
  add_custom_command(OUTPUT ${kind}.txt
    COMMAND describe_options ${kind} ${kind}.txt
    DEPENDS describe_options)
  add_custom_target(describe_for_${kind} ALL DEPENDS ${kind}.txt)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${kind}.txt DESTINATION ${folder} RENAME ${file})
endfunction()

install_description(man hotpotato.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_description(bash hotpotato ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install_description(fish hotpotato.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install_description(zsh _hotpotato ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The hotpotato maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Two games: a timed one to play, and a counting one to watch and solve.
The package holds the command, its browser pages and the C++20 library.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME hotpotato-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmp-dev, libhwy-dev")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/per_package.cmake)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
