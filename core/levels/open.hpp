#pragma once

#include <functional>

#include "levels/level.hpp"

namespace graze {

struct OpenOptions {
    /// Which level of an LDtk project; empty for the first.
    std::string level;
    bool with_art = false;
    std::function<std::string(const std::string& path)> read = [](const std::string& path) {
        return read_file(path);
    };
    /// Without a `level`: the iid of an entity, to open the LDtk level that has it.
    std::string entity;
    /// Without either: the place of the level in the project, from 0.
    std::size_t level_index = 0;
    /// For a Godot scene: the animation to pose it by, and how many seconds into that.
    std::string animation;
    std::optional<double> time;
};

struct Opened {
    Scene scene;
    /// Null for a scene file.
    std::shared_ptr<const Level> level;
    /// Every file that it was read from or refers to, for `save_files` and `write_output`.
    FilesRead inputs;
};

/// A scene, a Tiled map or an LDtk project, told by what is in it. Throws Failure.
[[nodiscard]] Opened open_any(const std::string& path, const OpenOptions& options = {});

/// Likewise, but each level of an LDtk project in turn. `use` must not keep what it is given.
void for_each_level(const std::string& path, const std::function<void(const Opened&)>& use);

}  // namespace graze
