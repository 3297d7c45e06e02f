#include "geometry/round_shape.hpp"

#include "geometry/corners.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

std::vector<DoubleDoubleVec> widened(const std::vector<Vec2>& points) {
    return {points.begin(), points.end()};
}

/// Never more than the true distance between the boxes.
double gap_between(const Bounds& a, const Bounds& b) {
    const double dx = std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0});
    const double dy = std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0});
    const double longer = std::max(dx, dy);
    return (longer < 1e-150 ? longer : std::sqrt(dx * dx + dy * dy)) * (1 - 1e-14);
}

/// An outline that always turns right is convex if it goes round once.
bool is_convex_outline(const std::vector<DoubleDoubleVec>& corners) {
    std::size_t reversals = 0;
    for (std::size_t index = 0, last = corners.size() - 1; index < corners.size(); last = index++) {
        const DoubleDoubleVec& next = corners[index + 1 == corners.size() ? 0 : index + 1];
        if (side({corners[last], corners[index]}, next) <= 0) return false;
        if (comes_before(corners[last], corners[index]) != comes_before(corners[index], next)) ++reversals;
    }
    return reversals == 2;
}

}  // namespace

RoundShape::RoundShape(const Shape& shape) {
    std::visit(Overloaded{[&](const Point& s) {
                              corners_ = {{s.x, s.y}};
                          },
                          [&](const Rect& s) {
                              const DoubleDouble right = DoubleDouble::sum(s.x, s.w);
                              const DoubleDouble bottom = DoubleDouble::sum(s.y, s.h);
                              corners_ = {{s.x, s.y}, {right, s.y}, {right, bottom}, {s.x, bottom}};
                              has_area_ = s.w > 0 && s.h > 0;
                              if (!has_area_) take_hull(corners_);
                          },
                          [&](const Circle& s) {
                              corners_ = {{s.x, s.y}};
                              radius_ = s.r;
                          },
                          [&](const Segment& s) {
                              corners_ = {s.from, s.to};
                          },
                          [&](const Capsule& s) {
                              corners_ = {s.from, s.to};
                              radius_ = s.r;
                          },
                          [&](const Polygon& s) { take_polygon(widened(s.points)); },
                          [&](const Polyline& s) { corners_ = widened(s.points); },
                          // Rounding can fold the outline of a very thin shape. Its hull is never folded.
                          [&](const RotatedRect& s) { take_hull(corners_of(s)); },
                          [&](const Ellipse& s) {
                              if (s.rx != s.ry) return take_hull(corners_of(s));
                              corners_ = {{s.x, s.y}};
                              radius_ = s.rx;
                          }},
               shape);
    if (!has_area_) {
        corners_.erase(std::unique(corners_.begin(), corners_.end()), corners_.end());
        is_convex_ = corners_.size() <= 2;
    }
    make_boxes();
}

RoundShape RoundShape::hull() const {
    RoundShape result = *this;
    if (is_convex_) return result;
    result.take_hull(corners_);
    result.make_boxes();
    return result;
}

void RoundShape::take_polygon(const std::vector<DoubleDoubleVec>& points) {
    // The first point in reading order is always a real corner, so the walk starts and ends there.
    const auto first = std::ranges::min_element(points, comes_before) - points.begin();
    corners_.reserve(points.size() + 1);
    for (std::size_t step = 0; step <= points.size(); ++step) {
        const DoubleDoubleVec& point = points[(first + step) % points.size()];
        if (step > 0 && point == corners_.back()) continue;
        if (corners_.size() > 1 && lies_on(corners_.back(), {corners_[corners_.size() - 2], point}))
            corners_.pop_back();
        corners_.push_back(point);
    }
    corners_.pop_back();
    const auto is_in_line = [&](const DoubleDoubleVec& corner) { return side(edge(0), corner) == 0; };
    if (corners_.size() < 3 || std::ranges::all_of(corners_, is_in_line)) return take_hull(points);

    if (side(edge(0), corners_.back()) < 0) std::reverse(corners_.begin() + 1, corners_.end());
    has_area_ = true;
    is_convex_ = is_convex_outline(corners_);
}

