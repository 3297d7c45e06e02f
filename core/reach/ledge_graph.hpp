#pragma once

#include "reach/outlook_cache.hpp"

namespace graze {

/// The ledges that the player can get to, each with the quickest way there that was found. Every one of those
/// ways has been played through from the spawn.
class LedgeGraph {
public:
    using Index = std::uint32_t;
    struct Node {
        Ledge ledge;
        std::shared_ptr<const LedgeOutlook> outlook;
        /// The ledge before it on the way from the spawn, and how that is left.
        Index parent = 0;
        const Manoeuvre* by = nullptr;
        /// The inputs from the parent's `arrival` to this one's.
        Inputs leg;
        PlayerState arrival;
        /// Where its exits lead.
        std::vector<Index> next;
    };

    LedgeGraph() = default;
    /// Throws Failure if it is cancelled, or past the limit of size.
    LedgeGraph(const Course& course, OutlookCache& cache);

    /// Nearest first. The first is the spawn, unless there are none.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// Empty if the player cannot get to it. `identity` is as LedgeFinder gives it.
    [[nodiscard]] std::optional<Index> index_of(const Ledge& identity) const;
    /// From the spawn to a ledge and then, if it is given, on by `last`.
    [[nodiscard]] Inputs route(const Course& course, Index node, const Manoeuvre* last = nullptr) const;
    /// Whether `last` does from there what the search found, and touches `target` if that is given.
    [[nodiscard]] bool replays(const Course& course, Index node, const Manoeuvre& last,
                               std::optional<ShapeId> target = {}) const;

    struct Traps {
        /// By node: neither the start nor a goal can be reached from it.
        std::vector<bool> is_trapped;
        /// One for each set of such ledges that leads to no other.
        std::vector<Index> dead_ends;
    };
    [[nodiscard]] Traps traps(const Course& course) const;

private:
    [[nodiscard]] std::vector<Index> safe_ends(const Course& course) const;

    std::vector<Node> nodes_;
    std::unordered_map<Ledge, Index, LedgeHash> index_of_;
};

}  // namespace graze
