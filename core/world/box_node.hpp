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
    [[nodiscard, gnu::always_inline, gnu::flatten]] unsigned slots_meeting(const Bounds& region) const {
#ifdef __SSE2__
        const __m128d from = _mm_loadu_pd(&origin.x);
        const __m128 low = _mm_cvtpd_ps(_mm_sub_pd(_mm_loadu_pd(&region.min.x), from));
        const __m128 high = _mm_cvtpd_ps(_mm_sub_pd(_mm_loadu_pd(&region.max.x), from));
        const auto four = [&](int slot) {
            const __m128 across =
                _mm_and_ps(_mm_cmple_ps(_mm_load_ps(&min_x[slot]), _mm_shuffle_ps(high, high, 0x00)),
                           _mm_cmple_ps(_mm_shuffle_ps(low, low, 0x00), _mm_load_ps(&max_x[slot])));
            const __m128 down =
                _mm_and_ps(_mm_cmple_ps(_mm_load_ps(&min_y[slot]), _mm_shuffle_ps(high, high, 0x55)),
                           _mm_cmple_ps(_mm_shuffle_ps(low, low, 0x55), _mm_load_ps(&max_y[slot])));
            return _mm_castps_si128(_mm_and_ps(across, down));
        };
        const auto slots = static_cast<unsigned>(_mm_movemask_epi8(
            _mm_packs_epi16(_mm_packs_epi32(four(0), four(4)), _mm_packs_epi32(four(8), four(12)))));
#else
        const auto left = static_cast<float>(region.min.x - origin.x);
        const auto right = static_cast<float>(region.max.x - origin.x);
        const auto top = static_cast<float>(region.min.y - origin.y);
        const auto bottom = static_cast<float>(region.max.y - origin.y);
        unsigned slots = 0;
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
