#include "recording/event_finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr std::size_t frames_to_prove_snag = 3;

std::size_t slot(ReplayEvent::Kind kind) { return static_cast<std::size_t>(kind); }
std::size_t slot(Axis axis) { return static_cast<std::size_t>(axis); }
auto order_of(const ReplayEvent& event) { return std::tuple(event.frame, event.bodies.front(), event.kind); }

Vec2 only_along(Vec2 move, Axis axis) {
    along(move, other(axis)) = 0;
    return move;
}

bool is_whole_number(double value) { return std::abs(value - std::round(value)) < 1e-3; }

/// The move that takes `before` to `now`; empty if no move does.
std::optional<Vec2> move_between(const Shape& before, const Shape& now, double tolerance) {
    if (before.index() != now.index()) return std::nullopt;
    const auto* old_rect = std::get_if<Rect>(&before);
    if (const auto* rect = std::get_if<Rect>(&now);
        rect != nullptr && rect->w == old_rect->w && rect->h == old_rect->h)
        return Vec2{rect->x - old_rect->x, rect->y - old_rect->y};
    const Vec2 move = position(now) - position(before);
    const Bounds old_box = bounds(before);
    const Bounds box = bounds(now);
    const auto is_moved = [&](Vec2 from, Vec2 to) {
        return std::abs(to.x - from.x - move.x) <= tolerance && std::abs(to.y - from.y - move.y) <= tolerance;
    };
    const bool is_rigid =
        is_moved(old_box.min, box.min) && is_moved(old_box.max, box.max) &&
        (is_classic(now) || std::ranges::equal(points_of(before), points_of(now), is_moved));
    return is_rigid ? std::optional(move) : std::nullopt;
}

void tally(ReplayCoverage::Tally& into, BodyId body, std::size_t frame) {
    if (into.count++ > 0) return;
    into.body = body;
    into.frame = frame;
}

/// Whether this one frame is enough. A ball that bounces also loses a move once, as does a mover in whole
/// pixels that turns round, and one that wades may end a frame at a seam by chance.
bool proves_snag(const MoverStep& step, const StepVerdict::Fault& fault, Vec2 last_wanted, Vec2 last_made) {
    const Axis across = other(fault.axis);
    const double wanted = along(step.wanted, fault.axis);
    const double made = along(step.made.value_or(Vec2{}), fault.axis);
    const bool is_by_seam = fault.is_at_seam || fault.solids.size() > 1;
    const bool was_sliding =
        along(step.wanted, across) == 0 || std::abs(along(last_made, across)) <= allowed_skin;
    const bool may_be_fraction =
        step.in_whole_pixels && !is_whole_number(wanted) && std::abs(wanted - made) < 2;
    const double last_loss = std::abs(along(last_wanted - last_made, fault.axis));
    const bool was_slowed =
        std::abs(made) > allowed_skin && along(last_made, fault.axis) * made > 0 && last_loss > allowed_skin;
    return is_by_seam && was_sliding && !may_be_fraction && !was_slowed;
}

bool is_judged(const ReplayBody& body) {
    return body.is_present && body.is_mover && body.role != Role::trigger && body.role != Role::one_way;
}

}  // namespace

void EventFinder::add(const FrameLine& line, const Recording::Named& named, std::size_t frame) {
    if (line.y_up) down_ = *line.y_up ? -1 : 1;
    ++lines_;
    bodies_.begin_frame(frame);
    for (std::size_t index = 0; index < named.gone.size(); ++index)
        bodies_.remove(named.gone[index], line.gone[index], frame);

    std::vector<Arrival> arrivals;
    std::vector<BodyId> changed_solids;
    for (std::size_t index = 0; index < named.shapes.size(); ++index) {
        const LoggedShape& logged = line.shapes[index];
        const BodyId id = bodies_.id_of(named.shapes[index]);
        const bool was_present = id < bodies_.size() && bodies_[id].is_present;
        const bool has_changed = bodies_.put(named.shapes[index], logged, frame);
        if (id >= named_in_.size()) named_in_.resize(bodies_.size());
        named_in_[id] = lines_;
        if (logged.move) arrivals.push_back({id, *logged.move, was_present, has_changed});
        if (has_changed && bodies_[id].is_solid() && !states_.empty()) changed_solids.push_back(id);
        if (const auto known = logged.move ? states_.end() : states_.find(id); known != states_.end())
            known->second = {.gaps = gaps_, .in_whole_pixels = known->second.in_whole_pixels};
    }
    for (const Arrival& arrival : arrivals) judge_arrival(arrival, frame);
    judge_sleepers(changed_solids, frame);
}

