#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "levels/level_reader.hpp"

namespace graze::godot {

/// Of a project, no more are looked at for uids and collision layers.
inline constexpr std::size_t max_project_files = 200'000;

/// The names of collision layers, by their numbers from 1.
using LayerNames = std::map<std::int64_t, std::string>;
/// One for each bit: its name, or else "layer 3".
[[nodiscard]] std::vector<std::string> layers_in(std::uint32_t bits, const LayerNames& names);
/// For a sentence: `layers 1 "world" and 3`, or "no layer".
[[nodiscard]] std::string layers_text(std::uint32_t bits, const LayerNames& names);

/// The folder that `res://` stands for, and what its other files say. Those are searched only when asked for.
class Project {
public:
    explicit Project(LevelReader& reader);

    /// The nearest above the scene that has a project.godot; empty if none has.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const LayerNames& layer_names() const { return layer_names_; }

    /// The file that `from` means by a path and a uid, either of which may be empty. Empty if it is missing.
    [[nodiscard]] std::filesystem::path find(const MarkupFile& from, const std::string& path,
                                             const std::string& uid);

    struct LayerUse {
        /// Those that some body, area or tile set is on.
        std::uint32_t bits = 0;
        /// Some script may put things on others.
        bool is_scripted = false;
    };
    [[nodiscard]] LayerUse layers_used();

private:
    void read_settings(LevelReader& reader);
    const std::vector<std::filesystem::path>& files();

    std::filesystem::path folder_;
    LayerNames layer_names_;
    LoosePaths loose_paths_;
    std::optional<std::vector<std::filesystem::path>> files_;
    std::optional<std::map<std::string, std::filesystem::path>> uids_;
    std::optional<LayerUse> layer_use_;
};

}  // namespace graze::godot
