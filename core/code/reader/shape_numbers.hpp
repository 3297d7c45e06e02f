#pragma once

#include "code/reader/program.hpp"

// The shapes as a formula is given them.
namespace graze {

/// What goes into a shape's variables.
struct ShapeNumbers {
    std::array<double, slots_per_shape> values{};
    std::size_t count = 0;
};
[[nodiscard]] ShapeNumbers numbers_of(const Shape& shape, const FormulaSource& source);

/// `number` as the code sees it in the variable `slot`: put into its type, and read back.
[[nodiscard]] inline Value as_input(const Program& program, std::size_t slot, double number,
                                    Trouble& trouble) {
    const Value held = converted({ValueType::f64, 0, number}, program.held_types[slot], trouble);
    return converted(held, program.used_types[slot], trouble);
}

}  // namespace graze
