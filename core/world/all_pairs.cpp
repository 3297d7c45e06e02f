// Cuts the plane into horizontal strips, and sweeps each from left to right over boxes in floats. The boxes
// are rounded outwards, so they miss no pair, and the exact test has the last word.

#include "world/all_pairs.hpp"

#include <bit>
#include <limits>
#include <memory>
#include <numeric>
#include <utility>

#include "geometry/classic_verdict.hpp"
#include "geometry/prepared_shape.hpp"
#include "world/box_tree.hpp"
#include "world/float_boxes.hpp"

namespace graze {
namespace {

using Take = std::function<bool(std::span<const Pair>)>;

/// Strips of one height, numbered round and round: a far island or a stray shape shares them, and costs
/// nothing.
struct Strips {
    double per_unit = 1;
    std::uint32_t count = 1;

    [[nodiscard]] std::int64_t row(float y) const {
        return static_cast<std::int64_t>(std::clamp(y * per_unit, -1e18, 1e18));
    }

    /// Calls `use(strip, mark, count)`. Whether a box reaches a second strip is hard to guess, so that call
    /// is always made, with a count of 0 if it does not.
    template <class Use>
    void for_each_strip(const FloatBox& box, const Use& use) const {
        const std::int64_t first = row(box.min_y);
        const std::int64_t last = std::min(row(box.max_y), first + count - 1);
        use(first & (count - 1), FloatBox::home_mark, 1);
        use((first + 1) & (count - 1), 0, last > first ? 1 : 0);
        for (std::int64_t each = first + 2; each <= last; ++each) use(each & (count - 1), 0, 1);
    }
};

/// From a sample. Empty if floats are too coarse for these shapes, as they are very far from the origin.
std::optional<Strips> plan_strips(std::span<const Shape> shapes) {
    constexpr std::size_t most_sampled = 512;
    constexpr double heights_per_strip = 8;
    std::vector<Bounds> sample;
    for (std::size_t index = 0; index < std::min(shapes.size(), most_sampled); ++index) {
        sample.push_back(
            bounds(shapes[shapes.size() <= most_sampled ? index : index * 2654435761U % shapes.size()]));
    }
    const auto quantile = [&](double part, const auto& value_of) {
        const auto at =
            sample.begin() + static_cast<std::ptrdiff_t>(part * static_cast<double>(sample.size()));
        std::nth_element(sample.begin(), at, sample.end(),
                         [&](const Bounds& a, const Bounds& b) { return value_of(a) < value_of(b); });
        return value_of(*at);
    };
    const auto top = [](const Bounds& box) { return box.min.y; };
    const double extent = quantile(0.95, top) - quantile(0.05, top);
    // The spacing where the shapes are densest stands in for the size of points.
    double densest = extent;
    for (const double part : {0.05, 0.35, 0.65})
        densest = std::min(densest, quantile(part + 0.3, top) - quantile(part, top));
    const double size = std::max(quantile(0.7, [](const Bounds& box) { return box.max.y - box.min.y; }),
                                 densest / std::sqrt(shapes.size()) / 2);
    const double far =
        quantile(0.98, [](const Bounds& box) { return std::max(std::abs(box.min.x), std::abs(box.min.y)); });
    if (size < 1e-30 || far * 0x1p-23 > size) return std::nullopt;

    const double height = heights_per_strip * size;
    const double wanted = std::min({extent / height, static_cast<double>(shapes.size()) / 64, 4096.0});
    return Strips{1 / height, std::bit_ceil(static_cast<std::uint32_t>(wanted) + 1)};
}

/// Two boxes that meet: as their tags, or as the indices of their shapes.
struct Meeting {
    std::uint32_t a, b;
};

constexpr std::size_t batch_size = 512;

class MeetingList {
public:
    /// Without a branch: these conditions are hard to guess.
    void add_if(bool is_wanted, Meeting meeting) {
        meetings_[count_] = meeting;
        count_ += is_wanted ? 1 : 0;
    }
    [[nodiscard]] std::span<const Meeting> all() const { return {meetings_.data(), count_}; }

private:
    std::size_t count_ = 0;
    std::array<Meeting, batch_size> meetings_;
};

/// Gives the exact verdicts of a batch of candidates, and hands over those that meet.
class PairBatch {
public:
    PairBatch(std::span<const Shape> shapes, const Take& take) : shapes_(shapes), take_(take) {}

