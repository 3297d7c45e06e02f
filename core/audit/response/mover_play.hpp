#pragma once

#include "audit/response/level_solids.hpp"
#include "code/binding/binding.hpp"
#include "motion/move_faults.hpp"
#include "motion/player_motion.hpp"

// A game whose collision response is the user's own function, watched by the exact core.
namespace graze {

struct MoverFrame {
    PlayerInput input;
    /// What the code was asked, and said. The frame that a game starts with has no move.
    CodeCase asked;
    CodeAnswer answer;
    Fault fault = Fault::none;
    /// Where that fault is, for one of the move itself.
    std::optional<MoveFault> found;

    // After the frame.
    Shape body;
    PlayerState state;
    /// The part of a unit that code in whole numbers has not been asked for yet.
    Vec2 remainder;

    /// Whether there is a place to go on from.
    [[nodiscard]] bool can_go_on() const { return !asked.move || answer.kind == CodeAnswer::Kind::hit; }
};

class MoverGame {
public:
    /// `down` is 1 if y runs down, and -1 if it runs up. A `body` of another kind than the code takes is
    /// replaced by one that fills its bounds.
    MoverGame(const Shape& body, const std::vector<Shape>& solids, const PlayerPhysics& physics,
              OperandPair kinds, NumberType numbers, double down);

    [[nodiscard]] MoverFrame first_frame() const;
    /// Asks the code once. Throws the answerer's Failure.
    [[nodiscard]] MoverFrame next_frame(const MoverFrame& last, const PlayerInput& input,
                                        Answerer& code) const;

    [[nodiscard]] double frame_seconds() const { return motion_.frame_seconds(); }
    /// Whether `frame` has left the level for good.
    [[nodiscard]] bool is_lost(const MoverFrame& frame) const;
    /// How many solids are of a kind that the code cannot be given.
    [[nodiscard]] std::size_t withheld() const { return withheld_; }

private:
    /// As the game's own variables would hold it.
    [[nodiscard]] Shape as_stored(const Shape& shape) const;

    LevelSolids level_;
    PlayerMotion motion_;
    Operand solid_kind_;
    NumberType numbers_;
    double down_;
    Shape start_;
    std::size_t withheld_ = 0;
};

/// "It wanted (3, 0.25) and got (0, 0), at the seam between two solids." Empty for a frame with no fault.
[[nodiscard]] std::string fault_sentence(const MoverFrame& frame);

}  // namespace graze
