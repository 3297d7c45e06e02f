#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>

#include "code/reader/emitter.hpp"
#include "code/reader/field_reads.hpp"
#include "code/reader/inputs.hpp"

namespace graze {

/// Gives names their meaning, and turns syntax into nodes.
class Compiler {
public:
    Compiler(const FormulaSource& source, ParsedFormula parsed, Inputs inputs, Arithmetic arithmetic);

    Program compile();
    /// How far it got before an error.
    [[nodiscard]] std::size_t progress() const { return out_.program.nodes.size(); }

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
        /// `x` and `y` were made at its declaration, ahead of its first value.
        bool has_slots = false;
    };
    using Scope = std::map<std::string_view, Variable>;

    /// What the function being compiled has returned so far.
    struct Returned {
        const Function* function = nullptr;
        bool any = false;
        /// Where the y of a vector goes.
        std::optional<std::uint16_t> y;
        /// The last value, for its kind and its flags.
        Term sample;
        std::vector<std::optional<ValueType>> types;
        /// How many of its own loops are open.
        int loops = 0;
    };

    /// What is known of all the lists that one expression or variable may stand for.
    struct ListForm {
        /// The first item, for its kind and its flags.
        std::optional<Term> item;
        /// What the halves of each item are converted to.
        std::array<std::optional<ValueType>, 2> types;
        /// Why it cannot be changed, to follow its name. Empty if it can.
        std::string_view why_fixed;
        /// It is a shape's points, and may stand for that shape.
        bool is_outline = false;
        /// As a C++ container, it is copied when it is assigned.
        bool is_copied = false;
        /// How many open loops go through it.
        int walkers = 0;
        /// The form that it has been joined to.
        std::optional<std::size_t> same_as;
    };

    /// Where a for-each loop has got to.
    struct Cursor {
        enum class Over { list, count, pairs };
        Over over = Over::list;
        std::uint16_t place = 0;
        std::uint16_t step = 0;
        /// Empty for a count that has no end.
        std::optional<std::uint16_t> end;
        /// A count takes in its end, as in Lua.
        bool is_inclusive = false;
        Variable list;
        /// For `zip` and the like: those that go on side by side.
        std::vector<Cursor> parts;
    };
    using Emit = std::function<void(Statements&)>;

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
    /// Puts `value` into variables of its own. `loaded` then gives it any number of times.
    Variable held(const Term& value, Statements& into);
    Term loaded(const Variable& variable, TextRange range);

    // compile_lists.cpp
    void find_list_uses();
    std::size_t new_form(ListForm form);
    ListForm& form_of(std::size_t form);
    void join_forms(std::size_t first, std::size_t second, TextRange range);
    Term list_term(Instruction node, std::size_t form);
    [[nodiscard]] bool is_polygon(const Term& value) const;
    [[nodiscard]] bool can_be_list(const Term& value) const;
    Term as_list(const Term& value);
    Term points_of_shape(std::size_t shape, Part part, TextRange range);
    /// As `term`, but braces are a list if `declared` says so.
    Term term_for(const Syntax& syntax, const DeclaredType& declared);
    Term item_term(const Syntax& syntax);
    Term list_of(std::vector<Term> items, const DeclaredType& declared, TextRange range);
    Term sized_list(const Syntax& syntax);
    Term sliced(const Term& list, std::uint32_t from, std::uint32_t to, TextRange range);
    Term slice(const Syntax& syntax);
    Term joined(const Term& first, const Term& second, TextRange range);
    /// What a variable of the type `declared` gets when it is given `list`.
    Term assigned_list(const Term& list, const DeclaredType& declared);
    /// `value` as lists of that form hold it.
    Term fitted_item(std::size_t form, Term value);
    std::uint32_t whole_constant(std::int64_t number);
    std::uint32_t index_from(const Syntax& syntax);
    Term read_item(const Term& list, std::uint32_t index, TextRange range);
    Term length_of(const Term& list, ValueType type, TextRange range);
    /// The type that the language counts in.
    [[nodiscard]] ValueType count_type() const;
    /// `.length`, `.size()`, `.at(i)` and the like. `call` is null for a field. Empty if it is none of them.
    std::optional<Term> list_member(const Term& object, std::string_view field, const Syntax* call,
                                    TextRange range);
    Term changeable_list(const Syntax& syntax);
    /// With `half`, sets only that half of a vector.
    void set_item(const Syntax& target, const Term& value, Statements& into,
                  std::optional<std::uint16_t> half = {});
    void append(const Term& list, const Term& value, TextRange range, Statements& into);
    /// Compiles a call that adds to a list or swaps two variables. False for any other.
    bool call_for_effect(const Syntax& syntax, Statements& into);

