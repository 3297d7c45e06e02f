#pragma once

#include <string>
#include <vector>

#include "code/binding/operand.hpp"
#include "code/binding/usage.hpp"

namespace graze::usercode {

/// How a mover's tiles are stored.
struct GridForm {
    enum class Kind {
        rows,
        /// One list, row after row.
        flat,
        /// C#'s `T[,]`.
        table,
        /// A dictionary or a set of (column, row).
        keyed,
        /// A function of two numbers.
        callback,
    };
    Kind kind = Kind::rows;
    /// The mover stays within this many tiles each way. 0 if there is no edge.
    std::size_t side = 0;
    /// Of the outer list and of the inner, as the adapter writes them.
    std::string outer, inner;
    /// For a callback: it says true where there is no solid.
    bool tells_free = false;
};

/// A value that the adapter has to make: an argument, `this`, a global, or a part of one.
struct Input {
    enum class Form {
        number,
        /// `parts` are its fields, or the arguments of its constructor.
        record,
        tuple,
        /// `parts` are what each point adds to it: one element, or an x and a y.
        list,
        /// `parts` are as TilePart lists them.
        tiles,
        /// Whatever is cheapest to make: the function only writes to it, or ignores it.
        blank,
    };

    Form form = Form::blank;
    /// The field's, the parameter's or the global's.
    std::string name;
    /// The name that says what it is. For an item of a tuple, the variable that the code puts it in.
    std::string hint;
    /// From the root: "ball.center.x", "border[i][0]".
    std::string path;
    /// As declared; may be empty.
    std::string type;
    std::vector<Input> parts;

    GridForm grid;
    NumberFormat format;
    /// A number that the code gets as the character with that code.
    bool is_character = false;
    /// For an enumeration: its values as the adapter writes them. The number picks one, from 0.
    std::vector<std::string> choices;
    /// A whole number that the code takes as true or false.
    bool is_switch = false;
    /// For a number: its place among all the numbers of the call.
    std::size_t leaf = 0;

    /// For a record: the class's name. Empty if it has none, or none that Graze can see.
    std::string class_name;
    /// If either is set, `parts` are passed to it in order.
    const EngineType* engine_type = nullptr;
    const Declaration* constructor = nullptr;
    /// Its type is an engine's, whose conventions are not open.
    bool is_engines = false;
    /// Graze chose its class, of those that its declared type allows.
    bool is_narrowed = false;
    /// It is one case of an enum, which `class_name` names.
    bool is_variant = false;
    bool is_keyed = false;
    /// A list or a tuple that the code takes for an array of NumPy's.
    bool is_array = false;
    /// It is read by a call, as in `box.getX()`, on a record that Graze makes up.
    bool is_getter = false;
    /// As Use::is_unpacked. A getter in Lua then has several results.
    bool is_unpacked = false;

    /// For a field: the number that its class starts it with, if any.
    std::string own_value;
    /// It may say what kind of shape its record is.
    bool is_tag = false;
    /// For a blank: the source text of its value, if that matters.
    std::string constant;

    /// The code reads or tests something of it that Graze does not set.
    bool hides_state = false;
    /// A script names it, so it must be there even if it is not read.
    bool is_named = false;
    /// The code was not seen to read it.
    bool is_unread = false;
    /// It is an argument that is passed as `constant`, just as that is written.
    bool is_literal = false;
    /// It is a parameter with a default.
    bool has_default = false;
    bool in_arithmetic = false;
    bool in_sum = false;
    bool in_difference = false;
    /// As Use::is_angle.
    bool is_angle = false;
    bool in_equality = false;
    /// Methods that the code calls on it, and that nothing declares.
    Names unknown_methods;
};

struct CallInputs {
    /// In this order: `this`, the parameters, the globals.
    std::vector<Input> roots;
    bool has_self = false;
    std::size_t parameter_count = 0;

    /// Every number, by Input::leaf.
    [[nodiscard]] std::vector<const Input*> leaves() const;
    /// Sets each Input::leaf.
    void number_leaves();
};

struct InputOptions {
    /// Passes the shapes to the classes' constructors, in place of setting the fields that are read.
    bool through_constructors = false;
    /// Feeds the global variables that the project declares, too.
    bool with_declared_globals = false;
    /// Paths that the user has bound. A record without a type gets any that it lacks.
    Names bound;
    QueryKind query = QueryKind::overlap;
};

[[nodiscard]] CallInputs inputs_of(const Project& project, const Declaration& function, const Usage& usage,
                                   const InputOptions& options);

/// Whether the input with that path is part of a list's elements.
[[nodiscard]] inline bool is_in_list(std::string_view path) { return is_found(R"(\[2?i)", path); }

/// Calls `visit` on each of `inputs` and on everything in them.
template <class Visit>
void visit_inputs_in(const std::vector<Input>& inputs, const Visit& visit) {
    for (const Input& input : inputs) {
        visit(input);
        visit_inputs_in(input.parts, visit);
    }
}

/// The field that each parameter goes to unchanged; an empty name if there is none.
struct ConstructorFields {
    std::vector<std::string> names;
    /// It does nothing else that could matter, so calling it is the same as setting those fields.
    bool is_plain = true;
};
[[nodiscard]] ConstructorFields fields_set_by(const Declaration& constructor);

/// Whether a type holds numbers and nothing else.
[[nodiscard]] bool is_plain_data(const Project& project, std::string_view written, int depth = 0);

}  // namespace graze::usercode
