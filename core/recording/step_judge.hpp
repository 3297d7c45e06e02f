#pragma once

#include <graze/shapes.hpp>

#include <cstddef>
#include <optional>
#include <vector>

#include "geometry/shape_tools.hpp"
#include "motion/move_faults.hpp"
#include "recording/bodies.hpp"

namespace graze {

/// One frame of one mover, which is now where it ended.
struct MoverStep {
    BodyId mover = 0;
    std::size_t frame = 0;
    Vec2 wanted;
    /// Empty if it is not known where it came from, as for a shape that has just appeared or changed size.
    std::optional<Vec2> made;
    /// It has only ever moved by whole numbers, so it may be keeping fractions for later.
    bool in_whole_pixels = false;
    /// 1 if y runs down, and -1 if it runs up.
    double down = 1;
};

struct StepVerdict {
    struct Fault {
        ReplayEvent::Kind kind;
        std::vector<BodyId> solids;
        Vec2 at;
        /// For `inside`, the depth.
        double amount = 0;
        /// For a snag: the axis that lost its move, and whether it ended right at a seam.
        Axis axis = Axis::x;
        bool is_at_seam = false;
    };
    /// What was let pass on an assumption.
    enum class Excuse { none, teleport, unseen_wall, slowed, foot_on_slope, crowd };
    static constexpr std::size_t excuses = 6;

    std::optional<Fault> fault;
    Excuse excuse = Excuse::none;
    /// Something that moves is near enough to have carried or pushed it.
    bool may_be_pushed = false;
    bool is_near_solid = false;
};

/// Puts a recorded move before `fault_in_move`, and allows for what only a running game has: solids that
/// move, come and go, other movers, teleports, and limits that were never logged.
class StepJudge {
public:
    [[nodiscard]] StepVerdict judge(const ReplayBodies& bodies, const MoverStep& step);
    /// The nearest along `axis`, within `reach` of the mover.
    [[nodiscard]] std::optional<BodyId> solid_beside(const ReplayBodies& bodies, const MoverStep& step,
                                                     Axis axis, double reach);

    /// The skin, and what float32 loses so far from the origin.
    [[nodiscard]] static double tolerance_at(const Bounds& box);

private:
    /// Kept from step to step, to save allocating it.
    std::vector<BodyId> near_;
};

}  // namespace graze
