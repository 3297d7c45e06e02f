#pragma once

#include <cstddef>
#include <string_view>

// Vector libraries are many, but they give a few methods much the same names. A vector type that comes from a
// package which is absent is made up with those.
namespace graze::usercode {

struct VectorMethod {
    /// A pattern for its names, in lower case and without underscores.
    std::string_view names;
    std::size_t argument_count = 0;
    /// In terms of `$x`, `$y` and `$length`, and the argument's `$ox` and `$oy`. A vector has a second.
    std::string_view value, second_value;
    /// The result is the root of `value`.
    bool is_root = false;
    /// Its argument is a number, `o`.
    bool takes_number = false;
};

[[nodiscard]] bool is_vector_type_name(std::string_view type);

/// Null unless `type` is named like a vector, and `name` is a usual method of one.
[[nodiscard]] const VectorMethod* usual_vector_method(std::string_view type, std::string_view name);

}  // namespace graze::usercode
