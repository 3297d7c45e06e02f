#include "world/processor.hpp"

namespace graze {
namespace {

bool processor_has_avx2() {
#ifdef GRAZE_HAS_AVX2_PATH
    __builtin_cpu_init();
    return static_cast<bool>(__builtin_cpu_supports("avx2"));
#else
    return false;
#endif
}

/// Code that runs before this is set finds it false, which is safe.
bool is_avx2_in_use = processor_has_avx2();

}  // namespace

bool uses_avx2() { return is_avx2_in_use; }
void allow_avx2(bool is_allowed) { is_avx2_in_use = is_allowed && processor_has_avx2(); }

}  // namespace graze
