#include "audit/cases/simplify.hpp"

#include <utility>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/pair_cases.hpp"
#include "audit/cases/skeleton.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

double to_digits(double value, int digits) { return parse_number(short_text(value, digits)).value_or(value); }

double awkwardness_of(double value, Measure measure) {
    if (measure == Measure::angle) {
        const double oddness = value == 0                  ? 0
                               : std::fmod(value, 45) == 0 ? 1
                               : std::fmod(value, 15) == 0 ? 2
                                                           : 4;
        return oddness + std::abs(value) / 200 + (value < 0 ? 0.5 : 0);
    }
    const double cost = std::log2(8 + std::abs(value)) + (value < 0 ? 1 : 0);
    if (value == std::round(value)) return cost;
    if (value * 8 == std::round(value * 8)) return cost + (value * 2 == std::round(value * 2) ? 30 : 32);
    return cost + 100 + static_cast<double>(full_text(value).size());
}

/// A sliver reads as a line.
double thinness(const Skeleton& outline) {
    double longest = 0;
    for (std::size_t index = 0; index < outline.edge_count(); ++index) {
        const auto [from, to] = outline.edge(index);
        longest = std::max(longest, dot(to - from, to - from));
    }
    const double area = std::abs(outline.signed_area());
    return area > 0 ? std::clamp(std::log2(longest / area / 4), 0.0, 2.0) : 0;
}

/// Corners and round ends that sit on the other's outline look like a touch, and hide an edge.
double clutter(const Skeleton& a, const Skeleton& b) {
    constexpr double on_the_outline = 1e-9;
    double count = 0;
    for (const Vec2 point : a.points) {
        if (std::abs(std::abs(b.distance_to(point)) - a.radius) < on_the_outline || point == b.points[0])
            ++count;
    }
    return count;
}

