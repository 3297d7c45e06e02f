#include "motion/step.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace graze {
namespace {

using Piece = Terrain::Piece;

/// Where a move along one axis ends.
struct Halt {
    double at;
    /// Of what stopped it; zero if nothing did.
    Vec2 normal;

    [[nodiscard]] bool is_blocked() const { return normal != Vec2{}; }
    [[nodiscard]] bool is_on_slant() const { return normal.x != 0 && normal.y != 0; }
};

Vec2 with(Vec2 place, Axis axis, double value) {
    along(place, axis) = value;
    return place;
}

/// Moves the feet through one frame: across, and then up or down.
class FrameMover {
public:
    FrameMover(const PlayerMotion& motion, const Terrain& terrain, const Intent& intent)
        : motion_(motion),
          terrain_(terrain),
          intent_(intent),
          is_top_down_(motion.physics().top_down),
          at_(intent.state.at) {}

    Moved run() {
        const Vec2 start = at_;
        const double unspent = go_across(intent_.move.x);
        double fall = intent_.move.y;
        if (intent_.state.footing == Footing::climbing && !is_top_down_)
            fall = std::max(fall, ladder_top() - at_.y);
        if (unspent != 0 && fall != 0) fall = slip_into_opening(unspent, fall);
        go_up_or_down(fall);
        if (intent_.state.footing == Footing::ground && !moved_.met_floor && terrain_.has_slopes())
            keep_to_slope(start);
        moved_.by = at_ - start;
        return moved_;
    }

private:
    [[nodiscard]] bool is_ground(Vec2 normal) const {
        return !is_top_down_ && normal.y < 0 && std::abs(normal.x) <= -normal.y * motion_.steepest_rise();
    }

    /// A ladder that goes on below a one-way floor leads down through it.
    [[nodiscard]] bool climbs_through(Vec2 place) const {
        return intent_.state.footing == Footing::climbing && !is_top_down_ &&
               is_in(terrain_, Role::ladder, place + Vec2{0, terrain_.body_size().y + grain});
    }

    template <Axis axis>
    [[nodiscard]] Halt cast(Vec2 from, double by) const {
        const double start = along(from, axis);
        Halt halt{start + by, {}};
        if (by == 0) return halt;
        const double way = by > 0 ? 1 : -1;
        terrain_.visit(box_between(from, with(from, axis, halt.at)), [&](const Piece& piece) {
            if (!blocks(piece.role)) return;
            const std::optional<Terrain::Crossing> inside =
                terrain_.crossing(piece, axis, along(from, other(axis)));
            // Rounding may leave it a hair inside a slope. From there it can only go out.
            if (!inside || (start - (inside->low + inside->high) / 2) * way > 0) return;
            const double face = by > 0 ? inside->low : inside->high;
            const Vec2 normal = by > 0 ? inside->low_normal : inside->high_normal;
            const double room = (face - start) * way;
            if (piece.role == Role::one_way &&
                (room < (piece.face_count > 0 ? -2 * grain : 0) ||
                 !(axis == Axis::y ? by > 0 : is_ground(normal)) || climbs_through(with(from, axis, face))))
                return;
            const double stop = room > 0 ? face : start;
            // Of two faces in one place, the flatter floor counts. A fall that just gets there has landed.
            const bool wins_tie = halt.is_blocked() ? normal.y < halt.normal.y : axis == Axis::y && by > 0;
            if ((halt.at - stop) * way > 0 || (halt.at == stop && wins_tie)) halt = {stop, normal};
        });
        return halt;
    }

    /// Returns the part of `by` that was blocked.
    double go_across(double by) {
        const double goal = at_.x + by;
        const Halt halt = cast<Axis::x>(at_, by);
        at_.x = halt.at;
        if (!halt.is_blocked()) return 0;
        const bool walks = intent_.state.footing == Footing::ground;
        if (is_top_down_) {
            if (halt.is_on_slant()) slide<Axis::x, Axis::y>(goal, halt);
        } else if (is_ground(halt.normal)) {
            climb_over(goal, grain_above(std::abs(goal - at_.x) * motion_.steepest_rise()) + 4 * grain);
        }
        if (walks && at_.x != goal && motion_.physics().step_height > 0)
            climb_over(goal, grain_above(motion_.physics().step_height));
        moved_.met_wall = at_.x != goal;
        return goal - at_.x;
    }

    /// Up, across and down again, if that ends on ground.
    void climb_over(double goal, double lift) {
        Vec2 place{at_.x, cast<Axis::y>(at_, -lift).at};
        place.x = cast<Axis::x>(place, goal - place.x).at;
        const Halt down = cast<Axis::y>(place, at_.y - place.y);
        if (!down.is_blocked() || is_ground(down.normal)) at_ = {place.x, down.at};
    }

    /// Goes on towards `goal` along a slanted face. Returns whether it got any further.
    template <Axis axis, Axis aside>
    bool slide(double goal, const Halt& halt) {
        const double left = std::abs(goal - along(at_, axis));
        const double clear = left * std::abs(along(halt.normal, axis) / along(halt.normal, aside));
        const double sidestep =
            std::copysign(grain_above(std::min(clear, left)) + grain, along(halt.normal, aside));
        Vec2 place = with(at_, aside, cast<aside>(at_, sidestep).at);
        along(place, axis) = cast<axis>(place, goal - along(place, axis)).at;
        if (std::abs(along(place - at_, axis)) <= std::min(left / 64, 1024 * grain)) return false;
        at_ = place;
        return true;
    }

