#pragma once

#include "markup/json.hpp"
#include "os/line_reader.hpp"
#include "scene/scene.hpp"

namespace graze {

/// One line of a JSON Lines log: `{"a": SHAPE, "b": SHAPE}`.
struct Case {
    Shape a;
    Shape b;
    /// The whole line, for its other keys.
    MarkupNode json;
    /// A's move, if the line gives one.
    std::optional<Vec2> move;
};

/// Empty for a line that is blank or only a comment. Throws Failure.
[[nodiscard]] std::optional<Case> read_case(TextLine line, const std::string& file);

}  // namespace graze
