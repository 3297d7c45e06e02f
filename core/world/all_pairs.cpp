// Cuts the plane into horizontal strips, and sweeps each from left to right over boxes in floats. The boxes
// are rounded outwards, so they miss no pair, and the exact test has the last word.

#include "world/all_pairs.hpp"

#include <bit>
#include <limits>
#include <memory>
#include <numeric>
#include <utility>

#include "geometry/classic_verdict.hpp"
#include "world/box_tree.hpp"

namespace graze {
namespace {

using Take = std::function<bool(std::span<const Pair>)>;

/// A box in floats, and its shape's index with two marks.
struct Item {
    float min_x, max_x, min_y, max_y;
    std::uint32_t tag;
};
/// The box is the shape itself, so comparing boxes gives the exact verdict.
constexpr std::uint32_t exact_mark = 1U << 31;
/// The box's top is in this strip. A pair is found in the strip that has the lower of its tops.
constexpr std::uint32_t home_mark = 1U << 30;
constexpr std::uint32_t index_bits = home_mark - 1;

/// `side` is -1 or 1. The margin covers the rounding of `value` to a double and then to a float.
float pushed_out(double value, double side) {
    return static_cast<float>(value + side * (std::abs(value) * 0x1p-23 + 1e-37));
}

Item item_for(const Shape& shape, std::uint32_t index) {
    Bounds box;
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const Wide right = Wide::sum(rect->x, rect->w);
        const Wide bottom = Wide::sum(rect->y, rect->h);
        box = {{rect->x, rect->y}, {right.high, bottom.high}};
        const Item plain{static_cast<float>(box.min.x), static_cast<float>(box.max.x),
                         static_cast<float>(box.min.y), static_cast<float>(box.max.y), index | exact_mark};
        if (right.low == 0 && bottom.low == 0 &&
            box == Bounds{{plain.min_x, plain.min_y}, {plain.max_x, plain.max_y}})
            return plain;
    } else if (const auto* circle = std::get_if<Circle>(&shape)) {
        box = {{circle->x - circle->r, circle->y - circle->r},
               {circle->x + circle->r, circle->y + circle->r}};
    } else {
        box = bounds(shape);
    }
    return {pushed_out(box.min.x, -1), pushed_out(box.max.x, 1), pushed_out(box.min.y, -1),
            pushed_out(box.max.y, 1), index};
}

/// Strips of one height, numbered round and round: a far island or a stray shape shares them, and costs
/// nothing.
struct Strips {
    double per_unit = 1;
    std::uint32_t count = 1;

    [[nodiscard]] std::int64_t row(float y) const {
        return static_cast<std::int64_t>(std::clamp(y * per_unit, -1e18, 1e18));
    }

