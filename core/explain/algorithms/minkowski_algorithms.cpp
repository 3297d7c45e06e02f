// GJK and EPA, on the cores of the shapes and with the radii added at the end. The numbers are exact, so
// neither needs a tolerance to stop.
// Gilbert, Johnson and Keerthi, IEEE Journal of Robotics and Automation 4(2), 1988.
// Van den Bergen, "Proximity Queries and Penetration Depth Computation on 3D Game Objects", 2001.

#include <fmt/format.h>

#include <algorithm>

#include "explain/algorithms/algorithms.hpp"
#include "explain/board/pair_board.hpp"
#include "geometry/certificate.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// Only a pair with hundreds of corners, all about as near, needs more.
constexpr std::size_t most_support_points = 80;

bool is_zero_vector(const MathTerm& vector) { return vector.value.x == Exact() && vector.value.y == Exact(); }

const DoubleDoubleVec& farthest_corner(const RoundShape& shape, const MathValue& way) {
    const Vec2 rough = polar({way.x.wide(), way.y.wide()}).direction.rounded();
    const double doubt = 1e-12 * (length(shape.box().min) + length(shape.box().max));
    return *std::ranges::max_element(
        shape.corners(), [&](const DoubleDoubleVec& p, const DoubleDoubleVec& q) {
            if (const double ahead = dot((q - p).rounded(), rough); std::abs(ahead) > doubt) return ahead > 0;
            return Exact() < way.x * (Exact(q.x) - Exact(p.x)) + way.y * (Exact(q.y) - Exact(p.y));
        });
}

class DifferenceSearch {
public:
    DifferenceSearch(const Shape& a, const Shape& b, Vec2 origin) : board_(a, b), origin_(origin) {
        board_.take_hulls();
    }

    std::vector<Step> gjk() {
        write_difference(
            "The Minkowski difference A - B is every point of A minus every point of B. The shapes "
            "meet just when it holds the origin, O. GJK looks for O without building it");
        const std::optional<MathTerm> nearest = search();
        if (!nearest) return board_.take();
        if (!is_zero_vector(*nearest)) return write_apart(*nearest);
        board_.begin("The simplex holds O, and lies within the difference. So the shapes meet");
        draw_polygon(simplex_);
        const bool overlap = certify(board_.pair().a, board_.pair().b).verdict == Verdict::overlapping;
        board_.say(overlap ? "They overlap." : "They touch.");
        board_.last_decides();
        board_.note(overlap ? "EPA goes on from here, to find how deep."
                            : "O is right on the outline of the difference.");
        return board_.take();
    }

    std::vector<Step> epa() {
        // GJK's own steps are left out.
        board_.begin({});
        const std::optional<MathTerm> nearest = search();
        board_.take();
        if (!nearest || !is_zero_vector(*nearest))
            return {{board_.pair().reach() == 0
                         ? "EPA finds how deep two shapes overlap, and these do not. Drag A into B."
                         : "EPA is needed only where the shapes overlap before any radius is added; short of "
                           "that, GJK gives the depth. Drag A deeper into B."}};
        std::vector<MathTerm> polygon = starting_polygon();
        if (polygon.size() < 3) return {{"The difference of these two has no area. Give one of them some."}};

        write_difference(
            "The depth is the distance from O to the outline of the Minkowski difference. EPA "
            "starts from the simplex that GJK ended with, and grows it towards that outline");
        count_ = 0;
        for (MathTerm& point : polygon) {
            point = board_.given(fmt::format("S{}", ++count_), point.value);
        }
        draw_polygon(polygon);
        while (expand(polygon)) {
        }
        return board_.take();
    }

private:
    [[nodiscard]] DoubleDoubleVec drawn_at(const MathTerm& point) const { return origin_ + point.place(); }

    [[nodiscard]] MathTerm support_point(const MathValue& way) const {
        return MathTerm::named("", MathValue(farthest_corner(board_.pair().a, way))) -
               MathTerm::named(
                   "", MathValue(farthest_corner(board_.pair().b, {Exact() - way.x, Exact() - way.y})));
    }

