#include "audit/overlap/overlap_traits.hpp"

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"

namespace graze {
namespace {

using SkeletonEdge = std::array<Vec2, 2>;

constexpr double hair = 1e-9;

bool edges_cross(const SkeletonEdge& a, const SkeletonEdge& b) {
    const auto straddles = [](const SkeletonEdge& line, const SkeletonEdge& ends) {
        const Vec2 run = line[1] - line[0];
        return cross(run, ends[0] - line[0]) * cross(run, ends[1] - line[0]) < -hair;
    };
    return straddles(a, b) && straddles(b, a);
}

double gap_between_edges(const SkeletonEdge& a, const SkeletonEdge& b) {
    if (edges_cross(a, b)) return 0;
    return std::min({distance_to_edge(a[0], b), distance_to_edge(a[1], b), distance_to_edge(b[0], a),
                     distance_to_edge(b[1], a)});
}

/// One shape of the pair, as seen against the other.
struct TraitSide {
    TraitSide(const Shape& own, Operand own_kind, const char* own_letter)
        : shape(own), kind(own_kind), letter(own_letter), outline(own), box(bounds(own)) {}

    [[nodiscard]] bool is_line() const { return kind == Operand::segment || kind == Operand::capsule; }
    [[nodiscard]] bool is_listed() const { return std::holds_alternative<Polygon>(shape); }
    [[nodiscard]] bool is_boxy() const { return kind == Operand::rect || kind == Operand::obb; }
    [[nodiscard]] double size() const { return length(box.max - box.min); }

    /// A lone point counts as one edge.
    template <class Test>
    [[nodiscard]] bool any_edge(const Test& test) const {
        for (std::size_t index = 0; index < std::max<std::size_t>(1, outline.edge_count()); ++index) {
            if (test(outline.edge(index))) return true;
        }
        return false;
    }

    [[nodiscard]] bool has_point_in(const TraitSide& other) const {
        return std::ranges::any_of(outline.points,
                                   [&](Vec2 point) { return other.outline.distance_to(point) < -hair; });
    }

    /// With at least `room` to spare, which may be negative.
    [[nodiscard]] bool is_inside(const TraitSide& other, double room) const {
        const Skeleton& outer = other.outline;
        const auto sticks_out = [&](Vec2 point) {
            return outer.distance_to(point) + outline.radius + room > 0;
        };
        return outer.has_area() && !any_edge([&](const SkeletonEdge& edge) {
                   if (sticks_out(edge[0]) || sticks_out(edge[1]) || sticks_out((edge[0] + edge[1]) * 0.5))
                       return true;
                   return outer.is_closed() && other.any_edge([&](const SkeletonEdge& wall) {
                       return edges_cross(edge, wall) ||
                              gap_between_edges(edge, wall) < outline.radius + room;
                   });
               });
    }

    /// Whether the normal of one of its edges is a separating axis.
    [[nodiscard]] bool separates(const TraitSide& other) const {
        return any_edge([&](const SkeletonEdge& edge) {
            const Vec2 axis{edge[0].y - edge[1].y, edge[1].x - edge[0].x};
            const auto [low, high] = outline.projected(axis);
            const auto [other_low, other_high] = other.outline.projected(axis);
            return high < other_low - hair || other_high < low - hair;
        });
    }

    /// Whether the other's centre is nearer to a corner or an end than to the rest of any edge.
    [[nodiscard]] bool faces_with_corner(const TraitSide& other) const {
        const Vec2 centre = other.outline.centre();
        const double nearest = std::abs(outline.distance_to(centre) + outline.radius);
        return std::ranges::any_of(outline.points,
                                   [&](Vec2 point) { return length(point - centre) < nearest + hair; });
    }

    const Shape& shape;
    Operand kind;
    std::string letter;
    Skeleton outline;
    Bounds box;
};

class TraitList {
public:
    TraitList(const ShapePair& pair, OperandPair kinds)
        : pair_(pair), a_(pair.a, kinds.a, "A"), b_(pair.b, kinds.b, "B") {}