EventFinder::MoverState& EventFinder::state_of(BodyId id) {
    MoverState& state = states_[id];
    coverage_.movers = states_.size();
    return state;
}

void EventFinder::judge_arrival(const Arrival& arrival, std::size_t frame) {
    const ReplayBody& body = bodies_[arrival.id];
    if (!is_judged(body)) {
        if (body.is_present) tally(coverage_.unjudged, arrival.id, frame);
        return;
    }
    MoverState& state = state_of(arrival.id);
    if (!arrival.was_present) state = {.in_whole_pixels = state.in_whole_pixels};
    // In a frame that leaves it out, it wants no move.
    if (std::exchange(state.last_frame, frame) + 1 < frame) {
        state.open[slot(ReplayEvent::Kind::tunnelled)] = state.open[slot(ReplayEvent::Kind::snagged)] = {};
        state.doubtful.reset();
    }
    MoverStep step{arrival.id, frame, arrival.wanted, {}, false, down_};
    if (std::exchange(state.gaps, gaps_) == gaps_ && arrival.was_present) {
        step.made = arrival.has_changed && body.before
                        ? move_between(*body.before, body.shape, StepJudge::tolerance_at(body.box) / 4)
                        : Vec2{};
        if (!step.made) tally(coverage_.reshaped, arrival.id, frame);
    }
    const Vec2 made = step.made.value_or(Vec2{});
    const Vec2 place = position(body.shape);
    const Vec2 size = body.box.max - body.box.min;
    // A shape about one unit large is measured in metres or in tiles.
    state.in_whole_pixels = state.in_whole_pixels && is_whole_number(made.x) && is_whole_number(made.y) &&
                            std::max(size.x, size.y) >= 3 && is_whole_number(2 * place.x) &&
                            is_whole_number(2 * place.y);
    step.in_whole_pixels = state.in_whole_pixels;

    StepVerdict verdict = judge_.judge(bodies_, step);
    const std::size_t age = judge_stall(step, state, verdict);
    ++coverage_.moves;
    coverage_.has_met_solids = coverage_.has_met_solids || verdict.is_near_solid ||
                               (bodies_.extent() && boxes_meet(*bodies_.extent(), body.box));
    if (verdict.excuse != StepVerdict::Excuse::none)
        tally(coverage_.excused.at(static_cast<std::size_t>(verdict.excuse)), arrival.id, frame);
    note_verdict(step, state, verdict, age);
    watch_jitter(step, state, verdict);
    state.last_wanted = step.wanted;
    state.last_made = made;
}

void EventFinder::judge_sleepers(const std::vector<BodyId>& changed, std::size_t frame) {
    constexpr std::size_t most_near = 4000;
    std::vector<BodyId> near;
    for (const BodyId solid : changed) {
        const ReplayBody& body = bodies_[solid];
        bodies_.find(body.reach, most_near, near);
        for (const BodyId id : near) {
            if (!is_judged(bodies_[id]) || std::exchange(named_in_[id], lines_) == lines_) continue;
            const MoverStep step{id, frame, {}, {}, false, down_};
            note_verdict(step, state_of(id), judge_.judge(bodies_, step), 0);
        }
    }
}