    void write_difference(const char* title) {
        board_.begin(title);
        for (const Owner owner : {Owner::a, Owner::b}) board_.name_corners(owner);
        board_.dot_at(board_.given("O", MathValue(DoubleDoubleVec())), origin_, Drawn::always);

        // Each corner of the difference is the support point just past the normal of some edge.
        Polyline corners;
        const RoundShapePair pair = board_.pair();
        for (const FeaturePair& axis : candidate_axes(pair)) {
            for (const DoubleDoubleVec& end : {pair.edge(axis).from, pair.edge(axis).to})
                corners.points.push_back(
                    ((pair.corner(axis) - end) * (axis.corner_owner == Owner::a ? 1 : -1)).rounded());
        }
        corners.points.resize(std::max<std::size_t>(corners.points.size(), 2),
                              (pair.a.corners().front() - pair.b.corners().front()).rounded());
        Shading difference{RoundShape(corners).hull().corners(), Owner::none, false, Drawn::always};
        for (DoubleDoubleVec& corner : difference.corners) corner = corner + origin_;
        const DoubleDoubleVec top = *std::ranges::min_element(difference.corners, {}, &DoubleDoubleVec::y);
        board_.step().marks.push_back({Mark::Kind::dot, top, top, "A - B", Owner::none, {0, -1}});
        board_.step().shadings.push_back(std::move(difference));
        board_.note(fmt::format("It is drawn beside the pair.{}{}{}",
                                pair.reach() == 0 ? "" : " Radii are left out until the end.",
                                board_.hull_note().empty() ? "" : " ", board_.hull_note()));
    }

    void draw_polygon(const std::vector<MathTerm>& points) {
        Shading area{{}, Owner::a, true};
        for (const MathTerm& point : points) {
            area.corners.push_back(drawn_at(point));
            if (!board_.step().draws(point.symbol)) board_.dot_at(point, drawn_at(point), Drawn::with_step);
        }
        board_.step().shadings.push_back(std::move(area));
    }

    /// A's farthest corner along `way`, minus B's farthest against it.
    MathTerm write_support(const MathTerm& way) {
        const DoubleDoubleVec& of_a = farthest_corner(board_.pair().a, way.value);
        const DoubleDoubleVec& of_b = farthest_corner(board_.pair().b, (-way).value);
        const MathTerm corner_of_a = board_.corner(Owner::a, of_a, Drawn::with_step);
        MathTerm point = board_.define(fmt::format("S{}", ++count_),
                                       corner_of_a - board_.corner(Owner::b, of_b, Drawn::with_step));
        board_.dot_at(point, drawn_at(point), Drawn::with_step);
        const Vec2 unit = polar(way.place()).direction.rounded();
        board_.step().marks.push_back(
            {Mark::Kind::direction, of_a, of_a, way.name, Owner::a, unit, way.symbol, Drawn::with_step});
        board_.step().marks.push_back({Mark::Kind::direction, of_b, of_b, "-" + way.name, Owner::b, unit * -1,
                                       way.symbol, Drawn::with_step});
        return point;
    }

    /// Returns the point of the difference that is nearest to O, or nothing if that takes too long.
    std::optional<MathTerm> search() {
        board_.begin(
            "Start with any way d. The support point S1 is the farthest point of the difference that "
            "way: A's farthest corner along d, minus B's farthest against it");
        const MathTerm first_way = board_.given("d", MathValue(DoubleDoubleVec(1, 0)));
        board_.direction(first_way, origin_, Drawn::with_step);
        simplex_ = {write_support(first_way)};
        MathTerm nearest = simplex_.front();
        board_.note("The points kept so far are called the simplex.");
        while (!is_zero_vector(nearest)) {
            if (count_ == most_support_points) {
                board_.note("It would go on in the same way.");
                return std::nullopt;
            }
            board_.begin(
                fmt::format("{} is the simplex's nearest point to O. Head from it towards O, and see "
                            "whether the difference reaches any farther that way",
                            nearest.name));
            draw_polygon(simplex_);
            if (!board_.step().draws(nearest.symbol))
                board_.dot_at(nearest, drawn_at(nearest), Drawn::with_step);
            const MathTerm way = board_.define("d", -nearest);
            board_.arrow(way, drawn_at(nearest), Drawn::with_step);
            const MathTerm point = write_support(way);
            board_.work_out(dot(nearest, way));
            board_.work_out(dot(point, way));
            if (board_.compare(dot(nearest, way), dot(point, way)) != Order::less) {
                board_.note(fmt::format("No farther, so {} is the nearest point of the whole difference.",
                                        nearest.name));
                break;
            }
            board_.note(fmt::format("Farther, so {} joins the simplex.", point.name));
            simplex_.push_back(point);
            nearest = simplex_.size() == 2 ? write_segment() : write_triangle();
        }
        return nearest;
    }