    std::vector<Trait> list() && {
        add_containment();
        add_winding();
        add_numbers();
        add_directions();
        both_ways(&TraitList::add_closing_edge);
        both_ways(&TraitList::add_gaps);
        add_ranges();
        add_points_inside();
        both_ways(&TraitList::add_features);
        both_ways(&TraitList::add_build);
        both_ways(&TraitList::add_bearings);
        return std::move(traits_);
    }

private:
    void add(std::string words, bool holds) { traits_.push_back({std::move(words), holds}); }

    void both_ways(void (TraitList::*adder)(const TraitSide&, const TraitSide&)) {
        (this->*adder)(a_, b_);
        (this->*adder)(b_, a_);
    }

    void add_containment() {
        if (a_.kind == b_.kind) add("when the shapes are the same", pair_.a == pair_.b);
        // Code may count an inner shape that touches the outline either way.
        for (const double room : {hair, -hair}) {
            const bool a_in_b = a_.is_inside(b_, room);
            const bool b_in_a = b_.is_inside(a_, room);
            add("when A is wholly inside B", a_in_b);
            add("when B is wholly inside A", b_in_a);
            add("when one shape is wholly inside the other", a_in_b || b_in_a);
        }
        add("when the centres are at the same place",
            length(a_.outline.centre() - b_.outline.centre()) < hair);
    }

    void add_winding() {
        const bool a_clockwise = a_.outline.signed_area() > 0;
        const bool b_clockwise = b_.outline.signed_area() > 0;
        for (const bool clockwise : {true, false}) {
            const std::string way = clockwise ? "clockwise" : "anticlockwise";
            if (a_.is_listed() != b_.is_listed())
                add("for " + way + " polygons (with y down)",
                    (a_.is_listed() ? a_clockwise : b_clockwise) == clockwise);
            if (!a_.is_listed() || !b_.is_listed()) continue;
            add("when A winds " + way + " (with y down)", a_clockwise == clockwise);
            add("when B winds " + way + " (with y down)", b_clockwise == clockwise);
            add("for " + way + " polygons (with y down)",
                a_clockwise == clockwise || b_clockwise == clockwise);
        }
        if (a_.is_listed() && b_.is_listed())
            add("when the polygons wind opposite ways", a_clockwise != b_clockwise);
        if (a_.kind != Operand::polygon && b_.kind != Operand::polygon) return;
        const bool is_concave = a_.outline.is_concave() || b_.outline.is_concave();
        add("for concave polygons", is_concave);
        if (a_.outline.is_closed() && b_.outline.is_closed())
            add("for concave polygons that no edge's axis separates",
                is_concave && !a_.separates(b_) && !b_.separates(a_));
    }

    void add_numbers() {
        bool has_odd_size = false;
        for (const Shape* shape : {&pair_.a, &pair_.b}) {
            for_each_number(*shape, [&](double value, Measure measure) {
                has_odd_size |= is_size(measure) && std::fmod(value, 2) != 0;
            });
        }
        const Vec2 least = united(a_.box, b_.box).min;
        add("with negative coordinates", least.x < 0 || least.y < 0);
        // Mistakes in squaring change sides at 1, and at 2 for `r * 2`.
        const double reach = a_.outline.radius + b_.outline.radius;
        const auto round = std::ranges::count_if(std::array{a_.kind, b_.kind}, [](Operand kind) {
            return kind == Operand::circle || kind == Operand::capsule;
        });
        const std::string radii = round == 2 ? "when the radii add up to " : "when the radius is ";
        if (round > 0) {
            add(radii + "less than 1", reach < 1);
            add(radii + "less than 2", reach < 2);
            add(radii + "more than 2", reach > 2);
        }
        add("with fractions", denominator_of(pair_) != 1);
        add("with a size that is not an even number", has_odd_size);
        add("when the shapes span more than 50 units", extent_of(pair_) > 50);
        add("more than 50 units from the origin", magnitude_of(pair_) > 50);
        if (a_.kind == Operand::obb || b_.kind == Operand::obb)
            add("when a rect is turned", is_turned(pair_));
    }

