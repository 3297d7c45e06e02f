#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "canvas/backdrop.hpp"
#include "features/recording/frame_scene.hpp"
#include "levels/open.hpp"
#include "recording/replay.hpp"

namespace graze {

inline constexpr std::string_view recording_panel = "recording";
inline constexpr std::string_view logger_sheet = "logger";

/// An open recording. The document is one of its frames, with no file of its own.
struct Viewing {
    Replay replay;
    /// What it is played over. The path is empty if there is nothing.
    Opened level;
    std::string level_path;
    FrameScene frames;
    /// The replay's run that `frames` is of.
    std::uint64_t run = 0;
    std::size_t frame = 0;
    /// Of the event that was last gone to.
    std::optional<BodyId> chosen_mover;
    std::optional<ReplayEvent::Kind> chosen_kind;

    bool is_playing = false;
    double frames_a_second = 60;
    /// Time that has passed and is not yet a whole frame.
    double frames_owed = 0;
    /// It goes to the newest frame as the file grows.
    bool is_live = true;
    bool shows_trails = true;
    /// By name, so that it outlasts a restart. Empty for none.
    std::optional<std::string> followed;

    /// The whole file has been read once, so more frames mean that the game is running.
    bool has_caught_up = false;
    bool has_chosen_mover = false;
    /// The camera is to close in on the followed shape, once the scene has been framed.
    bool wants_zoom = false;
    /// How much longer to look at the file in every frame.
    double seconds_alert = 0;
    /// Why the file cannot be read just now; empty if it can.
    std::string problem;
    /// The revision of the document while a lesson has put it aside.
    std::optional<std::uint64_t> put_aside;
    mutable Backdrop art;

    [[nodiscard]] const Recording& recording() const { return replay.recording(); }
    [[nodiscard]] bool has_frames() const { return recording().frame_count() > 0; }
    /// One that the shown frame is in, the chosen mover's before any other's. Null if there is none.
    [[nodiscard]] const ReplayEvent* current_event() const;
    /// The shown frame's shape where it was a frame before; empty if it was not there.
    [[nodiscard]] std::optional<Shape> shape_before(TrackId track) const;
};

}  // namespace graze
