#include "recording/step_judge.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "geometry/corners.hpp"

namespace graze {
namespace {

constexpr std::size_t most_bodies_near = 4000;

using EventKind = ReplayEvent::Kind;
using Excuse = StepVerdict::Excuse;

Bounds shifted(const Bounds& box, Vec2 offset) { return {box.min + offset, box.max + offset}; }

/// How far the boxes reach into each other along `axis`; negative for a gap.
double box_overlap(const Bounds& a, const Bounds& b, Axis axis) {
    return std::min(along(a.max, axis) - along(b.min, axis), along(b.max, axis) - along(a.min, axis));
}
double box_overlap(const Bounds& a, const Bounds& b) {
    return std::min(box_overlap(a, b, Axis::x), box_overlap(a, b, Axis::y));
}

/// The side of `box` that faces the way of `sign`.
double side_of(const Bounds& box, Axis axis, double sign) {
    return along(sign > 0 ? box.max : box.min, axis);
}

bool has_slope_near(const Shape& solid, const Bounds& place) {
    const auto* turned = std::get_if<RotatedRect>(&solid);
    std::vector<Vec2> points = points_of(solid);
    if (turned != nullptr) {
        for (const DoubleDoubleVec& corner : corners_of(*turned)) points.push_back(corner.rounded());
    }
    if (turned != nullptr || std::holds_alternative<Polygon>(solid)) points.push_back(points.front());
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 edge = points[index] - points[index - 1];
        const Rect area{place.min.x, place.min.y, place.max.x - place.min.x, place.max.y - place.min.y};
        if (std::abs(edge.y) > std::abs(edge.x) / 64 && std::abs(edge.y) < 3 * std::abs(edge.x) &&
            boxes_meet(box_between(points[index - 1], points[index]), place) &&
            unchecked_verdict(Segment{points[index - 1], points[index]}, area) != Verdict::separate)
            return true;
    }
    return false;
}

class StepInHand {
public:
    StepInHand(const ReplayBodies& bodies, const MoverStep& step, std::span<const BodyId> near)
        : bodies_(bodies),
          step_(step),
          near_(near),
          mover_(bodies[step.mover]),
          made_(step.made.value_or(Vec2{})),
          start_box_(shifted(mover_.box, made_ * -1)),
          tolerance_(StepJudge::tolerance_at(mover_.box)) {}

    StepVerdict judge(bool is_teleport) {
        const Bounds path = united(start_box_, mover_.box);
        bool may_cross = false;
        bool may_be_carried = false;
        for (const BodyId id : near_) {
            const ReplayBody& body = bodies_[id];
            const bool is_blocker = body.role && blocks(*body.role);
            verdict_.is_near_solid = verdict_.is_near_solid || is_blocker;
            may_cross = may_cross || (is_blocker && box_overlap(path, body.box) > allowed_skin);
            if (!could_push(body, path)) continue;
            verdict_.may_be_pushed = true;
            may_be_carried = may_be_carried || !body.is_mover || is_blocker || !body.is_present;
        }
        if (may_cross) find_sinking();
        if (is_sunk_ || !step_.made) return verdict_;
        if (may_cross && !is_teleport) find_tunnelling();
        if (!verdict_.fault && !may_be_carried) find_throw_back();
        if (!verdict_.fault && !may_be_carried && !is_teleport && has_unexplained_loss()) find_snag();
        if (!verdict_.fault && is_teleport &&
            length(made_ - step_.wanted) > length(mover_.box.max - mover_.box.min))
            verdict_.excuse = Excuse::teleport;
        return verdict_;
    }

private:
    [[nodiscard]] Shape start() const { return translated(mover_.shape, made_ * -1); }

    /// Also one that has just gone or stopped being solid, such as a brick that broke as it was hit.
    [[nodiscard]] bool could_push(const ReplayBody& body, const Bounds& path) const {
        if (body.is_mover && body.role == Role::trigger) return false;
        const bool is_restless = body.is_restless(step_.frame);
        if (!is_restless && (body.role || !body.is_mover)) return false;
        const Bounds& reach = is_restless ? body.reach : body.box;
        const bool has_only_moved = body.reach != body.box;
        if (body.role && !blocks(*body.role) && !body.is_mover && has_only_moved) return false;
        return box_overlap(united(path, shifted(start_box_, step_.wanted)), reach) >= -tolerance_;
    }

