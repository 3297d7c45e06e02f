#include "world/cast_reach.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "world/lane_lists.hpp"
#include "world/processor.hpp"

namespace graze {
namespace {

// A node's side p and the cast's side s are each rounded by 2^-24 of themselves, and |p| <= |s| + |p - s|.
// Widening the cast by 2^-21 |s| covers the first part. The second, with the rounding of the rate and of
// each step, is under 2^-21 of a time, and `time_slack` covers that for both ends at once.
constexpr float side_slack = 0x1p-21F;
constexpr float time_slack = 1 - 0x1p-19F;
/// This covers underflow, and a move too small to divide by.
constexpr float least_side_slack = 1e-15F;
constexpr double least_move = 1e-16;

constexpr float never = std::numeric_limits<float>::infinity();

}  // namespace

struct CastReach::Plain {
    const CastReach& cast;
    Stretch stretch;
    float later = never;

    static unsigned slots_meeting(const BoxNode& node, const Bounds& region) {
        return node.slots_meeting(region);
    }

    /// Adds the children that are met in the stretch, from `count` on, and returns the new count.
    std::size_t add_met(const BoxNode& node, Reached& met, std::size_t count) {
        std::array<float, 4> side{};
        for (std::size_t which = 0; which < side.size(); ++which) {
            const auto own =
                static_cast<float>(cast.sides_[which] - (which % 2 == 0 ? node.origin.x : node.origin.y));
            side[which] = own + cast.outwards_[which] * (std::abs(own) * side_slack + least_side_slack);
        }
        for (int slot = 0; slot < node.count; ++slot) {
            const float enters = std::max({((node.*cast.near_x_)[slot] - side[0]) * cast.rate_x_,
                                           ((node.*cast.near_y_)[slot] - side[1]) * cast.rate_y_, 0.0F}) *
                                 time_slack;
            const float leaves = std::min(((node.*cast.far_x_)[slot] - side[2]) * cast.rate_x_,
                                          ((node.*cast.far_y_)[slot] - side[3]) * cast.rate_y_);
            float entry = never;
            if (std::max(enters, stretch.from * time_slack) <= leaves) entry = enters;
            met.ids[count] = node.children[slot];
            met.entries[count] = entry;
            count += entry <= stretch.to ? 1 : 0;
            later = std::min(later, entry <= stretch.to ? never : entry);
        }
        return count;
    }
    [[nodiscard]] float next() const { return later; }
};

#ifdef GRAZE_HAS_AVX2_PATH
struct CastReach::Avx2 {
    __m256d sides;
    __m128 least_slack, slack;
    __m256 early_x, early_y, rate_x, rate_y;
    __m256 from, to, later;
    const CastReach& cast;

    [[gnu::target("avx2")]] Avx2(const CastReach& whole, Stretch stretch)
        : sides(_mm256_set_pd(whole.sides_[3], whole.sides_[2], whole.sides_[1], whole.sides_[0])),
          least_slack(
              _mm_set_ps(whole.outwards_[3], whole.outwards_[2], whole.outwards_[1], whole.outwards_[0]) *
              least_side_slack),
          slack(least_slack * (side_slack / least_side_slack)),
          early_x(_mm256_set1_ps(whole.rate_x_ * time_slack)),
          early_y(_mm256_set1_ps(whole.rate_y_ * time_slack)),
          rate_x(_mm256_set1_ps(whole.rate_x_)),
          rate_y(_mm256_set1_ps(whole.rate_y_)),
          from(_mm256_set1_ps(stretch.from * time_slack)),
          to(_mm256_set1_ps(stretch.to)),
          later(_mm256_set1_ps(never)),
          cast(whole) {}

    [[gnu::target("avx2")]] static __m128 in_floats(const BoxNode& node, __m256d two_points) {
        return _mm256_cvtpd_ps(two_points - _mm256_loadu2_m128d(&node.origin.x, &node.origin.x));
    }

