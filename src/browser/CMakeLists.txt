# hotpotato.html and check.html. They are a project of their own because they have a compiler of
# their own: scripts/site builds them with cmake/wasm.cmake.
cmake_minimum_required(VERSION 3.22)
project(hotpotato_site LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

# The libraries' headers, apart from the host's C headers that are installed beside them.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt nlohmann utf8proc.h)
  find_file(found_${name} ${name} PATHS /usr/include /usr/local/include PATH_SUFFIXES include REQUIRED)
  file(CREATE_LINK ${found_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
find_program(HOTPOTATO_ESBUILD esbuild REQUIRED)
find_program(HOTPOTATO_NODE node REQUIRED)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
include_directories(${root}/src ${root}/include)
include_directories(SYSTEM ${headers})
# fmt has no WebAssembly package, so it is compiled from its headers.
add_compile_definitions(
  HOTPOTATO_WITHOUT_SOLVER NDEBUG FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',' JSON_NO_IO)
add_compile_options(-Oz)
add_link_options(-mexec-model=reactor
  LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--export=reserve,--export=answer
  LINKER:--allow-undefined-file=${PROJECT_SOURCE_DIR}/imports.txt)

# What both modules use. It is all that needs no solver, no file and no terminal.
file(GLOB sources CONFIGURE_DEPENDS utf8proc.cpp ../input/*.cpp ../output/*.cpp
  ../output/diagram/*.cpp ../common/*.cpp)
list(FILTER sources EXCLUDE REGEX "/input/(batch|file_reader)\\.cpp$")
add_library(shared OBJECT ${sources})
target_precompile_headers(shared PRIVATE
  <algorithm> <functional> <map> <random> <set> <string> <vector> <fmt/format.h>)

file(GLOB sources CONFIGURE_DEPENDS exports.cpp ../api/*.cpp ../questions/*.cpp ../roster/*.cpp
  ../play/setup.cpp)
list(FILTER sources EXCLUDE REGEX "/roster/(archive|encoding|file_kind|roster|workbook)\\.cpp$")
add_executable(module ${sources})

file(GLOB sources CONFIGURE_DEPENDS check/*.cpp ../check/counting/*.cpp ../check/report/*.cpp
  ../check/container/*.cpp ../check/protocol/*.cpp ../check/timed/*.cpp ../check/edits/*.cpp
  ../check/marking/*.cpp ../check/marking/systems/*.cpp ../check/exercise.cpp ../check/words.cpp
  ../check/submission/*.cpp ../roster/encoding.cpp ../roster/file_kind.cpp ../roster/table.cpp)
list(FILTER sources EXCLUDE REGEX "/submission/(disk|zip)\\.cpp$")
add_executable(checker ${sources})

foreach(target module checker)
  target_link_libraries(${target} PRIVATE shared)
  target_precompile_headers(${target} REUSE_FROM shared)
endforeach()

# A folder of src/ at a time, as in cmake/targets.cmake.
foreach(target shared module checker)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${root}/src ${source})
    string(REGEX MATCH "^[^/]+" folder ${path})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endforeach()

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${root}/web/*)
add_custom_command(OUTPUT hotpotato.html
  COMMAND ${CMAKE_COMMAND} -DESBUILD=${HOTPOTATO_ESBUILD} -DSOURCE=${root}/web
    -DBUILT=${PROJECT_BINARY_DIR}/pages -DMODULE=$<TARGET_FILE:module> -DOUTPUT=hotpotato.html
    -P ${root}/cmake/one_file.cmake
  DEPENDS module ${pages} ${root}/cmake/bundle.cmake ${root}/cmake/one_file.cmake
  VERBATIM)

set(harness ${root}/src/check/languages/harness)
set(library ${PROJECT_BINARY_DIR}/python_library.zip)
file(GLOB python CONFIGURE_DEPENDS ${harness}/*.py ${harness}/*.json
  ${root}/web/check/python/*.py check/python_library.*)
add_custom_command(OUTPUT ${library}
  COMMAND ${HOTPOTATO_NODE} ${PROJECT_SOURCE_DIR}/check/python_library.js ${library}
  DEPENDS ${python} ${root}/package-lock.json
  VERBATIM)

file(GLOB javascript CONFIGURE_DEPENDS ${harness}/*.cjs)
add_custom_command(OUTPUT check.html
  COMMAND ${HOTPOTATO_NODE} ${PROJECT_SOURCE_DIR}/check/write_page.js ${HOTPOTATO_ESBUILD}
    $<TARGET_FILE:checker> ${library} ${PROJECT_BINARY_DIR}/check.html
  DEPENDS checker ${library} ${pages} ${javascript} check/write_page.js
  VERBATIM)
add_custom_target(site ALL DEPENDS hotpotato.html check.html)
