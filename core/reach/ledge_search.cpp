#include "reach/ledge_search.hpp"

#include <algorithm>
#include <cmath>

#include "reach/flight.hpp"

namespace graze {
namespace {

/// For a take-off by the toes, which is shown only if nothing else works.
constexpr std::uint16_t awkwardness_of_a_brink = 3;
constexpr int most_rebounds = 2;
constexpr int longest_run_up = 240;

/// Sends probes off one ledge, and finds the ledge of each that comes to rest.
class LedgeSearch {
public:
    explicit LedgeSearch(const LedgeQuestion& question)
        : question_(question),
          motion_(question.motion),
          ledge_(question.ledge),
          finder_(motion_, question.terrain, question.extent),
          log_(question),
          flight_(question, finder_, log_, [this](const ReachProbe& probe) { arrive(probe); }) {
        if (!motion_.has_momentum()) return;
        PlayerState runner{.footing = Footing::ground};
        for (int frame = 0; frame < longest_run_up && runner.velocity.x < motion_.physics().run; ++frame) {
            const Intent intent = motion_.wanted_move(runner, {1});
            runner = motion_.after_move(intent, Moved{.by = {intent.move.x, 0}, .met_floor = true});
            run_ups_.push_back(runner.at.x);
        }
    }

    LedgeOutlook run() {
        log_.note_pass(ledge_.box());
        if (ledge_.footing == Footing::air)
            flight_.add(log_.start(player_at(motion_, question_.terrain, ledge_.box().min), 0));
        for (const double x : places_to_leave_from()) {
            const bool is_near_end = std::min(x - ledge_.left, ledge_.right - x) < finder_.spacing() / 2;
            const PlayerState rest{.at = {x, ledge_.y},
                                   .footing = ledge_.footing,
                                   .is_at_ladder = is_in(question_.terrain, Role::ladder, {x, ledge_.y})};
            leave_from(log_.start(rest, is_near_end ? awkwardness_of_a_brink : 0));
            for (const double way : {-1.0, 1.0}) {
                if (x == (way < 0 ? ledge_.left : ledge_.right)) walk_off(log_.start(rest, 0), way);
            }
        }
        flight_.run();
        return log_.finish(finder_.looked_at());
    }

private:
    std::vector<double> places_to_leave_from() {
        if (ledge_.footing == Footing::air) return {};
        if (question_.only_from) return {*question_.only_from};
        std::vector<double> places;
        // With momentum it cannot line up in the air, so it starts under each edge that a jump gets to.
        const double height =
            question_.terrain.body_size().y + (motion_.has_momentum() ? motion_.jump_height() : 0);
        finder_.find_lanes({{ledge_.left, ledge_.y - height}, {ledge_.right, ledge_.y + height}}, true,
                           places);
        if (places.empty() || places.front() != ledge_.left) places.insert(places.begin(), ledge_.left);
        if (places.back() != ledge_.right) places.push_back(ledge_.right);
        return places;
    }

    void leave_from(const ReachProbe& rest) {
        // Standing still touches what is here.
        if (!log_.advance(rest, {})) return;
        const bool is_top_down = motion_.physics().top_down;
        for (const double way : {-1.0, 1.0}) {
            if (is_top_down || rest.state.is_at_ladder)
                flight_.add(log_.go_to(rest, Axis::y, finder_.rung_past(rest.state.at, way)));
            if (!run_ups_.empty() && ledge_.footing == Footing::ground) run_up_to(rest, way);
        }
        if (!is_top_down) jump_from(rest);
    }

    void jump_from(const ReachProbe& probe) {
        if (motion_.launch_speed() == 0) return;
        for (const double tilt : {-1.0, 0.0, 1.0}) flight_.add(log_.advance(probe, {tilt, 0, true}));
    }

    /// Backs away, and comes by the same place at speed.
    void run_up_to(const ReachProbe& rest, double way) {
        const double x = rest.state.at.x;
        const std::optional<Ledge> flat = finder_.ledge_within(rest.state, run_ups_.back());
        const double room = !flat ? run_ups_.back() : way > 0 ? x - flat->left : flat->right - x;
        const auto frames = std::upper_bound(run_ups_.begin(), run_ups_.end(), room) - run_ups_.begin();
        if (frames == 0) return;
        std::optional<ReachProbe> runner = log_.go_to(rest, Axis::x, x - way * run_ups_[frames - 1]);
        for (int frame = 0; frame < frames && runner; ++frame) runner = log_.advance(*runner, {way});
        if (!runner || runner->state.footing != Footing::ground) return;
        if (motion_.launch_speed() > 0) flight_.add(log_.advance(*runner, {way, 0, true}));
        if (x == (way < 0 ? ledge_.left : ledge_.right)) flight_.add(log_.advance(*runner, {way}));
    }

