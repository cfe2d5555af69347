hotpotato_light_layer(check)
target_link_libraries(hotpotato_check
  PUBLIC hotpotato_input hotpotato_output
  PRIVATE Threads::Threads hotpotato_needs::seccomp hotpotato_needs::zip nlohmann_json::nlohmann_json)

file(GLOB harnesses CONFIGURE_DEPENDS languages/harness/*.*)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_custom_command(OUTPUT harness_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/languages/harness -DOUTPUT=harness_files.cpp
    -DHEADER=check/languages/harness_files.hpp -DFUNCTION=hotpotato::check::harness_file -P ${embed}
  DEPENDS ${harnesses} ${embed}
  VERBATIM)
target_sources(hotpotato_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/harness_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/harness_files.cpp PROPERTIES
  COMPILE_OPTIONS -Wno-overlength-strings)
