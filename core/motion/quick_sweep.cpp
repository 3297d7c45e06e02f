#include "motion/quick_sweep.hpp"

#include "geometry/box_cast.hpp"
#include "geometry/classic_cast.hpp"

namespace graze {

Sweep quick_sweep(const PreparedShape& a, Vec2 move, const PreparedShape& b) {
    if (BoxCast(a.box(), move).entry(b.box()) > 1) return {};
    if (move == Vec2{} || !has_short_predicate(a.shape(), b.shape())) {
        const bool stays_clear = move == Vec2{} && unchecked_verdict(a, b) == Verdict::separate;
        return stays_clear ? Sweep() : unchecked_sweep(a, move, b);
    }
    const ClassicBox first = ClassicBox::of(a.shape());
    const ClassicBox second = ClassicBox::of(b.shape());
    const ClassicMeeting meeting = classic_meeting(first, move, second);
    if (meeting.kind == ClassicMeeting::Kind::none) return {};
    const bool has_impact =
        meeting.kind == ClassicMeeting::Kind::face || meeting.kind == ClassicMeeting::Kind::corner;
    const std::optional<Impact> impact =
        has_impact ? classic_impact(first, move, second, meeting) : std::nullopt;
    if (!impact) return unchecked_sweep(a, move, b);
    return {impact, impact->effect == Effect::blocks ? impact : std::nullopt};
}

}  // namespace graze