    [[gnu::target("avx2")]] static unsigned slots_meeting(const BoxNode& node, const Bounds& region) {
        const __m128 four = in_floats(node, _mm256_loadu2_m128d(&region.max.x, &region.min.x));
        const __m256 side = _mm256_set_m128(four, four);
        unsigned slots = 0;
#pragma GCC unroll 2
        for (int slot = 0; slot < BoxNode::width; slot += 8) {
            const __m256 across = _mm256_and_ps(
                _mm256_cmp_ps(_mm256_permute_ps(side, 0x00), _mm256_load_ps(&node.max_x[slot]), _CMP_LE_OQ),
                _mm256_cmp_ps(_mm256_permute_ps(side, 0xAA), _mm256_load_ps(&node.min_x[slot]), _CMP_GE_OQ));
            const __m256 down = _mm256_and_ps(
                _mm256_cmp_ps(_mm256_permute_ps(side, 0x55), _mm256_load_ps(&node.max_y[slot]), _CMP_LE_OQ),
                _mm256_cmp_ps(_mm256_permute_ps(side, 0xFF), _mm256_load_ps(&node.min_y[slot]), _CMP_GE_OQ));
            slots |= static_cast<unsigned>(_mm256_movemask_ps(_mm256_and_ps(across, down))) << slot;
        }
        return slots;
    }

    [[gnu::target("avx2")]] std::size_t add_met(const BoxNode& node, Reached& met, std::size_t count) {
        const __m128 own = in_floats(node, sides);
        const __m128 four = (own + least_slack) + _mm_andnot_ps(_mm_set1_ps(-0.0F), own) * slack;
        const __m256 side = _mm256_set_m128(four, four);
        const float* const near_x = (node.*cast.near_x_).data();
        const float* const near_y = (node.*cast.near_y_).data();
        const float* const far_x = (node.*cast.far_x_).data();
        const float* const far_y = (node.*cast.far_y_).data();
#pragma GCC unroll 2
        for (int slot = 0; slot < BoxNode::width; slot += 8) {
            const __m256 enters =
                _mm256_max_ps((_mm256_load_ps(near_x + slot) - _mm256_permute_ps(side, 0x00)) * early_x,
                              (_mm256_load_ps(near_y + slot) - _mm256_permute_ps(side, 0x55)) * early_y);
            const __m256 leaves =
                _mm256_min_ps((_mm256_load_ps(far_x + slot) - _mm256_permute_ps(side, 0xAA)) * rate_x,
                              (_mm256_load_ps(far_y + slot) - _mm256_permute_ps(side, 0xFF)) * rate_y);
            const __m256 is_met = _mm256_cmp_ps(_mm256_max_ps(enters, from), leaves, _CMP_LE_OQ);
            const __m256 is_soon = _mm256_cmp_ps(enters, to, _CMP_LE_OQ);
            later = _mm256_min_ps(
                later, _mm256_blendv_ps(_mm256_set1_ps(never), enters, _mm256_andnot_ps(is_soon, is_met)));
            const LaneList& lanes_met = lane_lists[_mm256_movemask_ps(_mm256_and_ps(is_met, is_soon))];
            const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(lanes_met.lane.data()));
            const __m256i children =
                _mm256_load_si256(reinterpret_cast<const __m256i*>(&node.children[slot]));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(&met.ids[count]),
                                _mm256_permutevar8x32_epi32(children, order));
            _mm256_storeu_ps(&met.entries[count], _mm256_permutevar8x32_ps(enters, order));
            count += lanes_met.count;
        }
        return count;
    }
    [[nodiscard, gnu::target("avx2")]] float next() const {
        __m128 least = _mm_min_ps(_mm256_castps256_ps128(later), _mm256_extractf128_ps(later, 1));
        least = _mm_min_ps(least, _mm_movehl_ps(least, least));
        return _mm_cvtss_f32(_mm_min_ss(least, _mm_movehdup_ps(least)));
    }
};
#endif