    MathTerm write_segment() {
        const MathTerm from = simplex_[0];
        const MathTerm to = simplex_[1];
        board_.begin(
            fmt::format("Q is the point of the segment {}{} that is nearest to O, t of the way along",
                        from.name, to.name));
        draw_polygon(simplex_);
        const MathTerm e = board_.define("e", to - from);
        const MathTerm t = board_.define(
            "t", clamp(-dot(from, e) / dot(e, e), MathTerm::constant(0), MathTerm::constant(1)));
        MathTerm nearest = board_.define("Q", from + t * e);
        board_.arrow(e, drawn_at(from), Drawn::with_symbol);
        board_.stretch(t, drawn_at(from), drawn_at(nearest), Drawn::with_symbol);
        board_.dot_at(nearest, drawn_at(nearest), Drawn::with_step);
        board_.guide(origin_, drawn_at(nearest), Drawn::with_step);
        if (nearest.value == to.value) {
            simplex_ = {to};
            board_.note(fmt::format("That is {} itself, so {} leaves the simplex.", to.name, from.name));
        }
        return nearest;
    }

    MathTerm write_triangle() {
        board_.begin(
            "Is O in the triangle? It is unless these have opposite signs. Each says which side of one "
            "edge O is on");
        draw_polygon(simplex_);
        std::array<int, 3> signs{};
        for (std::size_t index = 0; index < 3; ++index) {
            const MathTerm side = cross(simplex_[index], simplex_[(index + 1) % 3]);
            board_.work_out(side);
            signs.at(index) = side.sign();
        }
        if (std::ranges::max(signs) * std::ranges::min(signs) >= 0) {
            board_.note("None are opposite: O is in the triangle.");
            return MathTerm::named("O", MathValue(DoubleDoubleVec()));
        }
        // The newest point is on the nearest edge, or the search would not have gone that way.
        const auto distance_squared = [&](const MathTerm& from) {
            const MathTerm e = simplex_[2] - from;
            const MathTerm near =
                from + clamp(-dot(from, e) / dot(e, e), MathTerm::constant(0), MathTerm::constant(1)) * e;
            return dot(near, near).value.x;
        };
        const auto dropped =
            simplex_.begin() + (distance_squared(simplex_[1]) < distance_squared(simplex_[0]) ? 0 : 1);
        board_.note(
            fmt::format("O is outside. Keep the edge that is nearest to it, and drop {}.", dropped->name));
        simplex_.erase(dropped);
        return write_segment();
    }

    MathTerm write_radii(const DoubleDoubleVec& b_to_a) {
        const MathTerm way = MathTerm::named("", MathValue(b_to_a));
        return board_.reach(farthest_corner(board_.pair().a, way.value),
                            farthest_corner(board_.pair().b, (-way).value), b_to_a);
    }

    std::vector<Step> write_apart(const MathTerm& nearest) {
        const bool has_reach = board_.pair().reach() != 0;
        board_.begin(has_reach ? "Without the radii, the shapes are as far apart as O is from the difference"
                               : "O is outside the difference, so the shapes are apart by its distance");
        board_.dot_at(nearest, drawn_at(nearest), Drawn::with_step);
        const MathTerm distance = board_.define(has_reach ? "distance" : "gap", length(nearest));
        board_.stretch(distance, origin_, drawn_at(nearest), Drawn::with_step);
        if (!has_reach) {
            board_.last_decides();
            return board_.take();
        }
        const DoubleDoubleVec way = polar(nearest.place()).direction;
        const MathTerm reach = write_radii(way);
        const Order order = board_.compare(distance, reach);
        board_.last_decides();
        if (order == Order::equal) return board_.take();
        const MathTerm result = order == Order::less ? board_.define("depth", reach - distance)
                                                     : board_.define("gap", distance - reach);
        board_.stretch(result, drawn_at(nearest), origin_ + way * board_.pair().reach(), Drawn::with_symbol);
        return board_.take();
    }

