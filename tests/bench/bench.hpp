#pragma once

// The scenes and the clock that the benchmarks share. Coordinates are multiples of 1/16, so that the peers'
// plain test is exact too, and all must find the same pairs.

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <random>
#include <string>
#include <vector>

#include "graze/shapes.hpp"

namespace graze::bench {

using Shapes = std::vector<Shape>;

class Random {
public:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(engine); }
    double on_grid(double low, double high) { return std::round(between(low, high) * 16) / 16; }

    /// A rect or a circle, with equal chances.
    Shape shape(Vec2 place, double size, double other_size) {
        const auto snapped = [](double value) { return std::round(value * 16) / 16; };
        if (engine() % 2 == 0) return Circle{snapped(place.x), snapped(place.y), snapped(size / 2)};
        return Rect{snapped(place.x), snapped(place.y), snapped(size), snapped(other_size)};
    }

    /// One of those, from 4 to 32 in size, between the origin and `corner`.
    Shape shape_within(Vec2 corner) {
        const double other_size = between(4, 32);
        const double size = between(4, 32);
        return shape({between(0, corner.x), between(0, corner.y)}, size, other_size);
    }

    std::mt19937_64 engine{7};
};

/// Sizes from 4 to 32, with about two contacts a shape.
inline Shapes uniform_scene(std::size_t count) {
    Random random;
    const double side = 24.5 * std::sqrt(count);
    Shapes shapes;
    while (shapes.size() < count) shapes.push_back(random.shape_within({side, side}));
    return shapes;
}

/// Abutting tiles, 128 rows high, and 5% actors over them.
inline Shapes tiles_scene(std::size_t count, bool shuffled = true) {
    Random random;
    Shapes shapes;
    const std::size_t tiles = count * 95 / 100;
    const double width = std::ceil(static_cast<double>(tiles) / 128) * 16;
    for (std::size_t index = 0; index < tiles; ++index)
        shapes.push_back(
            Rect{16.0 * static_cast<double>(index >> 7), 16.0 * static_cast<double>(index & 127), 16, 16});
    while (shapes.size() < count) shapes.push_back(random.shape_within({width, 2048}));
    if (shuffled) std::shuffle(shapes.begin(), shapes.end(), random.engine);
    return shapes;
}

/// Gaussian clusters. Sizes are log-uniform: 99% from 1 to 32, and 1% from 32 to 2000.
inline Shapes mixed_scene(std::size_t count) {
    Random random;
    const double side = 90 * std::sqrt(count);
    std::vector<Vec2> centres(count / 1000 + 1);
    for (Vec2& centre : centres) centre = {random.between(0, side), random.between(0, side)};
    std::normal_distribution spread(0.0, 120.0);
    Shapes shapes;
    while (shapes.size() < count) {
        const bool is_large = random.between(0, 1) < 0.01;
        const auto size = [&] {
            return std::exp(is_large ? random.between(std::log(32), std::log(2000))
                                     : random.between(0, std::log(32)));
        };
        shapes.push_back(random.shape(
            centres[random.engine() % centres.size()] + Vec2{spread(random.engine), spread(random.engine)},
            size(), size()));
    }
    return shapes;
}

/// A shape as the peers keep it: a box, rounded by `radius`.
template <class Real>
struct Plain {
    Real left, top, right, bottom, radius;

    explicit Plain(const Shape& shape) {
        const auto real = [](double value) { return static_cast<Real>(value); };
        if (const auto* rect = std::get_if<Rect>(&shape)) {
            *this = {real(rect->x), real(rect->y), real(rect->x) + real(rect->w),
                     real(rect->y) + real(rect->h), 0};
        } else {
            const auto& circle = std::get<Circle>(shape);
            *this = {real(circle.x), real(circle.y), real(circle.x), real(circle.y), real(circle.r)};
        }
    }
    Plain(Real x0, Real y0, Real x1, Real y1, Real r) : left(x0), top(y0), right(x1), bottom(y1), radius(r) {}

    [[nodiscard]] Bounds box() const {
        return {{left - radius, top - radius}, {right + radius, bottom + radius}};
    }
    [[nodiscard]] bool meets(const Plain& other) const {
        const Real dx = std::max(std::max(left - other.right, other.left - right), Real{0});
        const Real dy = std::max(std::max(top - other.bottom, other.top - bottom), Real{0});
        return dx * dx + dy * dy <= (radius + other.radius) * (radius + other.radius);
    }
};

inline double seconds_on(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// The processor time that this thread spends on `work`.
template <class Work>
double seconds_for(const Work& work) {
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    work();
    return seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

/// Freed memory stays with the process, so that no contender pays for fresh pages.
inline void keep_heap_warm() {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
}

inline double geometric_mean(const std::vector<double>& ratios) {
    double mean = 1;
    for (const double ratio : ratios) mean *= std::pow(ratio, 1.0 / static_cast<double>(ratios.size()));
    return mean;
}

inline const char* met(bool is_met) { return is_met ? "met" : "MISSED"; }

struct Target {
    std::string work, target, result;
    bool is_met;
};

/// As rows of the first table of docs/performance.md.
inline void print_targets(const std::vector<Target>& targets) {
    fmt::print("\n| Work | Target | Result |\n|---|---|---|\n");
    for (const Target& each : targets)
        fmt::print("| {} | {} | {}: {} |\n", each.work, each.target, each.is_met ? "Met" : "**Missed**",
                   each.result);
    std::fflush(stdout);
}

[[noreturn]] inline void disagree(std::string_view where) {
    fmt::print(stderr, "The contenders disagree on {}.\n", where);
    std::exit(1);
}

}  // namespace graze::bench
