#pragma once

#include <cstddef>

namespace graze {

/// Starts fetching all of `object` from memory. In a large level, waiting for memory is most of a search.
template <class T>
void prefetch(const T& object) {
    const auto* start = reinterpret_cast<const char*>(&object);
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < sizeof(T); offset += 64) __builtin_prefetch(start + offset);
    if (alignof(T) < 64) __builtin_prefetch(start + sizeof(T) - 1);
}

}  // namespace graze
