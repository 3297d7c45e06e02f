#pragma once

#include <map>

#include "code/reader/emitter.hpp"
#include "code/reader/inputs.hpp"

namespace graze {

/// Gives names their meaning, and turns syntax into nodes.
class Compiler {
public:
    Compiler(const FormulaSource& source, Arithmetic arithmetic)
        : parsed_(parse_formula(source.text)),
          inputs_(find_inputs(parsed_, source.pair)),
          out_(source, parsed_.language, arithmetic) {}

    Program compile();

private:
    using Kind = Syntax::Kind;
    using Statements = std::vector<std::uint32_t>;

    struct Variable {
        Term::Kind kind;
        /// Slots or, for another name for a shape, that shape.
        std::uint16_t x = 0;
        std::uint16_t y = 0;
        std::string_view type;
        bool has_value = false;
    };
    using Scope = std::map<std::string_view, Variable>;

    /// What the function being compiled has returned so far.
    struct Returned {
        bool any = false;
        /// Where the y of a vector goes.
        std::optional<std::uint16_t> y;
    };

    [[nodiscard]] const FormulaSource& source() const { return out_.program.source; }
    std::vector<std::string>& readings() { return out_.program.readings; }
    void note_y_down() {
        note_reading(readings(), "y runs down: top is the smaller y, and bottom the larger.");
    }

    static Syntax& last_statement(Syntax& syntax);
    static Term number_term(std::uint32_t node, TextRange range) {
        return {Term::Kind::number, node, 0, range};
    }
    std::uint32_t number(const Syntax& syntax) { return out_.number(term(syntax)); }

    [[nodiscard]] bool is_truth(std::uint32_t index) const;
    Term term(const Syntax& syntax);
    Term listed_vector(const Syntax& syntax);
    Term named(const Syntax& syntax);
    Term member(const Term& object, std::string_view field, TextRange range);
    [[noreturn]] void fail_for_field(const Term& object, std::string_view field, bool is_of_another_type,
                                     TextRange range) const;
    /// Item `place` of a shape or a vector that is kept as a list.
    Term item(const Term& list, std::size_t place, TextRange range);
    Term indexed(const Syntax& syntax);
    Term binary(const Syntax& syntax);
    static bool is_of_whole_literals(const Syntax& syntax);
    std::uint32_t prepare_division(std::uint32_t dividend, const Syntax& syntax);
    Term chain(const Syntax& syntax);
    Term call(const Syntax& syntax);
    /// Writes the helper out in place, with variables of its own.
    Term call_helper(const Function& helper, const std::vector<Term>& arguments, TextRange range);
    /// Sets the variable `name`, making it if need be. `shown` lists the assignment in a trace.
    void define(std::string_view name, std::string_view type, Term value, TextRange range, Statements& into,
                bool shown = true);
    void assign_half(const Syntax& target, const Syntax& value, Statements& into);
    void unpack(const Syntax& syntax, Statements& into);
    void answer(std::uint32_t value, TextRange range, Statements& into);
    /// A helper may return a vector: its x as the answer, and its y in a variable.
    void give_back(const Syntax& syntax, Statements& into);
    /// A declaration hides an outer variable until its block ends, unless it is JavaScript's `var`.
    void hide(const Syntax& declaration);
    void statement(const Syntax& syntax, Statements& into);
    void set_variable(const Syntax& syntax, Statements& into);

    ParsedFormula parsed_;
    Inputs inputs_;
    Emitter out_;
    Scope scope_;
    Scope constants_;
    std::vector<std::pair<std::string_view, Variable>> hidden_;
    Returned returned_;
    std::vector<const Function*> calls_;
    const Syntax* final_assignment_ = nullptr;
    bool has_answer_ = false;
};

}  // namespace graze