    /// Calls `use(strip, is_home)`.
    template <class Use>
    void for_each_strip(const Item& item, const Use& use) const {
        const std::int64_t first = row(item.min_y);
        use(first & (count - 1), true);
        const std::int64_t last = std::min(row(item.max_y), first + count - 1);
        for (std::int64_t each = first + 1; each <= last; ++each) use(each & (count - 1), false);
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

/// Gathers candidates, so that their shapes can be fetched from memory well before they are tested.
class PairBatch {
public:
    PairBatch(std::span<const Shape> shapes, const Take& take) : shapes_(shapes), take_(take) {}

    void add_settled(ShapeId a, ShapeId b, Verdict verdict) {
        found_[found_count_++] = {std::min(a, b), std::max(a, b), verdict};
    }
    void add_candidate(ShapeId a, ShapeId b) {
        prefetch(shapes_[a]);
        prefetch(shapes_[b]);
        candidates_[candidate_count_++] = {a, b};
    }
    /// Leaves room for eight more. False once the taker has had enough.
    bool make_room() { return found_count_ + candidate_count_ + 8 <= capacity || flush(); }

    bool flush() {
        for (const auto& [a, b] : std::span(candidates_).first(std::exchange(candidate_count_, 0))) {
            const Verdict verdict = quick_verdict(shapes_[a], shapes_[b]);
            add_settled(a, b, verdict);
            found_count_ -= verdict == Verdict::separate ? 1 : 0;
        }
        return take_(std::span(found_).first(std::exchange(found_count_, 0)));
    }

private:
    static constexpr std::size_t capacity = 256;

    std::span<const Shape> shapes_;
    const Take& take_;
    std::array<std::pair<ShapeId, ShapeId>, capacity> candidates_;
    std::array<Pair, capacity> found_;
    std::size_t candidate_count_ = 0;
    std::size_t found_count_ = 0;
};

/// One strip, in order of left edges, with an array for each side.
class StripSweep {
public:
    void load(std::span<const Item> items) {
        sort_by_left(items);
        count_ = items.size();
        for (std::vector<float>* side : {&min_x_, &max_x_, &min_y_, &max_y_}) side->resize(count_ + lanes);
        tags_.resize(count_);
        for (std::size_t place = 0; place < count_; ++place) {
            const Item& item = items[static_cast<std::uint32_t>(order_[place])];
            min_x_[place] = item.min_x;
            max_x_[place] = item.max_x;
            min_y_[place] = item.min_y;
            max_y_[place] = item.max_y;
            tags_[place] = item.tag;
        }
        std::fill_n(&min_x_[count_], lanes, std::numeric_limits<float>::infinity());
    }

    bool sweep(PairBatch& batch) const {
        for (std::size_t first = 0; first < count_; ++first) {
            for (std::size_t from = first + 1;; from += lanes) {
                for (unsigned hits = meeting(first, from); hits != 0; hits &= hits - 1)
                    report(first, from + std::countr_zero(hits), batch);
                if (!batch.make_room()) return false;
                if (min_x_[from + lanes - 1] > max_x_[first]) break;
            }
        }
        return true;
    }

private:
    static constexpr std::size_t lanes = 8;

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

    void report(std::size_t a, std::size_t b, PairBatch& batch) const {
        if ((tags_[min_y_[a] < min_y_[b] ? b : a] & home_mark) == 0) return;
        if ((tags_[a] & tags_[b] & exact_mark) == 0)
            return batch.add_candidate(tags_[a] & index_bits, tags_[b] & index_bits);
        const float least_overlap = std::min(
            {max_x_[a] - min_x_[b], max_x_[b] - min_x_[a], max_y_[a] - min_y_[b], max_y_[b] - min_y_[a]});
        batch.add_settled(tags_[a] & index_bits, tags_[b] & index_bits,
                          least_overlap > 0 ? Verdict::overlapping : Verdict::touching);
    }

    /// A radix sort of keys whose top half orders as the floats do, and whose bottom half is the place.
    void sort_by_left(std::span<const Item> items) {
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
            for (const std::uint64_t key : order_) spare_[starts[key >> shift & 255]++] = key;
            order_.swap(spare_);
        }
    }

    std::size_t count_ = 0;
    std::vector<float> min_x_, max_x_, min_y_, max_y_;
    std::vector<std::uint32_t> tags_;
    std::vector<std::uint64_t> order_, spare_;
};

bool pairs_by_strips(std::span<const Shape> shapes, Strips strips, PairBatch& batch) {
    const auto items = std::make_unique_for_overwrite<Item[]>(shapes.size());
    for (std::uint32_t index = 0; index < shapes.size(); ++index)
        items[index] = item_for(shapes[index], index);
    const std::span<const Item> all(items.get(), shapes.size());

    // Tall shapes are copied into every strip that they cross. Too many copies call for fewer strips.
    std::vector<std::size_t> ends;
    std::size_t total = 0;
    for (;; strips = {strips.per_unit / 4, std::max(strips.count / 4, 1U)}) {
        ends.assign(strips.count, 0);
        for (const Item& item : all)
            strips.for_each_strip(item, [&](std::int64_t strip, bool) { ++ends[strip]; });
        total = std::reduce(ends.begin(), ends.end());
        if (total <= 4 * all.size()) break;
    }
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
    const auto dealt = std::make_unique_for_overwrite<Item[]>(total);
    for (const Item& item : all) {
        strips.for_each_strip(item, [&](std::int64_t strip, bool is_home) {
            (dealt[ends[strip]++] = item).tag |= is_home ? home_mark : 0;
        });
    }

    StripSweep sweep;
    std::size_t start = 0;
    for (const std::size_t end : ends) {
        if (end > start + 1) {
            sweep.load({&dealt[start], end - start});
            if (!sweep.sweep(batch)) return false;
        }
        start = end;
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
            if (a < b) batch.add_candidate(a, b);
            return batch.make_room();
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
