#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "graze/world.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace graze {

/// Starts fetching all of `object` from memory. In a large level, waiting for memory is most of a search.
template <class T>
void prefetch(const T& object) {
    const auto* start = reinterpret_cast<const char*>(&object);
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < sizeof(T); offset += 64) __builtin_prefetch(start + offset);
    if (alignof(T) < 64) __builtin_prefetch(start + sizeof(T) - 1);
}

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
        /// The ids whose boxes meet it.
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

    explicit BoxTree(std::vector<Entry> entries = {});

    /// Goes down a level at a time, so that the nodes of a level are all fetched at once.
    [[nodiscard]] Search search(const Bounds& box) const;
    /// `around` is a search for `box` in the tree as it is now.
    void insert(ShapeId id, const Bounds& box, const Search& around);
    void move(ShapeId id, const Bounds& box, const Search& around);
    void erase(ShapeId id);
    /// Starts fetching what a move or an erasure of `id` will need.
    void prefetch_leaf(ShapeId id) const { prefetch(nodes_[leaf_of_[id]]); }

    /// Around every box; back to front if there are none.
    [[nodiscard]] Bounds box() const { return nodes_[root_].box(); }

    /// Calls `visitor(id, box)` for the boxes that meet `region`, until it returns false; then so does this.
    template <class Visitor>
    bool visit(const Bounds& region, const Visitor& visitor) const {
        return visit(region, visitor, [](const Bounds&, int) { return true; });
    }

    /// Also asks `enters(box, depth)` before going into a group of boxes.
    template <class Visitor, class Enters>
    bool visit(const Bounds& region, const Visitor& visitor, const Enters& enters) const {
        return visit_node(nodes_[root_], 1, region, visitor, enters);
    }

    /// The few boxes in the leaf that `id` is in, or near it; some other one, if there is any.
    [[nodiscard]] std::vector<ShapeId> neighbours_of(ShapeId id) const;

    static constexpr int width = 8;
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// Each side of the boxes is an array, so that one instruction compares several. A free slot has a box
    /// that meets nothing.
    struct alignas(64) Node {
        std::array<double, width> min_x, max_x, min_y, max_y;
        /// Ids in a leaf, and nodes elsewhere.
        std::array<std::uint32_t, width> children{};
        std::uint32_t parent = none;
        int count = 0;
        bool is_leaf = true;

        Node();
        [[nodiscard]] Bounds box(int slot) const {
            return {{min_x[slot], min_y[slot]}, {max_x[slot], max_y[slot]}};
        }
        [[nodiscard]] Bounds box() const;
        void set_box(int slot, const Bounds& box);
        [[nodiscard]] int slot_of(std::uint32_t child) const;

        /// A bit for each slot whose box meets `region`.
        [[nodiscard]] unsigned slots_meeting(const Bounds& region) const {
            unsigned slots = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
            for (int slot = 0; slot < width; slot += 2) {
                const __m128d across =
                    _mm_and_pd(_mm_cmple_pd(_mm_load_pd(&min_x[slot]), _mm_set1_pd(region.max.x)),
                               _mm_cmple_pd(_mm_set1_pd(region.min.x), _mm_load_pd(&max_x[slot])));
                const __m128d down =
                    _mm_and_pd(_mm_cmple_pd(_mm_load_pd(&min_y[slot]), _mm_set1_pd(region.max.y)),
                               _mm_cmple_pd(_mm_set1_pd(region.min.y), _mm_load_pd(&max_y[slot])));
                slots |= static_cast<unsigned>(_mm_movemask_pd(_mm_and_pd(across, down))) << slot;
            }
#else
            for (int slot = 0; slot < width; ++slot) {
                const bool meets = min_x[slot] <= region.max.x && region.min.x <= max_x[slot] &&
                                   min_y[slot] <= region.max.y && region.min.y <= max_y[slot];
                slots |= unsigned{meets} << slot;
            }
#endif
            return slots;
        }
    };

    // For a walk in an order of the caller's own.
    [[nodiscard]] std::uint32_t root() const { return root_; }
    [[nodiscard]] const Node& node(std::uint32_t index) const { return nodes_[index]; }

private:
    template <class Visitor, class Enters>
    bool visit_node(const Node& node, int depth, const Bounds& region, const Visitor& visitor,
                    const Enters& enters) const {
        const unsigned met = node.slots_meeting(region);
        for (unsigned slots = node.is_leaf ? 0 : met; slots != 0; slots &= slots - 1)
            prefetch(nodes_[node.children[std::countr_zero(slots)]]);
        for (unsigned slots = met; slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            if (node.is_leaf) {
                if (!visitor(node.children[slot], node.box(slot))) return false;
            } else if (enters(node.box(slot), depth) &&
                       !visit_node(nodes_[node.children[slot]], depth + 1, region, visitor, enters)) {
                return false;
            }
        }
        return true;
    }

    std::uint32_t new_node(bool is_leaf);
    std::uint32_t build(std::span<Entry> entries, std::size_t per_child);
    void append(std::uint32_t node, const Entry& child);
    void add_child(std::uint32_t node, const Entry& child);
    void remove_child(std::uint32_t node, std::uint32_t child);
    void refit(std::uint32_t node);
    [[nodiscard]] std::uint32_t best_leaf(const Bounds& box, const Search& around) const;

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> free_nodes_;
    std::vector<std::uint32_t> leaf_of_;
    std::uint32_t root_ = 0;
};

}  // namespace graze