    void add(ShapeId a, ShapeId b, Verdict verdict) {
        found_[count_] = {std::min(a, b), std::max(a, b), verdict};
        count_ += verdict == Verdict::separate ? 0 : 1;
    }
    /// Each is two tags of boxes, the greater first.
    void test_tagged(std::span<const Meeting> pairs) {
        MeetingList rects;
        MeetingList circle_and_rect;
        MeetingList circles;
        for (const auto& [a, b] : pairs) {
            const Meeting ids{a & FloatBox::index_bits, b & FloatBox::index_bits};
            prefetch(shapes_[ids.a]);
            prefetch(shapes_[ids.b]);
            const std::uint32_t first = a >> FloatBox::kind_shift;
            const std::uint32_t second = b >> FloatBox::kind_shift;
            if (first == FloatBox::any) test_any(ids.a, ids.b);
            rects.add_if(first == FloatBox::rect, ids);
            circle_and_rect.add_if(first == FloatBox::circle && second != FloatBox::circle, ids);
            circles.add_if(first == FloatBox::circle && second == FloatBox::circle, ids);
        }
        test<Rect, Rect>(rects);
        test<Circle, Rect>(circle_and_rect);
        test<Circle, Circle>(circles);
    }
    void test_any(ShapeId a, ShapeId b) {
        add(a, b, unchecked_verdict(outlines_.of(a, shapes_[a]), outlines_.of(b, shapes_[b])));
    }

    [[nodiscard]] bool is_full() const { return count_ == batch_size; }
    /// False once the taker has had enough.
    bool flush() { return take_(std::span(found_).first(std::exchange(count_, 0))); }

private:
    template <class A, class B>
    [[gnu::flatten]] void test(const MeetingList& pairs) {
        for (const auto& [a, b] : pairs.all())
            add(a, b, classic_verdict(std::get<A>(shapes_[a]), std::get<B>(shapes_[b])));
    }

    std::span<const Shape> shapes_;
    const Take& take_;
    LongOutlines outlines_;
    std::array<Pair, batch_size> found_;
    std::size_t count_ = 0;
};

constexpr std::size_t lanes = 8;

/// For each set of lanes, as bits: those lanes in order, and how many they are.
struct LaneList {
    std::array<std::uint8_t, lanes> lane;
    std::uint8_t count;
};
constexpr auto lane_lists = [] {
    std::array<LaneList, 1 << lanes> lists{};
    for (std::size_t bits = 0; bits < lists.size(); ++bits) {
        for (std::uint8_t lane = 0; lane < lanes; ++lane) {
            if ((bits >> lane & 1) != 0) lists[bits].lane[lists[bits].count++] = lane;
        }
    }
    return lists;
}();

/// One strip, in order of left edges, with an array for each side.
class StripSweep {
public:
    void load(std::span<const FloatBox> items) {
        sort_by_left(items);
        count_ = items.size();
        for (std::vector<float>* side : {&min_x_, &max_x_, &min_y_, &max_y_}) side->resize(count_ + lanes);
        tags_.resize(count_);
        for (std::size_t place = 0; place < count_; ++place) {
            const FloatBox& item = items[static_cast<std::uint32_t>(order_[place])];
            min_x_[place] = item.min_x;
            max_x_[place] = item.max_x;
            min_y_[place] = item.min_y;
            max_y_[place] = item.max_y;
            tags_[place] = item.tag;
        }
        std::fill_n(&min_x_[count_], lanes, std::numeric_limits<float>::infinity());
    }