    /// One who presses against a wall goes into an opening that would otherwise pass between two frames.
    /// Returns what is left of `fall`.
    double slip_into_opening(double across, double fall) {
        const double goal = at_.y + fall;
        const double end = cast<Axis::y>(at_, fall).at;
        const auto is_open = [&](double y) { return cast<Axis::x>({at_.x, y}, across).at != at_.x; };
        std::optional<double> opening;
        terrain_.visit(box_between(at_, {at_.x + across, end}), [&](const Piece& piece) {
            const double y = fall > 0 ? piece.box.max.y : piece.box.min.y;
            if (piece.role == Role::solid && piece.face_count == 0 &&
                (y - at_.y) * (opening.value_or(end) - y) > 0 && is_open(y))
                opening = y;
        });
        if (!opening || is_open(end)) return fall;
        at_.y = *opening;
        at_.x = cast<Axis::x>(at_, across).at;
        return goal - at_.y;
    }

    void go_up_or_down(double by) {
        const double goal = at_.y + by;
        const Halt halt = cast<Axis::y>(at_, by);
        at_.y = halt.at;
        if (!halt.is_blocked()) return;
        const bool slides = halt.is_on_slant() && (is_top_down_ || (by > 0 && !is_ground(halt.normal)));
        if (slides && (at_.y == goal || slide<Axis::y, Axis::x>(goal, halt))) return;
        (by > 0 ? moved_.met_floor : moved_.met_ceiling) = true;
    }

    /// Running downhill, it stays on the ground.
    void keep_to_slope(Vec2 start) {
        const double drop = grain_above(std::abs(at_.x - start.x) * motion_.steepest_rise()) + 4 * grain;
        const Halt below = cast<Axis::y>(at_, drop);
        if (!is_ground(below.normal) || !(below.is_on_slant() || cast<Axis::y>(start, grain).is_on_slant()))
            return;
        at_.y = below.at;
        moved_.met_floor = true;
    }

    [[nodiscard]] double ladder_top() const {
        double top = at_.y;
        terrain_.visit({at_, at_}, [&](const Piece& piece) {
            if (piece.role != Role::ladder) return;
            if (const auto inside = terrain_.crossing(piece, Axis::y, at_.x))
                top = std::min(top, inside->low + grain);
        });
        return top;
    }

    const PlayerMotion& motion_;
    const Terrain& terrain_;
    const Intent& intent_;
    bool is_top_down_;
    Vec2 at_;
    Moved moved_;
};

bool passes_through(const Terrain& terrain, const Piece& piece, Axis axis, Vec2 from, Vec2 to) {
    const std::optional<Terrain::Crossing> inside = terrain.crossing(piece, axis, along(from, other(axis)));
    return inside && inside->low < std::max(along(from, axis), along(to, axis)) &&
           inside->high > std::min(along(from, axis), along(to, axis));
}

}  // namespace

bool is_in(const Terrain& terrain, Role role, Vec2 feet) {
    bool found = false;
    terrain.visit({feet, feet}, [&](const Piece& piece) {
        found = found || (piece.role == role && passes_through(terrain, piece, Axis::y, feet, feet));
    });
    return found;
}

PlayerState step(const PlayerMotion& motion, const Terrain& terrain, const PlayerState& state,
                 const PlayerInput& input, std::vector<ShapeId>* touched) {
    const Intent intent = motion.wanted_move(state, input);
    if (intent.state.footing == Footing::air) {
        bool is_clear = true;
        terrain.visit(box_between(state.at, state.at + intent.move), [&](const Piece&) { is_clear = false; });
        if (is_clear) return motion.after_move(intent, Moved{intent.move});
    }

    Moved moved = FrameMover(motion, terrain, intent).run();
    const Vec2 end = state.at + moved.by;
    const Vec2 corner{end.x, state.at.y};
    bool is_hurt = state.is_hurt;
    terrain.visit(box_between(state.at, end), [&](const Piece& piece) {
        if (blocks(piece.role)) return;
        if (piece.role == Role::ladder) {
            moved.is_at_ladder = moved.is_at_ladder || passes_through(terrain, piece, Axis::y, end, end);
        } else if (passes_through(terrain, piece, Axis::x, state.at, corner) ||
                   passes_through(terrain, piece, Axis::y, corner, end)) {
            is_hurt = is_hurt || piece.role == Role::hazard;
            if (piece.role != Role::hazard && touched != nullptr) touched->push_back(piece.id);
        }
    });
    PlayerState next = motion.after_move(intent, moved);
    next.is_hurt = is_hurt;
    return next;
}

PlayerState player_at(const PlayerMotion& motion, const Terrain& terrain, Vec2 feet) {
    PlayerState state{.at = {to_grain(feet.x), to_grain(feet.y)}};
    if (const PlayerState next = step(motion, terrain, state, {}); next.at == state.at) return next;
    state.is_at_ladder = is_in(terrain, Role::ladder, state.at);
    state.is_hurt = is_in(terrain, Role::hazard, state.at);
    return state;
}

}  // namespace graze
