#pragma once

#include <optional>

#include "graze/sweep.hpp"
#include "numeric/math.hpp"

// Sweeps of points, rects and circles without rationals: a ray against their Minkowski difference, which is a
// box with round corners.

namespace graze {

/// A classic shape: every point within `radius` of the box from `place` to `place + size`.
struct ClassicBox {
    Vec2 place;
    Vec2 size;
    double radius = 0;

    [[nodiscard]] static ClassicBox of(const Shape& classic) {
        if (const auto* rect = std::get_if<Rect>(&classic)) return {{rect->x, rect->y}, {rect->w, rect->h}};
        if (const auto* circle = std::get_if<Circle>(&classic))
            return {{circle->x, circle->y}, {}, circle->r};
        return {{std::get<Point>(classic).x, std::get<Point>(classic).y}};
    }
};

/// Where two classic shapes first meet. All of it is exact.
struct ClassicMeeting {
    enum class Kind : unsigned char {
        none,
        inside,  ///< They overlap from the start.
        face,    ///< A flat side of one.
        corner,  ///< A curve of one.
        flat,    ///< Neither has area, so this method does not apply.
    };

    Kind kind = Kind::none;
    bool is_at_start = false;
    /// The side of B that A is on, -1 or 1. For a face, the other axis has 0.
    signed char side_x = 0;
    signed char side_y = 0;
    Effect effect = Effect::blocks;
};

/// `move` is not (0, 0).
[[nodiscard]] ClassicMeeting classic_meeting(const ClassicBox& a, Vec2 move, const ClassicBox& b);

/// No time from `classic_impact` is off by more than this part of itself.
inline constexpr double classic_time_error = 0x1p-40;

/// For a face or a corner. Empty where doubles would lose too many digits.
[[nodiscard]] std::optional<Impact> classic_impact(const ClassicBox& a, Vec2 move, const ClassicBox& b,
                                                   ClassicMeeting meeting);

/// Which of two faces is met first. Neither is met at the start.
[[nodiscard]] Order compare_faces(const ClassicBox& a, Vec2 move, const ClassicBox& first,
                                  ClassicMeeting at_first, const ClassicBox& second,
                                  ClassicMeeting at_second);

}  // namespace graze
