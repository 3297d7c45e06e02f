#include "explain/textbook/pair_steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "explain/textbook/separating_axes.hpp"
#include "geometry/certificate.hpp"
#include "geometry/round_shape_measure.hpp"

namespace graze {
namespace {

class TextbookSteps {
public:
    TextbookSteps(PairBoard& board, const Contact& found)
        : board_(board), pair_(board.pair()), found_(found), cores_(certify_cores(pair_)) {}

    std::string write() {
        const auto is_lone = [](const RoundShape& shape) { return shape.corners().size() == 1; };
        const bool cores_overlap = cores_.verdict == Verdict::overlapping;
        if (is_lone(pair_.a) || is_lone(pair_.b))
            return by_lone_point(is_lone(pair_.a) ? Owner::a : Owner::b);
        if (pair_.a.corners().size() + pair_.b.corners().size() == 4 && (!has_reach() || cores_overlap))
            return by_segments();
        if (pair_.suits_axes() && (!has_reach() || cores_overlap)) return by_axes();
        if (!cores_overlap) return by_distance();
        return by_outlines();
    }

private:
    [[nodiscard]] bool has_reach() const { return pair_.reach() != 0; }
    [[nodiscard]] const char* by_verdict(const char* separate, const char* touching,
                                         const char* overlapping) const {
        return std::array{separate, touching, overlapping}.at(static_cast<std::size_t>(found_.verdict));
    }

    std::string by_axes() {
        const SeparatingAxes axes(pair_);
        const MathTerm least = write_separating_axes(board_, axes, axes.winner);
        if (found_.verdict == Verdict::overlapping)
            return "Their shadows overlap on the axis across every edge, so no line parts them.";
        if (found_.verdict == Verdict::separate) {
            // Corner to corner, the shapes are farther apart than any edge's axis shows.
            if (is_the_distance(-least)) {
                write_result("gap", -least);
            } else {
                write_gap(write_closest_points());
            }
        }
        return fmt::format("On the axis {}, their shadows {}.", axis_words(board_, axes.all[axes.winner]),
                           by_verdict("leave a gap", "meet end to end", ""));
    }

    std::string by_segments() {
        // In the order of their names.
        const auto listed = [&](Owner owner) {
            const Edge edge = pair_.of(owner).edge(0);
            return board_.corner_name(owner, edge.from) < board_.corner_name(owner, edge.to)
                       ? edge
                       : edge.reversed();
        };
        const bool is_parallel = !write_crossing(listed(Owner::a), listed(Owner::b));
        if (found_.verdict == Verdict::overlapping) {
            write_least_overlap(board_, write_axis_table(board_, SeparatingAxes(pair_), std::nullopt));
            return has_reach() ? "They cross before any radius is added."
                               : "Their lines cross between the ends of both.";
        }
        if (is_parallel || found_.verdict == Verdict::separate) write_gap(write_closest_points());
        if (is_parallel)
            return by_verdict("They are parallel, with no point in common.",
                              "They lie along one line and meet, but do not cross.", "");
        return by_verdict("Their lines cross, but not between the ends of both.",
                          "Their lines cross just at an end, so they meet but do not cross.", "");
    }

    std::string by_lone_point(Owner owner) {
        const RoundShape& other = pair_.of(opposite(owner));
        const bool is_inside = cores_.verdict == Verdict::overlapping;
        if (is_inside || (other.has_area() && found_.verdict == Verdict::separate)) write_ray(owner);
        if (!is_inside) return by_distance();

        const MathTerm distance = write_closest_points();
        board_.begin(has_reach() ? "To get out, the centre must reach the outline and go a radius past it"
                                 : "The way out is to that closest point");
        write_depth(has_reach() ? distance + write_reach() : distance);
        return fmt::format("The {} of {} is inside {}.", has_reach() ? "centre" : "point", letter(owner),
                           letter(opposite(owner)));
    }

