cmake_minimum_required(VERSION 3.22)
project(hotpotato VERSION 2.0.0 LANGUAGES CXX
  DESCRIPTION "The Hot Potato games and an exact Josephus solver")

# As somebody's dependency, the project is the header-only library unless more is asked for.
option(HOTPOTATO_BUILD_COMMAND "Build the hotpotato command" ${PROJECT_IS_TOP_LEVEL})
option(HOTPOTATO_BUILD_SOLVER "Build hotpotato::solver (needs GMP and Highway)" OFF)
option(HOTPOTATO_WITHOUT_SOLVER "Build the command without the questions that need the solver" OFF)
option(HOTPOTATO_BUILD_TESTS "Build the tests and the benchmarks" OFF)
option(HOTPOTATO_UNITY "Compile the files of each folder as one, for a quicker first build" ON)
option(HOTPOTATO_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(HOTPOTATO_BUILD_COMMAND AND NOT HOTPOTATO_WITHOUT_SOLVER)
  set(HOTPOTATO_BUILD_SOLVER ON)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
include(cmake/dependencies.cmake)

add_library(hotpotato_library INTERFACE)
add_library(hotpotato::hotpotato ALIAS hotpotato_library)
set_target_properties(hotpotato_library PROPERTIES EXPORT_NAME hotpotato)
target_compile_features(hotpotato_library INTERFACE cxx_std_20)
target_include_directories(hotpotato_library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(HOTPOTATO_BUILD_SOLVER)
  add_subdirectory(src/solver)
endif()
if(HOTPOTATO_BUILD_COMMAND)
  add_subdirectory(web)
  add_subdirectory(src)
endif()
if(HOTPOTATO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(fuzz)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
