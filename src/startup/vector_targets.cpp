// The two functions of Highway's library that the solver calls. The library itself calibrates a
// timer as it loads, which takes six times as long as starting an empty program.

#include <hwy/targets.h>

#include <cstdint>

namespace hwy {

// Each target needs the features that hwy/ops/set_macros-inl.h compiles it with.
std::int64_t SupportedTargets() {  // NOLINT(readability-identifier-naming)
  const bool has_sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                        __builtin_cpu_supports("aes");
  const bool has_avx2 = has_sse4 && __builtin_cpu_supports("avx2") &&
                        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma") && __builtin_cpu_supports("f16c");
  const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") &&
                          __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");

  std::int64_t targets = HWY_STATIC_TARGET;
  if (has_sse4) targets |= HWY_SSE4;
  if (has_avx2) targets |= HWY_AVX2;
  if (has_avx512) targets |= HWY_AVX3;
  return targets;
}

ChosenTarget& GetChosenTarget() {  // NOLINT(readability-identifier-naming)
  static ChosenTarget chosen;
  return chosen;
}

}  // namespace hwy