std::size_t EventFinder::judge_stall(const MoverStep& step, MoverState& state, StepVerdict& verdict) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        const double wanted = along(step.wanted, axis);
        std::size_t& frames = state.stalled.at(slot(axis));
        const bool stalls = step.in_whole_pixels && step.made && along(*step.made, axis) == 0 &&
                            wanted != 0 && std::abs(wanted) < 1;
        frames = !stalls ? 0 : wanted == along(state.last_wanted, axis) ? frames + 1 : 1;
        // No kept fraction comes to two pixels.
        if (verdict.fault || static_cast<double>(frames) * std::abs(wanted) < 2) continue;
        MoverStep whole = step;
        along(whole.wanted, axis) = std::copysign(1.0, wanted);
        const StepVerdict again = judge_.judge(bodies_, whole);
        if (!again.fault || again.fault->axis != axis) continue;
        verdict = again;
        return std::min(frames - 1, step.frame);
    }
    return 0;
}

ReplayEvent EventFinder::event_for(const MoverStep& step, const StepVerdict::Fault& fault) const {
    ReplayEvent event{fault.kind, step.frame, step.frame, {step.mover}, fault.at};
    event.bodies.insert(event.bodies.end(), fault.solids.begin(), fault.solids.end());
    const auto called = [&](std::size_t index) { return in_quotes(bodies_[event.bodies[index]].name); };
    const Vec2 made = step.made.value_or(Vec2{});
    if (fault.kind == ReplayEvent::Kind::tunnelled) {
        event.what = fmt::format("{} went {} in one frame, right through {}", called(0),
                                 move_in_words(made, down_), called(1));
    } else if (fault.kind == ReplayEvent::Kind::inside) {
        event.what = fmt::format("{} ended {} deep in {}", called(0), short_text(fault.amount, 4), called(1));
        if (step.made && step.wanted != Vec2{})
            event.what += ", after wanting " + move_in_words(step.wanted, down_);
    } else {
        const double got = along(made, fault.axis) * (along(step.wanted, fault.axis) < 0 ? -1 : 1);
        const double tolerance = StepJudge::tolerance_at(bodies_[step.mover].box);
        event.what = fmt::format(
            "{} wanted {} and {}, {}", called(0), move_in_words(only_along(step.wanted, fault.axis), down_),
            got < -tolerance  ? "was thrown back by " + short_text(-got, 4)
            : got > tolerance ? "was stopped after " + short_text(got, 4)
                              : "got 0",
            fault.solids.size() > 1 ? fmt::format("at the seam between {} and {}", called(2), called(1))
            : fault.is_at_seam      ? "to the edge of " + called(1)
                                    : "with nothing in its way along " + called(1));
    }
    return event;
}

void EventFinder::note_verdict(const MoverStep& step, MoverState& state, const StepVerdict& verdict,
                               std::size_t age) {
    const bool is_jittering = state.open[slot(ReplayEvent::Kind::jitter)].has_value();
    for (const auto kind :
         {ReplayEvent::Kind::tunnelled, ReplayEvent::Kind::inside, ReplayEvent::Kind::snagged}) {
        // A fault that comes and goes with each shake is one run. One that could not be judged may go on.
        const bool is_unknown = kind == ReplayEvent::Kind::snagged &&
                                (!step.made || (verdict.may_be_pushed && *step.made == Vec2{}));
        if (!is_jittering && !is_unknown && (!verdict.fault || verdict.fault->kind != kind))
            state.open.at(slot(kind)).reset();
    }
    std::optional<ReplayEvent> doubtful = std::exchange(state.doubtful, {});
    if (!verdict.fault) return;
    const StepVerdict::Fault& fault = *verdict.fault;
    if (state.open.at(slot(fault.kind)))
        return continue_or_open(state, {fault.kind, step.frame, step.frame, {step.mover}});

    ReplayEvent event = event_for(step, fault);
    event.frame -= age;
    if (fault.kind != ReplayEvent::Kind::snagged) return continue_or_open(state, std::move(event));
    if (doubtful) {
        event = std::move(*doubtful);
        event.last_frame = step.frame;
    }
    if (proves_snag(step, fault, state.last_wanted, state.last_made) ||
        event.last_frame - event.frame + 1 >= frames_to_prove_snag) {
        continue_or_open(state, std::move(event));
    } else {
        state.doubtful = std::move(event);
    }
}

