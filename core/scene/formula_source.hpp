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

/// The first type named is the formula's `a`, and the second its `b`.
enum class PairKind { point_rect, rect_rect, point_circle, circle_circle, circle_rect, point_point };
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
inline constexpr std::array<std::string_view, 6> pair_kind_names{
    "point-rect", "rect-rect", "point-circle", "circle-circle", "circle-rect", "point-point"};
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
/// "point-rect, rect-rect, …"
[[nodiscard]] std::string pair_kind_list();

/// Shapes of the kind's two types, with every number 0.
[[nodiscard]] std::array<Shape, 2> blank_pair(PairKind kind);

struct KindMatch {
    PairKind kind;
    /// The shapes were given the other way round from the kind's order.
    bool swapped;
};
/// Empty for a pair that formulas cannot describe.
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