    // compile_loops.cpp
    /// Allows for all that `loop` sets, before any of it is compiled.
    void loosen_for(const Syntax& loop, Statements& into);
    void add_loop(TextRange heading, const std::function<std::uint32_t()>& goes_on, const Emit& start,
                  const Emit& body, const Emit& step, Statements& into);
    void plain_loop(const Syntax& syntax, Statements& into);
    void jump(const Syntax& syntax, Statements& into);
    std::uint16_t counter(std::uint32_t first, Statements& into);
    Cursor count(std::uint32_t first, std::optional<std::uint32_t> end, std::uint32_t step, Statements& into);
    Cursor range_cursor(std::span<const Syntax> arguments, TextRange range, Statements& into);
    Cursor list_cursor(const Syntax& through, bool is_reversed, Statements& into);
    Cursor cursor_for(const Syntax& through, Statements& into);
    std::uint32_t has_more(const Cursor& cursor);
    Term item_at(const Cursor& cursor, TextRange range);
    void set_names(const Syntax& names, const Cursor& cursor, const DeclaredType* declared, Statements& into);
    void advance(const Cursor& cursor, Statements& into);
    void count_walkers(const Cursor& cursor, int change);
    void walk_with(const Cursor& cursor, TextRange heading, const Emit& start, const Emit& body,
                   Statements& into);
    /// For a for-each loop or a comprehension.
    void for_each(const Syntax& syntax, const Emit& body, Statements& into);
    void for_each_item(const Syntax& through, const std::function<void(const Term&, Statements&)>& body,
                       Statements& into);
    /// Python's `list`, `min`, `max`, `sum`, `any` or `all`, of all that `through` gives.
    Term gathered(std::string_view word, const Syntax& through, TextRange range);

    // compile_operators.cpp
    Term unary(const Syntax& syntax);
    Term binary(const Syntax& syntax);
    Term logic(const Syntax& syntax, const Term& left, const Term& right);
    Term choice(const Syntax& syntax);
    /// Of two vectors or two lists.
    Term chosen_object(std::uint32_t condition, Term first, Term second, TextRange range);
    Term chain(const Syntax& syntax);
    void check_vector_operand(const Term& operand, const Term& other, TextRange range) const;
    void check_number_operand(std::uint32_t operand, TextRange range) const;
    Term on_numbers(Operator op, std::uint32_t left, std::uint32_t right, const Syntax& syntax);
    void balance(std::uint32_t& left, std::uint32_t& right);
    std::uint32_t dividend_for(std::uint32_t left, std::uint32_t right, const Syntax& syntax);

    // compile_calls.cpp
    Term call(const Syntax& syntax);
    std::vector<Term> arguments_of(const Syntax& call, bool is_builtin);
    [[nodiscard]] const Function* helper_for(const Syntax& call) const;
    Term call_builtin(const Syntax& syntax, std::string_view library, std::vector<Term> arguments);
    void check_method(const Term& object, const Syntax& callee, const Builtin& builtin) const;
    /// Writes the helper out in place, with variables of its own.
    Term call_helper(const Function& helper, const std::vector<Term>& arguments, TextRange range);
    void enter(const Function& function);
    std::uint32_t leave(Statements body, TextRange range);
    Term cast(std::string_view type, const Term& value, TextRange range);

    // compile_variables.cpp
    std::optional<ValueType> number_type_named(std::string_view word, TextRange range);
    /// What `declared` converts `value` to. Refuses a type that the reader does not know.
    std::optional<ValueType> type_for(const DeclaredType& declared, const Term& value, TextRange range);
    /// Hides any variable called `name` until the block ends.
    void declare(std::string_view name, const DeclaredType& type);
    /// Sets the variable `name`, making it if need be. `shown` lists the assignment in a trace.
    void define(std::string_view name, Term value, TextRange range, Statements& into, bool shown = true);
    void check_may_change(const Variable& variable, std::string_view name, TextRange range) const;
    void assign_half(const Syntax& target, const Syntax& value, Statements& into);
    /// Converts `value` as `variable` would, and sees that it is of the variable's sort.
    Term fitted_to(Variable& variable, std::string_view name, Term value, TextRange range);
    /// Sets a name, an item or all within a pattern. With `declared`, the names are new.
    void take_apart(const Syntax& pattern, const Term& value, const DeclaredType* declared, Statements& into);
    void unpack(const Syntax& syntax, Statements& into);
    void declare_unset(const Syntax& syntax, Statements& into);
    void set_variable(const Syntax& syntax, Statements& into);
    /// Ends the declarations that were made since `hidden_` had that size.
    void end_declarations(std::size_t outer_hidden);

    // compile.cpp
    void check_answer(std::uint32_t value, TextRange range) const;
    [[noreturn]] static void fail_for_unused(const Syntax& syntax);
    void answer(std::uint32_t value, TextRange range, Statements& into);
    /// A helper may return a vector: its x as the answer, and its y in a variable.
    void give_back(const Syntax& syntax, Statements& into);
    void block(const Syntax& syntax, Statements& into);
    void statement(const Syntax& syntax, Statements& into);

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
    /// How many loops are open, in this function and in its callers.
    int open_loops_ = 0;
    std::deque<ListForm> forms_;
    /// Names that are used as lists, even if they are given only two numbers.
    std::set<std::string_view> list_names_;
    bool sets_items_ = false;
};

}  // namespace graze
