#include "world/strip_sweep.hpp"

#include <bit>
#include <limits>
#include <numeric>

#include "world/lane_lists.hpp"
#include "world/processor.hpp"

namespace graze {
namespace {

/// The places of pairs whose boxes meet.
struct MetPlaces {
    std::array<std::uint32_t, pair_batch_size> firsts;
    std::array<std::uint32_t, pair_batch_size> seconds;
};

struct PlainLanes {
    /// Adds, from `count` on, those of the boxes starting at `from` that meet box `first`, and says how many.
    /// All the lanes are written, and only those that met are kept: no branch depends on them.
    static std::size_t scan(const StripSweep::Sorted& strip, const FloatBox& own, std::uint32_t first,
                            std::uint32_t from, MetPlaces& places, std::size_t count) {
        unsigned hits = 0;
#ifdef __SSE2__
#pragma GCC unroll 2
        for (std::size_t lane = 0; lane < lanes; lane += 4) {
            const __m128 across =
                _mm_cmple_ps(_mm_loadu_ps(&strip.min_x[from + lane]), _mm_set1_ps(own.max_x));
            const __m128 down =
                _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(&strip.min_y[from + lane]), _mm_set1_ps(own.max_y)),
                           _mm_cmple_ps(_mm_set1_ps(own.min_y), _mm_loadu_ps(&strip.max_y[from + lane])));
            hits |= static_cast<unsigned>(_mm_movemask_ps(_mm_and_ps(across, down))) << lane;
        }
#else
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::size_t other = from + lane;
            hits |= unsigned{strip.min_x[other] <= own.max_x && strip.min_y[other] <= own.max_y &&
                             own.min_y <= strip.max_y[other]}
                    << lane;
        }
#endif
        const LaneList met = lane_lists[hits];
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            places.firsts[count + lane] = first;
            places.seconds[count + lane] = from + met.lane[lane];
        }
        return met.count;
    }

    static void settle(const FloatBox* boxes, const MetPlaces& places, std::size_t start, std::size_t count,
                       PairBatch& batch, MeetingList& unsure) {
        for (std::size_t index = start; index < count; ++index) {
            const FloatBox& a = boxes[places.firsts[index]];
            const FloatBox& b = boxes[places.seconds[index]];
            // A pair is found in the strip that has the lower of its tops.
            const bool is_home =
                ((a.tag + (b.tag - a.tag) * std::uint32_t{a.min_y < b.min_y}) & FloatBox::home_mark) != 0;
            if ((a.tag | b.tag) >> FloatBox::kind_shift != FloatBox::exact_rect) {
                unsure.add_if(is_home, {std::max(a.tag, b.tag), std::min(a.tag, b.tag)});
            } else if (is_home) {
                const bool overlaps =
                    b.min_x < a.max_x && a.min_x < b.max_x && b.min_y < a.max_y && a.min_y < b.max_y;
                batch.add(a.tag & FloatBox::index_bits, b.tag & FloatBox::index_bits,
                          overlaps ? Verdict::overlapping : Verdict::touching);
            }
        }
    }
};

#ifdef GRAZE_HAS_AVX2_PATH
/// Eight boxes, with a register for each side.
struct EightBoxes {
    __m256 min_x, max_x, min_y, max_y;
    __m256i tag;

    [[gnu::target("avx2")]] EightBoxes(const FloatBox* boxes, const std::uint32_t* at) {
        const __m256 one = _mm256_loadu2_m128(&boxes[at[4]].min_x, &boxes[at[0]].min_x);
        const __m256 two = _mm256_loadu2_m128(&boxes[at[5]].min_x, &boxes[at[1]].min_x);
        const __m256 three = _mm256_loadu2_m128(&boxes[at[6]].min_x, &boxes[at[2]].min_x);
        const __m256 four = _mm256_loadu2_m128(&boxes[at[7]].min_x, &boxes[at[3]].min_x);
        min_x = _mm256_shuffle_ps(_mm256_unpacklo_ps(one, two), _mm256_unpacklo_ps(three, four), 0x44);
        max_x = _mm256_shuffle_ps(_mm256_unpacklo_ps(one, two), _mm256_unpacklo_ps(three, four), 0xEE);
        min_y = _mm256_shuffle_ps(_mm256_unpackhi_ps(one, two), _mm256_unpackhi_ps(three, four), 0x44);
        max_y = _mm256_shuffle_ps(_mm256_unpackhi_ps(one, two), _mm256_unpackhi_ps(three, four), 0xEE);
        const auto tag_of = [&](int lane) { return static_cast<int>(boxes[at[lane]].tag); };
        tag = _mm256_setr_epi32(tag_of(0), tag_of(1), tag_of(2), tag_of(3), tag_of(4), tag_of(5), tag_of(6),
                                tag_of(7));
    }
    [[nodiscard, gnu::target("avx2")]] __m256 is_of(FloatBox::Kind kind) const {
        return _mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_srli_epi32(tag, FloatBox::kind_shift),
                                                      _mm256_set1_epi32(static_cast<int>(kind))));
    }
    [[nodiscard, gnu::target("avx2")]] __m256 radius() const {
        return _mm256_and_ps(is_of(FloatBox::circle), (max_x - min_x) * 0.5F);
    }
};

