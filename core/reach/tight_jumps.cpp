#include "reach/tight_jumps.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>
#include <unordered_set>

#include "base/progress.hpp"

namespace graze {
namespace {

constexpr double widest_window_in_frames = 12;
constexpr int halvings = 7;

/// The furthest from `good` towards `limit` at which `works` holds.
double furthest_working(double good, double limit, const std::function<bool(double)>& works) {
    if (good == limit || works(limit)) return limit;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = to_grain((good + limit) / 2);
        (works(middle) ? good : limit) = middle;
    }
    return good;
}

/// `goal` is the ledge that it leads to; null if it leads to the target itself.
TightJump measure_jump(const Course& course, const TargetRoute& jump, const Ledge& from, const Ledge* goal) {
    const Vec2 take_off{jump.last->from, from.y};
    LedgeFinder finder(course.motion, *course.terrain, course.extent);
    const double widest = widest_window_in_frames * course.motion.stride();
    const Ledge ledge =
        from.footing == Footing::air
            ? from
            : finder.ledge_within({.at = take_off, .footing = from.footing}, 2 * widest).value_or(from);
    const auto works = [&](const PlayerMotion& motion, double x) {
        const LedgeOutlook outlook = search_from({motion, *course.terrain, course.extent, ledge, x});
        if (goal == nullptr)
            return std::ranges::count(outlook.touches, jump.target, &LedgeOutlook::Touch::target) > 0;
        return std::ranges::any_of(outlook.exits, [&](const LedgeOutlook::Exit& exit) {
            return finder.identity_of(exit.to) == finder.identity_of(*goal) || are_joined(exit.to, *goal);
        });
    };
    const auto works_from = [&](double x) { return works(course.motion, x); };
    const double left = furthest_working(take_off.x, std::max(ledge.left, take_off.x - widest), works_from);
    const double right = furthest_working(take_off.x, std::min(ledge.right, take_off.x + widest), works_from);

    TightJump found{jump, take_off, right - left};
    found.is_window_wide = found.window >= widest;
    const PlayerPhysics& physics = course.motion.physics();
    found.frames = static_cast<std::size_t>(std::max(std::round(found.window / course.motion.stride()), 1.0));
    // Coyote time adds to a window that goes up to the brink.
    if (left == ledge.left || right == ledge.right)
        found.frames += std::lround(physics.coyote * physics.frame_rate);
    const double share = furthest_working(1, comfortable_share, [&](double each) {
        const PlayerMotion lower(weakened(physics, 1, each));
        return works(lower, left) || works(lower, right) || works(lower, take_off.x);
    });
    if (share > comfortable_share) found.spare_height = (1 - share) * course.motion.jump_height();
    return found;
}

/// What a weaker player gets to, from the spawn and from wherever it is helped to. Most manoeuvres work for
/// it just as they are, so it is searched for only where they lead to something that it still lacks.
class EasyGoing {
public:
    EasyGoing(const Course& course, const LedgeGraph& graph, OutlookCache& cache,
              const std::vector<TargetRoute>& routes)
        : course_(course),
          graph_(graph),
          weak_(weakened(course.motion.physics(), comfortable_share, comfortable_share)),
          finder_(course.motion, *course.terrain, course.extent),
          cache_(cache),
          is_easy_(graph.nodes().size()) {
        for (const TargetRoute& route : routes) missing_.insert(route.target);
    }

    void go_on_from(LedgeGraph::Index seed) {
        get_to(seed);
        while (!missing_.empty() && !(to_copy_.empty() && to_search_.empty())) {
            report_progress(0.9 +
                            0.1 * static_cast<double>(easy_count_) / static_cast<double>(is_easy_.size()));
            const bool copies = !to_copy_.empty();
            std::deque<LedgeGraph::Index>& queue = copies ? to_copy_ : to_search_;
            const LedgeGraph::Node& node = graph_.nodes()[queue.front()];
            queue.pop_front();
            copies ? copy_manoeuvres(node) : search(node);
        }
    }
    [[nodiscard]] bool gets_to(LedgeGraph::Index node) const { return is_easy_[node]; }
    [[nodiscard]] bool misses(ShapeId target) const { return missing_.contains(target); }

private:
    void get_to(std::optional<LedgeGraph::Index> node) {
        if (!node || is_easy_[*node]) return;
        is_easy_[*node] = true;
        ++easy_count_;
        to_copy_.push_back(*node);
        to_search_.push_back(*node);
    }