    [[nodiscard]] double travel_of(const ReplayBody& body) const {
        if (!body.is_restless(step_.frame) || !body.before) return 0;
        const Bounds old = bounds(*body.before);
        return std::max(length(body.box.min - old.min), length(body.box.max - old.max));
    }

    /// Many games stand a box on a slope by the middle of its bottom, so that a corner is in the ground.
    [[nodiscard]] bool stands_on_slope(const ReplayBody& sunk_in) const {
        const auto* rect = std::get_if<Rect>(&mover_.shape);
        if (rect == nullptr) return false;
        const Vec2 foot{centre_of(mover_.box).x, side_of(mover_.box, Axis::y, step_.down)};
        const double give = std::max(tolerance_, std::min(1.0, rect->h / 8));
        const Bounds sole = inflated({{mover_.box.min.x, foot.y}, {mover_.box.max.x, foot.y}}, give);
        const Bounds legs = united(sole, shifted(sole, {0, -step_.down * std::min(rect->w, rect->h / 2)}));
        const Point ankle{foot.x, foot.y - step_.down * give};
        bool is_by_slope = false;
        for (const BodyId id : near_) {
            const ReplayBody& body = bodies_[id];
            if (!body.is_solid()) continue;
            if (unchecked_verdict(ankle, body.shape) == Verdict::overlapping) return false;
            is_by_slope = is_by_slope || has_slope_near(body.shape, legs);
        }
        const double head = side_of(mover_.box, Axis::y, -step_.down) + step_.down * give;
        return is_by_slope && unchecked_verdict(Segment{{mover_.box.min.x, head}, {mover_.box.max.x, head}},
                                                sunk_in.shape) != Verdict::overlapping;
    }

    void find_sinking() {
        for (const BodyId id : near_) {
            const ReplayBody& body = bodies_[id];
            if (!body.is_solid() || box_overlap(mover_.box, body.box) <= allowed_skin) continue;
            const std::optional<MoveFault> fault = fault_in_move(mover_.shape, {}, {}, {&body.shape, 1});
            if (!fault) continue;
            is_sunk_ = true;
            // Whole numbers cannot follow a curve or a slope, nor meet a side that lies between two.
            const bool are_whole_boxes = std::holds_alternative<Rect>(mover_.shape) &&
                                         std::holds_alternative<Rect>(body.shape) && is_whole(body.box);
            const double rounding = step_.in_whole_pixels && step_.made && !are_whole_boxes ? 1 : 0;
            if (fault->amount <= travel_of(body) + tolerance_ || fault->amount < rounding) continue;
            if (stands_on_slope(body)) {
                verdict_.excuse = Excuse::foot_on_slope;
            } else if (!verdict_.fault || fault->amount > verdict_.fault->amount) {
                verdict_.fault = {EventKind::inside, {id}, fault->at, fault->amount};
            }
        }
    }

    static bool is_whole(const Bounds& box) {
        const auto whole = [](Vec2 v) { return v.x == std::round(v.x) && v.y == std::round(v.y); };
        return whole(box.min) && whole(box.max);
    }

    /// The solids that have stood still, and with `may_stop` all else that could stop a mover.
    void gather(std::vector<BodyId>& ids, std::vector<Shape>& solids, std::vector<Shape>* may_stop) const {
        for (const BodyId id : near_) {
            const ReplayBody& body = bodies_[id];
            if (body.is_solid() && !body.is_restless(step_.frame)) {
                ids.push_back(id);
                solids.push_back(body.shape);
            } else if (may_stop != nullptr && body.role.value_or(Role::solid) <= Role::hazard) {
                // Movers that pass through each other do not stop each other.
                if (body.is_mover && box_overlap(mover_.box, body.box) > 1 && !body.role) continue;
                may_stop->push_back(body.shape);
                if (body.is_restless(step_.frame) && body.before) may_stop->push_back(*body.before);
            }
        }
    }

