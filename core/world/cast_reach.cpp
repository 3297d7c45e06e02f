#include "world/cast_reach.hpp"

#include <algorithm>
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
            const float entry = std::max(enters, stretch.from * time_slack) <= leaves ? enters : never;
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
    const CastReach& cast;
    __m256 from, to, later;

    [[gnu::target("avx2")]] Avx2(const CastReach& whole, Stretch stretch)
        : cast(whole),
          from(_mm256_set1_ps(stretch.from * time_slack)),
          to(_mm256_set1_ps(stretch.to)),
          later(_mm256_set1_ps(never)) {}

    [[gnu::target("avx2")]] std::size_t add_met(const BoxNode& node, Reached& met, std::size_t count) {
        const __m128 own = _mm256_cvtpd_ps(_mm256_load_pd(cast.sides_.data()) -
                                           _mm256_loadu2_m128d(&node.origin.x, &node.origin.x));
        const __m128 outwards = _mm_load_ps(cast.outwards_.data());
        const __m128 four = (own + outwards * least_side_slack) +
                            _mm_andnot_ps(_mm_set1_ps(-0.0F), own) * (outwards * side_slack);
        const __m256 side = _mm256_set_m128(four, four);
#pragma GCC unroll 2
        for (int slot = 0; slot < BoxNode::width; slot += 8) {
            const __m256 enters = _mm256_max_ps(
                _mm256_max_ps((_mm256_load_ps(&(node.*cast.near_x_)[slot]) - _mm256_permute_ps(side, 0x00)) *
                                  (cast.rate_x_ * time_slack),
                              _mm256_setzero_ps()),
                (_mm256_load_ps(&(node.*cast.near_y_)[slot]) - _mm256_permute_ps(side, 0x55)) *
                    (cast.rate_y_ * time_slack));
            const __m256 leaves = _mm256_min_ps(
                (_mm256_load_ps(&(node.*cast.far_x_)[slot]) - _mm256_permute_ps(side, 0xAA)) * cast.rate_x_,
                (_mm256_load_ps(&(node.*cast.far_y_)[slot]) - _mm256_permute_ps(side, 0xFF)) * cast.rate_y_);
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

CastReach::CastReach(const BoxTree& tree, const Bounds& box, Vec2 move) : tree_(tree) {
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
    Lanes test{*this, stretch};
    std::array<Reached, 2> levels;
    Reached* nodes = levels.data();
    Reached* spare = &levels[1];
    nodes->ids[0] = tree_.root();
    for (std::size_t count = 1;; std::swap(nodes, spare)) {
        const bool are_leaves = tree_.node(nodes->ids[0]).is_leaf;
        Reached& met = are_leaves ? shapes : *spare;
        std::size_t found = 0;
        for (std::size_t index = 0; index < count; ++index) {
            if (found + BoxNode::width > Reached::room) return {0, 0, false};
            found = test.add_met(tree_.node(nodes->ids[index]), met, found);
        }
        if (are_leaves || found == 0) {
            shapes.count = found;
            return {test.next(), are_leaves ? count : 0, true};
        }
        count = found;
        for (std::size_t index = 0; index < count; ++index) prefetch(tree_.node(met.ids[index]));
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
