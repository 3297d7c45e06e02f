#pragma once

#include <graze/world.hpp>

#include <functional>
#include <span>

namespace graze {

/// The broad phase: finds boxes by place. An R-tree.
class BoxIndex {
public:
    /// Returns false to end the search.
    using Visitor = std::function<bool(ShapeId)>;

    /// Starts with `boxes`, whose ids are their indices.
    explicit BoxIndex(std::span<const Bounds> boxes = {});
    ~BoxIndex();

    void insert(ShapeId id, const Bounds& box);
    /// `box` is the one that `id` was inserted with.
    void erase(ShapeId id, const Bounds& box);

    /// Visits the boxes that meet `region`. False if the visitor ended the search.
    bool visit(const Bounds& region, const Visitor& visitor) const;
    /// The `count` boxes nearest to `place`.
    [[nodiscard]] std::vector<ShapeId> near(Vec2 place, unsigned count) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace graze
