#include "audit/measuring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/fixed_sizes.hpp"
#include "geometry/transform.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

using usercode::fixed_row;
using usercode::open_size;

constexpr std::size_t most_measured_conventions = 12;
/// Far enough from the axes for code whose numbers have no sign, and near enough for a float32 to keep a
/// thousandth.
constexpr Vec2 gauge_origin{2048, 2048};
constexpr double farthest_edge = 2048;
constexpr double gauge_size = 16;
/// As HitRange::ends counts them. The two axes are first taken to be alike, but need not be.
constexpr std::size_t ways_of_touching = 4;
/// A hit that has no end is wrong for any size, so this one will do to show it.
constexpr double size_without_end = 16;

bool is_open(const Binding& binding, std::size_t side, std::string_view part) {
    return std::ranges::any_of(binding.rows, [&](const BindingRow& row) {
        return row.value == open_size && row.name == fixed_row(side, part);
    });
}

bool is_open_along(const Binding& binding, std::size_t side, Axis axis) {
    return is_open(binding, side, "radius") || is_open(binding, side, axis == Axis::x ? "width" : "height");
}

Operand kind_on(const Binding& binding, std::size_t side) {
    return side == 0 ? binding.pair.a : binding.pair.b;
}

void settle_row(Binding& binding, std::size_t side, std::string_view part, const std::string& value) {
    for (BindingRow& row : binding.rows) {
        if (row.value == open_size && row.name == fixed_row(side, part)) row.value = value;
    }
}

/// The plainest number within a measurement's error.
double plainest_near(double value) {
    for (const double parts : {1, 2, 10, 4, 8, 100}) {
        const double plain = std::round(value * parts) / parts;
        if (std::abs(plain - value) < 0.002) return plain + 0.0;
    }
    return std::round(value * 1000) / 1000;
}

/// About `gauge_origin`, and reaching its bounds on both axes through there. A line lies `along` one.
Shape gauge_shape(Operand kind, Vec2 size, Axis axis) {
    const Vec2 at = gauge_origin;
    const Vec2 half = size * 0.5;
    const Vec2 reach = axis == Axis::x ? Vec2{half.x, 0} : Vec2{0, half.y};
    const Vec2 across = half - reach;
    switch (kind) {
        case Operand::point: return Point{at.x, at.y};
        case Operand::rect: return Rect{at.x - half.x, at.y - half.y, size.x, size.y};
        case Operand::obb: return RotatedRect{at.x - half.x, at.y - half.y, size.x, size.y, 0};
        case Operand::circle: return Circle{at.x, at.y, half.x};
        case Operand::segment: return Segment{at - reach, at + reach};
        case Operand::capsule: return Capsule{at - reach * 0.5, at + reach * 0.5, half.x / 2};
        case Operand::triangle: return Polygon{{at - reach, at + reach, at + across}};
        case Operand::convex:
        case Operand::polygon: break;
    }
    return Polygon{{at - reach, at - across, at + reach, at + across}};
}

/// Where hits end, going one way. Whole numbers cannot tell which of the two is the touch.
struct HitEdge {
    double last_hit = 0;
    double first_miss = 0;
};

/// The shifts of A, along one axis, at which the code says hit.
struct HitRange {
    HitEdge low, high;
    bool has_ends = true;

    /// From `low` to `high`: for code that misses on a touch, that hits, and that does one on each side.
    [[nodiscard]] std::array<double, 2> ends(std::size_t way) const {
        return {way == 0 || way == 3 ? low.first_miss : low.last_hit,
                way == 0 || way == 2 ? high.first_miss : high.last_hit};
    }
    [[nodiscard]] double middle() const { return (low.last_hit + high.last_hit) / 2; }
};
using HitRegion = std::array<HitRange, 2>;

/// Slides A past B. What is still open of a shape's size is 0.
class Gauge {
public:
    Gauge(CodeRunner& runner, const Binding& binding, double size)
        : runner_(runner), binding_(binding), size_(size), is_whole_(binding.numbers == NumberType::whole) {
        runner.use(binding);
    }

    [[nodiscard]] double size_of(std::size_t side, Axis axis) const {
        const FixedSize& fixed = binding_.fixed[side];
        if (is_open_along(binding_, side, axis) || kind_on(binding_, side) == Operand::point) return 0;
        return (axis == Axis::x ? fixed.width : fixed.height).value_or(size_);
    }