struct Avx2Lanes {
    [[gnu::target("avx2")]] static std::size_t scan(const StripSweep::Sorted& strip, const FloatBox& own,
                                                    std::uint32_t first, std::uint32_t from,
                                                    MetPlaces& places, std::size_t count) {
        const __m256 across =
            _mm256_cmp_ps(_mm256_loadu_ps(&strip.min_x[from]), _mm256_set1_ps(own.max_x), _CMP_LE_OQ);
        const __m256 down = _mm256_and_ps(
            _mm256_cmp_ps(_mm256_loadu_ps(&strip.min_y[from]), _mm256_set1_ps(own.max_y), _CMP_LE_OQ),
            _mm256_cmp_ps(_mm256_set1_ps(own.min_y), _mm256_loadu_ps(&strip.max_y[from]), _CMP_LE_OQ));
        const LaneList& met = lane_lists[_mm256_movemask_ps(_mm256_and_ps(across, down))];
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&places.firsts[count]),
                            _mm256_set1_epi32(static_cast<int>(first)));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&places.seconds[count]),
                            _mm256_add_epi32(_mm256_cvtepu8_epi32(_mm_loadu_si64(met.lane.data())),
                                             _mm256_set1_epi32(static_cast<int>(from))));
        return met.count;
    }

    /// Rects and circles that are clearly in or out of each other are settled from their boxes, with no look
    /// at the shapes. With u = 2^-23 times the largest coordinate, a side is off by at most 1.5u, `reach` by
    /// 5u, a core's gap by 11u and so `distance` by under 32u. The allowance is 42u, and more for underflow.
    [[gnu::target("avx2")]] static void settle(const FloatBox* boxes, const MetPlaces& places,
                                               std::size_t start, std::size_t count, PairBatch& batch,
                                               MeetingList& unsure) {
        const __m256 zero = _mm256_setzero_ps();
        for (; start + lanes <= count; start += lanes) {
            const EightBoxes a(boxes, &places.firsts[start]);
            const EightBoxes b(boxes, &places.seconds[start]);
            const __m256 reach = a.radius() + b.radius();
            const __m256 dx = _mm256_max_ps(a.min_x - b.max_x, b.min_x - a.max_x) + reach;
            const __m256 dy = _mm256_max_ps(a.min_y - b.max_y, b.min_y - a.max_y) + reach;
            const __m256 out_x = _mm256_max_ps(dx, zero);
            const __m256 out_y = _mm256_max_ps(dy, zero);
            const __m256 distance = _mm256_sqrt_ps(out_x * out_x + out_y * out_y) +
                                    _mm256_min_ps(_mm256_max_ps(dx, dy), zero) - reach;
            const __m256 largest = _mm256_max_ps(
                _mm256_max_ps(_mm256_max_ps(a.max_x, b.max_x), _mm256_max_ps(a.max_y, b.max_y)),
                -_mm256_min_ps(_mm256_min_ps(a.min_x, b.min_x), _mm256_min_ps(a.min_y, b.min_y)));
            const __m256 is_exact =
                _mm256_and_ps(a.is_of(FloatBox::exact_rect), b.is_of(FloatBox::exact_rect));
            const __m256 is_clear = _mm256_andnot_ps(
                _mm256_or_ps(a.is_of(FloatBox::any), b.is_of(FloatBox::any)),
                _mm256_cmp_ps(_mm256_max_ps(distance, -distance), largest * 5e-6F + 1e-15F, _CMP_GT_OQ));
            const __m256 is_in = _mm256_cmp_ps(distance, zero, _CMP_LT_OQ);
            static_assert(FloatBox::home_mark << 2 == 1U << 31);
            const int home =
                _mm256_movemask_ps(_mm256_blendv_ps(_mm256_castsi256_ps(_mm256_slli_epi32(a.tag, 2)),
                                                    _mm256_castsi256_ps(_mm256_slli_epi32(b.tag, 2)),
                                                    _mm256_cmp_ps(a.min_y, b.min_y, _CMP_LT_OQ)));

            const LaneList& met =
                lane_lists[home & _mm256_movemask_ps(_mm256_or_ps(is_exact, _mm256_and_ps(is_clear, is_in)))];
            const __m256i index_bits = _mm256_set1_epi32(FloatBox::index_bits);
            const __m256i one = _mm256_and_si256(a.tag, index_bits);
            const __m256i two = _mm256_and_si256(b.tag, index_bits);
            static_assert(static_cast<int>(Verdict::touching) == 1 &&
                          static_cast<int>(Verdict::overlapping) == 2);
            write_pairs(met, _mm256_min_epu32(one, two), _mm256_max_epu32(one, two),
                        _mm256_sub_epi32(_mm256_set1_epi32(1), _mm256_castps_si256(is_in)),
                        batch.extend(met.count));

            for (unsigned rest = home & ~_mm256_movemask_ps(_mm256_or_ps(is_exact, is_clear)); rest != 0;
                 rest &= rest - 1) {
                const std::uint32_t first = boxes[places.firsts[start + std::countr_zero(rest)]].tag;
                const std::uint32_t second = boxes[places.seconds[start + std::countr_zero(rest)]].tag;
                unsure.add_if(true, {std::max(first, second), std::min(first, second)});
            }
        }
        PlainLanes::settle(boxes, places, start, count, batch, unsure);
    }

    /// Writes eight pairs, of which the first are those of the lanes `met`.
    [[gnu::target("avx2")]] static void write_pairs(const LaneList& met, __m256i a, __m256i b,
                                                    __m256i verdict, Pair* pairs) {
        static_assert(sizeof(Pair) == 3 * sizeof(std::uint32_t));
        const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(met.lane.data()));
        // Each part of a pair goes to the lane that it has in one of the three registers that are stored.
        a = _mm256_permutevar8x32_epi32(
            a, _mm256_permutevar8x32_epi32(order, _mm256_setr_epi32(0, 3, 6, 1, 4, 7, 2, 5)));
        b = _mm256_permutevar8x32_epi32(
            b, _mm256_permutevar8x32_epi32(order, _mm256_setr_epi32(5, 0, 3, 6, 1, 4, 7, 2)));
        verdict = _mm256_permutevar8x32_epi32(
            verdict, _mm256_permutevar8x32_epi32(order, _mm256_setr_epi32(2, 5, 0, 3, 6, 1, 4, 7)));
        auto* out = reinterpret_cast<__m256i*>(pairs);
        _mm256_storeu_si256(out, _mm256_blend_epi32(_mm256_blend_epi32(a, b, 0x92), verdict, 0x24));
        _mm256_storeu_si256(out + 1, _mm256_blend_epi32(_mm256_blend_epi32(a, b, 0x24), verdict, 0x49));
        _mm256_storeu_si256(out + 2, _mm256_blend_epi32(_mm256_blend_epi32(a, b, 0x49), verdict, 0x92));
    }
};
#endif

