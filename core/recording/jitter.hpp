#pragma once

#include <cstddef>
#include <optional>

namespace graze {

/// Watches one axis of a mover for turning back and forth on the spot, while its wanted move does not turn.
class JitterWatch {
public:
    static constexpr std::size_t least_turns = 5;
    static constexpr std::size_t most_frames_between_turns = 6;

    /// Returns whether it turned in this frame, and has turned often enough.
    bool step(std::size_t frame, double wanted, double made, double tolerance);
    void reset() { *this = {}; }

    [[nodiscard]] bool is_jittering(std::size_t frame) const {
        return turns_ >= least_turns && frame <= last_turn_ + most_frames_between_turns;
    }
    /// The first frame in which it went a way that it did not want.
    [[nodiscard]] std::size_t first_frame() const { return first_kick_.value_or(0); }
    /// The longest way that it went between two turns.
    [[nodiscard]] double swing() const { return swing_; }

private:
    void start_run(std::size_t frame);

    double way_ = 0;
    double wanted_way_ = 0;
    /// Distances: since the last turn, and since the run began.
    double leg_ = 0;
    double progress_ = 0;
    double swing_ = 0;
    std::size_t turns_ = 0;
    std::size_t last_turn_ = 0;
    std::optional<std::size_t> first_kick_;
};

}  // namespace graze
