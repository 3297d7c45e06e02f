#pragma once

// The hottest loops have a second form for processors with AVX2, chosen at run time. It gives the same
// answers.

#if defined(__SSE2__) && defined(__x86_64__)
#define GRAZE_HAS_AVX2_PATH 1
#include <immintrin.h>
#endif

namespace graze {

[[nodiscard]] bool uses_avx2();
/// For tests and benchmarks. No other thread may be using the library.
void allow_avx2(bool is_allowed);

}  // namespace graze
