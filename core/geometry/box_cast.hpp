#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "graze/shapes.hpp"

namespace graze {

/// The slab test of a moving box against still ones. It errs only towards a meeting, and an early one.
struct BoxCast {
    /// One axis. The box's front reaches a place p at the time `(p - front) * rate`, and its back likewise.
    struct Slab {
        double front, back, rate;

        Slab(double min, double max, double move) {
            // The widening covers the rounding of `min` and `max`, and a move too small to divide by.
            min -= std::abs(min) * 0x1p-51 + 1e-250;
            max += std::abs(max) * 0x1p-51 + 1e-250;
            rate = std::abs(move) < 1e-280 ? 1e280 : 1 / move;
            front = rate < 0 ? min : max;
            back = rate < 0 ? max : min;
        }
    };
    /// A time is rounded three or four times, and these make up for that.
    static constexpr double early = 1 - 0x1p-48;
    static constexpr double underflow = 1e-300;

    Slab x, y;

    BoxCast(const Bounds& box, Vec2 move)
        : x(box.min.x, box.max.x, move.x), y(box.min.y, box.max.y, move.y) {}

    /// No later than when it first meets `box`, from time 0 on. Infinite if it surely never does.
    [[nodiscard]] double entry(const Bounds& box) const {
        const double enters = std::max({((x.rate < 0 ? box.max.x : box.min.x) - x.front) * x.rate,
                                        ((y.rate < 0 ? box.max.y : box.min.y) - y.front) * y.rate, 0.0}) *
                                  early -
                              underflow;
        const double leaves = std::min(((x.rate < 0 ? box.min.x : box.max.x) - x.back) * x.rate,
                                       ((y.rate < 0 ? box.min.y : box.max.y) - y.back) * y.rate);
        return enters <= leaves ? enters : std::numeric_limits<double>::infinity();
    }
};

}  // namespace graze