    /// Empty if there is no hit near B.
    std::optional<HitRegion> region() {
        std::vector<Vec2> shifts;
        constexpr std::array steps{0, -2, 2, -8, 8, -16, 16, -32, 32, -64, 64, -128, 128};
        for (const int y : steps) {
            for (const int x : steps) shifts.push_back(start() + Vec2{1.0 * x, 1.0 * y});
        }
        const std::vector<bool> hits = hits_at(shifts, Axis::x);
        const auto first = std::ranges::find(hits, true);
        if (first == hits.end()) return std::nullopt;
        Vec2 inside = shifts[static_cast<std::size_t>(first - hits.begin())];
        HitRegion region;
        // A round region is at its widest only through its centre, which the first two chords find.
        for (const Axis axis : {Axis::x, Axis::y, Axis::x}) {
            HitRange& range = region[axis == Axis::x ? 0 : 1] = range_through(inside, axis);
            if (range.has_ends) along(inside, axis) += std::round(range.middle() - along(inside, axis));
        }
        return region;
    }

    /// The radius of the region's corners.
    double roundness_of(const HitRegion& region) {
        const Vec2 corner{region[0].high.last_hit, region[1].high.last_hit};
        const double depth = std::min(corner.x - region[0].middle(), corner.y - region[1].middle());
        const double start = is_whole_ ? std::floor(depth) : depth;
        const auto edge = edge_from(corner - Vec2{start, start}, {1, 1}, Axis::x);
        return edge ? std::round((start - edge->last_hit) / (1 - 1 / std::numbers::sqrt2)) : 0;
    }

    /// The first call that ended in an error.
    std::optional<CodeAnswer> crash;

private:
    [[nodiscard]] ShapePair case_at(Vec2 shift, Axis axis) const {
        const auto shape = [&](std::size_t side) {
            const Shape own =
                gauge_shape(kind_on(binding_, side), {size_of(side, Axis::x), size_of(side, Axis::y)}, axis);
            return translated(own, stray(side));
        };
        return {translated(shape(0), shift - stray(0) + stray(1)), shape(1)};
    }

    /// Code that takes a corner in whole numbers has the centre of an odd size between two.
    [[nodiscard]] Vec2 stray(std::size_t side) const {
        if (!is_whole_ || kind_on(binding_, side) != Operand::rect) return {};
        return {std::fmod(size_of(side, Axis::x), 2) / 2, std::fmod(size_of(side, Axis::y), 2) / 2};
    }
    [[nodiscard]] Vec2 start() const { return stray(0) - stray(1); }

    std::vector<bool> hits_at(const std::vector<Vec2>& shifts, Axis axis) {
        std::vector<ShapePair> cases;
        cases.reserve(shifts.size());
        for (const Vec2 shift : shifts) cases.push_back(case_at(shift, axis));
        std::vector<bool> hits;
        hits.reserve(shifts.size());
        for (const CodeAnswer& answer : runner_.answer(cases)) {
            if (!crash && answer.kind == CodeAnswer::Kind::crash) crash = answer;
            hits.push_back(answer.kind == CodeAnswer::Kind::hit);
        }
        return hits;
    }

    /// In steps of `way` from `inside`. Each batch narrows it 64 times.
    std::optional<HitEdge> edge_from(Vec2 inside, Vec2 way, Axis axis) {
        constexpr int parts = 64;
        HitEdge edge{0, 2 * farthest_edge};
        for (int batch = 0; batch < (is_whole_ ? 2 : 4); ++batch) {
            const double step = (edge.first_miss - edge.last_hit) / parts;
            std::vector<Vec2> shifts;
            shifts.reserve(parts);
            for (int part = 1; part <= (batch == 0 ? parts / 2 : parts); ++part)
                shifts.push_back(inside + way * (edge.last_hit + part * step));
            const std::vector<bool> hits = hits_at(shifts, axis);
            const auto miss = std::ranges::find(hits, false);
            if (miss == hits.end()) return std::nullopt;
            edge.last_hit += static_cast<double>(miss - hits.begin()) * step;
            edge.first_miss = edge.last_hit + step;
        }
        if (!is_whole_) edge.last_hit = edge.first_miss = (edge.last_hit + edge.first_miss) / 2;
        return edge;
    }

