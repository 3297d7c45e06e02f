#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "recording/frame_line.hpp"

namespace graze {

inline constexpr std::size_t max_recorded_names = 2'000'000;
/// Frames, and changes of a shape, together: an hour and a half of 60 moving shapes at 60 frames a second.
inline constexpr std::size_t max_recorded_changes = 20'000'000;
inline constexpr std::size_t max_recorded_value_bytes = std::size_t{1} << 30;

/// One named shape through the whole recording. They are numbered from 0, as they first appear.
using TrackId = std::uint32_t;

/// Every frame of one run of a game. Any shape at any frame is one binary search away.
/// A `frame` here is a place among the frames, from 0; the game's own count is the frame's number.
class Recording {
public:
    /// The tracks that a line names, in its order. A name that is gone without ever having been is included.
    struct Named {
        std::vector<TrackId> shapes;
        std::vector<TrackId> gone;
    };
    /// A line with the number of the last frame adds to that frame. Its number must not be lower.
    /// Throws Failure, with only a cause, if two of its shapes have one name; no frame is then changed.
    Named add(const FrameLine& line);
    /// Which limit `line` would pass; empty if none.
    [[nodiscard]] std::string limit_passed_by(const FrameLine& line) const;

    [[nodiscard]] std::size_t frame_count() const { return frames_.size(); }
    [[nodiscard]] std::int64_t number_of(std::size_t frame) const { return frames_[frame].number; }
    /// The last frame whose number is no higher, or else the first.
    [[nodiscard]] std::size_t frame_numbered(std::int64_t number) const;
    [[nodiscard]] std::vector<Property> values_of(std::size_t frame) const;

    [[nodiscard]] std::size_t track_count() const { return tracks_.size(); }
    [[nodiscard]] const std::string& name_of(TrackId track) const { return tracks_[track].name; }
    [[nodiscard]] std::optional<TrackId> track_named(const std::string& name) const;
    /// Those that have had a move, as they first had one.
    [[nodiscard]] const std::vector<TrackId>& movers() const { return movers_; }

    /// How often the track has changed up to and with `frame`. Equal counts mean that it is the same.
    [[nodiscard]] std::size_t changes_until(TrackId track, std::size_t frame) const;
    /// Empty before it appears and once it is gone. A mover that the frame leaves out wanted (0, 0).
    [[nodiscard]] std::optional<LoggedShape> shape_at(TrackId track, std::size_t frame) const;
    /// The middles of its bounds from `first` to `last`, since it last appeared.
    [[nodiscard]] std::vector<Vec2> trail_of(TrackId track, std::size_t first, std::size_t last) const;

private:
    /// What seldom changes of a shape.
    struct Form {
        /// A point, a rect or a circle is at (0, 0), and any other shape in its place.
        Shape shape;
        std::optional<Role> role;
        std::string layer;
    };
    struct Pose {
        enum class State : std::uint8_t { still, moving, gone };

        Vec2 at;
        Vec2 move;
        std::uint32_t frame = 0;
        std::uint32_t form = 0;
        std::uint32_t values = 0;
        State state = State::gone;
    };
    struct Track {
        std::string name;
        std::vector<Pose> poses;
        std::size_t last_line = 0;
        bool has_moved = false;
    };
    struct Frame {
        std::int64_t number;
        /// The place of its first text in `frame_values_`.
        std::size_t first_values;
    };

    TrackId track_for(const std::string& name);
    void add_pose(TrackId id, const LoggedShape& logged);
    std::uint32_t keep_text(std::string_view text);
    [[nodiscard]] std::string_view text(std::uint32_t index) const;
    [[nodiscard]] Shape shape_of(const Pose& pose) const;

    std::vector<Frame> frames_;
    std::vector<std::uint32_t> frame_values_;
    std::vector<Track> tracks_;
    std::unordered_map<std::string, TrackId> by_name_;
    std::vector<TrackId> movers_;
    std::vector<TrackId> last_named_;
    std::deque<Form> forms_;
    /// The users' values, end to end. Text 0 is empty.
    std::string texts_;
    std::vector<std::size_t> text_ends_{0};
    std::size_t lines_ = 0;
    std::size_t changes_ = 0;
};

}  // namespace graze
