#include "features/recording/viewing.hpp"

#include <tuple>
#include <utility>

namespace graze {

const ReplayEvent* Viewing::current_event() const {
    const auto rank = [&](const ReplayEvent& event) {
        return std::tuple(event.frame == frame, event.bodies.front() == chosen_mover, event.frame,
                          event.kind == chosen_kind);
    };
    const ReplayEvent* found = nullptr;
    for (const ReplayEvent& event : replay.events()) {
        if (event.frame > frame) break;
        if (event.last_frame >= frame && (found == nullptr || rank(event) > rank(*found))) found = &event;
    }
    return found;
}

std::optional<Shape> Viewing::shape_before(TrackId track) const {
    std::optional<LoggedShape> before = frame > 0 ? recording().shape_at(track, frame - 1) : std::nullopt;
    return before ? std::optional(std::move(before->shape)) : std::nullopt;
}

}  // namespace graze
