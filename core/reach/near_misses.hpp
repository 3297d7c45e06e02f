#pragma once

#include "reach/ledge_graph.hpp"
#include "world/box_tree.hpp"

namespace graze {

/// How near the player comes to a target that is out of reach.
struct NearMiss {
    /// Between the body and the target.
    double distance = 0;
    Vec2 feet;
    /// The ledge that this try starts from.
    LedgeGraph::Index node = 0;
};

class NearMisses {
public:
    /// `graph` must have a node.
    NearMisses(const Course& course, const LedgeGraph& graph);

    [[nodiscard]] NearMiss of(ShapeId target) const;

private:
    const Course& course_;
    const LedgeGraph& graph_;
    /// Around each node's passes.
    BoxTree tree_;
    std::unordered_map<ShapeId, std::vector<const Terrain::Piece*>> pieces_;
};

}  // namespace graze
