# Loading shared libraries would take most of a short run. Each file here defines all that the program
# calls in one of them, so that the linker leaves that library out. The download needs none of these
# files, since it holds just the parts of those libraries that it uses.
target_link_options(hotpotato PRIVATE LINKER:--as-needed)

# Other compilers do not know all of the features by name.
if(HOTPOTATO_BUILD_SOLVER AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_sources(hotpotato PRIVATE vector_targets.cpp)
  target_link_libraries(hotpotato PRIVATE hotpotato_needs::hwy)
endif()

file(REAL_PATH ${zip_LIBRARY} zip_file)
if(zip_file MATCHES "libzip\\.so\\.([0-9]+)")
  target_sources(hotpotato PRIVATE zip_on_demand.cpp)
  target_compile_definitions(hotpotato PRIVATE HOTPOTATO_LIBZIP="${CMAKE_MATCH_0}")
  target_link_libraries(hotpotato PRIVATE hotpotato_needs::zip ${CMAKE_DL_LIBS})
  # CPack finds only the libraries that are linked.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libzip${CMAKE_MATCH_1} CACHE INTERNAL "")
endif()

# libstdc++ can go inside the program only if no shared library needs it. The templates that fmt's
# library holds differ from version to version.
find_library(qrcodegencpp_ARCHIVE libqrcodegencpp.a)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
  OUTPUT_VARIABLE standard_archive OUTPUT_STRIP_TRAILING_WHITESPACE)
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND fmt_VERSION_MAJOR EQUAL 9
    AND qrcodegencpp_ARCHIVE AND IS_ABSOLUTE "${standard_archive}")
  target_sources(hotpotato PRIVATE fmt_inside.cpp)
  set_target_properties(hotpotato_needs::qrcodegencpp PROPERTIES IMPORTED_LOCATION ${qrcodegencpp_ARCHIVE})
  target_link_options(hotpotato PRIVATE -static-libstdc++ -static-libgcc)
endif()