    std::string by_distance() {
        const MathTerm distance = write_closest_points();
        if (!has_reach()) {
            write_gap(distance);
            return by_verdict("No edges meet, and neither shape is inside the other.",
                              "Their outlines meet, but nowhere does one enter the other.", "");
        }
        const bool has_two = pair_.a.radius() > 0 && pair_.b.radius() > 0;
        board_.begin(has_two ? "Compare with the reach, the sum of the radii" : "Compare with the radius");
        const MathTerm reach = write_reach();
        board_.compare(distance, reach);
        board_.last_decides();
        if (found_.verdict == Verdict::overlapping) write_depth(reach - distance);
        if (found_.verdict == Verdict::separate) write_result("gap", distance - reach);
        return fmt::format("The closest points are {} the {}.",
                           by_verdict("farther apart than", "exactly as far apart as", "nearer than"),
                           has_two ? "sum of the radii" : "radius");
    }

    std::string by_outlines() {
        const FeaturePair& at = cores_.feature;
        std::string reason = "Their outlines meet at a corner, and from there one enters the other.";
        if (cores_.by == Certificate::By::crossing) {
            write_crossing(pair_.a.edge(at.corner), pair_.b.edge(at.edge));
            board_.note("All four hold, so these edges cross. One crossing is enough.");
            reason = "An edge of A crosses an edge of B.";
        } else if (cores_.by == Certificate::By::inside) {
            write_ray(at.corner_owner);
            board_.note(
                fmt::format("No edges meet, so the rest of {} is inside too.", letter(at.corner_owner)));
            reason =
                fmt::format("{} lies inside {}.", letter(at.corner_owner), letter(opposite(at.corner_owner)));
        } else {
            write_closest_points(at);
            board_.note("The outlines meet here, and right beside this point one shape is within the other.");
        }
        write_searched_depth();
        return reason;
    }

    /// Returns false if the two are parallel.
    bool write_crossing(const Edge& first, const Edge& second) {
        const std::string a_name = board_.corner_name(Owner::a, first.from);
        const std::string b_name = board_.corner_name(Owner::b, second.from);
        board_.begin(fmt::format("Write {} as {} + t × e, and {} as {} + u × f",
                                 board_.edge_words(Owner::a, first), a_name,
                                 board_.edge_words(Owner::b, second), b_name));
        const MathTerm a = board_.corner(Owner::a, first.from);
        const MathTerm b = board_.corner(Owner::b, second.from);
        const MathTerm e = board_.define("e", board_.corner(Owner::a, first.to) - a, Owner::a);
        const MathTerm f = board_.define("f", board_.corner(Owner::b, second.to) - b, Owner::b);
        const MathTerm w = board_.define("w", a - b);
        board_.arrow(e, first.from, Drawn::with_step);
        board_.arrow(f, second.from, Drawn::with_step);
        board_.arrow(w, second.from, Drawn::with_step);

        board_.begin("Set the two equal, and solve for t and u: how far along each the lines cross");
        const char* const cross_note = "cross(p, q) is p.x × q.y - p.y × q.x.";
        if (cross(e, f).sign() == 0) {
            board_.work_out(cross(e, f));
            board_.note(fmt::format("{} At 0 the lines are parallel, so there is no t or u.", cross_note));
            return false;
        }
        const MathTerm t = board_.define("t", cross(f, w) / cross(e, f), Owner::a);
        const MathTerm u = board_.define("u", cross(e, w) / cross(e, f), Owner::b);
        const DoubleDoubleVec place = (a + t * e).place();
        board_.stretch(t, first.from, place, Drawn::always, Mark::Kind::leg);
        board_.stretch(u, second.from, place, Drawn::always, Mark::Kind::leg);
        board_.note(cross_note);

        board_.begin(
            "X is where the lines cross. It is between the ends of both if t and u are between 0 and 1");
        board_.dot_at(board_.define("X", a + t * e), Drawn::always);
        for (const MathTerm& part : {t, u}) {
            board_.compare(MathTerm::constant(0), part);
            board_.compare(part, MathTerm::constant(1));
        }
        if (board_.needs_all(4) == Order::less) board_.note("All four hold, so they cross.");
        return true;
    }

