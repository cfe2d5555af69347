# From the bottom up: a folder may use only those above it in this list. Each folder's tests link
# that folder alone, so a call that points the other way does not link.
add_subdirectory(common)
add_subdirectory(roster)
add_subdirectory(input)
add_subdirectory(output)
add_subdirectory(questions)
add_subdirectory(play)
add_subdirectory(api)
add_subdirectory(rooms)
add_subdirectory(check)
add_subdirectory(server)
add_subdirectory(cli)

add_executable(hotpotato main.cpp)
hotpotato_compile_options(hotpotato)
set_target_properties(hotpotato PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(hotpotato PRIVATE hotpotato_cli)
add_subdirectory(startup)
