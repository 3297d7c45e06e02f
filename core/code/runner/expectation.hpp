#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <utility>

namespace graze {

/// What a generated test asks of the code on a finding's example. The code's wrong answer fails it, and the
/// usual right answers pass. Parts that are empty are not checked.
struct Expectation {
    /// Always true for a mover. A push of (0, 0) is no hit, and so is a time of 1 or more.
    bool hit = false;
    /// The least and the greatest time of impact.
    std::optional<std::pair<double, double>> time;
    /// Of unit length. The code's own, scaled to unit length, should be within 0.05 of it.
    std::optional<Vec2> normal;
    /// Where the push or the move made must lie.
    std::optional<Bounds> offset;
    /// In place of that, where several ways out are equally short: the least and the greatest length of a
    /// push.
    std::optional<std::pair<double, double>> push_length;
};

}  // namespace graze
