#pragma once

#include <cstdint>

#include "audit/query.hpp"

namespace graze {

/// SplitMix64: the same numbers on every system, and cheap to seed for each case.
/// Draw at most once among a call's arguments or an operator's operands: C++ leaves their order open, and
/// compilers differ. A list in braces is drawn from left to right.
class CaseDice {
public:
    explicit CaseDice(std::uint64_t seed) : state_(seed) { state_ = next(); }

    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// The same, but more often small.
    double low_fraction() {
        const double first = fraction();
        return first * fraction();
    }
    int below(std::size_t count) { return static_cast<int>(fraction() * static_cast<double>(count)); }
    /// A whole number, with both ends included.
    double between(double low, double high);
    /// Whole numbers from `low` to `high`.
    Vec2 within(Vec2 low, Vec2 high);
    bool one_in(std::size_t count) { return below(count) == 0; }
    /// `size` or its negative.
    double either_way(double size) { return one_in(2) ? size : -size; }
    template <class Items>
    auto pick(const Items& items) {
        return items[below(items.size())];
    }

private:
    std::uint64_t next();

    std::uint64_t state_;
};

/// A proper shape on whole numbers, roughly within a box from the origin to `room`. Polygons wind either way
/// and start at any corner.
[[nodiscard]] Shape random_shape(Operand kind, Vec2 room, CaseDice& dice);

/// `shape` with a size of zero, a repeated point or corners in line. A point stays as it is.
[[nodiscard]] Shape made_degenerate(Shape shape, Operand kind, CaseDice& dice);

}  // namespace graze
