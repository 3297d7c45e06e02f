#include "reach/ledge_graph.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <tuple>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/progress.hpp"

namespace graze {
namespace {

constexpr std::size_t most_ledges = 1'000'000;
/// A route would rather take this many frames longer than need one more turn of the stick.
constexpr double frames_for_awkwardness = 8;

struct Leg {
    Inputs inputs;
    PlayerState end;
    std::vector<ShapeId> touched;
};

/// Walks to where `manoeuvre` begins, and makes it. Empty if that does not end as it did in the search.
std::optional<Leg> play_leg(const Course& course, const PlayerState& from, const Manoeuvre& manoeuvre) {
    Leg leg{.end = from};
    const auto play = [&](const PlayerInput& input) {
        leg.end = step(course.motion, *course.terrain, leg.end, input, &leg.touched);
        append(leg.inputs, {input});
    };
    while (leg.end.footing != Footing::air) {
        const std::optional<PlayerInput> input = steer_to(course.motion, leg.end, Axis::x, manoeuvre.from);
        if (!input) break;
        const PlayerState before = leg.end;
        play(*input);
        if (leg.end == before || leg.end.at.y != from.at.y) return std::nullopt;
    }
    for (const HeldInput& held : manoeuvre.inputs) {
        for (std::uint32_t frame = 0; frame < held.frames; ++frame) play(held.input);
    }
    return leg.end.at == manoeuvre.end && !leg.end.is_hurt ? std::optional(std::move(leg)) : std::nullopt;
}

using Index = LedgeGraph::Index;

/// Marks all that `links` lead to from `seed`, and adds each to `finished` after all that it leads to.
void flood(const std::vector<std::vector<Index>>& links, Index seed, std::vector<bool>& is_marked,
           std::vector<Index>& finished) {
    if (is_marked[seed]) return;
    is_marked[seed] = true;
    for (std::vector<std::pair<Index, std::size_t>> stack{{seed, 0}}; !stack.empty();) {
        const Index node = stack.back().first;
        if (stack.back().second == links[node].size()) {
            finished.push_back(node);
            stack.pop_back();
        } else if (const Index next = links[node][stack.back().second++]; !is_marked[next]) {
            is_marked[next] = true;
            stack.emplace_back(next, 0);
        }
    }
}

}  // namespace

LedgeGraph::LedgeGraph(const Course& course, OutlookCache& cache) {
    struct Lead {
        double frames;
        Index parent;
        const LedgeOutlook::Exit* exit;

        bool operator<(const Lead& other) const { return frames > other.frames; }
    };
    const LedgeFinder finder(course.motion, *course.terrain, course.extent);
    std::priority_queue<Lead> leads;
    const auto add = [&](Node node, double frames) {
        const auto index = static_cast<Index>(nodes_.size());
        node.outlook = cache.of(node.ledge);
        index_of_.emplace(finder.identity_of(node.ledge), index);
        for (const LedgeOutlook::Exit& exit : node.outlook->exits) {
            if (index_of_.contains(finder.identity_of(exit.to))) continue;
            const double walk = std::abs(exit.by.from - node.arrival.at.x) / course.motion.stride();
            const double own =
                are_joined(node.ledge, exit.to) ? 0 : walk + static_cast<double>(frame_count(exit.by.inputs));
            leads.push({frames + own + frames_for_awkwardness * exit.by.awkwardness, index, &exit});
        }
        nodes_.push_back(std::move(node));
    };

    const Vec2 start = course.start.at;
    add({.ledge = {start.y, start.x, start.x, Footing::air}, .arrival = course.start}, 0);
    const auto expected = static_cast<double>(course.terrain->pieces().size() + 8) / 4;
    while (!leads.empty()) {
        const Lead lead = leads.top();
        leads.pop();
        if (index_of_.contains(finder.identity_of(lead.exit->to))) continue;
        const auto count = static_cast<double>(nodes_.size());
        report_progress(0.9 * count / (count + expected));
        if (nodes_.size() == most_ledges)
            throw Failure(
                {{}, 0, 0, "the level is too large for so small an actor: it has over 1,000,000 ledges"});
        const Node& parent = nodes_[lead.parent];
        // A route walks on through a join, and does not stop at it.
        std::optional<Leg> leg = are_joined(parent.ledge, lead.exit->to)
                                     ? Leg{.end = parent.arrival}
                                     : play_leg(course, parent.arrival, lead.exit->by);
        if (leg)
            add({lead.exit->to, nullptr, lead.parent, &lead.exit->by, std::move(leg->inputs), leg->end},
                lead.frames);
    }
    for (Node& node : nodes_) {
        for (const LedgeOutlook::Exit& exit : node.outlook->exits) {
            if (const std::optional<Index> next = index_of(finder.identity_of(exit.to)))
                node.next.push_back(*next);
        }
    }
}

std::optional<Index> LedgeGraph::index_of(const Ledge& identity) const {
    const auto found = index_of_.find(identity);
    return found != index_of_.end() ? std::optional(found->second) : std::nullopt;
}

Inputs LedgeGraph::route(const Course& course, Index node, const Manoeuvre* last) const {
    const std::optional<Leg> ending =
        last != nullptr ? play_leg(course, nodes_[node].arrival, *last) : std::nullopt;
    std::vector<const Inputs*> legs;
    if (ending) legs.push_back(&ending->inputs);
    for (; node != 0; node = nodes_[node].parent) legs.push_back(&nodes_[node].leg);
    Inputs all;
    for (auto leg = legs.rbegin(); leg != legs.rend(); ++leg) {
        for (const HeldInput& held : **leg) append(all, held);
    }
    return all;
}

bool LedgeGraph::replays(const Course& course, Index node, const Manoeuvre& last,
                         std::optional<ShapeId> target) const {
    const std::optional<Leg> leg = play_leg(course, nodes_[node].arrival, last);
    return leg && (!target || std::ranges::count(leg->touched, *target) > 0);
}

std::vector<Index> LedgeGraph::safe_ends(const Course& course) const {
    // The start is where the player lands if nothing is pressed. Failing that, it is any first landing.
    PlayerState fallen = course.start;
    for (double seconds = 0; fallen.footing == Footing::air && seconds < longest_flight;) {
        fallen = step(course.motion, *course.terrain, fallen, {});
        seconds += course.motion.frame_seconds();
    }
    std::vector<Index> ends = nodes_.front().next;
    const auto distance_to = [&](Index index) {
        const Ledge& ledge = nodes_[index].ledge;
        return length(Vec2{std::clamp(fallen.at.x, ledge.left, ledge.right), ledge.y} - fallen.at);
    };
    if (fallen.footing != Footing::air && !fallen.is_hurt && !ends.empty())
        ends = {std::ranges::min(ends, {}, distance_to)};

    const auto is_goal = [&](const LedgeOutlook::Touch& touch) {
        return std::ranges::lower_bound(course.targets, touch.target, {}, &Course::Target::id)->is_goal;
    };
    for (Index index = 0; index < nodes_.size(); ++index) {
        if (index == 0 || std::ranges::any_of(nodes_[index].outlook->touches, is_goal)) ends.push_back(index);
    }
    return ends;
}

LedgeGraph::Traps LedgeGraph::traps(const Course& course) const {
    Traps found{std::vector<bool>(nodes_.size())};
    // From above every move can be taken back, unless it is through a one-way shape.
    if (nodes_.empty() || (course.motion.physics().top_down && !course.terrain->has(Role::one_way)))
        return found;
    std::vector<std::vector<Index>> sources(nodes_.size());
    for (Index index = 0; index < nodes_.size(); ++index) {
        for (const Index next : nodes_[index].next) sources[next].push_back(index);
    }
    std::vector<bool> is_safe(nodes_.size());
    std::vector<Index> order;
    for (const Index end : safe_ends(course)) flood(sources, end, is_safe, order);
    found.is_trapped = is_safe;
    found.is_trapped.flip();

    // As in Kosaraju's algorithm: against the arrows, what finishes last lies in a part with no way out.
    order.clear();
    std::vector<bool> is_seen = is_safe;
    for (auto index = static_cast<Index>(nodes_.size()); index-- > 0;) flood(sources, index, is_seen, order);
    std::vector<Index> leading_there;
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        if (is_safe[*node]) continue;
        flood(sources, *node, is_safe, leading_there);
        // Its lowest floor stands for it.
        std::vector<Index> part{*node};
        for (std::size_t done = 0; done < part.size(); ++done) {
            for (const Index next : nodes_[part[done]].next) {
                if (is_seen[next]) part.push_back(next);
                is_seen[next] = false;
            }
        }
        found.dead_ends.push_back(std::ranges::max(part, {}, [this](Index index) {
            const Ledge& ledge = nodes_[index].ledge;
            return std::tuple(ledge.footing == Footing::ground, ledge.y, ledge.right - ledge.left,
                              ledge.left);
        }));
    }
    std::sort(found.dead_ends.begin(), found.dead_ends.end());
    return found;
}

}  // namespace graze