    [[nodiscard]] std::optional<MoveFault> tunnel_through(std::span<const Shape> solids, Vec2 drift) const {
        std::optional<MoveFault> fault =
            fault_in_move(translated(start(), drift), step_.wanted - drift, made_ - drift, solids);
        return fault && fault->kind == MoveFault::Kind::tunnels ? fault : std::nullopt;
    }

    /// A drop from a stand on a one-way platform is the player's choice, so only a fall from above counts.
    [[nodiscard]] bool fell_past(const ReplayBody& platform) const {
        const double down = step_.down;
        const double give = step_.in_whole_pixels ? 1 + tolerance_ : tolerance_;
        return down * (side_of(platform.box, Axis::y, -down) - side_of(start_box_, Axis::y, down)) > give &&
               down * (side_of(mover_.box, Axis::y, -down) - side_of(platform.box, Axis::y, down)) >= 0;
    }

    void find_tunnelling() {
        if (dot(made_, step_.wanted) <= 0) return;
        std::vector<BodyId> ids;
        std::vector<Shape> solids;
        gather(ids, solids, nullptr);
        if (const auto fault = tunnel_through(solids, {}); fault && fault->solid) {
            verdict_.fault = {EventKind::tunnelled, {ids[*fault->solid]}, fault->at};
            return;
        }
        for (const BodyId id : near_) {
            const ReplayBody& body = bodies_[id];
            const bool is_restless = body.is_restless(step_.frame);
            const bool is_candidate = body.role == Role::one_way ? body.is_present && fell_past(body)
                                                                 : body.is_solid() && is_restless;
            if (!is_candidate || (is_restless && !body.before)) continue;
            // Through it as it stands now, and also as seen from it while it moved.
            const Vec2 drift = is_restless ? body.box.min - bounds(*body.before).min : Vec2{};
            if (collides(start(), body.shape) || collides(translated(start(), drift), body.shape)) continue;
            if (const auto fault = tunnel_through({&body.shape, 1}, {});
                fault && tunnel_through({&body.shape, 1}, drift))
                verdict_.fault = {EventKind::tunnelled, {id}, fault->at};
        }
    }

    /// Put back against the side of the very solid that it was running along, however far that is.
    void find_throw_back() {
        for (const Axis axis : {Axis::x, Axis::y}) {
            const Axis across = other(axis);
            const double sign = along(step_.wanted, axis) < 0 ? -1 : 1;
            if (sign * along(step_.wanted, axis) <= tolerance_ ||
                sign * along(made_, axis) >= -2 * tolerance_ ||
                std::abs(along(made_, across)) > std::abs(along(step_.wanted, across)) + tolerance_)
                continue;
            for (const BodyId id : near_) {
                const ReplayBody& body = bodies_[id];
                const double edge = side_of(body.box, axis, -sign);
                if (!body.is_solid() || !std::holds_alternative<Rect>(body.shape) ||
                    std::abs(box_overlap(start_box_, body.box, across)) > tolerance_ ||
                    box_overlap(start_box_, body.box, axis) <= tolerance_ ||
                    std::abs(side_of(mover_.box, axis, sign) - edge) > tolerance_)
                    continue;
                Vec2 at;
                along(at, axis) = edge;
                along(at, across) = side_of(body.box, across, along(start_box_.min - body.box.min, across));
                verdict_.fault = {EventKind::snagged, {id}, at, 0, axis, true};
                return;
            }
        }
    }

    /// False for the usual frame, in which it got its move or ended flat against a box.
    [[nodiscard]] bool has_unexplained_loss() const {
        const auto loses_along = [&](Axis axis) {
            const double sign = along(step_.wanted, axis) < 0 ? -1 : 1;
            if (sign * along(step_.wanted - made_, axis) <= allowed_skin) return false;
            return std::ranges::none_of(near_, [&](BodyId id) {
                const ReplayBody& body = bodies_[id];
                return body.is_solid() && std::holds_alternative<Rect>(body.shape) &&
                       std::abs(side_of(body.box, axis, -sign) - side_of(mover_.box, axis, sign)) <=
                           tolerance_ &&
                       box_overlap(mover_.box, body.box, other(axis)) > tolerance_;
            });
        };
        return loses_along(Axis::x) || loses_along(Axis::y);
    }

