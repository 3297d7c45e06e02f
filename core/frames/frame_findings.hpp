#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "levels/frame_art.hpp"
#include "lint/finding_list.hpp"

namespace graze {

struct FrameFinding {
    /// Its rule is "no-hurtbox", "off-art", "skips", "feet-move" or "unchecked". It has no shapes and no fix.
    LintFinding lint;
    /// The frames that it is on, as a range that shows the first. Empty for "unchecked".
    std::optional<Playhead> at;
    std::optional<std::uint32_t> track;
    /// For "skips": a target that is missed.
    std::optional<Rect> missed;
    /// What mends it, if anything plainly does: `track`'s box, by frame.
    std::map<std::uint32_t, Shape> mend;
    std::string mend_label;
};

struct FrameReport {
    /// Ignored ones too, and faults first.
    std::vector<FrameFinding> findings;
    /// What was examined and what could not be, in a sentence or two.
    std::string checked;
    /// How many of the four had anything to look at.
    std::size_t rules_checked = 0;
};

/// Around each frame's opaque pixels, as far as they have been asked for. It keeps a second check quick.
using ArtBounds = std::map<std::uint32_t, std::optional<Bounds>>;

[[nodiscard]] FrameReport check_frames(const FrameArt& art, ArtBounds& known);

}  // namespace graze
