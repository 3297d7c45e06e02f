#pragma once

#include <functional>
#include <random>

#include "scene/formula_source.hpp"

// The inputs that an audit tries.
namespace graze {

struct ShapePair {
    Shape a;
    Shape b;
};

/// Small whole numbers, in every order that the edges can have. Zero sizes are among them.
[[nodiscard]] std::vector<ShapePair> grid_cases(PairKind kind);

/// Seeded cases of positive size: negative, fractional, tiny, large and lopsided, mostly near contact.
class RandomCases {
public:
    explicit RandomCases(PairKind kind) : blanks_(blank_pair(kind)) {}

    [[nodiscard]] ShapePair next();

private:
    /// From 0 up to 1, the same on every standard library.
    double fraction() { return static_cast<double>(random_() >> 11) * 0x1p-53; }
    int below(int count) { return static_cast<int>(fraction() * count); }
    Shape sized(const Shape& blank, double size);

    std::array<Shape, 2> blanks_;
    std::mt19937_64 random_{1};
};

/// `pair` with each of its numbers, sizes too, put through `change(value, is_size, is_y)`.
[[nodiscard]] ShapePair with_numbers(const ShapePair& pair,
                                     const std::function<double(double, bool, bool)>& change);

/// Lower for a case that is easier to read: small, whole and not negative.
[[nodiscard]] double awkwardness(const ShapePair& pair);

/// The plainest case that can be reached from `pair` while `still_shows` stays true.
[[nodiscard]] ShapePair shrunk(ShapePair pair, const std::function<bool(const ShapePair&)>& still_shows);

}  // namespace graze
