#include "world/box_node.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace graze {
namespace {

/// Past all that rounds to `side`, in the direction `way`.
double beyond(float side, double way) {
    return static_cast<double>(side) + way * (std::abs(static_cast<double>(side)) * 0x1p-23 + 1e-44);
}

template <bool is_least>
float extreme_of(const BoxNode::Side& side) {
#ifdef __SSE2__
    const auto pick = [](__m128 a, __m128 b) { return is_least ? _mm_min_ps(a, b) : _mm_max_ps(a, b); };
    __m128 four = pick(pick(_mm_load_ps(side.data()), _mm_load_ps(&side[4])),
                       pick(_mm_load_ps(&side[8]), _mm_load_ps(&side[12])));
    four = pick(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(pick(four, _mm_shuffle_ps(four, four, 1)));
#else
    return is_least ? std::ranges::min(side) : std::ranges::max(side);
#endif
}

}  // namespace

BoxNode::BoxNode() {
    for (int slot = 0; slot < width; ++slot) clear_box(slot);
}

Bounds BoxNode::outer_box(int slot) const {
    return {origin + Vec2{beyond(min_x[slot], -1), beyond(min_y[slot], -1)},
            origin + Vec2{beyond(max_x[slot], 1), beyond(max_y[slot], 1)}};
}

[[gnu::flatten]] Bounds BoxNode::outer_box() const {
    return {origin + Vec2{beyond(extreme_of<true>(min_x), -1), beyond(extreme_of<true>(min_y), -1)},
            origin + Vec2{beyond(extreme_of<false>(max_x), 1), beyond(extreme_of<false>(max_y), 1)}};
}

bool BoxNode::set_box(int slot, const Bounds& box) {
    const std::array sides{static_cast<float>(box.min.x - origin.x), static_cast<float>(box.max.x - origin.x),
                           static_cast<float>(box.min.y - origin.y),
                           static_cast<float>(box.max.y - origin.y)};
    const bool is_same = sides[0] == min_x[slot] && sides[1] == max_x[slot] && sides[2] == min_y[slot] &&
                         sides[3] == max_y[slot];
    min_x[slot] = sides[0];
    max_x[slot] = sides[1];
    min_y[slot] = sides[2];
    max_y[slot] = sides[3];
    return !is_same;
}

void BoxNode::clear_box(int slot) {
    min_x[slot] = min_y[slot] = std::numeric_limits<float>::infinity();
    max_x[slot] = max_y[slot] = -std::numeric_limits<float>::infinity();
}

void BoxNode::erase(int slot) {
    const int last = --count;
    for (Side* side : {&min_x, &max_x, &min_y, &max_y}) (*side)[slot] = (*side)[last];
    children[slot] = children[last];
    inexact = (inexact & ~(1U << slot)) | (inexact >> last & 1U) << slot;
    clear_box(last);
}

int BoxNode::slot_of(std::uint32_t child) const {
    // No branch, as the slot cannot be guessed. A free one may still name the child, but it comes later.
    unsigned slots = 0;
#ifdef __SSE2__
    const __m128i wanted = _mm_set1_epi32(static_cast<int>(child));
#pragma GCC unroll 4
    for (int slot = 0; slot < width; slot += 4) {
        const __m128i four = _mm_load_si128(reinterpret_cast<const __m128i*>(&children[slot]));
        slots |= static_cast<unsigned>(_mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(four, wanted))))
                 << slot;
    }
#else
    for (int slot = 0; slot < width; ++slot) slots |= unsigned{children[slot] == child} << slot;
#endif
    return std::countr_zero(slots);
}

}  // namespace graze