    void write_ray(Owner owner) {
        constexpr std::size_t most_worked = 3;
        const Owner other = opposite(owner);
        const RoundShape& polygon = pair_.of(other);
        const DoubleDoubleVec& place = pair_.of(owner).corners().front();
        board_.begin(fmt::format("Is {} inside {}? Count the edges that a ray from it to the right crosses",
                                 board_.corner_words(owner, place), letter(other)));
        const MathTerm point = board_.given(board_.corner(owner, place));
        const std::vector<std::size_t> crossed = polygon.ray_crossings(place);
        const DoubleDouble beyond = std::max<DoubleDouble>(polygon.box().max.x, place.x) +
                                    0.25 * (polygon.box().max.x - polygon.box().min.x);
        board_.guide(place, {beyond, place.y}, crossed.empty() ? Drawn::with_step : Drawn::always);
        for (std::size_t index = 0; index < std::min(crossed.size(), most_worked); ++index) {
            const Edge edge = polygon.edge(crossed[index]);
            const MathTerm from = board_.corner(other, edge.from, Drawn::with_step);
            write_ray_crossing(board_, point, from, board_.corner(other, edge.to, Drawn::with_step),
                               index + 1, Drawn::always);
        }
        write_crossing_count(board_, crossed.size());
        board_.step().lines.back().deciding = crossed.size() % 2 == 1;
    }

    MathTerm write_closest_points() { return write_closest_points(nearest_feature(pair_)); }

    /// Returns the distance of the cores.
    MathTerm write_closest_points(FeaturePair at) {
        // An edge of no length has nothing to project on: take its point as the corner.
        if (pair_.of(opposite(at.corner_owner)).corners().size() == 1)
            at = {opposite(at.corner_owner), 0,
                  std::min(at.corner, pair_.of(at.corner_owner).edge_count() - 1)};
        const Owner owner = at.corner_owner;
        const Owner other = opposite(owner);
        const Edge edge = pair_.edge(at);
        const bool has_edge = edge.from != edge.to;
        board_.begin(
            fmt::format("The nearest parts are {} and {}", board_.corner_words(owner, pair_.corner(at)),
                        has_edge ? board_.edge_words(other, edge) : board_.corner_words(other, edge.from)));
        const MathTerm point = board_.given(board_.corner(owner, pair_.corner(at)));
        const MathTerm from = board_.given(board_.corner(other, edge.from));
        if (pair_.of(owner).corners().size() > 1) {
            board_.note(
                "Outlines that do not cross come closest at a corner or an end, so each of those is "
                "tried against each edge.");
        } else if (pair_.of(other).edge_count() > 1) {
            board_.note("The same steps for the other edges give no shorter distance.");
        }
        const MathTerm closest = has_edge ? write_projection(point, from, other, edge) : from;

        const MathTerm& on_a = owner == Owner::a ? point : closest;
        const MathTerm& on_b = owner == Owner::a ? closest : point;
        on_cores_ = {on_b.place(), on_a.place()};
        board_.begin(
            fmt::format("The distance d between the closest points, {} and {}", on_a.name, on_b.name));
        const MathTerm dx = board_.define("dx", on_a.x() - on_b.x());
        const MathTerm dy = board_.define("dy", on_a.y() - on_b.y());
        MathTerm distance = board_.define("d", root(square(dx) + square(dy)));
        const DoubleDoubleVec bend{on_cores_.to.x, on_cores_.from.y};
        const Drawn legs = dx.sign() != 0 && dy.sign() != 0 ? Drawn::with_step : Drawn::with_symbol;
        board_.stretch(distance, on_cores_.from, on_cores_.to,
                       has_reach() ? Drawn::always : Drawn::with_symbol);
        board_.stretch(dx, on_cores_.from, bend, legs, Mark::Kind::leg);
        board_.stretch(dy, bend, on_cores_.to, legs, Mark::Kind::leg);
        return distance;
    }

