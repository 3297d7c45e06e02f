#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace graze {

/// What one side of a user's collision test takes. As a Shape, a triangle and a convex polygon are a Polygon,
/// and an oriented box is a RotatedRect.
enum class Operand { point, rect, circle, segment, capsule, triangle, convex, polygon, obb };

inline constexpr std::array<std::string_view, 9> operand_names{
    "point", "rect", "circle", "segment", "capsule", "triangle", "convex", "polygon", "obb"};

/// A capsule that is given by its height has no direction.
enum class Stance { any, upright, flat };

struct OperandPair {
    Operand a = Operand::rect;
    Operand b = Operand::rect;

    friend bool operator==(const OperandPair&, const OperandPair&) = default;
};

/// What a user's function works out.
enum class QueryKind { overlap, push, sweep, ray, move };

inline constexpr std::array<std::string_view, 5> query_names{"overlap", "push", "sweep", "ray", "move"};

[[nodiscard]] inline std::string_view name(QueryKind query) {
    return query_names.at(static_cast<std::size_t>(query));
}
[[nodiscard]] std::string_view name(Operand operand);
/// "circle-rect"
[[nodiscard]] std::string name(OperandPair pair);
/// Letter case and spaces around each name do not matter.
[[nodiscard]] std::optional<OperandPair> operand_pair_named(std::string_view text);

}  // namespace graze