    HitRange range_through(Vec2 inside, Axis axis) {
        Vec2 way;
        along(way, axis) = 1;
        const auto low = edge_from(inside, way * -1, axis);
        const auto high = edge_from(inside, way, axis);
        if (!low || !high) return {.has_ends = false};
        const double from = along(inside, axis);
        return {{from - low->last_hit, from - low->first_miss},
                {from + high->last_hit, from + high->first_miss}};
    }

    CodeRunner& runner_;
    const Binding& binding_;
    double size_;
    bool is_whole_;
};

/// By side.
using SizesOfPair = std::array<Vec2, 2>;

/// How the length of a range is shared between two open shapes.
enum class Sharing { by_corners, equally, round_by_near_side, round_by_corner };

class Measurer {
public:
    explicit Measurer(CodeRunner& runner) : runner_(runner) {}

    void measure(const Binding& open) {
        Gauge gauge(runner_, open, gauge_size);
        const std::optional<HitRegion> region = gauge.region();
        if (!crash) crash = gauge.crash;
        if (!region) return;
        has_hit = true;
        const bool are_both_open = (is_open_along(open, 0, Axis::x) || is_open_along(open, 0, Axis::y)) &&
                                   (is_open_along(open, 1, Axis::x) || is_open_along(open, 1, Axis::y));
        const bool is_mixed =
            are_both_open && (open.pair.a == Operand::circle) != (open.pair.b == Operand::circle);
        const double roundness = is_mixed ? gauge.roundness_of(*region) : 0;
        if (!are_both_open && grows_with_other(open, *region)) return add_alike(open);

        std::vector<SizesOfPair> all;
        for (const Sharing sharing :
             {Sharing::by_corners, Sharing::round_by_near_side, Sharing::round_by_corner, Sharing::equally}) {
            if (is_mixed ? sharing == Sharing::by_corners && roundness > 1
                         : sharing == Sharing::round_by_near_side || sharing == Sharing::round_by_corner)
                continue;
            for (std::size_t way = 0; way < ways_of_touching * ways_of_touching; ++way) {
                const auto sizes = sizes_from(open, gauge, *region, way, sharing, roundness);
                if (sizes && std::ranges::count(all, *sizes) == 0) all.push_back(*sizes);
            }
        }
        // Sizes are even more often than they are one less.
        std::ranges::stable_sort(all, {}, [](const SizesOfPair& sizes) {
            return std::ranges::count_if(std::array{sizes[0].x, sizes[0].y, sizes[1].x, sizes[1].y},
                                         [](double size) { return std::fmod(size, 2) != 0; });
        });
        for (const SizesOfPair& sizes : all) add_sized(open, sizes);
    }

    /// Those that need no offset come first.
    std::vector<Binding> in_place, shifted;
    std::optional<CodeAnswer> crash;
    bool has_hit = false;

private:
    /// One size may stand for both shapes.
    bool grows_with_other(const Binding& open, const HitRegion& region) {
        if (open.pair.a != open.pair.b) return false;
        const std::optional<HitRegion> larger = Gauge(runner_, open, 2 * gauge_size).region();
        const auto length_of = [](const HitRange& range) { return range.high.last_hit - range.low.last_hit; };
        return larger && std::abs(length_of((*larger)[0]) - length_of(region[0]) - 2 * gauge_size) < 1 &&
               std::abs(length_of((*larger)[1]) - length_of(region[1]) - 2 * gauge_size) < 1;
    }

    void add_alike(Binding binding) {
        for (std::size_t side = 0; side < 2; ++side) {
            const std::string other = side == 0 ? "b." : "a.";
            settle_row(binding, side, "width", other + 'w');
            settle_row(binding, side, "height", other + 'h');
            settle_row(binding, side, "radius", other + 'r');
        }
        in_place.push_back(finished(std::move(binding), {}));
    }

