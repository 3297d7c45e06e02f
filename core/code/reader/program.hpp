#pragma once

#include <graze/contact.hpp>

#include <array>
#include <optional>

#include "code/reader/dialect.hpp"
#include "code/reader/value.hpp"
#include "scene/fault.hpp"
#include "scene/formula_source.hpp"

namespace graze {

/// After helper functions have been written out at each call.
inline constexpr std::size_t max_formula_nodes = 20000;
inline constexpr std::size_t max_formula_variables = 256;

/// One operation of a compiled formula. There are no loops, so a run does each at most once.
struct Instruction {
    enum class Kind : std::uint8_t {
        constant,
        load,   ///< The variable `slot`.
        store,  ///< operands[0] into the variable `slot`; it is also this node's value.
        operate,
        convert,  ///< To `value.type`.
        both,
        either,
        choose,  ///< condition, if true, if false
        branch,  ///< condition, then, and perhaps else
        block,
        call,  ///< A block that an `answer` within it leaves, with a value. Without one it gives `value`.
        answer,
    };

    Kind kind;
    Operator op = Operator::add;
    std::uint16_t slot = 0;
    Value value;
    std::vector<std::uint32_t> operands;
    /// What the user wrote for it. Empty for a step that they did not write, such as the sum in `a.right`.
    TextRange range;
    /// "x" or "y" for one half of a vector.
    std::string_view component;
    int height = 1;
    /// Of its value, if that is the same in every run.
    std::optional<ValueType> type;
    /// Its value does not depend on the shapes.
    bool is_constant = false;
};

/// A formula ready to run. Variables 0 to 3 are the first shape's x, y, w or r, and h; 4 to 7 the second's.
struct Program {
    FormulaSource source;
    /// The root is the last.
    std::vector<Instruction> nodes;
    std::size_t variable_count = 8;
    /// What it was read as: `automatic` for plain notation.
    FormulaLanguage language = FormulaLanguage::automatic;
    /// The type of the shapes' numbers, where the code declares none.
    ValueType input_type = ValueType::f64;
    /// The type that holds each of variables 0 to 7, and the type that the language then computes with.
    std::array<ValueType, 8> held_types{};
    std::array<ValueType, 8> used_types{};
    /// Each shape is held by its half size, so that a whole type holds only even sizes.
    std::array<bool, 2> is_held_by_half{};
    NumberRules rules;
    /// The y-up switch makes a difference to it.
    bool uses_top_or_bottom = false;
    /// How its names were matched to the shapes, and how text that languages disagree on was read.
    std::vector<std::string> readings;
};

/// `ideal` asks for the formula's logic without its rounding: float64, and no cutting to whole numbers by
/// integer variables or by dividing integer fields.
enum class Arithmetic { as_written, ideal };

/// Throws FormulaError.
[[nodiscard]] Program compile(const FormulaSource& source, Arithmetic arithmetic = Arithmetic::as_written);

struct Outcome {
    /// Empty where the language would give no answer; `trouble` says why.
    std::optional<bool> hit;
    Trouble trouble = Trouble::none;
};

/// What one node came to, for a trace.
struct NodeRecord {
    std::optional<Value> value;
    Trouble trouble = Trouble::none;
};

/// `a` and `b` are of the types, and in the order, that the program's pair kind names.
/// With `records`, also notes the value of each node.
[[nodiscard]] Outcome run(const Program& program, const Shape& a, const Shape& b,
                          std::vector<NodeRecord>* records = nullptr);

/// `shape` as the program's number type holds it.
[[nodiscard]] Shape as_held(const Program& program, const Shape& shape);

}  // namespace graze
