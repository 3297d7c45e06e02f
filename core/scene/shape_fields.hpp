#pragma once

#include <graze/shapes.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Shapes by the names that files and the inspector use for their types and numbers.
namespace graze {

struct Field {
    std::string key;
    std::string_view meaning;
    double* value;
    bool is_size = false;
    /// A coordinate of one of the `points_of` the shape. Files list those together, under "points".
    bool in_points = false;
};

/// Files and the editor take no polygon or polyline with more points than this.
inline constexpr std::size_t max_points = 20'000;

/// The numbers of `shape`, in file order. They point into it.
[[nodiscard]] std::vector<Field> fields_of(Shape& shape);

/// Why `field` cannot hold `value`; empty if it can.
[[nodiscard]] std::string field_problem(const Field& field, double value);

[[nodiscard]] std::string_view type_name(const Shape& shape);
/// A shape of that type with every number 0.
[[nodiscard]] std::optional<Shape> shape_of_type(std::string_view type);
/// "point, rect, circle, …"
[[nodiscard]] std::string type_list();

/// "circle x=184 y=-32 r=50", at full precision. A long list of points is cut short.
[[nodiscard]] std::string describe(Shape shape);

/// Why a valid shape gets no verdicts, to follow its name: "crosses itself at …". Empty if it does get them.
[[nodiscard]] std::string why_unanswered(const Shape& shape);

/// Its positions and sizes go to the nearest multiple of `step`.
[[nodiscard]] Shape rounded_to(Shape shape, double step);

}  // namespace graze