    bool sweep(PairBatch& batch) const {
        std::array<std::uint32_t, batch_size> firsts;
        std::array<std::uint32_t, batch_size> seconds;
        std::size_t count = 0;
        for (std::uint32_t first = 0; first < count_; ++first) {
            for (std::uint32_t from = first + 1;; from += lanes) {
                // All the lanes are written, and only those that met are kept: no branch depends on them.
                const LaneList met = lane_lists[meeting(first, from)];
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    firsts[count + lane] = first;
                    seconds[count + lane] = from + met.lane[lane];
                }
                count += met.count;
                if (count + lanes > firsts.size() &&
                    !settle(std::span(firsts).first(std::exchange(count, 0)), seconds, batch))
                    return false;
                if (min_x_[from + lanes - 1] > max_x_[first]) break;
            }
        }
        return settle(std::span(firsts).first(count), seconds, batch);
    }

private:
    /// A bit for each of the boxes starting at `from` that meets box `first`.
    [[nodiscard]] unsigned meeting(std::size_t first, std::size_t from) const {
        unsigned hits = 0;
#ifdef __SSE2__
#pragma GCC unroll 2
        for (std::size_t lane = 0; lane < lanes; lane += 4) {
            const __m128 across =
                _mm_cmple_ps(_mm_loadu_ps(&min_x_[from + lane]), _mm_set1_ps(max_x_[first]));
            const __m128 down =
                _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(&min_y_[from + lane]), _mm_set1_ps(max_y_[first])),
                           _mm_cmple_ps(_mm_set1_ps(min_y_[first]), _mm_loadu_ps(&max_y_[from + lane])));
            hits |= static_cast<unsigned>(_mm_movemask_ps(_mm_and_ps(across, down))) << lane;
        }
#else
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::size_t other = from + lane;
            hits |= unsigned{min_x_[other] <= max_x_[first] && min_y_[other] <= max_y_[first] &&
                             min_y_[first] <= max_y_[other]}
                    << lane;
        }
#endif
        return hits;
    }

    /// Takes the places of pairs whose boxes meet.
    bool settle(std::span<const std::uint32_t> firsts, std::span<const std::uint32_t> seconds,
                PairBatch& batch) const {
        MeetingList of_shapes;
        for (std::size_t index = 0; index < firsts.size(); ++index) {
            const std::uint32_t a = firsts[index];
            const std::uint32_t b = seconds[index];
            // A pair is found in the strip that has the lower of its tops.
            const bool is_home =
                (tags_[a + (b - a) * std::uint32_t{min_y_[a] < min_y_[b]}] & FloatBox::home_mark) != 0;
            if ((tags_[a] | tags_[b]) >> FloatBox::kind_shift != FloatBox::exact_rect) {
                of_shapes.add_if(is_home, {std::max(tags_[a], tags_[b]), std::min(tags_[a], tags_[b])});
            } else if (is_home) {
                const bool overlaps = min_x_[b] < max_x_[a] && min_x_[a] < max_x_[b] &&
                                      min_y_[b] < max_y_[a] && min_y_[a] < max_y_[b];
                batch.add(tags_[a] & FloatBox::index_bits, tags_[b] & FloatBox::index_bits,
                          overlaps ? Verdict::overlapping : Verdict::touching);
            }
        }
        batch.test_tagged(of_shapes.all());
        return batch.flush();
    }

    /// A radix sort of keys whose top half orders as the floats do, and whose bottom half is the place.
    void sort_by_left(std::span<const FloatBox> items) {
        order_.resize(items.size());
        spare_.resize(items.size());
        std::array<std::array<std::uint32_t, 256>, 4> counts{};
        for (std::size_t place = 0; place < items.size(); ++place) {
            const auto bits = std::bit_cast<std::int32_t>(items[place].min_x);
            const auto key =
                static_cast<std::uint32_t>(bits ^ (bits >> 31 | std::numeric_limits<std::int32_t>::min()));
            order_[place] = std::uint64_t{key} << 32 | place;
#pragma GCC unroll 4
            for (int digit = 0; digit < 4; ++digit) ++counts[digit][key >> 8 * digit & 255];
        }
        for (int digit = 0; digit < 4; ++digit) {
            const int shift = 32 + 8 * digit;
            std::array<std::uint32_t, 256>& starts = counts[digit];
            if (starts[order_[0] >> shift & 255] == items.size()) continue;
            std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
            // Two at a time, so that a run of one digit waits half as often for its own counter.
            std::size_t place = 0;
            for (; place + 1 < items.size(); place += 2) {
                const std::uint64_t one = order_[place];
                const std::uint64_t two = order_[place + 1];
                const std::uint32_t first = starts[one >> shift & 255];
                const std::uint32_t second =
                    starts[two >> shift & 255] + (((one ^ two) >> shift & 255) == 0 ? 1 : 0);
                starts[one >> shift & 255] = first + 1;
                starts[two >> shift & 255] = second + 1;
                spare_[first] = one;
                spare_[second] = two;
            }
            if (place < items.size()) spare_[starts[order_[place] >> shift & 255]] = order_[place];
            order_.swap(spare_);
        }
    }

    std::size_t count_ = 0;
    std::vector<float> min_x_, max_x_, min_y_, max_y_;
    std::vector<std::uint32_t> tags_;
    std::vector<std::uint64_t> order_, spare_;
};

