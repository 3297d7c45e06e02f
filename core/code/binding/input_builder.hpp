#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "code/binding/inputs.hpp"
#include "code/binding/seen.hpp"

namespace graze::usercode {

/// Makes an Input from a value's type and from what the code does with it.
class InputBuilder {
public:
    InputBuilder(const Project& project, const Usage& usage, const InputOptions& options)
        : project_(project),
          language_(project.language()),
          usage_(usage),
          options_(options),
          uses_arrays_(std::ranges::any_of(usage.reached, [&](const Declaration* function) {
              return language_.finds("array_call", function->node->text);
          })) {}

    Input build(const std::string& name, const std::string& path, std::string type, const Seen& seen,
                int depth);

private:
    // inputs.cpp
    /// Nothing feeds its elements.
    Input empty_list(const std::string& name, const std::string& path, const std::string& type);
    void fill(Input& input, const Seen& seen, int depth);
    /// False if the adapter cannot name the values of that enumeration.
    bool fill_choice(Input& input) const;
    void fill_tuple(Input& input, const std::vector<std::string>& types, const Seen& seen, int depth);
    /// How long a list of bare numbers is, where neither shape is a polygon. Otherwise 0.
    [[nodiscard]] std::size_t numbers_in_shape(const Input& list, const Seen& seen) const;
    void fill_list(Input& input, const std::string& element_type, const std::string& length, const Seen& seen,
                   int depth);
    void fill_untyped(Input& input, const Seen& seen, int depth);

    // input_records.cpp
    /// What a class sets a field to at first, or null.
    [[nodiscard]] const Expr* starting_value(const std::string& owner, const std::string& field) const;
    /// Its source text, in a script, if it depends on nothing. The code may use such a field as scratch
    /// space.
    [[nodiscard]] std::string starting_object(const std::string& owner, const std::string& field) const;
    /// Empty if the class does not set that field to a plain number.
    [[nodiscard]] std::string starting_number(const std::string& owner, const std::string& field) const;
    void add_field(Input& record, const std::string& name, const std::string& type, const Seen& seen,
                   int depth);
    /// The one part of a box that another argument has and `names` lack. Code that never reads it is wrong,
    /// and must not pass as a test of squares.
    [[nodiscard]] std::string forgotten_field(const std::vector<std::string>& names) const;
    /// Those that are used, with the y of each x, and any that the user names.
    void add_used_fields(Input& record, const Seen& seen, int depth);
    void fill_class(Input& input, const TypeText& type, Seen seen, int depth);
    [[nodiscard]] std::ptrdiff_t count_fields(const std::string& owner) const;
    /// Code that never reads the size that its class has must not pass as a test of some other size.
    void add_forgotten_size(Input& input, int depth);
    void add_constructed_fields(Input& input, int depth);
    /// A field's type, with what the class's type parameters stand for.
    std::string with_arguments(const std::string& type, const Declaration* generic,
                               const TypeText& use) const;
    /// Prefers a constructor that only stores its arguments, which reads better and works for any class.
    void use_plain_constructor(Input& input, int depth);
    bool fill_by_constructor(Input& input, const Seen& seen, int depth);
    /// The first such enum is A's, and the next B's.
    bool fill_variant(Input& input, int depth);
    void fill_engine_type(Input& input, const EngineType& engine, const Seen& seen, int depth);

    const Project& project_;
    const Language& language_;
    const Usage& usage_;
    const InputOptions& options_;
    bool uses_arrays_;
    std::size_t built_ = 0;
    int variants_ = 0;
};

}  // namespace graze::usercode