    /// Gives the same inputs, and holds the last until it lands.
    PlayerState copy(const Ledge& from, const Manoeuvre& manoeuvre) {
        constexpr int most_frames_more = 30;
        PlayerState state = player_at(weak_, *course_.terrain, {manoeuvre.from, from.y});
        if (from.footing == Footing::climbing) state.footing = from.footing;
        std::vector<ShapeId> touched;
        const auto play = [&](const PlayerInput& input) {
            touched.clear();
            state = step(weak_, *course_.terrain, state, input, &touched);
            for (const ShapeId id : state.is_hurt ? std::vector<ShapeId>() : touched) missing_.erase(id);
        };
        for (const HeldInput& held : manoeuvre.inputs) {
            for (std::uint32_t frame = 0; frame < held.frames; ++frame) play(held.input);
        }
        for (int frame = 0;
             frame < most_frames_more && state.footing == Footing::air && !manoeuvre.inputs.empty(); ++frame)
            play(manoeuvre.inputs.back().input);
        return state;
    }

    void copy_manoeuvres(const LedgeGraph::Node& node) {
        for (const LedgeOutlook::Touch& touch : node.outlook->touches) {
            if (misses(touch.target)) copy(node.ledge, touch.by);
        }
        for (const LedgeOutlook::Exit& exit : node.outlook->exits) {
            const std::optional<LedgeGraph::Index> next = graph_.index_of(finder_.identity_of(exit.to));
            if (!next || is_easy_[*next]) continue;
            const PlayerState end = copy(node.ledge, exit.by);
            if (are_joined(node.ledge, exit.to) ||
                (exit.to.holds(end) && !end.is_hurt && is_at_rest(weak_, end)))
                get_to(next);
        }
    }

    void search(const LedgeGraph::Node& node) {
        if (std::ranges::all_of(node.next, [this](LedgeGraph::Index next) { return gets_to(next); }) &&
            std::ranges::none_of(node.outlook->touches,
                                 [this](const auto& touch) { return misses(touch.target); }))
            return;
        const LedgeOutlook& outlook = *cache_.of(node.ledge);
        for (const LedgeOutlook::Touch& touch : outlook.touches) missing_.erase(touch.target);
        for (const LedgeOutlook::Exit& exit : outlook.exits)
            get_to(graph_.index_of(finder_.identity_of(exit.to)));
    }

    const Course& course_;
    const LedgeGraph& graph_;
    PlayerMotion weak_;
    LedgeFinder finder_;
    OutlookCache& cache_;
    std::vector<bool> is_easy_;
    std::size_t easy_count_ = 0;
    std::deque<LedgeGraph::Index> to_copy_;
    std::deque<LedgeGraph::Index> to_search_;
    std::unordered_set<ShapeId> missing_;
};

}  // namespace

PlayerPhysics weakened(PlayerPhysics physics, double run_share, double jump_share) {
    physics.run *= run_share;
    physics.jump *= jump_share;
    physics.launch *= std::sqrt(jump_share);
    return physics;
}

std::vector<TightJump> tight_jumps(const Course& course, const LedgeGraph& graph,
                                   const std::vector<TargetRoute>& routes, OutlookCache& weak) {
    std::vector<TightJump> found;
    if (routes.empty() || course.motion.physics().top_down) return found;
    const std::vector<LedgeGraph::Node>& nodes = graph.nodes();
    EasyGoing easy(course, graph, weak, routes);
    easy.go_on_from(0);
    for (const TargetRoute& route : routes) {
        while (easy.misses(route.target)) {
            // The jump off the last ledge of the route that is easy to get to.
            LedgeGraph::Index from = route.node;
            std::optional<LedgeGraph::Index> to;
            for (; !easy.gets_to(from); from = nodes[from].parent) to = from;
            const TargetRoute jump{route.target, from, to ? nodes[*to].by : route.last};
            const Ledge* goal = to ? &nodes[*to].ledge : nullptr;
            // A loose ledge is missed only because the weaker player comes to rest elsewhere.
            if (goal == nullptr || !goal->is_loose)
                found.push_back(measure_jump(course, jump, nodes[from].ledge, goal));
            if (!to) break;
            easy.go_on_from(*to);
        }
    }
    return found;
}

}  // namespace graze
