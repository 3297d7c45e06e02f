#include "scene/shape_fields.hpp"

#include <fmt/core.h>

#include <array>

#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

struct Type {
    std::string_view name;
    Shape blank;
};

/// In the order of Shape's alternatives.
constexpr std::array<Type, std::variant_size_v<Shape>> types{
    {{"point", Point{}}, {"rect", Rect{}}, {"circle", Circle{}}}};

}  // namespace

std::vector<Field> fields_of(Shape& shape) {
    using Fields = std::vector<Field>;
    return std::visit(Overloaded{[](Point& point) {
                                     return Fields{{"x", "position", &point.x}, {"y", "position", &point.y}};
                                 },
                                 [](Rect& rect) {
                                     return Fields{{"x", "left edge", &rect.x},
                                                   {"y", "top edge", &rect.y},
                                                   {"w", "width", &rect.w, true},
                                                   {"h", "height", &rect.h, true}};
                                 },
                                 [](Circle& circle) {
                                     return Fields{{"x", "centre", &circle.x},
                                                   {"y", "centre", &circle.y},
                                                   {"r", "radius", &circle.r, true}};
                                 }},
                      shape);
}

std::string field_problem(const Field& field, double value) {
    if (!(std::abs(value) <= max_magnitude)) {
        return fmt::format("\"{}\" is {}, beyond the limit of 1e18", field.key, full_text(value));
    }
    if (field.is_size && value < 0) {
        return fmt::format("\"{}\" is {}, but a {} cannot be negative", field.key, full_text(value),
                           field.meaning);
    }
    return {};
}

std::string_view type_name(const Shape& shape) { return types.at(shape.index()).name; }

std::optional<Shape> shape_of_type(std::string_view type) {
    for (const Type& known : types) {
        if (known.name == type) return known.blank;
    }
    return std::nullopt;
}

std::string type_list() {
    std::string list;
    for (const Type& known : types) list.append(list.empty() ? "" : ", ").append(known.name);
    return list;
}

std::string describe(Shape shape) {
    std::string text(type_name(shape));
    for (const Field& field : fields_of(shape))
        text += fmt::format(" {}={}", field.key, full_text(*field.value));
    return text;
}

}  // namespace graze
