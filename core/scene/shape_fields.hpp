#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Shapes by the names that files and the inspector use for their types and numbers.
namespace graze {

struct Field {
    std::string_view key;
    std::string_view meaning;
    double* value;
    bool is_size = false;
};

/// The numbers of `shape`, in file order. They point into it.
[[nodiscard]] std::vector<Field> fields_of(Shape& shape);

/// Why `field` cannot hold `value`; empty if it can.
[[nodiscard]] std::string field_problem(const Field& field, double value);

[[nodiscard]] std::string_view type_name(const Shape& shape);
/// A shape of that type with every number 0.
[[nodiscard]] std::optional<Shape> shape_of_type(std::string_view type);
/// "point, rect, circle"
[[nodiscard]] std::string type_list();

/// "circle x=184 y=-32 r=50", at full precision.
[[nodiscard]] std::string describe(Shape shape);

}  // namespace graze
