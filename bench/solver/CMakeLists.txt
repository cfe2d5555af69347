# The baselines get every advantage that the compiler can give them.
add_library(bench_baselines STATIC baselines.cpp)
hotpotato_compile_options(bench_baselines)
target_link_libraries(bench_baselines PUBLIC hotpotato_output)
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT CMAKE_CROSSCOMPILING)
  target_compile_options(bench_baselines PRIVATE -O3 -march=native)
endif()

foreach(name baseline rules)
  add_executable(bench_${name} ${name}.cpp)
  hotpotato_compile_options(bench_${name})
  target_link_libraries(bench_${name} PRIVATE bench_baselines hotpotato_questions)
endforeach()
