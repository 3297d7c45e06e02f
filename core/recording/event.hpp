#pragma once

#include <graze/shapes.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// A shape that a move may meet. Those of the level come first, in its order, and then the tracks.
using BodyId = std::uint32_t;

/// A run of frames in which one mover has one fault.
struct ReplayEvent {
    enum class Kind : std::uint8_t { tunnelled, inside, snagged, jitter };
    static constexpr std::size_t kinds = 4;

    Kind kind = Kind::tunnelled;
    /// Places among the recording's frames.
    std::size_t frame = 0;
    std::size_t last_frame = 0;
    /// The mover, and then the solids that it has to do with.
    std::vector<BodyId> bodies;
    Vec2 at;
    /// What happened in its first frame, as a clause.
    std::string what;
};

[[nodiscard]] const char* name(ReplayEvent::Kind kind);
/// The usual cause, and its cure.
[[nodiscard]] std::string_view advice_for(ReplayEvent::Kind kind);

/// "3 to the right", "3 to the left and 0.5 down" or "0". `down` is 1 if y runs down, and -1 if it runs up.
[[nodiscard]] std::string move_in_words(Vec2 move, double down);

}  // namespace graze