void RoundShape::take_hull(std::vector<DoubleDoubleVec> points) {
    is_convex_ = true;
    if (points.size() > 2 && is_convex_outline(points)) {
        corners_ = std::move(points);
        has_area_ = true;
        return;
    }
    // Andrew's monotone chain: along the top from the left, then back along the bottom.
    std::ranges::sort(points, comes_before);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    corners_.clear();
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = corners_.size();
        for (const DoubleDoubleVec& point : points) {
            while (corners_.size() >= start + 2 &&
                   side({corners_[corners_.size() - 2], corners_.back()}, point) <= 0)
                corners_.pop_back();
            corners_.push_back(point);
        }
        corners_.pop_back();
        std::reverse(points.begin(), points.end());
    }
    if (corners_.empty()) corners_ = points;
    has_area_ = corners_.size() > 2;
}

void RoundShape::make_boxes() {
    boxes_.resize(2 * edge_count() - 1);
    make_box(all_edges());
}

Bounds RoundShape::make_box(const Run& run) {
    return boxes_[run.box] = run.count == 1
                                 ? united(box_at(corners_[run.first]), box_at(corners_[after(run.first)]))
                                 : united(make_box(run.front()), make_box(run.back()));
}

std::vector<Edge> RoundShape::spokes(std::size_t corner) const {
    std::vector<Edge> edges;
    if (has_area_ || corner + 1 < corners_.size()) edges.push_back(edge(corner));
    if (has_area_ || corner > 0) edges.push_back(edge(before(corner)).reversed());
    return edges;
}

bool RoundShape::is_reflex(std::size_t corner) const {
    return has_area_ && !is_convex_ && turn(edge(before(corner)), edge(corner)) < 0;
}

void RoundShape::for_each_edge(const std::function<bool(const Bounds&)>& wanted,
                               const std::function<void(std::size_t)>& visit) const {
    const auto walk = [&](const auto& self, const Run& run) -> void {
        if (!wanted(boxes_[run.box])) return;
        if (run.count == 1) return visit(run.first);
        self(self, run.front());
        self(self, run.back());
    };
    walk(walk, all_edges());
}

std::vector<DoubleDoubleVec> RoundShape::corners_near(const Bounds& region) const {
    std::vector<DoubleDoubleVec> kept;
    const auto walk = [&](const auto& self, const Run& run) -> void {
        if (run.count == 1 || !boxes_meet(boxes_[run.box], region))
            return kept.push_back(corners_[run.first]);
        self(self, run.front());
        self(self, run.back());
    };
    walk(walk, all_edges());
    if (edge_count() < corners_.size()) kept.push_back(corners_.back());
    return kept;
}

template <class Gap>
struct RoundShape::PairWalk {
    const RoundShape& a;
    const RoundShape& b;
    const Gap& gap_of;
    const double& reach;
    const std::function<bool(std::size_t, std::size_t)>& visit;

    struct Runs {
        Run of_a, of_b;
        double gap;
    };
    [[nodiscard]] Runs runs(const Run& of_a, const Run& of_b) const {
        return {of_a, of_b, gap_of(a.boxes_[of_a.box], b.boxes_[of_b.box])};
    }

    [[nodiscard]] bool walk(const Runs& both) const {
        const auto& [of_a, of_b, gap] = both;
        if (gap > reach) return true;
        if (of_a.count == 1 && of_b.count == 1) return visit(of_a.first, of_b.first);
        const bool splits_a = of_a.count >= of_b.count;
        const Runs front = splits_a ? runs(of_a.front(), of_b) : runs(of_a, of_b.front());
        const Runs back = splits_a ? runs(of_a.back(), of_b) : runs(of_a, of_b.back());
        // The nearer half first, so that a shrinking reach cuts the other short.
        return back.gap < front.gap ? walk(back) && walk(front) : walk(front) && walk(back);
    }
};

