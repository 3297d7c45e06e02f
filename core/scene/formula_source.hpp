#pragma once

#include <graze/shapes.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A user's collision test as the scene keeps it: text, and how to read it.
namespace graze {

inline constexpr std::size_t max_formula_bytes = 16384;

/// The first type named is the formula's `a`, and the second its `b`. A ray is a point with a move.
/// scene/pair_kinds.hpp says which shapes suit each.
// clang-format off
enum class PairKind {
    point_rect, rect_rect, point_circle, circle_circle, circle_rect, point_point,
    // From version 2 of the scene format.
    point_segment, point_capsule, point_triangle, point_convex, point_polygon,
    circle_segment, circle_capsule, circle_triangle, circle_convex, circle_polygon,
    segment_segment, segment_capsule, segment_rect,
    segment_triangle, segment_convex, segment_polygon,
    capsule_capsule, capsule_rect, capsule_triangle, capsule_convex, capsule_polygon,
    rect_triangle, rect_convex, rect_polygon,
    triangle_triangle, triangle_convex, triangle_polygon, convex_convex, convex_polygon, polygon_polygon,
    ray_circle, ray_segment, ray_capsule, ray_rect, ray_triangle, ray_convex, ray_polygon,
};
// clang-format on
enum class Numbers { f64, f32, i32 };
/// What a shape's `x, y` means to the formula. The corner is the one with the least x and y.
enum class Anchor { corner, centre };
/// With `automatic`, the language is told from the text.
enum class FormulaLanguage {
    automatic,
    c,
    cpp,
    csharp,
    java,
    javascript,
    typescript,
    python,
    lua,
    gdscript,
    rust,
    go
};

// The names in files and on the command line, in the order of each enum.
inline constexpr std::array<std::string_view, 43> pair_kind_names{
    "point-rect",        "rect-rect",       "point-circle",     "circle-circle",   "circle-rect",
    "point-point",       "point-segment",   "point-capsule",    "point-triangle",  "point-convex",
    "point-polygon",     "circle-segment",  "circle-capsule",   "circle-triangle", "circle-convex",
    "circle-polygon",    "segment-segment", "segment-capsule",  "segment-rect",    "segment-triangle",
    "segment-convex",    "segment-polygon", "capsule-capsule",  "capsule-rect",    "capsule-triangle",
    "capsule-convex",    "capsule-polygon", "rect-triangle",    "rect-convex",     "rect-polygon",
    "triangle-triangle", "triangle-convex", "triangle-polygon", "convex-convex",   "convex-polygon",
    "polygon-polygon",   "ray-circle",      "ray-segment",      "ray-capsule",     "ray-rect",
    "ray-triangle",      "ray-convex",      "ray-polygon"};
inline constexpr std::array<std::string_view, 3> numbers_names{"f64", "f32", "i32"};
inline constexpr std::array<std::string_view, 2> anchor_names{"corner", "centre"};
inline constexpr std::array<std::string_view, 12> formula_language_names{
    "auto", "c", "c++", "c#", "java", "javascript", "typescript", "python", "lua", "gdscript", "rust", "go"};

[[nodiscard]] std::string_view name(PairKind kind);
[[nodiscard]] std::string_view name(Numbers numbers);
[[nodiscard]] std::string_view name(Anchor anchor);
[[nodiscard]] std::string_view name(FormulaLanguage language);
/// As people write it: "C++", "GDScript".
[[nodiscard]] std::string_view long_name(FormulaLanguage language);
/// "float64", "float32" or "int32".
[[nodiscard]] std::string_view long_name(Numbers numbers);

// Letter case and outer spaces do not matter; "float32" and "center" are fine too.
[[nodiscard]] std::optional<PairKind> pair_kind_named(std::string_view text);
[[nodiscard]] std::optional<Numbers> numbers_named(std::string_view text);
[[nodiscard]] std::optional<Anchor> anchor_named(std::string_view text);
/// Also by the usual ending of its files, such as "cpp" or "py".
[[nodiscard]] std::optional<FormulaLanguage> formula_language_named(std::string_view text);

/// "auto, c, c++, …"
[[nodiscard]] std::string formula_language_list();
/// Says how the kinds are named.
[[nodiscard]] std::string pair_kind_list();

/// Shapes of the kind's two types, with every number 0.
[[nodiscard]] std::array<Shape, 2> blank_pair(PairKind kind);

struct KindMatch {
    PairKind kind;
    /// The shapes were given the other way round from the kind's order.
    bool swapped;
};
/// The narrowest kind that holds the pair, and never that of a ray. Empty if formulas cannot describe it.
[[nodiscard]] std::optional<KindMatch> kind_of(const Shape& a, const Shape& b);

struct FormulaSource {
    PairKind pair = PairKind::rect_rect;
    std::string text;
    Numbers numbers = Numbers::f64;
    Anchor anchor = Anchor::corner;
    /// Unknown keys from the scene file, as in Extras::members.
    std::vector<std::string> other_members;
    FormulaLanguage language = FormulaLanguage::automatic;
    /// `top` is the larger y, and `bottom` the smaller.
    bool y_up = false;
    /// For trying another convention. It is not saved.
    Anchor circle_anchor = Anchor::centre;

    friend bool operator==(const FormulaSource&, const FormulaSource&) = default;
};

}  // namespace graze