    /// Games keep their movers on the screen, or in the level, without a solid.
    [[nodiscard]] bool is_at_level_edge(Axis axis, double sign) const {
        const double reach = side_of(mover_.box, axis, sign) + along(step_.wanted, axis);
        return !bodies_.extent() || sign * (reach - side_of(*bodies_.extent(), axis, sign)) >= -tolerance_;
    }

    void find_snag() {
        std::vector<BodyId> ids;
        std::vector<Shape> solids;
        std::vector<Shape> may_stop;
        gather(ids, solids, &may_stop);
        const std::optional<MoveFault> fault =
            fault_in_move(start(), step_.wanted, made_, solids, may_stop, step_.in_whole_pixels);
        if (!fault || fault->kind != MoveFault::Kind::snags) return;
        const Axis axis = fault->is_along_y ? Axis::y : Axis::x;
        const double sign = along(step_.wanted, axis) < 0 ? -1 : 1;
        const bool is_at_seam = fault->neighbour && std::abs(along(fault->at, axis) -
                                                             side_of(mover_.box, axis, sign)) <= tolerance_;
        // Friction, water and wind also take a share of a move.
        if (!is_at_seam && std::abs(along(made_, axis)) > tolerance_) {
            if (length(made_) + 1 < length(step_.wanted) / 4) verdict_.excuse = Excuse::slowed;
            return;
        }
        if (!fault->solid || (!is_at_seam && is_at_level_edge(axis, sign))) {
            verdict_.excuse = Excuse::unseen_wall;
            return;
        }
        verdict_.fault = {EventKind::snagged, {ids[*fault->solid]}, fault->at, 0, axis, is_at_seam};
        if (fault->neighbour) verdict_.fault->solids.push_back(ids[*fault->neighbour]);
    }

    const ReplayBodies& bodies_;
    const MoverStep& step_;
    std::span<const BodyId> near_;
    const ReplayBody& mover_;
    Vec2 made_;
    Bounds start_box_;
    double tolerance_;
    StepVerdict verdict_;
    /// It ended in a solid, be that a fault or not.
    bool is_sunk_ = false;
};

}  // namespace

double StepJudge::tolerance_at(const Bounds& box) {
    return allowed_skin * 1.01 + 0x1p-22 * std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
}

StepVerdict StepJudge::judge(const ReplayBodies& bodies, const MoverStep& step) {
    const Bounds& box = bodies[step.mover].box;
    const Vec2 made = step.made.value_or(Vec2{});
    const double tolerance = tolerance_at(box);
    // Pushed out on the far side of a solid, a mover goes less than twice as far as it wanted.
    const bool is_teleport = std::sqrt(dot(made, made)) > 2 * std::sqrt(dot(step.wanted, step.wanted)) +
                                                              tolerance + (step.in_whole_pixels ? 1.5 : 0);
    const Bounds start = shifted(box, made * -1);
    const Rect start_rect{start.min.x, start.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    const Bounds region =
        is_teleport ? box : surroundings_of_move(start_rect, step.made ? step.wanted : Vec2{}, made);
    const Vec2 margin{2 * tolerance, 2 * tolerance};
    if (!bodies.find({region.min - margin, region.max + margin}, most_bodies_near, near_))
        return {.excuse = Excuse::crowd};
    std::erase(near_, step.mover);
    std::sort(near_.begin(), near_.end());
    return StepInHand(bodies, step, near_).judge(is_teleport);
}

std::optional<BodyId> StepJudge::solid_beside(const ReplayBodies& bodies, const MoverStep& step, Axis axis,
                                              double reach) {
    const Bounds& box = bodies[step.mover].box;
    const double tolerance = tolerance_at(box);
    bodies.find(inflated(box, reach + tolerance), most_bodies_near, near_);
    std::erase_if(near_, [&](BodyId id) {
        return id == step.mover || !bodies[id].is_present ||
               !blocks(bodies[id].role.value_or(Role::trigger)) ||
               box_overlap(box, bodies[id].box, other(axis)) <= tolerance;
    });
    if (near_.empty()) return std::nullopt;
    return std::ranges::min(
        near_, {}, [&](BodyId id) { return std::pair(-box_overlap(box, bodies[id].box, axis), id); });
}

}  // namespace graze
