#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the names in collision code usually mean.
namespace graze::usercode {

using Words = std::vector<std::string>;

/// In lower case: "ball", "x", "2" for `m_ballX2`.
[[nodiscard]] Words words_of(std::string_view name);
/// Whether any of `words` is in `list`, which spaces part.
[[nodiscard]] bool has_any(const Words& words, std::string_view list);

/// What one number is.
enum class Meaning {
    unknown,
    x,
    y,
    z,
    width,
    height,
    left,
    right,
    top,
    bottom,
    radius,
    diameter,
    /// A side, a diameter or a radius.
    size,
    angle,
    count,
    /// A margin, a speed or a colour: 0 leaves the shapes as they are.
    neutral,
    scale,
    /// It tells one object from another.
    identity,
};

struct NameReading {
    Meaning meaning = Meaning::unknown;
    /// The words that are left.
    Words stem;
};

/// `siblings` are the names beside it: `cx` is an x only where there is a `cy`.
[[nodiscard]] NameReading read_name(std::string_view name, const std::vector<std::string>& siblings);

/// Whether it is a usual name for part of a shape, such as `Position` or `radius`.
[[nodiscard]] bool is_geometric_name(std::string_view name);
/// Whether it is a usual name for a width, a radius or the like.
[[nodiscard]] bool is_size_name(std::string_view name);
/// Whether it is a usual name for how much nearer or further than touching counts as a hit.
[[nodiscard]] bool is_margin_name(std::string_view name);
/// Whether the word often stands in the name of a shape's part, as in `hitboxWidth`.
[[nodiscard]] bool is_shape_word(std::string_view word);
/// Whether it is a usual name for a pair of coordinates, such as `center` or `p1`.
[[nodiscard]] bool is_vector_name(std::string_view name);

/// Whether it is a usual name for a list of points, such as `vertices`.
[[nodiscard]] bool is_points_name(std::string_view name);

/// "y" for "x", and "getY" for "getX". Empty for other names.
[[nodiscard]] std::string other_axis(std::string_view name);

/// "h" for "w", and "width" for "height". Empty for other names.
[[nodiscard]] std::string other_extent(std::string_view name);

/// What a flag such as `alive` or `dead` is for an object that takes part.
[[nodiscard]] std::optional<bool> flag_value(std::string_view name);

}  // namespace graze::usercode
