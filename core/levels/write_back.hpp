#pragma once

#include <map>

#include "levels/level.hpp"

namespace graze {

/// A level's files as a scene would have them.
struct WrittenLevel {
    /// The whole text of each file that changes.
    std::map<const MarkupFile*, std::string> texts;
    /// The edits that the format cannot hold, each in a sentence.
    std::vector<std::string> unsaved;
    /// New shapes among them.
    std::vector<ShapeId> unsaved_shapes;

    /// The bytes that `file` should have.
    [[nodiscard]] std::string bytes_of(const MarkupFile& file) const;
};

[[nodiscard]] WrittenLevel write_back(const Level& level, const Scene& scene);

}  // namespace graze
