#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "world/box_tree.hpp"
#include "world/id_set.hpp"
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
    /// The same with no list in between. `give_members` hands over about `count` of them, in rising order.
    using TakeMember = std::function<void(ShapeId, const Shape&, std::uint32_t)>;
    ContactSet(std::size_t pair_limit, std::size_t count,
               const std::function<void(const TakeMember&)>& give_members, Filter filter);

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
    [[nodiscard]] std::span<const Link> links(ShapeId id) const { return links_.of(id); }
    // These are as World's.
    [[nodiscard]] std::vector<Pair> pairs() const;
    [[nodiscard]] std::vector<Pair> pairs_of(ShapeId id) const;
    [[nodiscard]] std::size_t pair_count() const { return links_.pair_count(); }
    [[nodiscard]] bool has_all_pairs() const { return !skipped_pairs_ && unfinished_.empty(); }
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

    void place(ShapeId id, const Shape& shape, std::uint32_t group);
    [[nodiscard]] std::vector<ShapeId> ids_where(bool Body::*flag) const;
    void find_pairs();
    void pack_tree();
    [[nodiscard]] Verdict verdict_of(ShapeId a, ShapeId b) const;
    /// False if the limit leaves no room for it.
    bool keep(ShapeId a, ShapeId b, Verdict verdict);
    void unlink(ShapeId id);
    /// Makes the pairs of `id` anew, however many there are.
    void relink_in_crowd(ShapeId id);
    /// A small move keeps most of its pairs, and leaving those alone saves writing to the neighbours.
    void relink(ShapeId id, const BoxTree::Search& around);
    [[nodiscard]] BoxTree::Search search_and_prefetch(const Bounds& box) const;
    void catch_up();

    std::vector<Body> bodies_;
    LinkTable links_;
    /// By id, for polygons and polylines. It is only as long as they need.
    std::vector<std::shared_ptr<const RoundShape>> outlines_;
    BoxTree tree_;
    Filter filter_;
    std::size_t size_ = 0;
    std::size_t pair_limit_;
    /// Shapes whose search the limit cut short. Every missing pair has one of these in it.
    IdSet unfinished_;
    /// No pairs were wanted, so none were looked for.
    bool skipped_pairs_ = false;
};

}  // namespace graze