    void add_directions() {
        const bool two_segments = a_.is_line() && b_.is_line();
        bool parallel = false;
        bool collinear = false;
        for (std::size_t first = 0; first < a_.outline.edge_count(); ++first) {
            const SkeletonEdge edge = a_.outline.edge(first);
            for (std::size_t second = 0; second < b_.outline.edge_count(); ++second) {
                const auto [from, to] = b_.outline.edge(second);
                if (std::abs(cross(edge[1] - edge[0], to - from)) > hair) continue;
                parallel = true;
                collinear |= std::abs(cross(edge[1] - edge[0], from - edge[0])) <= hair;
            }
        }
        add(two_segments ? "when the segments are parallel" : "when two edges are parallel", parallel);
        add(two_segments ? "when the segments are in one line" : "when two edges are in one line", collinear);
        for (const Axis level : {Axis::x, Axis::y}) {
            const std::string way = level == Axis::x ? "vertical" : "horizontal";
            bool either = false;
            for (const TraitSide* side : {&a_, &b_}) {
                if (!side->is_line() && !side->is_listed()) continue;
                const bool has = side->any_edge([level](const SkeletonEdge& edge) {
                    return along(edge[0], level) == along(edge[1], level);
                });
                add("when " + side->letter + (side->is_line() ? " is " + way : " has a " + way + " edge"),
                    has);
                either |= has;
            }
            if (two_segments) add("when a segment is " + way, either);
        }
    }

    void add_closing_edge(const TraitSide& own, const TraitSide& other) {
        if (!own.is_listed()) return;
        const SkeletonEdge last = own.outline.edge(own.outline.points.size() - 1);
        const std::string edge = own.letter + "'s closing edge (last corner to first)";
        if (other.kind == Operand::point) {
            const Vec2 point = other.outline.points[0];
            add("when " + other.letter + " is level with " + edge,
                std::min(last[0].y, last[1].y) <= point.y && point.y <= std::max(last[0].y, last[1].y));
            return;
        }
        add("when " + other.letter + " meets " + edge, other.any_edge([&](const SkeletonEdge& each) {
            return gap_between_edges(each, last) <= other.outline.radius + hair;
        }));
    }

    /// Why shapes that are apart might look as if they met.
    void add_gaps(const TraitSide& own, const TraitSide& other) {
        if (own.outline.is_closed() && other.outline.edge_count() > 0)
            add("when no edge of " + own.letter + " is a separating axis", !own.separates(other));
        if (own.is_line())
            add("when the endless line through " + own.letter + " meets " + other.letter,
                !own.separates(other));
        if (own.kind != Operand::polygon) return;
        const Shape hull = Polygon{convex_hull_of(own.outline.points)};
        add("when " + other.letter + " is in a notch of " + own.letter,
            is_valid(hull) && unchecked_verdict(hull, other.shape) != Verdict::separate &&
                unchecked_verdict(own.shape, other.shape) == Verdict::separate);
    }

    void add_ranges() {
        // Code may count ranges that only touch either way.
        for (const double slack : {-hair, hair}) {
            const bool on_x = a_.box.min.x < b_.box.max.x + slack && b_.box.min.x < a_.box.max.x + slack;
            const bool on_y = a_.box.min.y < b_.box.max.y + slack && b_.box.min.y < a_.box.max.y + slack;
            add("when the bounding boxes meet", on_x && on_y);
            add("when the shapes overlap on x but not on y", on_x && !on_y);
            add("when the shapes overlap on y but not on x", on_y && !on_x);
            add("when the shapes overlap on x or on y, but not on both", on_x != on_y);
        }
    }

