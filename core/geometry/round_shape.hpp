#pragma once

#include <functional>
#include <vector>

#include "geometry/edge.hpp"
#include "numeric/math.hpp"

namespace graze {

/// Any shape, as every point within `radius` of a core: a point, a chain of edges, or a polygon.
/// The name is parry's; Box2D calls the same thing a shape proxy.
class RoundShape {
public:
    /// `shape` must be valid. For a polygon that crosses itself, answers mean nothing.
    explicit RoundShape(const Shape& shape);

    /// The smallest convex round shape around this one.
    [[nodiscard]] RoundShape hull() const;

    /// No two neighbours are equal. A polygon's run clockwise, and each is a real turn.
    [[nodiscard]] const std::vector<DoubleDoubleVec>& corners() const { return corners_; }
    [[nodiscard]] double radius() const { return radius_; }
    /// Whether the core has an inside.
    [[nodiscard]] bool has_area() const { return has_area_; }
    [[nodiscard]] bool is_convex() const { return is_convex_; }

    /// A lone point has one edge, of no length.
    [[nodiscard]] std::size_t edge_count() const {
        return has_area_ || corners_.size() == 1 ? corners_.size() : corners_.size() - 1;
    }
    [[nodiscard]] std::size_t after(std::size_t corner) const {
        return corner + 1 == corners_.size() ? 0 : corner + 1;
    }
    [[nodiscard]] std::size_t before(std::size_t corner) const {
        return (corner == 0 ? corners_.size() : corner) - 1;
    }
    /// From corner `index` to the next.
    [[nodiscard]] Edge edge(std::size_t index) const { return {corners_[index], corners_[after(index)]}; }
    /// The edges at a corner, each heading away from it: two, or fewer at the end of a chain.
    [[nodiscard]] std::vector<Edge> spokes(std::size_t corner) const;
    /// Whether a polygon is dented inwards there.
    [[nodiscard]] bool is_reflex(std::size_t corner) const;

    /// Around the core.
    [[nodiscard]] const Bounds& box() const { return boxes_.front(); }
    /// Visits the edges, leaving out runs of them whose box is not `wanted`.
    void for_each_edge(const std::function<bool(const Bounds&)>& wanted,
                       const std::function<void(std::size_t)>& visit) const;
    /// The corners, with each run of edges that is clear of `region` cut short to one. Within `region`, that
    /// outline has the same inside by the even-odd rule.
    [[nodiscard]] std::vector<DoubleDoubleVec> corners_near(const Bounds& region) const;
    /// Visits at least the pairs of an edge of this and one of `other` that come within `reach`, which
    /// `visit` may shrink. Ends, with false, when `visit` returns false.
    bool for_each_edge_pair(const RoundShape& other, const double& reach,
                            const std::function<bool(std::size_t, std::size_t)>& visit) const;
    /// The same with the caller's own measure, least first. `gap` takes a box of this and one of `other`, and
    /// must not shrink as they do.
    bool for_each_edge_pair(const RoundShape& other,
                            const std::function<double(const Bounds&, const Bounds&)>& gap,
                            const double& reach,
                            const std::function<bool(std::size_t, std::size_t)>& visit) const;

    /// The edges that a ray from `point` along +x crosses. A corner on the ray counts as above it.
    [[nodiscard]] std::vector<std::size_t> ray_crossings(const DoubleDoubleVec& point) const;
    /// Whether a point that is not on the core's outline is inside it.
    [[nodiscard]] bool encloses(const DoubleDoubleVec& point) const;

private:
    /// A run of edges, and the place of its box.
    struct Run {
        std::size_t box, first, count;

        [[nodiscard]] Run front() const { return {box + 1, first, count / 2}; }
        [[nodiscard]] Run back() const {
            return {box + 2 * (count / 2), first + count / 2, count - count / 2};
        }
    };
    template <class Gap>
    struct PairWalk;

    void take_polygon(const std::vector<DoubleDoubleVec>& points);
    void take_hull(std::vector<DoubleDoubleVec> points);
    void make_boxes();
    Bounds make_box(const Run& run);
    [[nodiscard]] Run all_edges() const { return {0, 0, edge_count()}; }

    std::vector<DoubleDoubleVec> corners_;
    double radius_ = 0;
    bool has_area_ = false;
    bool is_convex_ = true;
    /// A binary tree over runs of edges, parents first. Neighbouring edges are near each other, so it needs
    /// no sorting.
    std::vector<Bounds> boxes_;
};

/// A corner of one round shape and an edge of the other.
struct FeaturePair {
    Owner corner_owner = Owner::a;
    std::size_t corner = 0;
    std::size_t edge = 0;
};

struct RoundShapePair {
    const RoundShape& a;
    const RoundShape& b;

    [[nodiscard]] const RoundShape& of(Owner owner) const { return owner == Owner::a ? a : b; }
    [[nodiscard]] const DoubleDoubleVec& corner(const FeaturePair& at) const {
        return of(at.corner_owner).corners()[at.corner];
    }
    [[nodiscard]] Edge edge(const FeaturePair& at) const {
        return of(opposite(at.corner_owner)).edge(at.edge);
    }
    [[nodiscard]] DoubleDouble reach() const { return DoubleDouble::sum(a.radius(), b.radius()); }
    [[nodiscard]] bool is_convex() const { return a.is_convex() && b.is_convex(); }
    /// Whether to go by separating axes, which looks at every edge. A small shape on a very long convex one
    /// is quicker taken as concave.
    [[nodiscard]] bool suits_axes() const;
    /// The largest coordinate or radius, which sets the size of rounding errors.
    [[nodiscard]] double magnitude() const;

    /// Like RoundShape::for_each_edge_pair, for each corner and edge.
    bool for_each_feature(const double& within, const std::function<bool(const FeaturePair&)>& visit) const;
    /// The corners and edges that one pair of edges stands for.
    bool for_each_feature_of(std::size_t edge_of_a, std::size_t edge_of_b,
                             const std::function<bool(const FeaturePair&)>& visit) const;
};

}  // namespace graze
