#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "world/box_node.hpp"
#include "world/prefetch.hpp"
#include "world/shape_list.hpp"

namespace graze {

/// The broad phase: finds boxes by place. An R-tree that knows each id's leaf, so a small move stays local.
/// Ids index an array, so they should be small.
class BoxTree {
public:
    struct Entry {
        Bounds box;
        ShapeId id;
    };

    /// What is around a box. One search serves both to place the box and to find what it meets.
    class Search {
    public:
        /// False in a crowd, where there are more than `met` has room for.
        [[nodiscard]] bool is_whole() const { return is_whole_; }
        /// The ids whose boxes meet it, and perhaps some that miss it by a hair.
        [[nodiscard]] std::span<const ShapeId> met() const {
            return {found_.data() + level_end_, end_ - level_end_};
        }

        static constexpr std::size_t room = 256;

    private:
        friend BoxTree;
        /// The nodes that it meets, level by level from the root, and then the ids.
        std::array<std::uint32_t, room> found_;
        /// The deepest level of nodes in which it meets any.
        std::size_t level_start_ = 0;
        std::size_t level_end_ = 0;
        std::size_t end_ = 0;
        bool is_whole_ = true;
    };

    BoxTree() : nodes_(1) {}
    /// Packed, and so quicker to search than a tree that has grown.
    explicit BoxTree(const ShapeList& shapes);

    /// Goes down a level at a time, so that the nodes of a level are all fetched at once.
    [[nodiscard]] Search search(const Bounds& box) const;
    /// `around` is a search for `box` in the tree as it is now.
    void insert(ShapeId id, const Bounds& box, const Search& around);
    /// Says whether it went too far to stay in its leaf.
    bool move(ShapeId id, const Bounds& box, const Search& around);
    void erase(ShapeId id);
    /// Starts fetching what a move or an erasure of `id` will need.
    void prefetch_leaf(ShapeId id) const { prefetch(nodes_[leaf_of_[id]]); }

    /// Around every box; back to front if there are none.
    [[nodiscard]] Bounds box() const;

    /// Calls `visitor(id, box)` for the boxes that meet `region`, until it returns false; then so does this.
    template <class Visitor>
    bool visit(const Bounds& region, const Visitor& visitor) const {
        return visit_node(nodes_[root_], 1, region, visitor, [](const BoxNode&, int, int) { return true; });
    }

    /// Also asks `enters(box, depth)` before going into a group of boxes. That box may be a hair too large.
    template <class Visitor, class Enters>
    bool visit(const Bounds& region, const Visitor& visitor, const Enters& enters) const {
        return visit_node(nodes_[root_], 1, region, visitor, [&](const BoxNode& node, int slot, int depth) {
            return enters(node.outer_box(slot), depth);
        });
    }

    /// The few boxes in the leaf that `id` is in, or near it; some other one, if there is any.
    [[nodiscard]] std::vector<ShapeId> neighbours_of(ShapeId id) const;

    // For a walk in an order of the caller's own.
    [[nodiscard]] std::uint32_t root() const { return root_; }
    /// How many levels are above the leaves.
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] const BoxNode& node(std::uint32_t index) const { return nodes_[index]; }
    /// A shape's very box, or one a hair larger than a group's.
    [[nodiscard]] Bounds box_in(const BoxNode& node, int slot) const {
        if (!node.is_leaf) return node.outer_box(slot);
        return (node.inexact >> slot & 1) != 0 ? inexact_boxes_[node.children[slot]] : node.rounded_box(slot);
    }
    /// How wide a usual leaf was when the tree was packed.
    [[nodiscard]] double leaf_size() const { return leaf_size_; }

private:
    class Packer;

    template <class Visitor, class Enters>
    bool visit_node(const BoxNode& node, int depth, const Bounds& region, const Visitor& visitor,
                    const Enters& enters) const {
        const unsigned met = node.slots_meeting(region);
        for (unsigned slots = node.is_leaf ? met & node.inexact : met; slots != 0; slots &= slots - 1) {
            const std::uint32_t child = node.children[std::countr_zero(slots)];
            node.is_leaf ? prefetch(inexact_boxes_[child]) : prefetch(nodes_[child]);
        }
        for (unsigned slots = met; slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            if (node.is_leaf) {
                const Bounds own = box_in(node, slot);
                const bool meets = own.min.x <= region.max.x && region.min.x <= own.max.x &&
                                   own.min.y <= region.max.y && region.min.y <= own.max.y;
                if (meets && !visitor(node.children[slot], own)) return false;
            } else if (enters(node, slot, depth) &&
                       !visit_node(nodes_[node.children[slot]], depth + 1, region, visitor, enters)) {
                return false;
            }
        }
        return true;
    }

    std::uint32_t new_node(bool is_leaf);
    /// Gives a node these children and no others, and an origin among them.
    void fill(std::uint32_t node, std::span<const Entry> children);
    void set_leaf_box(BoxNode& leaf, int slot, const Bounds& box);
    void append(std::uint32_t node, const Entry& child);
    void add_child(std::uint32_t node, const Entry& child);
    void remove_child(std::uint32_t node, int slot);
    void refit(std::uint32_t node);
    [[nodiscard]] std::uint32_t best_leaf(const Bounds& box, const Search& around) const;

    std::vector<BoxNode> nodes_;
    std::vector<std::uint32_t> free_nodes_;
    std::vector<std::uint32_t> leaf_of_;
    /// By id, for the boxes that floats cannot hold. It is only as long as those need.
    std::vector<Bounds> inexact_boxes_;
    std::uint32_t root_ = 0;
    int height_ = 0;
    double leaf_size_ = std::numeric_limits<double>::infinity();
};

}  // namespace graze
