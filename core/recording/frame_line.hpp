#pragma once

#include <graze/shapes.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/line_reader.hpp"
#include "scene/role.hpp"

// One line of a recording, as docs/recordings.md describes it.
namespace graze {

/// A whole level may be on the first line.
inline constexpr std::size_t max_frame_line_bytes = std::size_t{64} << 20;
/// Doubles hold every whole number up to here.
inline constexpr double max_frame_number = 9e15;

struct LoggedShape {
    std::string name;
    Shape shape;
    /// The move that it wanted in this frame, which ended where it now is.
    std::optional<Vec2> move;
    /// By its "role" or its "solid", if it has either.
    std::optional<Role> role;
    std::string layer;
    /// The user's own keys, as JSON members with commas between.
    std::string values;
};

struct FrameLine {
    std::optional<std::int64_t> number;
    std::vector<LoggedShape> shapes;
    std::vector<std::string> gone;
    /// As a shape's.
    std::string values;
    std::optional<bool> y_up;
};

/// Empty for a line that is blank or only a comment. Throws Failure.
[[nodiscard]] std::optional<FrameLine> read_frame_line(TextLine line, const std::string& file);

/// The same result, several times sooner, for the lines that loggers write: valid ones of points, rects and
/// circles, with their keys spelled exactly. Empty for any other line.
[[nodiscard]] std::optional<FrameLine> read_plain_frame_line(std::string text);

/// Each key in `values`, with its value as JSON.
[[nodiscard]] std::vector<Property> listed_values(std::string_view values);

enum class LogKind { unknown, cases, frames };
[[nodiscard]] LogKind kind_of_line(const TextLine& line);
/// By the first line that tells. Throws Failure if the file cannot be read.
[[nodiscard]] LogKind kind_of_log(const std::string& path);

}  // namespace graze
