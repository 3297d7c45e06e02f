#pragma once

#include <graze/shapes.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace graze {

inline constexpr std::size_t max_annotations = 1000;
inline constexpr std::size_t max_annotation_bytes = 1024;

/// A label or an arrow on a figure. It is not a shape: it meets nothing, and has no id.
struct Annotation {
    enum class Kind : std::uint8_t { label, arrow };

    Kind kind = Kind::label;
    /// The middle of a label's text, or an arrow's tail.
    Vec2 from;
    /// An arrow's tip. For a label it is `from`.
    Vec2 to;
    /// An arrow may have none.
    std::string text;
    /// Unknown keys from the scene file, as in Extras::members.
    std::vector<std::string> other_members;

    [[nodiscard]] static Annotation label(Vec2 place, std::string words) {
        return {Kind::label, place, place, std::move(words)};
    }
    [[nodiscard]] static Annotation arrow(Vec2 tail, Vec2 tip, std::string words = {}) {
        return {Kind::arrow, tail, tip, std::move(words)};
    }
    [[nodiscard]] bool is_arrow() const { return kind == Kind::arrow; }

    friend bool operator==(const Annotation&, const Annotation&) = default;
};

}  // namespace graze
