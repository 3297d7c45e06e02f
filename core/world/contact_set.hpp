#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <set>

#include "world/box_tree.hpp"
#include "world/links.hpp"

namespace graze {

class PreparedShape;
class RoundShape;

/// What World is made of, with more freedom and fewer checks. Shapes must be valid. Ids index an array, so
/// they should be small. A polygon that crosses itself can be found by place, but is in no pair.
class ContactSet {
public:
    struct Member {
        ShapeId id;
        Shape shape;
        /// The caller's own number for a kind of shape.
        std::uint32_t group = 0;
    };
    /// Whether a pair from two groups, which meets like this, is kept.
    using Filter = std::function<bool(std::uint32_t, std::uint32_t, Verdict)>;

    /// Keeps at most `pair_limit` pairs. Starting with `members` is far quicker than adding them one by one.
    explicit ContactSet(std::size_t pair_limit = std::numeric_limits<std::size_t>::max(),
                        std::vector<Member> members = {}, Filter filter = {});

    void add(ShapeId id, const Shape& shape, std::uint32_t group = 0);
    void move(ShapeId id, const Shape& shape);
    void remove(ShapeId id);

    [[nodiscard]] bool contains(ShapeId id) const { return id < bodies_.size() && bodies_[id].is_present; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Shape& shape(ShapeId id) const { return bodies_[id].shape; }
    /// The shape with the index of its edges, for geometry/prepared_shape.hpp. Good until the set changes.
    [[nodiscard]] PreparedShape prepared(ShapeId id) const;
    [[nodiscard]] std::uint32_t group(ShapeId id) const { return bodies_[id].group; }
    /// False for a polygon that crosses itself.
    [[nodiscard]] bool is_answered(ShapeId id) const { return bodies_[id].is_answered; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }

    /// In no order.
    [[nodiscard]] std::span<const Link> links(ShapeId id) const {
        return id < links_.size() ? links_[id].all() : std::span<const Link>();
    }
    // These are as World's.
    [[nodiscard]] std::vector<Pair> pairs() const;
    [[nodiscard]] std::vector<Pair> pairs_of(ShapeId id) const;
    [[nodiscard]] std::size_t pair_count() const { return pair_count_; }
    [[nodiscard]] bool has_all_pairs() const { return unfinished_.empty(); }
    [[nodiscard]] std::vector<ShapeId> query(const Bounds& region) const;
    /// All the other shapes with the least distance from `id`, sorted.
    [[nodiscard]] std::vector<ShapeId> nearest(ShapeId id) const;

private:
    /// One cache line.
    struct alignas(64) Body {
        Shape shape;
        std::uint32_t group = 0;
        bool is_present = false;
        bool is_answered = false;
    };

    template <class AnyShape>
    void place(ShapeId id, AnyShape&& shape, std::uint32_t group);
    [[nodiscard]] Verdict verdict_of(ShapeId a, ShapeId b) const;
    /// False if the limit leaves no room for it.
    bool keep(ShapeId a, ShapeId b, Verdict verdict);
    void drop_link(ShapeId id, std::uint32_t index);
    void unlink(ShapeId id);
    /// Makes the pairs of `id` anew, however many there are.
    void relink_in_crowd(ShapeId id);
    /// A small move keeps most of its pairs, and leaving those alone saves writing to the neighbours.
    void relink(ShapeId id, const BoxTree::Search& around);
    [[nodiscard]] BoxTree::Search search_and_prefetch(const Bounds& box) const;
    void prefetch_links(ShapeId id) const;
    void prefetch_partners(ShapeId id) const;
    void catch_up();

    std::vector<Body> bodies_;
    /// By id. It is only as long as the pairs need, so a set that keeps none pays nothing.
    std::vector<Links> links_;
    /// By id, for polygons and polylines. It is only as long as they need.
    std::vector<std::shared_ptr<const RoundShape>> outlines_;
    BoxTree tree_;
    Filter filter_;
    std::size_t size_ = 0;
    std::size_t pair_count_ = 0;
    std::size_t pair_limit_;
    /// Shapes whose search the limit cut short. Every missing pair has one of these in it.
    std::set<ShapeId> unfinished_;
};

}  // namespace graze