    /// Returns the point of the edge that is closest to `point`.
    MathTerm write_projection(const MathTerm& point, const MathTerm& from, Owner owner, const Edge& edge) {
        const MathTerm to = board_.given(board_.corner(owner, edge.to));
        board_.begin(
            fmt::format("Project {0} onto the line {1}{2}. It lands at s, which is 0 at {1} and 1 at {2}",
                        point.name, from.name, to.name));
        const MathTerm e = board_.define("e", to - from, owner);
        const MathTerm w = board_.define("w", point - from);
        const MathTerm s = board_.define("s", dot(w, e) / dot(e, e));
        const DoubleDoubleVec foot = (from + s * e).place();
        board_.arrow(e, edge.from, Drawn::with_step);
        board_.arrow(w, edge.from, Drawn::with_step);
        board_.guide(point.place(), foot, Drawn::with_step);
        board_.guide(edge.from, foot, Drawn::with_step);
        board_.dot_at(s, foot, Drawn::with_step);

        board_.begin(
            fmt::format("Clamp it to stay between the ends. Q is then the point of {}{} closest to {}",
                        from.name, to.name, point.name));
        const MathTerm t = board_.define("t", clamp(s, MathTerm::constant(0), MathTerm::constant(1)), owner);
        MathTerm closest = board_.define("Q", from + t * e, owner);
        board_.stretch(t, edge.from, closest.place(), Drawn::with_step, Mark::Kind::edge);
        board_.dot_at(closest, Drawn::always);
        if (pair_.of(owner).radius() > 0)
            board_.guide(edge.from, edge.to, Drawn::always, Mark::Kind::leg, owner);
        return closest;
    }

    MathTerm write_reach() {
        return board_.reach(
            on_cores_.to, on_cores_.from,
            on_cores_.from == on_cores_.to ? found_.normal : polar(on_cores_.span()).direction);
    }

    void write_gap(const MathTerm& distance) {
        if (found_.verdict == Verdict::separate) return write_result("gap", distance);
        board_.note("They meet here, but nowhere does one enter or cross the other.");
    }

    [[nodiscard]] bool is_the_distance(const MathTerm& size) const {
        return std::abs(size.number().high - std::abs(found_.distance)) <= 1e-9 * std::abs(found_.distance);
    }

    void write_result(const std::string& name, const MathTerm& formula) {
        board_.stretch(board_.define(name, formula), found_.on_a, found_.on_b, Drawn::with_symbol);
    }

    /// With a concave shape, the way out of one part may lead into another.
    void write_depth(const MathTerm& formula) {
        if (pair_.is_convex() || is_the_distance(formula)) return write_result("depth", formula);
        write_searched_depth();
    }

    void write_searched_depth() {
        const char* const title =
            "No formula gives this depth: Graze searches all moves of A for the shortest way out";
        if (!board_.step().lines.empty()) board_.begin({});
        board_.step().title = title;
        board_.stretch(board_.given("depth", MathValue(DoubleDouble(-found_.distance))), found_.on_a,
                       found_.on_b, Drawn::with_symbol);
    }

    PairBoard& board_;
    RoundShapePair pair_;
    const Contact& found_;
    Certificate cores_;
    /// The closest points, from B's core to A's.
    Edge on_cores_;
};

}  // namespace

std::string write_textbook_steps(PairBoard& board, const Contact& found) {
    return TextbookSteps(board, found).write();
}

bool write_ray_crossing(Board& board, const MathTerm& point, const MathTerm& from, const MathTerm& to,
                        std::size_t number, Drawn drawn) {
    const MathTerm t = board.define(fmt::format("t{}", number), (point.y() - from.y()) / (to.y() - from.y()));
    const MathTerm crossing = board.define(fmt::format("X{}", number), from + t * (to - from), from.owner);
    board.stretch(t, from.place(), crossing.place(), Drawn::with_symbol);
    board.dot_at(crossing, drawn);
    return board.compare(point.x(), crossing.x()) == Order::less;
}

void write_crossing_count(Board& board, std::size_t count) {
    board.say(fmt::format("{} crossing{}: {}", count, count == 1 ? "" : "s",
                          count % 2 == 1 ? "odd, so inside" : "even, so outside"));
}

}  // namespace graze
