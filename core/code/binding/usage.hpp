#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "code/binding/project.hpp"

namespace graze::usercode {

struct Use;
/// All that an expression may be.
using Uses = std::vector<Use*>;

/// What a function, and all that it calls, does with one value.
struct Use {
    enum class First { untouched, read, written };

    /// As declared, or as worked out.
    std::string type;
    /// The local variable that it was first put in, which names it if it has no name.
    std::string alias;
    std::map<std::string, Use*, std::less<>> fields;
    /// Reached by a constant index, from 0.
    std::map<std::size_t, Use*> items;
    /// Reached by any other index, or by a loop.
    Use* element = nullptr;
    /// Methods that were called on it with arguments, and that nothing declares.
    Names methods;

    /// For a vector type that nothing declares: the usual methods that are used, and whether each is called.
    std::map<std::string, bool, std::less<>> vector_methods;
    /// Those that are used of an engine's type, which is not looked into.
    Names engine_members;

    First first = First::untouched;
    /// It is reached by a call, as in `box.getX()`.
    bool is_getter = false;
    /// Its fields are reached by strings, as in `box["x"]`.
    bool is_keyed = false;
    bool in_arithmetic = false;
    bool in_sum = false;
    bool in_difference = false;
    /// The code takes its sine or its cosine.
    bool is_angle = false;
    /// The code sets it whole before it reads it.
    bool is_scratch = false;
    bool in_equality = false;
    bool has_fixed_type = false;
    /// The code assigns to it, before or after it reads it.
    bool is_assigned = false;
    /// The classes, derived from its own, that the code casts it to.
    std::vector<std::string> casts;
    /// `type` is such a class, and takes the place of the declared one.
    bool is_narrowed = false;
    /// A script takes it as true or false.
    bool is_condition = false;
    /// The code asks what class it is of.
    bool is_type_tested = false;
    /// A method that has no body is called on it.
    bool is_abstract = false;
    /// The name of such a method that takes arguments.
    std::string abstract_work;
    /// The code has a value of its own for when it is left out, as in `margin or 0`.
    bool has_fallback = false;
    /// Set if it is a static member of a class.
    const Declaration* static_member = nullptr;
    /// Its items are given to several names at once.
    bool is_unpacked = false;
    /// It is a list in which the code gathers its results.
    bool is_collector = false;
    /// It is called with two arguments.
    bool is_callback = false;
    /// It is indexed by two numbers at once, or searched for a pair.
    bool has_two_indices = false;

    /// The code makes it, so it is no input. `held` has what was put in it.
    bool is_local = false;
    std::map<std::string, Uses, std::less<>> held;
    /// What the code puts in it, if it is not local. To read it is to read those.
    Uses assigned;
    const Expr* literal = nullptr;
    /// It is this function, or a lambda that was made in it.
    const Declaration* function = nullptr;
    /// What such a lambda can see there.
    std::map<std::string_view, Uses> captured;
    Uses captured_self;

    /// Whether it, or anything in it, is read before it is written.
    [[nodiscard]] bool is_read() const;
    [[nodiscard]] bool is_written() const;
    /// Whether the code assigns to it, or to anything in it.
    [[nodiscard]] bool is_changed() const;
    [[nodiscard]] bool has_parts() const { return element || !fields.empty() || !items.empty(); }
};

struct Usage {
    Usage() = default;
    Usage(const Usage&) = delete;

    /// Null for a function that is no method.
    Use* self = nullptr;
    std::vector<Use*> parameters;
    /// Variables outside any function, declared or not.
    std::map<std::string, Use*, std::less<>> globals;
    /// By type: the members that the code uses and nothing declares.
    std::map<std::string, Use*, std::less<>> undeclared;
    /// Functions and classes that it calls and nothing declares.
    Names unknown_calls;
    /// Members of a class or a module that it calls and nothing declares, each after its owner.
    std::set<std::pair<std::string, std::string>> unknown_members;
    /// The constants, lists and objects that the function itself may return.
    std::vector<const Expr*> results;
    /// It may return an object that a constructor made.
    bool returns_object = false;
    /// The functions that it reaches, itself first.
    Declarations reached;

    Use* make(std::string type = {});
    /// Whether the code takes a template's parameter for a vector, which is then made up under that name.
    [[nodiscard]] bool is_made_vector(const std::string& parameter) const {
        const auto made = undeclared.find(parameter);
        return made != undeclared.end() && made->second->fields.contains("x");
    }

private:
    std::deque<Use> all_;
};

/// Follows the values of `function`'s inputs through the project.
[[nodiscard]] std::unique_ptr<Usage> usage_of(const Project& project, const Declaration& function);

/// In a language with declared types, gives one to each undeclared field.
void invent_types(const Project& project, Usage& usage);

/// In one without, finds the class that each value's members belong to. False if nothing changed.
bool recognise_types(const Project& project, Usage& usage);

/// Gives each input of an interface or a base class the class that the code takes it for. False if nothing
/// changed.
bool narrow_types(const Project& project, Usage& usage);

/// Which kind of shape an argument is, if the function takes just two and their kinds were asked for.
[[nodiscard]] std::optional<Operand> operand_of(const Project& project, const Usage& usage, const Use& use);
/// What a class's constructor assigns to a field, or null.
[[nodiscard]] const Expr* first_value_of(const Project& project, const std::string& owner,
                                         std::string_view field);

/// The class that `value` constructs, or empty.
[[nodiscard]] std::string constructed_type(const Project& project, const Expr& value);

/// For members such as `size` and `length`, which say nothing about a list's elements.
[[nodiscard]] bool is_list_member(std::string_view name);

}  // namespace graze::usercode