[[gnu::noinline]] bool finish_batch(const MeetingList& unsure, PairBatch& batch) {
    batch.test_tagged(unsure.all());
    return batch.flush();
}

template <class Lanes>
bool sweep_strip(const StripSweep::Sorted& strip, PairBatch& batch) {
    MetPlaces places;
    std::size_t count = 0;
    const FloatBox* const boxes = strip.boxes.data();
    const auto size = static_cast<std::uint32_t>(strip.boxes.size());
    const auto settle = [&] {
        MeetingList unsure;
        Lanes::settle(boxes, places, 0, std::exchange(count, 0), batch, unsure);
        return finish_batch(unsure, batch);
    };
    for (std::uint32_t first = 0; first < size; ++first) {
        const FloatBox own = boxes[first];
        for (std::uint32_t from = first + 1;; from += lanes) {
            count += Lanes::scan(strip, own, first, from, places, count);
            if (count + lanes > pair_batch_size && !settle()) return false;
            if (strip.min_x[from + lanes - 1] > own.max_x) break;
        }
    }
    return settle();
}

#ifdef GRAZE_HAS_AVX2_PATH
[[gnu::target("avx2"), gnu::flatten]] bool sweep_strip_with_avx2(const StripSweep::Sorted& strip,
                                                                 PairBatch& batch) {
    return sweep_strip<Avx2Lanes>(strip, batch);
}
#endif

}  // namespace