bool pairs_by_strips(std::span<const Shape> shapes, Strips strips, PairBatch& batch) {
    const auto boxes = std::make_unique_for_overwrite<FloatBox[]>(shapes.size());
    const std::span<FloatBox> all(boxes.get(), shapes.size());
    make_float_boxes(shapes, all);

    // Tall shapes are copied into every strip that they cross. Too many copies call for fewer strips.
    // Each strip has a spare place at its end, for the copies that do not count.
    std::vector<std::size_t> starts;
    std::size_t total = 0;
    for (;; strips = {strips.per_unit / 4, std::max(strips.count / 4, 1U)}) {
        starts.assign(strips.count, 1);
        for (const FloatBox& box : all)
            strips.for_each_strip(
                box, [&](std::int64_t strip, std::uint32_t, std::size_t count) { starts[strip] += count; });
        total = std::reduce(starts.begin(), starts.end());
        if (total <= 4 * all.size()) break;
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
    std::vector<std::size_t> ends = starts;
    const auto dealt = std::make_unique_for_overwrite<FloatBox[]>(total);
    for (const FloatBox& box : all) {
        strips.for_each_strip(box, [&](std::int64_t strip, std::uint32_t mark, std::size_t count) {
            (dealt[ends[strip]] = box).tag |= mark;
            ends[strip] += count;
        });
    }

    StripSweep sweep;
    for (std::size_t strip = 0; strip < starts.size(); ++strip) {
        if (ends[strip] < starts[strip] + 2) continue;
        sweep.load({&dealt[starts[strip]], ends[strip] - starts[strip]});
        if (!sweep.sweep(batch)) return false;
    }
    return true;
}

bool pairs_by_tree(std::span<const Shape> shapes, PairBatch& batch) {
    std::vector<BoxTree::Entry> entries;
    entries.reserve(shapes.size());
    for (ShapeId id = 0; id < shapes.size(); ++id) entries.push_back({bounds(shapes[id]), id});
    const BoxTree tree(std::move(entries));
    return tree.visit(tree.box(), [&](ShapeId a, const Bounds& box) {
        return tree.visit(box, [&](ShapeId b, const Bounds&) {
            if (a < b) batch.test_any(a, b);
            return !batch.is_full() || batch.flush();
        });
    });
}

}  // namespace

bool find_all_pairs(std::span<const Shape> shapes, const Take& take) {
    if (shapes.size() < 2) return true;
    PairBatch batch(shapes, take);
    const std::optional<Strips> strips = plan_strips(shapes);
    return (strips ? pairs_by_strips(shapes, *strips, batch) : pairs_by_tree(shapes, batch)) && batch.flush();
}

}  // namespace graze
