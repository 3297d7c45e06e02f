#include "audit/response/mover_play.hpp"

#include <fmt/core.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/examiner.hpp"
#include "audit/response/move_query.hpp"
#include "audit/response/mover_cases.hpp"
#include "numeric/number_text.hpp"

namespace graze {

MoverGame::MoverGame(const Shape& body, const std::vector<Shape>& solids, const PlayerPhysics& physics,
                     OperandPair kinds, NumberType numbers, double down)
    : level_(solids), motion_(physics), solid_kind_(kinds.b), numbers_(numbers), down_(down) {
    const Bounds box = bounds(body);
    Rect room{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    // A spawn is often a point, at the middle of the feet.
    if (box.min == box.max) {
        room = {box.min.x - level_.actor.x / 2, box.min.y - (down > 0 ? level_.actor.y : 0), level_.actor.x,
                level_.actor.y};
    }
    start_ = as_stored(as_operand(body, kinds.a).value_or(body_filling(room, kinds.a)));
    const bool takes_sides = kinds.b == Operand::segment;
    for (const Shape& solid : solids) {
        const bool has_sides = !std::holds_alternative<Circle>(solid) &&
                               !std::holds_alternative<Capsule>(solid) &&
                               !std::holds_alternative<Ellipse>(solid);
        withheld_ += as_operand(solid, kinds.b) || (takes_sides && has_sides) ? 0 : 1;
    }
}

Shape MoverGame::as_stored(const Shape& shape) const {
    Shape stored = shape;
    for_each_number(stored, [&](double& value, Measure) {
        // Adding a move to a place can be an ulp off the place that the code arrived at.
        if (std::abs(to_grain(value) - value) < 1e-10) value = to_grain(value);
        if (numbers_ == NumberType::float32) value = static_cast<float>(value);
        if (numbers_ == NumberType::whole) value = std::round(value);
    });
    return stored;
}

MoverFrame MoverGame::first_frame() const {
    MoverFrame frame{.body = start_};
    if (motion_.physics().top_down) frame.state.footing = Footing::climbing;
    return frame;
}

MoverFrame MoverGame::next_frame(const MoverFrame& last, const PlayerInput& input, Answerer& code) const {
    const Intent intent = motion_.wanted_move(last.state, input);
    Vec2 move = intent.move;
    MoverFrame frame{.input = input, .body = last.body, .state = last.state};
    if (numbers_ == NumberType::whole) {
        const Vec2 owed = move + last.remainder;
        move = {std::round(owed.x), std::round(owed.y)};
        frame.remainder = owed - move;
        // Without a whole unit of gravity it would never learn that it stands on something.
        if (last.state.footing == Footing::ground && intent.move.y > 0)
            move.y = std::max(move.y, 1.0), frame.remainder.y = 0;
    }
    LevelSolids::Surroundings around =
        level_.around(last.body, Vec2{move.x, move.y * down_} + Vec2{}, solid_kind_);
    frame.asked = std::move(around.pair);
    frame.answer = code.answer({&frame.asked, 1}).at(0);
    frame.fault = failure_in(frame.answer);
    if (frame.answer.kind != CodeAnswer::Kind::hit) return frame;

    frame.found = mover_fault(frame.asked, frame.answer.offset, around.withheld);
    frame.fault = fault_of(frame.found);
    if (const Shape moved = as_stored(translated(last.body, frame.answer.offset)); is_valid(moved))
        frame.body = moved;
    // The physics is told only of real stops, and not of rounding.
    Vec2 made{frame.answer.offset.x, frame.answer.offset.y * down_};
    for (const Axis axis : {Axis::x, Axis::y}) {
        const bool is_made = std::abs(along(made, axis) - along(move, axis)) < allowed_skin / 10;
        along(made, axis) = is_made ? along(intent.move, axis) : along(made, axis);
    }
    frame.state = motion_.after_move(intent, made);
    return frame;
}

bool MoverGame::is_lost(const MoverFrame& frame) const {
    const Bounds start = bounds(start_);
    const Bounds all = level_.solids.size() == 0 ? start : united(level_.solids.tree().box(), start);
    const double margin = 4 * std::max(motion_.jump_height(), length(start.max - start.min));
    return !motion_.physics().top_down && (down_ > 0 ? bounds(frame.body).min.y > all.max.y + margin
                                                     : bounds(frame.body).max.y < all.min.y - margin);
}

std::string fault_sentence(const MoverFrame& frame) {
    if (frame.asked.move && frame.answer.kind == CodeAnswer::Kind::skipped)
        return "The code's types cannot hold the shapes here, so it was not asked.";
    if (frame.fault == Fault::none) return {};
    if (!frame.found) return Finding{.fault = frame.fault, .answer = frame.answer}.message();
    const std::string story =
        fmt::format("It wanted {} and got {}", short_text(frame.asked.move.value_or(Vec2{}), 4),
                    short_text(frame.answer.offset, 4));
    if (frame.fault == Fault::tunnels) return story + ", right through a solid.";
    if (frame.fault == Fault::ends_inside)
        return fmt::format("{}, which leaves it {} deep in a solid.", story,
                           short_text(frame.found->amount, 3));
    return story +
           (frame.found->neighbour ? ", at the seam between two solids." : ", though its way was clear.");
}

}  // namespace graze