CastReach::CastReach(const BoxTree& tree, const Bounds& box, Vec2 move)
    : tree_(tree), box_(box), move_(move) {
    // By table, since the way that a cast heads cannot be guessed.
    const auto take_axis = [this](std::size_t axis, double min, double max, double way) {
        const auto rate = static_cast<float>(1 / std::copysign(std::max(std::abs(way), least_move), way));
        const std::size_t front = std::signbit(way) ? 0 : 1;
        // The widening covers the rounding of `min` and `max` themselves.
        const std::array ends{min - std::abs(min) * 0x1p-51, max + std::abs(max) * 0x1p-51};
        sides_[axis] = ends[front];
        sides_[axis + 2] = ends[1 - front];
        outwards_[axis] = std::copysign(1.0F, rate);
        outwards_[axis + 2] = -outwards_[axis];
        static constexpr std::array sides{&BoxNode::min_x, &BoxNode::max_x, &BoxNode::min_y, &BoxNode::max_y};
        return std::tuple(rate, sides[2 * axis + 1 - front], sides[2 * axis + front]);
    };
    std::tie(rate_x_, near_x_, far_x_) = take_axis(0, box.min.x, box.max.x, move.x);
    std::tie(rate_y_, near_y_, far_y_) = take_axis(1, box.min.y, box.max.y, move.y);
}

template <class Lanes>
CastReach::Outcome CastReach::gather_by(Stretch stretch, Reached& shapes) const {
    std::array<Reached, 2> levels;
    Reached* nodes = levels.data();
    Reached* spare = &levels[1];
    nodes->ids[0] = tree_.root();
    std::size_t count = 1;
    int height = tree_.height();
    float next = never;
    // The first stretch is short, so among large groups the box around it will do, and is quicker.
    if (stretch.from == 0 && height > 1) {
        const Bounds region = swept_box(box_, move_ * stretch.to);
        if (stretch.to < 1) next = stretch.to;
        for (; height > 1; --height, std::swap(nodes, spare)) {
            const std::size_t parents = std::exchange(count, 0);
            for (std::size_t index = 0; index < parents; ++index) {
                if (count + BoxNode::width > Reached::room) return {0, 0, false};
                const BoxNode& node = tree_.node(nodes->ids[index]);
                for (unsigned slots = Lanes::slots_meeting(node, region); slots != 0; slots &= slots - 1)
                    spare->ids[count++] = node.children[std::countr_zero(slots)];
            }
        }
    }
    Lanes test{*this, stretch};
    for (;; --height, std::swap(nodes, spare)) {
        Reached& met = height == 0 ? shapes : *spare;
        const std::size_t parents = std::exchange(count, 0);
        for (std::size_t index = 0; index < parents; ++index) {
            if (count + BoxNode::width > Reached::room) return {0, 0, false};
            count = test.add_met(tree_.node(nodes->ids[index]), met, count);
        }
        if (height == 0 || count == 0) {
            shapes.count = count;
            return {std::min(next, test.next()), height == 0 ? parents : 0, true};
        }
        for (std::size_t index = 0; height == 1 && index < count; ++index)
            prefetch(tree_.node(met.ids[index]));
    }
}

#ifdef GRAZE_HAS_AVX2_PATH
[[gnu::target("avx2"), gnu::flatten]] CastReach::Outcome CastReach::gather_with_avx2(Stretch stretch,
                                                                                     Reached& shapes) const {
    return gather_by<Avx2>(stretch, shapes);
}
#endif

CastReach::Outcome CastReach::gather(Stretch stretch, Reached& shapes) const {
#ifdef GRAZE_HAS_AVX2_PATH
    if (uses_avx2()) return gather_with_avx2(stretch, shapes);
#endif
    return gather_by<Plain>(stretch, shapes);
}

}  // namespace graze
