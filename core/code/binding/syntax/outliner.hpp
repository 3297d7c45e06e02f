#pragma once

#include "code/binding/syntax/outline.hpp"

namespace graze::usercode {

/// Fills a unit's declarations from its tree. Each `read_` method is false if the node is not of its sort.
class Outliner {
public:
    Outliner(const Language& language, Unit& unit) : language_(language), unit_(unit) {}

    void read_file();
    void read_members(const Node& list, Declaration* parent);

private:
    /// A node, the one around it that goes when it goes, and what they are in.
    struct Place {
        const Node& node;
        const Node& outer;
        Declaration* parent;

        [[nodiscard]] Place at(const Node& inner) const { return {inner, outer, parent}; }
    };

    void read(const Place& place);
    Declaration& add(const Place& place, Declaration::Kind kind, std::string_view name);

    // outline.cpp
    bool read_import(const Place& place);
    bool read_module(const Place& place);
    bool read_scope(const Place& place);
    bool read_function(const Place& place);
    Declaration& add_function(const Place& place, std::string_view name, const Node& function);

    // outline_types.cpp
    bool read_type_declaration(const Place& place);
    bool read_alias(const Place& place);
    Declaration& add_type(const Place& place, std::string_view name, const Node* body);
    void add_defined_struct(const Place& place, const Node& definition);
    Declaration& add_named_tuple(const Place& place, std::string_view name, const Node& call);
    void add_implicit_constructor(const Place& place, Declaration& type);

    // outline_variables.cpp
    bool read_declarators(const Place& place);
    bool read_variable(const Place& place);
    bool read_assignment(const Place& place);
    void add_value(const Place& place, std::string_view target, const Node* value, std::string_view type);
    void add_closures(Declaration& constructor, const Node& function);

    const Language& language_;
    Unit& unit_;
    /// Where a file is a class, its name.
    std::string script_class_{wrapper_class};
};

/// Whether `word` is among the keywords or decorators that go before a declaration.
[[nodiscard]] bool has_modifier(const Node& node, std::string_view word);

/// "Box" for "geometry::Box<float>".
[[nodiscard]] std::string bare_name(std::string_view type);

}  // namespace graze::usercode
