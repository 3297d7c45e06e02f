#pragma once

#include <span>

#include "code/reader/builtins.hpp"
#include "code/reader/field_names.hpp"
#include "code/reader/program.hpp"

namespace graze {

/// What an expression stands for while a formula is compiled. Vectors exist only here: each becomes two
/// numbers.
struct Term {
    enum class Kind { number, vector, list, shape, library };

    Kind kind = Kind::number;
    /// Nodes: one for a number or a list, two for a vector. For a shape, `x` is 0 or 1.
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    TextRange range;
    /// A library's name, or the field that a shape was reached through.
    std::string_view name;
    /// A vector that some variable or field holds too.
    bool is_shared = false;
    /// A vector written out as a tuple, a table or an object, which has no operators or methods.
    bool is_bare_list = false;
    /// A vector written as a list of two numbers, which it may turn out to be.
    bool is_listed = false;
    /// The names of a vector's halves, if they are not x and y.
    std::array<std::string_view, 2> keys;
    /// For a list, its place among the compiler's forms.
    std::size_t form = 0;

    /// One of the same sort, with other nodes.
    [[nodiscard]] Term with(std::uint32_t new_x, std::uint32_t new_y, TextRange new_range) const {
        Term made = *this;
        made.x = new_x;
        made.y = new_y;
        made.range = new_range;
        return made;
    }
};

/// Builds a program's nodes: arithmetic, the parts of shapes, and the built-in functions.
/// Each node is to be used once. Everything here may throw FormulaError.
class Emitter {
public:
    Emitter(const FormulaSource& source, const Dialect& dialect, Arithmetic arithmetic);

    std::uint32_t add(Instruction node);
    std::uint16_t new_variable(TextRange range);
    std::uint32_t load(std::uint16_t slot, TextRange range = {}) {
        return add({.kind = Instruction::Kind::load, .slot = slot, .range = range});
    }
    std::uint32_t store(std::uint16_t slot, std::uint32_t value, TextRange range = {});
    std::uint32_t constant(Value value, TextRange range = {});
    std::uint32_t literal(std::string_view spelling, TextRange range);
    std::uint32_t operation(Operator op, std::vector<std::uint32_t> operands, TextRange range = {});
    /// A cut to a whole number is logic if `is_cast`, and else rounding.
    std::uint32_t conversion(ValueType type, std::uint32_t value, bool is_cast = false, TextRange range = {});

    /// Runs `statements`, and then gives `value`.
    std::uint32_t after(std::vector<std::uint32_t> statements, std::uint32_t value);
    /// Two nodes that give `value`, to be run in that order.
    std::pair<std::uint32_t, std::uint32_t> twice(std::uint32_t value);
    /// Makes `range` what a trace shows for it.
    Term shown(Term term, TextRange range);
    /// As the language's own vector type holds it.
    Term engine_vector(const Term& term);

    /// A loop sets the variable, so a load may see a store that comes later. Without `keeps_type`, its type
    /// is known only when it runs.
    void loosen(std::uint16_t slot, bool keeps_type);
    [[nodiscard]] std::optional<ValueType> type_in(std::uint16_t slot) const { return stored_[slot].type; }
    [[nodiscard]] bool is_ideal() const { return ideal_; }

    [[nodiscard]] std::optional<ValueType> type_of(std::uint32_t node) const {
        return program.nodes[node].type;
    }
    [[nodiscard]] bool is_whole(std::uint32_t node) const {
        return type_of(node) && type_of(node) < ValueType::f32;
    }

    /// Fails unless `term` is a number.
    [[nodiscard]] std::uint32_t number(const Term& term) const;
    /// As `number`, but an object is true, as in `if (!a) return false`.
    [[nodiscard]] std::uint32_t truth(const Term& term);
    /// The y of a vector alone. It may need what working out the x stores.
    [[nodiscard]] std::uint32_t second_half(const Term& vector);
    /// A shape stands for its position.
    [[nodiscard]] Term vector(const Term& term);
    /// On numbers, or on each half of vectors.
    [[nodiscard]] Term arithmetic(Operator op, const Term& left, const Term& right, TextRange range);
    /// `is_upright` is for a name that says "top" or "bottom", and so follows the y axis.
    [[nodiscard]] Term part_of(std::size_t shape, Part part, TextRange range, bool is_upright = false);
    [[nodiscard]] Term call(const Builtin& builtin, std::string_view written, std::vector<Term> arguments,
                            TextRange range);

    [[nodiscard]] const Shape& blank(std::size_t shape) const { return shapes_.at(shape); }

    [[nodiscard]] PairSide side(std::size_t shape) const { return sides_of(program.source.pair).at(shape); }

    Program program;
    /// A vector or a list may turn out to be nothing, as one from past the end of a list is in JavaScript.
    bool objects_may_be_missing = false;

private:
    /// What all that is stored in a variable has in common.
    struct Stored {
        bool is_set = false;
        std::optional<ValueType> type;
        bool is_constant = true;
    };

    void infer(Instruction& node);
    [[nodiscard]] bool stores(std::uint32_t node) const;
    std::uint32_t squared_length(const Term& v);
    std::uint32_t half(std::uint32_t value);
    std::uint32_t number_part(std::size_t shape, Part part);
    std::uint32_t further_part(std::size_t shape, Part part);
    std::uint32_t cross_product(const Term& u, const Term& v);
    void convert_arguments(Builtin::Takes takes, std::vector<Term>& arguments);
    Term plain_call(Operator op, std::span<const Term> arguments, TextRange range);
    Term clamped(Builtin::Crossed crossed, std::span<const Term> arguments, TextRange range);
    Term apply(const Builtin& builtin, std::string_view written, std::span<const Term> arguments,
               TextRange range);

    std::array<Shape, 2> shapes_;
    const Dialect& dialect_;
    bool ideal_;
    std::vector<Stored> stored_{max_formula_variables};
};

}  // namespace graze