bool StripSweep::run(std::span<const FloatBox> items, PairBatch& batch) {
    order_.resize(items.size());
    spare_.resize(items.size());
    if (!sort_by_rough_place(items)) sort_by_left(items);
    sorted_.boxes.resize(items.size());
    for (std::vector<float>* side : {&sorted_.min_x, &sorted_.min_y, &sorted_.max_y})
        side->resize(items.size() + lanes);
    for (std::size_t place = 0; place < items.size(); ++place) {
        const FloatBox& item = sorted_.boxes[place] = items[static_cast<std::uint32_t>(order_[place])];
        sorted_.min_x[place] = item.min_x;
        sorted_.min_y[place] = item.min_y;
        sorted_.max_y[place] = item.max_y;
    }
    std::fill_n(&sorted_.min_x[items.size()], lanes, std::numeric_limits<float>::infinity());
#ifdef GRAZE_HAS_AVX2_PATH
    if (uses_avx2()) return sweep_strip_with_avx2(sorted_, batch);
#endif
    return sweep_strip<PlainLanes>(sorted_, batch);
}

void StripSweep::radix_pass(int shift, std::array<std::uint32_t, 256>& counts) {
    const std::size_t size = order_.size();
    if (counts[order_[0] >> shift & 255] == size) return;
    std::exclusive_scan(counts.begin(), counts.end(), counts.begin(), 0U);
    // Two at a time, so that a run of one digit waits half as often for its own counter.
    std::size_t place = 0;
    for (; place + 1 < size; place += 2) {
        const std::uint64_t one = order_[place];
        const std::uint64_t two = order_[place + 1];
        const std::uint32_t first = counts[one >> shift & 255];
        const std::uint32_t second = counts[two >> shift & 255] + (((one ^ two) >> shift & 255) == 0 ? 1 : 0);
        counts[one >> shift & 255] = first + 1;
        counts[two >> shift & 255] = second + 1;
        spare_[first] = one;
        spare_[second] = two;
    }
    if (place < size) spare_[counts[order_[place] >> shift & 255]] = order_[place];
    order_.swap(spare_);
}

/// A radix sort of the floats' bits.
void StripSweep::sort_by_left(std::span<const FloatBox> items) {
    std::array<std::array<std::uint32_t, 256>, 4> counts{};
    for (std::size_t place = 0; place < items.size(); ++place) {
        const auto bits = std::bit_cast<std::int32_t>(items[place].min_x);
        const auto key =
            static_cast<std::uint32_t>(bits ^ (bits >> 31 | std::numeric_limits<std::int32_t>::min()));
        order_[place] = std::uint64_t{key} << 32 | place;
#pragma GCC unroll 4
        for (int digit = 0; digit < 4; ++digit) ++counts[digit][key >> 8 * digit & 255];
    }
    for (int digit = 0; digit < 4; ++digit) radix_pass(32 + 8 * digit, counts[digit]);
}

/// Two passes on where a box is in the strip, and then a few swaps. False if they are too bunched for that.
bool StripSweep::sort_by_rough_place(std::span<const FloatBox> items) {
    constexpr std::size_t most_sampled = 32;
    float least = items[0].min_x;
    float most = least;
    for (std::size_t place = 0; place < items.size(); place += items.size() / most_sampled + 1) {
        least = std::min(least, items[place].min_x);
        most = std::max(most, items[place].min_x);
    }
    if (!(most - least > 1e-20F)) return false;
    // Room at both ends for what the sample missed.
    const float scale = 32768 / (most - least);
    std::array<std::array<std::uint32_t, 256>, 2> counts{};
    for (std::size_t place = 0; place < items.size(); ++place) {
        const auto key = static_cast<std::uint32_t>(
            std::min(std::max((items[place].min_x - least) * scale + 16384, 0.0F), 65535.0F));
        order_[place] = std::uint64_t{key} << 32 | place;
        ++counts[0][key & 255];
        ++counts[1][key >> 8];
    }
    radix_pass(32, counts[0]);
    radix_pass(40, counts[1]);
    const auto left_of_key = [&](std::uint64_t key) { return items[static_cast<std::uint32_t>(key)].min_x; };
    std::size_t swaps = 0;
    for (std::size_t place = 1; place < items.size(); ++place) {
        for (std::size_t at = place; at > 0 && left_of_key(order_[at]) < left_of_key(order_[at - 1]); --at) {
            std::swap(order_[at], order_[at - 1]);
            if (++swaps > 64 + place / 2) return false;
        }
    }
    return true;
}

}  // namespace graze
