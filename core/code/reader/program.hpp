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
inline constexpr std::size_t max_formula_variables = 1024;
/// The variables that each of the two shapes has its numbers in.
inline constexpr std::size_t slots_per_shape = 6;

/// One operation of a compiled formula.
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
        forget,  ///< Unsets `value.whole` variables, from `slot` on.
        insist,  ///< Ends the run with `trouble` unless operands[0] is true.
        loop,    ///< Runs its one operand, a round, until that ends it. Variables from `slot` on are its own.
        round,   ///< condition, the setting of the loop's variables, body, step
        leave_loop,
        next_round,
        // A list is a number that says which. Each of its items has room for two values.
        new_list,  ///< Of its operands, `slot` to an item.
        padded,    ///< list, size: filled up with `value`.
        slice,     ///< list, from, to: a new list, as in Python.
        joined,    ///< Two lists as a new one.
        length,    ///< As a `value.type`.
        item,      ///< list, index: its half `slot`. Where the language allows a missing item, `value`.
        set_item,  ///< list, index, and the values for the halves from `slot` on.
        append,    ///< list, and the values for the halves.
        exists,    ///< Whether operands[0] has a value.
        present,   ///< operands[0], which must have a value.
        whole,     ///< operands[0], which must do as an index.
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
    bool is_list = false;
    Trouble trouble = Trouble::none;
};

/// Stands for each half of a vector, or for a list, that was read from past the end of a list.
inline constexpr Value missing_item{ValueType::undefined, 0, -1};

/// Where languages differ about lists.
struct ListRules {
    /// What becomes of an index that is a real.
    enum class RealIndex { fails, must_be_whole, is_cut };

    int first_index = 0;
    /// -1 is the last.
    bool counts_back = false;
    /// As in JavaScript and Lua: there is nothing past the end, and setting the item there adds it.
    bool is_open_ended = false;
    RealIndex real_index = RealIndex::must_be_whole;
};

/// A formula ready to run. Its first variables hold each shape's numbers: x, y and then w, h or r or a ray's
/// move; or x1, y1, x2, y2 and then r or x3, y3. Lists 0 and 1 hold each shape's points.
struct Program {
    FormulaSource source;
    /// The root is the last.
    std::vector<Instruction> nodes;
    std::size_t variable_count = 2 * slots_per_shape;
    /// What it was read as: `automatic` for plain notation.
    FormulaLanguage language = FormulaLanguage::automatic;
    /// The type of the shapes' numbers, where the code declares none.
    ValueType input_type = ValueType::f64;
    /// The type that holds each of those variables, and the type that the language then computes with.
    std::array<ValueType, 2 * slots_per_shape> held_types{};
    std::array<ValueType, 2 * slots_per_shape> used_types{};
    /// Each shape is held by its half size, so that a whole type holds only even sizes.
    std::array<bool, 2> is_held_by_half{};
    std::array<bool, 2> reads_points{};
    NumberRules rules;
    ListRules list_rules;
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
    /// What a ray test gave, if that was a number. It is a hit from 0 to 1.
    std::optional<double> time;
    std::size_t steps = 0;
};

/// How a statement ended.
enum class Flow : std::uint8_t { onward, answered, next_round, left_loop, loop_is_over, stopped };

/// One running of one node, for a trace. Those of its operands follow it.
struct NodeVisit {
    std::uint32_t node = 0;
    /// The place of the first visit that is not within this one.
    std::uint32_t end = 0;
    /// For a list, `real` is its length.
    Value value;
    Trouble trouble = Trouble::none;
    Flow flow = Flow::onward;
    /// Of a loop. In a very long run, the later ones have no visits.
    std::uint32_t rounds = 0;
};

/// `a` and `b` are of the types, and in the order, that the program's pair kind names. `move` is a ray's.
[[nodiscard]] Outcome run(const Program& program, const Shape& a, const Shape& b, Vec2 move = {},
                          std::vector<NodeVisit>* visits = nullptr);

/// `shape` as the program's number type holds it.
[[nodiscard]] Shape as_held(const Program& program, const Shape& shape);
[[nodiscard]] Vec2 move_as_held(const Program& program, Vec2 move);

}  // namespace graze