    /// GJK's simplex, filled out to a triangle or more, and clockwise.
    [[nodiscard]] std::vector<MathTerm> starting_polygon() const {
        std::vector<MathTerm> points = simplex_;
        for (const double x : {1.0, -1.0, 0.0, -0.0}) {
            if (points.size() > 1) break;
            const MathTerm other = support_point({Exact(x), Exact(x == 0 ? std::copysign(1.0, x) : 0.0)});
            if (other.value != points.front().value) points.push_back(other);
        }
        for (const double side : {1.0, -1.0}) {
            if (points.size() != 2) break;
            const MathTerm e = points[1] - points[0];
            const MathTerm third = support_point({Exact(side) * e.value.y, Exact(-side) * e.value.x});
            if (cross(e, third - points[0]).sign() != 0) points.push_back(third);
        }
        if (points.size() == 3 && cross(points[1] - points[0], points[2] - points[0]).sign() < 0)
            std::swap(points[1], points[2]);
        return points;
    }

    /// Returns whether the polygon has grown, and the search goes on.
    bool expand(std::vector<MathTerm>& polygon) {
        std::size_t nearest = 0;
        std::optional<Exact> least;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const MathTerm& to = polygon[(index + 1) % polygon.size()];
            const MathTerm e = to - polygon[index];
            const Exact squared = (square(cross(polygon[index], to)) / dot(e, e)).value.x;
            if (least && !(squared < *least)) continue;
            least = squared;
            nearest = index;
        }
        const MathTerm from = polygon[nearest];
        const MathTerm to = polygon[(nearest + 1) % polygon.size()];
        board_.begin(
            fmt::format("The edge nearest to O is {}{}, h away along its outward normal n. Does the "
                        "difference reach farther that way, to k?",
                        from.name, to.name));
        draw_polygon(polygon);
        const MathTerm e = board_.define("e", to - from);
        const MathTerm n = board_.define("n", vector_of(e.y(), -e.x()) / length(e));
        const MathTerm h = board_.define("h", dot(n, from));
        const MathTerm point = write_support(n);
        const MathTerm k = board_.define("k", dot(n, point));
        board_.arrow(e, drawn_at(from), Drawn::with_step);
        board_.direction(n, drawn_at(from + MathTerm::constant(0.5) * e), Drawn::with_step);
        board_.stretch(h, origin_, drawn_at(h * n), Drawn::with_step);
        board_.stretch(k, origin_, drawn_at(k * n), Drawn::with_symbol);
        if (board_.compare(h, k) == Order::less) {
            const bool goes_on = count_ < most_support_points;
            board_.note(fmt::format("Farther, so {} goes in between {} and {}.{}", point.name, from.name,
                                    to.name, goes_on ? "" : " It would go on in the same way."));
            polygon.insert(polygon.begin() + static_cast<std::ptrdiff_t>(nearest) + 1, point);
            return goes_on;
        }
        board_.note("No farther, so this edge is on the outline.");
        board_.begin("The shortest way out for A is this far, against n");
        draw_polygon(polygon);
        const MathTerm depth =
            board_.define("depth", board_.pair().reach() == 0 ? h : h + write_radii(n.place() * -1));
        board_.stretch(depth, origin_, drawn_at(depth * n), Drawn::with_step, Mark::Kind::arrow);
        board_.last_decides();
        return false;
    }

    PairBoard board_;
    DoubleDoubleVec origin_;
    std::vector<MathTerm> simplex_;
    /// Of the support points so far.
    std::size_t count_ = 0;
};

}  // namespace

std::vector<Step> gjk_steps(const Shape& a, const Shape& b, Vec2 origin) {
    return DifferenceSearch(a, b, origin).gjk();
}

std::vector<Step> epa_steps(const Shape& a, const Shape& b, Vec2 origin) {
    return DifferenceSearch(a, b, origin).epa();
}

}  // namespace graze