bool RoundShape::for_each_edge_pair(const RoundShape& other, const double& reach,
                                    const std::function<bool(std::size_t, std::size_t)>& visit) const {
    const auto gap = [](const Bounds& a, const Bounds& b) { return gap_between(a, b); };
    const PairWalk<decltype(gap)> walker{*this, other, gap, reach, visit};
    return walker.walk(walker.runs(all_edges(), other.all_edges()));
}

bool RoundShape::for_each_edge_pair(const RoundShape& other,
                                    const std::function<double(const Bounds&, const Bounds&)>& gap,
                                    const double& reach,
                                    const std::function<bool(std::size_t, std::size_t)>& visit) const {
    const PairWalk<std::remove_cvref_t<decltype(gap)>> walker{*this, other, gap, reach, visit};
    return walker.walk(walker.runs(all_edges(), other.all_edges()));
}

bool RoundShape::encloses(const DoubleDoubleVec& point) const {
    Bounds ray = box_at(point);
    if (!has_area_ || !boxes_meet(ray, box())) return false;
    // Along a terrain, a ray would cross every hill.
    if (main_axis(box().max - box().min) == Axis::y) return ray_crossings(point).size() % 2 == 1;
    ray.max.y = std::max(ray.max.y, box().max.y);
    bool is_inside = false;
    for_each_edge([&](const Bounds& run) { return boxes_meet(run, ray); },
                  [&](std::size_t index) {
                      const Edge each = edge(index);
                      const bool ends_right = each.to.x > point.x;
                      if ((each.from.x > point.x) != ends_right && side(each, point) == (ends_right ? -1 : 1))
                          is_inside = !is_inside;
                  });
    return is_inside;
}

std::vector<std::size_t> RoundShape::ray_crossings(const DoubleDoubleVec& point) const {
    Bounds ray = box_at(point);
    ray.max.x = std::max(ray.max.x, box().max.x);
    std::vector<std::size_t> crossed;
    for_each_edge([&](const Bounds& run) { return boxes_meet(run, ray); },
                  [&](std::size_t index) {
                      const Edge each = edge(index);
                      const bool ends_below = each.to.y > point.y;
                      if ((each.from.y > point.y) != ends_below && side(each, point) == (ends_below ? 1 : -1))
                          crossed.push_back(index);
                  });
    return crossed;
}

double RoundShapePair::magnitude() const {
    const Bounds both = united(a.box(), b.box());
    return std::max({-both.min.x, -both.min.y, both.max.x, both.max.y, a.radius(), b.radius()});
}

bool RoundShapePair::suits_axes() const {
    const std::size_t fewer = std::min(a.corners().size(), b.corners().size());
    const std::size_t more = std::max(a.corners().size(), b.corners().size());
    return is_convex() && (more <= ellipse_sides || more <= 8 * fewer);
}

bool RoundShapePair::for_each_feature(const double& within,
                                      const std::function<bool(const FeaturePair&)>& visit) const {
    return a.for_each_edge_pair(b, within, [&](std::size_t of_a, std::size_t of_b) {
        return for_each_feature_of(of_a, of_b, visit);
    });
}

bool RoundShapePair::for_each_feature_of(std::size_t edge_of_a, std::size_t edge_of_b,
                                         const std::function<bool(const FeaturePair&)>& visit) const {
    // An edge speaks for the corner that it starts at, and the last of a chain for its end too.
    const auto visit_ends = [&](Owner owner, std::size_t own_edge, std::size_t other_edge) {
        const bool ends_chain = !of(owner).has_area() && own_edge + 2 == of(owner).corners().size();
        return visit({owner, own_edge, other_edge}) &&
               (!ends_chain || visit({owner, own_edge + 1, other_edge}));
    };
    return visit_ends(Owner::a, edge_of_a, edge_of_b) && visit_ends(Owner::b, edge_of_b, edge_of_a);
}

}  // namespace graze
