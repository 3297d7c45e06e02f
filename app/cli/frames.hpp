#pragma once

#include <optional>
#include <string>

#include "cli/commands.hpp"
#include "frames/frame_findings.hpp"

// The subcommands for animated files, and what the others need of those. All throw Failure.
namespace graze {

/// Shows the frame that `--frame`, or `--animation` and `--time`, ask for. A Godot scene is posed as it is
/// read.
void pose_as_asked(Opened& opened, const InputFile& file);

/// Moves a sprite's box on the frame asked for, or else on all, and saves it. False if `opened` is no sprite,
/// or is a scene whose frames have no such box.
[[nodiscard]] bool move_frame_box(Opened& opened, const MoveOptions& options, Vec2 by);

/// Without the ignored findings. `scene` is that of `opened`, with the options of the command.
[[nodiscard]] FrameReport check_frames_of(const Opened& opened, const std::string& path, const Scene& scene);

struct FramesOptions {
    std::string path;
    std::string out;
    bool json = false;
};
void print_frames(const FramesOptions& options);

struct SparOptions {
    std::string path;
    /// Empty for the character itself.
    std::string other;
    /// Empty for every attack.
    std::string animation;
    std::string pose;
    std::optional<double> distance;
    double height = 0;
    bool json = false;
};
void print_spar(const SparOptions& options);

}  // namespace graze
