#pragma once

#include <map>

#include "code/reader/emitter.hpp"
#include "code/reader/field_reads.hpp"
#include "code/reader/inputs.hpp"

namespace graze {

/// Gives names their meaning, and turns syntax into nodes.
class Compiler {
public:
    Compiler(const FormulaSource& source, const Dialect& dialect, Arithmetic arithmetic);

    Program compile();

private:
    using Kind = Syntax::Kind;
    using Statements = std::vector<std::uint32_t>;

    struct Variable {
        Term::Kind kind;
        /// Slots or, for another name for a shape, that shape.
        std::uint16_t x = 0;
        std::uint16_t y = 0;
        DeclaredType declared;
        /// What is stored in it is converted to this.
        std::optional<ValueType> type;
        bool has_value = false;
        /// It was set outside any function.
        bool is_outer = false;
        /// It was set without being declared, which makes it global in JavaScript and Lua.
        bool is_undeclared = false;
        /// What its value was, for that term's name and flags.
        Term source;
    };
    using Scope = std::map<std::string_view, Variable>;

    /// What the function being compiled has returned so far.
    struct Returned {
        const Function* function = nullptr;
        bool any = false;
        /// Where the y of a vector goes.
        std::optional<std::uint16_t> y;
        bool is_bare_list = false;
        std::vector<std::optional<ValueType>> types;
    };

    [[nodiscard]] const FormulaSource& source() const { return out_.program.source; }
    [[nodiscard]] const Dialect& dialect() const { return parsed_.dialect; }
    std::vector<std::string>& readings() { return out_.program.readings; }
    [[nodiscard]] std::string written(TextRange range) const;

    static Syntax& last_statement(Syntax& syntax);
    static Term number_term(std::uint32_t node, TextRange range) {
        return {Term::Kind::number, node, 0, range};
    }
    std::uint32_t number(const Syntax& syntax) { return out_.number(term(syntax)); }

    // compile_terms.cpp
    [[nodiscard]] bool is_truth(std::uint32_t index) const;
    Term term(const Syntax& syntax);
    Term listed_vector(const Syntax& syntax);
    Term named(const Syntax& syntax);
    Term named_constant(Value value, std::string_view library, TextRange range);
    Term shape_part(std::size_t shape, Part part, std::string_view name, TextRange range);
    Term member(const Term& object, std::string_view field, TextRange range, bool is_called = false);
    [[noreturn]] void fail_for_field(const Term& object, std::string_view field, bool is_of_another_type,
                                     TextRange range) const;
    /// Item `place` of a shape or a vector that is kept as a list.
    Term item(const Term& list, std::size_t place, TextRange range);
    Term indexed(const Syntax& syntax);

    // compile_operators.cpp
    Term unary(const Syntax& syntax);
    Term binary(const Syntax& syntax);
    Term logic(const Syntax& syntax, const Term& left, const Term& right);
    Term choice(const Syntax& syntax);
    Term chain(const Syntax& syntax);
    void check_vector_operand(const Term& operand, const Term& other, TextRange range) const;
    void check_number_operand(std::uint32_t operand, TextRange range) const;
    Term on_numbers(Operator op, std::uint32_t left, std::uint32_t right, const Syntax& syntax);
    void balance(std::uint32_t& left, std::uint32_t& right);
    std::uint32_t dividend_for(std::uint32_t left, std::uint32_t right, const Syntax& syntax);

    // compile_calls.cpp
    Term call(const Syntax& syntax);
    [[nodiscard]] const Function* helper_for(const Syntax& call) const;
    Term call_builtin(const Syntax& syntax, std::string_view library, std::vector<Term> arguments);
    void check_method(const Term& object, const Syntax& callee, const Builtin& builtin) const;
    /// Writes the helper out in place, with variables of its own.
    Term call_helper(const Function& helper, const std::vector<Term>& arguments, TextRange range);
    void enter(const Function& function);
    std::uint32_t leave(Statements body, TextRange range);
    Term cast(std::string_view type, const Term& value, TextRange range);

    // compile.cpp
    std::optional<ValueType> number_type_named(std::string_view word, TextRange range);
    /// What `declared` converts `value` to. Refuses a type that the reader does not know.
    std::optional<ValueType> type_for(const DeclaredType& declared, const Term& value, TextRange range);
    /// Hides any variable called `name` until the block ends.
    void declare(std::string_view name, const DeclaredType& type);
    /// Sets the variable `name`, making it if need be. `shown` lists the assignment in a trace.
    void define(std::string_view name, Term value, TextRange range, Statements& into, bool shown = true);
    void check_may_change(const Variable& variable, std::string_view name, TextRange range) const;
    void assign_half(const Syntax& target, const Syntax& value, Statements& into);
    void unpack(const Syntax& syntax, Statements& into);
    void answer(std::uint32_t value, TextRange range, Statements& into);
    /// A helper may return a vector: its x as the answer, and its y in a variable.
    void give_back(const Syntax& syntax, Statements& into);
    void block(const Syntax& syntax, Statements& into);
    void statement(const Syntax& syntax, Statements& into);
    void set_variable(const Syntax& syntax, Statements& into);

    ParsedFormula parsed_;
    Inputs inputs_;
    Emitter out_;
    Scope scope_;
    Scope constants_;
    /// What each declaration of the open blocks hides; empty for nothing.
    std::vector<std::pair<std::string_view, std::optional<Variable>>> hidden_;
    /// The variables of the functions that the current one was called from.
    std::vector<Scope> callers_;
    Returned returned_;
    std::vector<const Function*> calls_;
    std::vector<FieldRead> field_reads_;
    const Syntax* final_assignment_ = nullptr;
    bool has_answer_ = false;
};

}  // namespace graze