    /// Empty if an open shape would have no size.
    static std::optional<SizesOfPair> sizes_from(const Binding& open, const Gauge& gauge,
                                                 const HitRegion& region, std::size_t way, Sharing sharing,
                                                 double roundness) {
        SizesOfPair sizes;
        const std::size_t round_side = open.pair.a == Operand::circle ? 0 : 1;
        for (const Axis axis : {Axis::x, Axis::y}) {
            const HitRange& range = region[axis == Axis::x ? 0 : 1];
            const auto [low, high] = range.ends(
                axis == Axis::x ? way % ways_of_touching : (way + way / ways_of_touching) % ways_of_touching);
            const double total = high - low - gauge.size_of(0, axis) - gauge.size_of(1, axis);
            const std::array is_wanted{is_open_along(open, 0, axis), is_open_along(open, 1, axis)};
            const double round = sharing == Sharing::round_by_corner ? 2 * roundness
                                 : round_side == 0                   ? -2 * low
                                                                     : 2 * high;
            const double first = !is_wanted[1]                    ? total
                                 : !is_wanted[0]                  ? 0
                                 : sharing == Sharing::by_corners ? -low
                                 : sharing == Sharing::equally    ? total / 2
                                 : round_side == 0                ? round
                                                                  : total - round;
            for (std::size_t side = 0; side < 2; ++side) {
                if (!is_wanted[side]) continue;
                double& size = along(sizes[side], axis);
                size = range.has_ends ? plainest_near(side == 0 ? first : total - first) : size_without_end;
                // In whole numbers, a point measures as much as 1 each way.
                const double point_size = kind_on(open, side) == Operand::circle ? 2 : 1;
                if (size <= (open.numbers == NumberType::whole ? point_size : 0)) return std::nullopt;
            }
        }
        return sizes;
    }

    void add_sized(Binding binding, const SizesOfPair& sizes) {
        const bool are_both_open = is_open_along(binding, 0, Axis::x) && is_open_along(binding, 1, Axis::x);
        for (std::size_t side = 0; side < 2; ++side) {
            settle_row(binding, side, "width", full_text(sizes[side].x));
            settle_row(binding, side, "height", full_text(sizes[side].y));
            settle_row(binding, side, "radius", full_text(plainest_near(sizes[side].x / 2)));
        }
        const Binding unshifted = finished(binding, {});
        const std::optional<HitRegion> region = Gauge(runner_, unshifted, gauge_size).region();
        const auto off_centre = [&](std::size_t axis) {
            const double middle = region && (*region)[axis].has_ends ? (*region)[axis].middle() : 0;
            return binding.numbers == NumberType::whole ? std::trunc(middle)
                                                        : plainest_near(middle * unshifted.unit);
        };
        const Vec2 centre{off_centre(0), off_centre(1)};
        if (centre == Vec2{}) return in_place.push_back(unshifted);
        // With two sizes and a shift to choose, any box of hits would pass.
        if (are_both_open) return;
        binding.departures += 2;
        shifted.push_back(finished(std::move(binding), centre));
    }

    /// Hits are about `centre`, so A lies back from its position by that much, or else B forward.
    static Binding finished(Binding binding, Vec2 centre) {
        for (const Axis axis : {Axis::x, Axis::y}) {
            const char* part = axis == Axis::x ? "offset_x" : "offset_y";
            const bool shifts_a = is_open(binding, 0, part);
            settle_row(binding, 0, part, full_text(0 - along(centre, axis)));
            settle_row(binding, 1, part, full_text(shifts_a ? 0 : along(centre, axis)));
        }
        usercode::review_fixed_sizes(binding);
        return binding;
    }

    CodeRunner& runner_;
};

}  // namespace

bool has_open_sizes(const Binding& binding) {
    return std::ranges::any_of(binding.rows, [](const BindingRow& row) {
        return row.value == open_size && usercode::is_fixed_row(row.name);
    });
}

std::vector<Binding> with_measured_sizes(CodeRunner& runner, const std::vector<Binding>& proposals,
                                         const std::string& file) {
    Measurer measurer(runner);
    for (std::size_t index = 0; index < std::min(proposals.size(), most_measured_conventions); ++index)
        measurer.measure(proposals[index]);
    std::vector<Binding> all = std::move(measurer.in_place);
    all.insert(all.end(), measurer.shifted.begin(), measurer.shifted.end());
    if (!all.empty()) return all;
    if (measurer.crash && !measurer.has_hit)
        throw Failure({file, measurer.crash->line, 0,
                       "nothing was checked, because it ends in " + printable(measurer.crash->detail)});
    throw Failure(
        {file, 0, 0,
         fmt::format("nothing was checked, because it is not given the size of each shape, and {}",
                     measurer.has_hit ? "has none of its own. If one of them is a point, choose that pair"
                                      : "never reports a hit that would show it. Check the binding")});
}

}  // namespace graze
