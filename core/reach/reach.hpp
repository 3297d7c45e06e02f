#pragma once

#include "reach/near_misses.hpp"
#include "reach/reach_area.hpp"
#include "reach/tight_jumps.hpp"

namespace graze {

/// The end of a route: from the spawn to a ledge, and perhaps on by one more manoeuvre.
struct RouteEnd {
    LedgeGraph::Index node = 0;
    const Manoeuvre* last = nullptr;
};

/// Where the player can get to in one version of a scene.
struct ReachReport {
    struct Target {
        ShapeId id;
        bool is_goal;
        /// Empty if it is out of reach.
        std::optional<RouteEnd> route;
        /// Empty if it is in reach, or if the player cannot start.
        std::optional<NearMiss> miss;
    };
    struct Spot {
        Vec2 at;
        RouteEnd route;
    };

    Course course;
    LevelNotes level;
    LedgeGraph graph;
    std::vector<Target> targets;
    /// One for each opening in a side.
    std::vector<Spot> leaks;
    /// One for each dead end. `is_trapped` also has the ledges that lead only to those.
    std::vector<Spot> traps;
    std::vector<bool> is_trapped;
    std::vector<TightJump> tight_jumps;
    /// One place where the player can fall out of the bottom.
    std::optional<Vec2> pit;
    bool is_cut_short = false;
    std::shared_ptr<const ReachArea> area;
    /// How many ledges had to be searched, and were not known from the last run.
    std::size_t searched = 0;

    [[nodiscard]] Inputs inputs_of(const RouteEnd& end) const {
        return graph.route(course, end.node, end.last);
    }
    /// The inputs that come as near as `miss` says, or all but.
    [[nodiscard]] Inputs best_try(const NearMiss& miss) const;
    /// Between the lanes on which moves are tried.
    [[nodiscard]] double resolution() const;
};

/// Searches each version of a scene in turn, at a cost that follows what has changed.
class ReachSearch {
public:
    /// The scene's setup gives the player and the start. Throws Failure if either is wanting, or if the
    /// thread's work is cancelled. What was found until then is kept.
    [[nodiscard]] ReachReport run(const Scene& scene, const CourseLevel& level = {});

private:
    CourseReader reader_;
    OutlookCache outlooks_;
    OutlookCache weak_outlooks_;
};

}  // namespace graze
