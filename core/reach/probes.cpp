#include "reach/probes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/diagnostic.hpp"

namespace graze {
namespace {

/// From one ledge. Real games stay below a hundredth of this.
constexpr std::size_t most_probe_steps = 16'000'000;

void keep_easier(ReachProbe& kept, const ReachProbe& other) {
    if (other.awkwardness < kept.awkwardness) kept = other;
}

}  // namespace

ProbeLog::ProbeLog(const LedgeQuestion& question)
    : question_(question), inside_(question.terrain.grown(question.extent)) {
    traces_.reserve(4096);
    outlook_.region = question.ledge.box();
}

ReachProbe ProbeLog::start(const PlayerState& state, std::uint16_t awkwardness) {
    const auto index = static_cast<std::uint32_t>(traces_.size());
    traces_.push_back({index, {state.at.x}});
    return {state, state.at.y, index, awkwardness};
}

bool ProbeLog::has_left(const ReachProbe& before, const ReachProbe& probe) {
    const bool is_top_down = question_.motion.physics().top_down;
    const auto is_past_side = [&](Vec2 feet) {
        return feet.x <= inside_.min.x || feet.x >= inside_.max.x ||
               (is_top_down && (feet.y <= inside_.min.y || feet.y >= inside_.max.y));
    };
    const Vec2 at = probe.state.at;
    if (!is_past_side(at)) {
        if (at.y >= inside_.max.y && !outlook_.pit) outlook_.pit = at;
        return at.y >= inside_.max.y;
    }
    const Vec2 size = question_.terrain.body_size();
    const Vec2 last = before.state.at;
    // Neither a fall that is already out of the bottom nor leaving by the exit is a leak.
    if (!is_past_side(last) && (is_top_down || last.y <= inside_.max.y - size.y) &&
        !is_in(question_.terrain, Role::trigger, last))
        keep_easier(
            leaks_.try_emplace({std::floor(at.x / size.x), std::floor(at.y / size.y)}, probe).first->second,
            probe);
    // A jump may swing out around the level's last shape, and come back.
    return is_top_down || at.y >= inside_.max.y || at.x < inside_.min.x - size.x ||
           at.x > inside_.max.x + size.x;
}

std::optional<ReachProbe> ProbeLog::advance(const ReachProbe& probe, const PlayerInput& input) {
    ReachProbe next = probe;
    next.state = step(question_.motion, question_.terrain, probe.state, input, &touched_);
    next.last_y = probe.state.at.y;
    const Vec2 at = next.state.at;
    Bounds& region = outlook_.region;
    region = {{std::min(region.min.x, at.x), std::min(region.min.y, at.y)},
              {std::max(region.max.x, at.x), std::max(region.max.y, at.y)}};
    if (next.state.is_hurt) {
        touched_.clear();
        return std::nullopt;
    }
    if (const Trace& last = traces_[probe.trace]; last.parent != probe.trace && last.input.x != input.x)
        ++next.awkwardness;
    if (traces_.size() >= most_probe_steps)
        throw Failure(
            {{},
             0,
             0,
             "the player flies too far for its size to be searched: check the units of its numbers"});
    next.trace = static_cast<std::uint32_t>(traces_.size());
    traces_.push_back({probe.trace, input});
    for (const ShapeId id : touched_) keep_easier(touches_.try_emplace(id, next).first->second, next);
    touched_.clear();
    if (const std::optional<Vec2>& aim = question_.aim;
        aim && (!nearest_ || length(at - *aim) < length(nearest_->state.at - *aim)))
        nearest_ = next;
    if (has_left(probe, next)) return std::nullopt;
    return next;
}

std::optional<ReachProbe> ProbeLog::go_to(ReachProbe probe, Axis axis, double goal, ReachProbe* before_end) {
    const PlayerMotion& motion = question_.motion;
    // Enough to speed up, to brake, and to slide along a wall on the way.
    const double strides = std::abs(goal - along(probe.state.at, axis)) / motion.stride();
    const auto most_frames = static_cast<std::uint64_t>(
        8 + 8 * strides + 2 * std::min(motion.physics().run / motion.ground_gain(), 1e4));
    for (std::uint64_t frame = 0; frame < most_frames; ++frame) {
        const std::optional<PlayerInput> input = steer_to(motion, probe.state, axis, goal);
        if (!input) break;
        if (before_end != nullptr) *before_end = probe;
        const std::optional<ReachProbe> next = advance(probe, *input);
        if (!next || next->state.footing == Footing::air) return next;
        // Along a slant it goes where no ledge or flight does.
        if (along(next->state.at - probe.state.at, other(axis)) != 0)
            note_pass({next->state.at, next->state.at});
        const bool is_stopped = next->state.at == probe.state.at && is_at_rest(motion, next->state);
        probe = *next;
        if (is_stopped) break;
    }
    return probe;
}

void ProbeLog::note_exit(const Ledge& identity, const Ledge& to, const ReachProbe& probe) {
    ReachProbe rated = probe;
    // A landing by the toes is a poor thing to show, if there is a better one.
    const double x = probe.state.at.x;
    if (std::min(x - to.left, to.right - x) < question_.terrain.body_size().x / 2) rated.awkwardness += 2;
    const auto known = std::find_if(arrivals_.rbegin(), arrivals_.rend(),
                                    [&](const Arrival& each) { return each.identity == identity; });
    if (known == arrivals_.rend()) return arrivals_.push_back({identity, to, rated});
    if (rated.awkwardness < known->probe.awkwardness) *known = {identity, to, rated};
}

const Ledge* ProbeLog::known_ledge(const PlayerState& state) const {
    const auto known = std::find_if(arrivals_.rbegin(), arrivals_.rend(), [&](const Arrival& each) {
        return !each.to.is_loose && each.to.holds(state);
    });
    return known != arrivals_.rend() ? &known->to : nullptr;
}

Manoeuvre ProbeLog::manoeuvre_of(const ReachProbe& probe) const {
    Manoeuvre made{.end = probe.state.at, .awkwardness = probe.awkwardness};
    std::uint32_t index = probe.trace;
    for (; traces_[index].parent != index; index = traces_[index].parent)
        append(made.inputs, {traces_[index].input});
    std::reverse(made.inputs.begin(), made.inputs.end());
    made.from = traces_[index].input.x;
    return made;
}

LedgeOutlook ProbeLog::finish(const std::optional<Bounds>& looked_at) {
    for (const Arrival& each : arrivals_) {
        if (each.to != question_.ledge) outlook_.exits.push_back({each.to, manoeuvre_of(each.probe)});
    }
    for (const auto& [id, probe] : touches_) outlook_.touches.push_back({id, manoeuvre_of(probe)});
    for (const auto& [cell, probe] : leaks_) outlook_.leaks.push_back(manoeuvre_of(probe));
    if (nearest_) outlook_.best_try = manoeuvre_of(*nearest_);
    outlook_.passes.shrink_to_fit();

    // A step feels a little way beyond where it ends: up a step, down a slope, and for more ladder.
    const PlayerMotion& motion = question_.motion;
    const double feel = motion.stride() * (2 + motion.steepest_rise()) + motion.physics().step_height +
                        2 * question_.terrain.body_size().y;
    outlook_.region = inflated(united(outlook_.region, looked_at.value_or(outlook_.region)), feel);
    return std::move(outlook_);
}

}  // namespace graze