void EventFinder::watch_jitter(const MoverStep& step, MoverState& state, const StepVerdict& verdict) {
    const ReplayBody& body = bodies_[step.mover];
    // Engines that keep a margin off each surface tremble within it, too little for anyone to see.
    const Vec2 size = body.box.max - body.box.min;
    const double unseen = std::max(StepJudge::tolerance_at(body.box), std::max(size.x, size.y) / 100);
    const bool is_own_doing =
        step.made && !verdict.may_be_pushed && verdict.excuse != StepVerdict::Excuse::teleport;
    for (const Axis axis : {Axis::x, Axis::y}) {
        JitterWatch& watch = state.jitter.at(slot(axis));
        if (!is_own_doing) watch.reset();
        if (!is_own_doing ||
            !watch.step(step.frame, along(step.wanted, axis), along(*step.made, axis), unseen))
            continue;
        ReplayEvent event{
            ReplayEvent::Kind::jitter, watch.first_frame(), step.frame, {step.mover}, centre_of(body.box)};
        if (!state.open[slot(event.kind)]) {
            const double wanted = along(step.wanted, axis);
            event.what = fmt::format(
                "{} shakes {} by {}, while it wants {}", in_quotes(body.name),
                axis == Axis::x ? "from side to side" : "up and down", short_text(watch.swing(), 4),
                wanted == 0 ? "no such move" : "only " + move_in_words(only_along(step.wanted, axis), down_));
            if (const std::optional<BodyId> solid =
                    judge_.solid_beside(bodies_, step, axis, watch.swing() + unseen)) {
                event.bodies.push_back(*solid);
                event.what += ", against " + in_quotes(bodies_[*solid].name);
            }
            join_since(state, step.mover, event.frame);
        }
        continue_or_open(state, std::move(event));
    }
    if (!state.jitter[0].is_jittering(step.frame) && !state.jitter[1].is_jittering(step.frame))
        state.open[slot(ReplayEvent::Kind::jitter)].reset();
}

void EventFinder::continue_or_open(MoverState& state, ReplayEvent event) {
    std::optional<std::size_t>& open = state.open.at(slot(event.kind));
    event.frame = open.value_or(event.frame);
    open = event.frame;
    const auto place = std::ranges::lower_bound(events_, order_of(event), {}, order_of);
    if (place != events_.end() && order_of(*place) == order_of(event)) {
        place->last_frame = event.last_frame;
    } else if (events_.size() >= max_replay_events) {
        coverage_.has_too_many_events = true;
    } else if (!event.what.empty()) {
        events_.insert(place, std::move(event));
    }
}

void EventFinder::join_since(MoverState& state, BodyId mover, std::size_t frame) {
    const std::size_t since = frame - std::min(frame, JitterWatch::most_frames_between_turns);
    std::array<ReplayEvent*, ReplayEvent::kinds> first{};
    const auto start = std::ranges::lower_bound(events_, since, {}, &ReplayEvent::frame);
    for (auto event = start; event != events_.end(); ++event) {
        if (event->bodies.front() != mover || event->kind == ReplayEvent::Kind::jitter) continue;
        ReplayEvent*& kept = first.at(slot(event->kind));
        if (kept == nullptr) kept = &*event;
        kept->last_frame = event->last_frame;
        state.open.at(slot(event->kind)) = kept->frame;
        if (kept != &*event) event->what.clear();
    }
    events_.erase(
        std::remove_if(start, events_.end(), [](const ReplayEvent& event) { return event.what.empty(); }),
        events_.end());
}

}  // namespace graze