    void walk_off(const ReachProbe& rest, double way) {
        const double x = rest.state.at.x;
        // The least step finds a hole that a whole one would cross.
        flight_.add(log_.go_to(rest, Axis::x, x + way * grain));
        flight_.add(log_.advance(rest, {way}));
        if (ledge_.footing != Footing::ground || !question_.terrain.has_slopes()) return;
        const double lane = finder_.grid_lane_past(x, way);
        ReachProbe last = rest;
        const std::optional<ReachProbe> end = log_.go_to(rest, Axis::x, lane, &last);
        flight_.add(end);
        // A slope that ends between two lanes has its best take-off there.
        const bool got_there = end && end->state.footing == Footing::ground && end->state.at.x == lane;
        if (!got_there && last.state.at != rest.state.at) jump_from(last);
    }

    /// Empty if it skids off, or into a hazard.
    std::optional<ReachProbe> brake(ReachProbe probe) {
        while (!is_at_rest(motion_, probe.state)) {
            std::optional<ReachProbe> next = log_.advance(probe, {});
            if (next && next->state.footing == Footing::air) {
                next->is_rough = true;
                flight_.add(next);
                return std::nullopt;
            }
            if (!next) return std::nullopt;
            probe = *next;
        }
        return probe;
    }

    /// On a ledge too short for a run-up, the way on may be to keep going.
    void rebound(ReachProbe landed) {
        const double speed = landed.state.velocity.x;
        if (landed.rebounds == most_rebounds || std::abs(speed) < motion_.physics().run / 2) return;
        const std::optional<Ledge> flat = finder_.ledge_within(landed.state, run_ups_.back());
        if (!flat || flat->right - flat->left >= run_ups_.back()) return;
        ++landed.rebounds;
        landed.is_rough = true;
        const double way = std::copysign(1.0, speed);
        const double brink = way > 0 ? flat->right : flat->left;
        std::optional<ReachProbe> runner = landed;
        while (runner && runner->state.footing == Footing::ground && runner->state.velocity.x != 0 &&
               (runner->state.holds_jump || (brink - runner->state.at.x) * way > motion_.stride()))
            runner = log_.advance(*runner, {way});
        if (runner) flight_.add(log_.advance(*runner, {way, 0, true}));
    }

    /// Whether it is on a ledge of its own, which it then notes.
    bool note_if_settled(const ReachProbe& probe) {
        const PlayerState& state = probe.state;
        if (!is_at_rest(motion_, state)) return false;
        std::optional<Ledge> ledge;
        if (const Ledge* known = log_.known_ledge(state)) {
            ledge = *known;
        } else if (state.footing == Footing::ground || finder_.is_on_rung(state.at)) {
            ledge = finder_.ledge_at(state);
        }
        if (!ledge && state.footing == Footing::ground && finder_.is_grid_lane(state.at.x))
            ledge = Ledge{state.at.y, state.at.x, state.at.x};
        if (ledge) log_.note_exit(*ledge, *ledge, probe);
        return ledge.has_value();
    }

    void arrive(const ReachProbe& landed) {
        if (!run_ups_.empty() && landed.state.footing == Footing::ground) rebound(landed);
        const std::optional<ReachProbe> rest = brake(landed);
        if (!rest || note_if_settled(*rest)) return;
        // Between two lanes of a slope or two rungs, it goes on to those.
        const Vec2 at = rest->state.at;
        bool has_settled = false;
        for (const double way : {-1.0, 1.0}) {
            const std::optional<ReachProbe> moved =
                rest->state.footing == Footing::ground
                    ? log_.go_to(*rest, Axis::x, finder_.grid_lane_past(at.x, way))
                    : log_.go_to(*rest, Axis::y, finder_.rung_past(at, way));
            has_settled = (moved && note_if_settled(*moved)) || has_settled;
        }
        if (has_settled) return;
        const Ledge loose{at.y, at.x, at.x, rest->state.footing, true};
        log_.note_exit(finder_.identity_of(loose), loose, *rest);
    }

    const LedgeQuestion& question_;
    const PlayerMotion& motion_;
    const Ledge& ledge_;
    LedgeFinder finder_;
    ProbeLog log_;
    Flight flight_;
    /// How far a run from rest has gone after each frame, up to top speed. Empty if control is instant.
    std::vector<double> run_ups_;
};

}  // namespace

LedgeOutlook search_from(const LedgeQuestion& question) { return LedgeSearch(question).run(); }

}  // namespace graze
