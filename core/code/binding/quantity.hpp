#pragma once

#include <graze/shapes.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "code/binding/binding.hpp"

namespace graze::usercode {

/// A shape's numbers, in every form that code asks for.
struct Measures {
    explicit Measures(const Shape& shape);
    void shift(Vec2 offset);

    /// Its own position: a rect's corner, a circle's centre.
    Vec2 position;
    /// For an oriented box, these three are those of the box before it is turned about its centre.
    Vec2 min, max, size;
    Vec2 centre;
    double radius = 0;
    double degrees = 0;
    std::vector<Vec2> points;
};

/// One number that can be taken from a shape.
struct Measure {
    std::string_view name;
    std::string_view meaning;
    /// The operands that have it.
    std::string_view operands;
    /// `point` is the vertex, for a measure that each has. Empty if the shape has no such number.
    std::optional<double> (*of)(const Measures& shape, std::size_t point);

    [[nodiscard]] bool is_per_point() const { return name.ends_with("xs") || name.ends_with("ys"); }
};

[[nodiscard]] std::span<const Measure> all_measures();

/// What a measure is taken from.
enum Subject : std::size_t { of_a, of_b, of_move, of_end, of_tile, of_solids };
inline constexpr std::array<std::string_view, 6> subject_names{"a", "b", "move", "end", "tile", "solids"};

/// Whether `subject` has `measure`.
[[nodiscard]] bool has_measure(std::size_t subject, const Measure& measure, OperandPair pair);

/// What a row of the binding says: a constant, or a multiple of a measure.
struct Quantity {
    const Measure* measure = nullptr;
    /// A Subject.
    std::size_t side = 0;
    /// The constant, or what the measure is multiplied by.
    double factor = 0;
    /// What is then added to a measure.
    double addend = 0;
};

/// From "a.cx", "-b.radians", "64*move.x", "a.x-3", "0.5" or "true". Empty if it is none of those, or the
/// operand lacks the measure.
[[nodiscard]] std::optional<Quantity> quantity_named(std::string_view text, OperandPair pair);

/// Which way a shape must lie for the given measures to describe it.
[[nodiscard]] Stance stance_of(Operand operand, const std::vector<std::string_view>& given);

/// What the given measures leave unsaid about a shape, such as "its y". Empty if they describe it.
[[nodiscard]] std::vector<std::string> missing_from(Operand operand,
                                                    const std::vector<std::string_view>& given);

}  // namespace graze::usercode
