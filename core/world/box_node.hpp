#pragma once

#include <array>
#include <cstdint>

#include "graze/shapes.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace graze {

/// A node of a BoxTree. Each side of its boxes is an array, so that one instruction compares several.
///
/// The sides are floats, which halves the memory that a search waits for. They count from an origin among
/// the node's own boxes, so they are as fine far from (0, 0) as near it. Rounding keeps numbers in order, so
/// boxes that meet still do when both are rounded.
struct alignas(128) BoxNode {
    static constexpr int width = 16;
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    using Side = std::array<float, width>;

    /// A free slot has a box that is back to front, and endless.
    Side min_x, max_x, min_y, max_y;
    /// Ids in a leaf, and nodes elsewhere.
    std::array<std::uint32_t, width> children{};
    Vec2 origin;
    std::uint32_t parent = none;
    int count = 0;
    /// A bit for each slot whose `rounded_box` is not the very box that it was given.
    unsigned inexact = 0;
    bool is_leaf = true;

    BoxNode();

    [[nodiscard]] Bounds rounded_box(int slot) const {
        return {origin + Vec2{min_x[slot], min_y[slot]}, origin + Vec2{max_x[slot], max_y[slot]}};
    }
    /// Around the box that the slot was given.
    [[nodiscard]] Bounds outer_box(int slot) const;
    /// Around all of them. There must be one.
    [[nodiscard]] Bounds outer_box() const;
    /// Says whether that changed the slot.
    bool set_box(int slot, const Bounds& box);
    void clear_box(int slot);
    /// The last slot takes its place.
    void erase(int slot);
    [[nodiscard]] int slot_of(std::uint32_t child) const;

    /// A bit for each slot whose box meets `region`, or is within rounding of it.
    [[nodiscard]] unsigned slots_meeting(const Bounds& region) const {
        const auto left = static_cast<float>(region.min.x - origin.x);
        const auto right = static_cast<float>(region.max.x - origin.x);
        const auto top = static_cast<float>(region.min.y - origin.y);
        const auto bottom = static_cast<float>(region.max.y - origin.y);
        unsigned slots = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
        for (int slot = 0; slot < width; slot += 4) {
            const __m128 across = _mm_and_ps(_mm_cmple_ps(_mm_load_ps(&min_x[slot]), _mm_set1_ps(right)),
                                             _mm_cmple_ps(_mm_set1_ps(left), _mm_load_ps(&max_x[slot])));
            const __m128 down = _mm_and_ps(_mm_cmple_ps(_mm_load_ps(&min_y[slot]), _mm_set1_ps(bottom)),
                                           _mm_cmple_ps(_mm_set1_ps(top), _mm_load_ps(&max_y[slot])));
            slots |= static_cast<unsigned>(_mm_movemask_ps(_mm_and_ps(across, down))) << slot;
        }
#else
        for (int slot = 0; slot < width; ++slot) {
            const bool meets =
                min_x[slot] <= right && left <= max_x[slot] && min_y[slot] <= bottom && top <= max_y[slot];
            slots |= unsigned{meets} << slot;
        }
#endif
        return slots & ((1U << count) - 1);
    }
};

}  // namespace graze