/// Moving, scaling and rounding the case as a whole.
void add_whole_steps(const ShapePair& pair, std::vector<ShapePair>& tries) {
    const Vec2 corner = bounds_of_case(pair).min;
    const Vec2 least = box_between(position(pair.a), position(obstacles_of(pair).front())).min;
    const Vec2 halfway{std::round(least.x / 2), std::round(least.y / 2)};
    for (const Vec2 origin : {corner, least, Vec2{least.x, 0}, Vec2{0, least.y}, Vec2{halfway.x, 0},
                              Vec2{0, halfway.y}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
        tries.push_back(shifted_case(pair, origin * -1));
    for (const double factor : {1.0, 0x1p-16, 0x1p-8, 0.0625, 0.125, 0.25, 0.5, 0.625, 0.75, 0.875, 2.0, 4.0,
                                8.0, 16.0, 256.0, 0x1p16, 0x1p24}) {
        tries.push_back(with_numbers(pair, [factor](double value, Measure measure) {
            return is_size(measure) && value > 0 ? std::max(1.0, std::round(value * factor))
                                                 : std::round(value * factor);
        }));
        tries.push_back(scaled_case(pair, factor));
    }
    for (const int digits : {1, 2, 4})
        tries.push_back(
            with_numbers(pair, [digits](double value, Measure) { return to_digits(value, digits); }));
    for (const auto& [place, size] : {std::pair{Measure::x, Measure::width}, {Measure::y, Measure::height}}) {
        const std::array on_axis{place, size};
        tries.push_back(with_numbers(pair, [&](double value, Measure measure) {
            return measure == on_axis[0] ? 0 : measure == on_axis[1] ? 1 : value;
        }));
        tries.push_back(with_numbers(pair, [&](double value, Measure measure) {
            return measure == on_axis[0] || measure == on_axis[1] ? std::ceil(value / 2) : value;
        }));
    }
    for (ShapePair& image : reflections_of(pair)) tries.push_back(std::move(image));
}

/// The same for a mover, with steps that keep tiles on their grid.
void add_level_steps(const ShapePair& pair, std::vector<ShapePair>& tries) {
    constexpr double tile = 16;
    std::vector<ShapePair> images{pair,
                                  with_numbers(pair, [](double value, Measure) { return std::round(value); }),
                                  scaled_case(pair, 0.5)};
    for (const Mirror mirror : {Mirror::x, Mirror::y, Mirror::diagonal})
        images.push_back(reflected_case(pair, mirror));
    for (const ShapePair& image : images) {
        const Vec2 corner = bounds_of_case(image).min;
        tries.push_back(image);
        tries.push_back(
            shifted_case(image, Vec2{std::floor(corner.x / tile), std::floor(corner.y / tile)} * -tile));
        for (const Vec2 step : {Vec2{tile, 0}, Vec2{0, tile}, Vec2{-tile, 0}, Vec2{0, -tile}})
            tries.push_back(shifted_case(image, step));
    }
}

/// Moving one shape, or dropping one of its corners.
void add_shape_steps(const ShapePair& pair, std::vector<ShapePair>& tries) {
    for (Shape ShapePair::*const side : {&ShapePair::a, &ShapePair::b}) {
        if (side == &ShapePair::b && !pair.solids.empty()) continue;
        for (const Vec2 step : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{1, 1}, Vec2{-1, -1}})
            tries.emplace_back(pair).*side = translated(pair.*side, step);
        const std::vector<Vec2> points = points_of(pair.*side);
        for (std::ptrdiff_t dropped = 0; points.size() > 3 && dropped < std::ssize(points); ++dropped) {
            std::vector<Vec2> rest = points;
            rest.erase(rest.begin() + dropped);
            tries.emplace_back(pair).*side = Polygon{rest};
        }
    }
}

/// Dropping solids, and starting A further along its move.
void add_move_steps(const ShapePair& pair, Vec2 move, std::vector<ShapePair>& tries) {
    const std::ptrdiff_t count = std::ssize(pair.solids);
    for (std::ptrdiff_t run = count / 2; run > 0; run /= 2) {
        for (std::ptrdiff_t first = 0; first + run <= count; first += run) {
            std::vector<Shape>& solids = tries.emplace_back(pair).solids;
            solids.erase(solids.begin() + first, solids.begin() + first + run);
        }
    }
    const Vec2 half{std::trunc(move.x / 2), std::trunc(move.y / 2)};
    for (const Vec2 step :
         {half, Vec2{std::clamp(move.x, -1.0, 1.0), 0}, Vec2{0, std::clamp(move.y, -1.0, 1.0)}}) {
        ShapePair& later = tries.emplace_back(pair);
        later.a = translated(pair.a, step);
        later.move = move - step;
    }
    tries.emplace_back(pair).move = half;
}

/// Each number made plainer by itself and, where there are few, each two made one smaller together.
void add_number_steps(ShapePair pair, std::vector<ShapePair>& tries) {
    std::vector<std::pair<double*, Measure>> numbers;
    const auto take = [&](double& value, Measure measure) { numbers.emplace_back(&value, measure); };
    // A mover's solids stay tiles and walls, as in a game.
    for_each_number(pair.a, take);
    if (pair.solids.empty()) for_each_number(pair.b, take);
    if (pair.move) take(pair.move->x, Measure::x), take(pair.move->y, Measure::y);
    constexpr std::size_t most_for_twos = 12;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        double& number = *numbers[index].first;
        const double old = number;
        std::vector<double> values{0,
                                   1,
                                   std::floor(old),
                                   std::ceil(old),
                                   std::trunc(old / 2),
                                   std::trunc(old * 0.9),
                                   -old,
                                   std::round(old * 2) / 2,
                                   old + 1,
                                   old + 2};
        if (numbers[index].second == Measure::angle)
            values = {0, 30, 45, 90, std::round(old / 15) * 15, old - 180};
        if (old != std::round(old) || std::abs(old) > 100)
            values.insert(values.end(), {to_digits(old, 1), to_digits(old, 3)});
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
        values.push_back(old - std::copysign(1, old));
        for (const double value : values) {
            number = value + 0.0;
            if (value != old) tries.push_back(pair);
        }
        for (std::size_t second = index + 1; numbers.size() <= most_for_twos && second < numbers.size();
             ++second) {
            double& other = *numbers[second].first;
            const double kept = std::exchange(other, other - std::copysign(1, other));
            tries.push_back(pair);
            other = kept;
        }
        number = old;
    }
}

}  // namespace

double awkwardness(const ShapePair& pair) {
    double total = pair.a == pair.b ? 10 : 0;
    for_each_number_of_case(pair,
                            [&](double value, Measure measure) { total += awkwardness_of(value, measure); });
    if (!pair.solids.empty()) return total;
    const Skeleton a(pair.a);
    const Skeleton b(pair.b);
    return total + thinness(a) + thinness(b) + clutter(a, b) + clutter(b, a);
}

double faintness(const ShapePair& pair, double error) {
    constexpr double easily_seen = 1.0 / 8;
    return error > 0 ? 1.5 * std::clamp(std::log2(easily_seen * extent_of(pair) / error), 0.0, 4.0) : 0;
}

std::vector<ShapePair> simplifications_of(const ShapePair& pair) {
    std::vector<ShapePair> tries;
    if (pair.move) add_move_steps(pair, *pair.move, tries);
    if (pair.solids.empty()) add_whole_steps(pair, tries);
    if (!pair.solids.empty()) add_level_steps(pair, tries);
    add_shape_steps(pair, tries);
    add_number_steps(pair, tries);
    return tries;
}

}  // namespace graze