    void add_points_inside() {
        const bool a_pokes = a_.has_point_in(b_);
        const bool b_pokes = b_.has_point_in(a_);
        if (a_.outline.is_closed() && b_.outline.is_closed())
            add("when neither shape has a corner inside the other", !a_pokes && !b_pokes);
        const auto add_for = [&](const TraitSide& own, const TraitSide& other, bool pokes) {
            if (!other.outline.has_area() || own.kind == Operand::point) return;
            const std::string inside = " of " + own.letter + " is inside " + other.letter;
            if (own.outline.is_closed()) add("when no corner" + inside, !pokes);
            if (own.is_line()) add("when neither end" + inside, !pokes);
            const double depth = -other.outline.distance_to(own.outline.centre());
            add("when the centre" + inside, depth >= -hair);
            add("when the centre of " + own.letter + " is not inside " + other.letter, depth <= hair);
        };
        add_for(a_, b_, a_pokes);
        add_for(b_, a_, b_pokes);
    }

    /// Which part of `own` the other faces.
    void add_features(const TraitSide& own, const TraitSide& other) {
        if (own.outline.edge_count() == 0 || other.outline.edge_count() > 0) return;
        const bool at_corner = own.faces_with_corner(other);
        const std::string nearest = "when " + other.letter + " is nearest to ";
        add(nearest + (own.is_line() ? "an end of " : "a corner of ") + own.letter, at_corner);
        add(nearest + (own.is_line() ? "the part between the ends of " : "a side of ") + own.letter,
            !at_corner);
        if (!own.is_listed()) return;
        const Vec2 centre = other.outline.centre();
        const std::string same = "when " + other.letter + " has the same ";
        add(same + "y as a corner of " + own.letter,
            std::ranges::count(own.outline.points, centre.y, &Vec2::y) > 0);
        add(same + "x as a corner of " + own.letter,
            std::ranges::count(own.outline.points, centre.x, &Vec2::x) > 0);
        bool on_diagonal = false;
        for (const Vec2 from : own.outline.points) {
            for (const Vec2 to : own.outline.points)
                on_diagonal |= distance_to_edge(centre, {from, to}) < hair;
        }
        add("when " + other.letter + " is on a line between two corners of " + own.letter, on_diagonal);
    }

    void add_build(const TraitSide& own, const TraitSide& other) {
        const std::string when = "when " + own.letter;
        if (own.is_boxy()) {
            const double width = length(own.outline.points[1] - own.outline.points[0]);
            const double height = length(own.outline.points[2] - own.outline.points[1]);
            add(when + " is wider than it is tall", width > height + hair);
            add(when + " is taller than it is wide", height > width + hair);
            add(when + " is not square", std::abs(width - height) > hair);
        }
        if (own.is_listed()) {
            add(when + " has more than 3 corners", own.outline.points.size() > 3);
            add(when + " has more than 4 corners", own.outline.points.size() > 4);
        }
        if (own.is_line()) {
            const Vec2 run = own.outline.points[1] - own.outline.points[0];
            add(when + " is slanted", run.x != 0 && run.y != 0);
            add(when + " runs towards smaller x or y", run.x < 0 || run.y < 0);
        }
        if (own.kind == Operand::point || other.kind == Operand::point) return;
        add(when + " is larger than " + other.letter, own.size() > other.size() + hair);
        if (own.kind == other.kind && &own == &a_)
            add("when the sizes differ", length(a_.box.max - a_.box.min - (b_.box.max - b_.box.min)) > hair);
    }

    void add_bearings(const TraitSide& own, const TraitSide& other) {
        const std::string when = "when " + own.letter;
        add(when + " is wholly left of " + other.letter, own.box.max.x <= other.box.min.x);
        add(when + " is wholly above " + other.letter + " (with y down)", own.box.max.y <= other.box.min.y);
        add(when + " starts further left than " + other.letter, own.box.min.x < other.box.min.x);
        add(when + " starts higher than " + other.letter + " (with y down)", own.box.min.y < other.box.min.y);
    }

    const ShapePair& pair_;
    TraitSide a_;
    TraitSide b_;
    std::vector<Trait> traits_;
};

}  // namespace

std::vector<Trait> overlap_traits(const ShapePair& pair, OperandPair kinds) {
    return TraitList(pair, kinds).list();
}

}  // namespace graze
