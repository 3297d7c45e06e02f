// Cuts the plane into horizontal strips, and sweeps each from left to right over boxes in floats. The boxes
// are rounded outwards, so they miss no pair, and the exact test has the last word.

#include "world/all_pairs.hpp"

#include <bit>
#include <memory>
#include <numeric>
#include <utility>

#include "world/box_tree.hpp"
#include "world/float_boxes.hpp"
#include "world/strip_sweep.hpp"

namespace graze {
namespace {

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
std::optional<Strips> plan_strips(const ShapeList& shapes) {
    constexpr std::size_t most_sampled = 512;
    constexpr double heights_per_strip = 8;
    std::vector<Bounds> sample;
    for (std::size_t index = 0; index < std::min(shapes.size(), most_sampled); ++index) {
        const std::size_t place = shapes.size() <= most_sampled ? index : index * 2654435761U % shapes.size();
        sample.push_back(bounds(shapes[shapes.id_at(place)]));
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

bool pairs_by_strips(const ShapeList& shapes, Strips strips, PairBatch& batch) {
    auto boxes = std::make_unique_for_overwrite<FloatBox[]>(shapes.size());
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

    boxes.reset();

    StripSweep sweep;
    for (std::size_t strip = 0; strip < starts.size(); ++strip) {
        if (ends[strip] < starts[strip] + 2) continue;
        if (!sweep.run({&dealt[starts[strip]], ends[strip] - starts[strip]}, batch)) return false;
    }
    return true;
}

bool pairs_by_tree(const ShapeList& shapes, PairBatch& batch) {
    const BoxTree tree(shapes);
    return tree.visit(tree.box(), [&](ShapeId a, const Bounds& box) {
        return tree.visit(box, [&](ShapeId b, const Bounds&) {
            if (a < b) batch.test_any(a, b);
            return !batch.is_full() || batch.flush();
        });
    });
}

}  // namespace

bool find_all_pairs(const ShapeList& shapes, const TakePairs& take) {
    if (shapes.size() < 2) return true;
    PairBatch batch(shapes, take);
    const std::optional<Strips> strips = plan_strips(shapes);
    return (strips ? pairs_by_strips(shapes, *strips, batch) : pairs_by_tree(shapes, batch)) && batch.flush();
}

}  // namespace graze
