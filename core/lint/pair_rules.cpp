#include <fmt/format.h>

#include <algorithm>

#include "geometry/round_shape_measure.hpp"
#include "lint/rules.hpp"
#include "numeric/number_text.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

/// Up to a hairline.
bool lies_within(const PreparedShape& inside, const PreparedShape& around) {
    // The boxes rule out most pairs, with no outline made.
    const Bounds loose =
        inflated(around.box(), 2 * (hairline_at(around.box().min) + hairline_at(around.box().max)));
    if (is_classic(inside.shape()) && united(inside.box(), loose) != loose) return false;
    const RoundShape& inner = inside.round_shape();
    const RoundShape& outer = around.round_shape();
    const double slack = hairline_at(outer.box().max);
    const Bounds own = inflated(inner.box(), inner.radius());
    const Bounds room = inflated(outer.box(), outer.radius() + slack);
    if (united(own, room) != room) return false;
    const auto is_deep_enough = [&](const DoubleDoubleVec& point) {
        const double distance = approach(nearest_edge(outer, point.rounded()), point).distance.high;
        return outer.radius() + (outer.encloses(point) ? distance : -distance) >= inner.radius() - slack;
    };
    for (std::size_t index = 0; index < inner.edge_count(); ++index) {
        const Edge edge = inner.edge(index);
        if (!is_deep_enough(edge.from) || !is_deep_enough(edge.to) ||
            !is_deep_enough((edge.from + edge.to) * 0.5))
            return false;
    }
    // A dent of the outer one may still reach in between those points.
    return outer.is_convex() ||
           std::ranges::none_of(outer.corners_near(own), [&](const DoubleDoubleVec& corner) {
               const double distance = approach(nearest_edge(inner, corner.rounded()), corner).distance.high;
               return (inner.encloses(corner) ? distance : -distance) + inner.radius() > slack;
           });
}

/// `rect` with the edge that faces `way` moved to `to`.
Rect with_edge_at(Rect rect, Vec2 way, double to) {
    double& start = way.x != 0 ? rect.x : rect.y;
    double& size = way.x != 0 ? rect.w : rect.h;
    size = way.x + way.y > 0 ? to - start : (DoubleDouble::sum(start, size) - to).high;
    if (way.x + way.y < 0) start = to;
    return rect;
}

class PairCheck {
public:
    PairCheck(const Survey& survey, ShapeId a, ShapeId b)
        : survey_(survey),
          a_(a),
          b_(b),
          between_(measure(survey.set.prepared(a), survey.set.prepared(b))),
          has_one_way_(survey.is_one_way(a) || survey.is_one_way(b)) {
        for (const ShapeId id : {a, b}) {
            if (const auto& facts = survey.scene.at(id).facts)
                rounding_ = std::max(rounding_, facts->rounding);
        }
    }

    std::vector<LintFinding> run() {
        const Shape& a = survey_.set.shape(a_);
        const double distance = between_.contact.distance;
        const double min_gap = survey_.options().min_gap;
        const double slack = hairline_at(between_.contact.on_a);
        if (distance >= min_gap) {
            if (survey_.actor && !has_one_way_) keep(tight_passage(survey_, a_, b_, between_));
            return std::move(found_);
        }
        if (distance <= slack && (distance < -slack || !has_rounded_box(a)) &&
            check_inside(survey_.set.prepared(a_), survey_.set.prepared(b_)))
            return std::move(found_);
        if (distance > rounding_ + slack && distance < min_gap - slack) check_gap();
        std::optional<LintFinding> step = step_between(survey_, a_, b_, rounding_);
        if (!step) step = step_between(survey_, b_, a_, rounding_);
        // A slight overlap at a step is the same slip, and the step is what a player feels.
        if (step && !found_.empty() && -distance < min_gap && found_.back().rule == "overlap")
            found_.pop_back();
        if (step) keep(step, step->severity);
        return std::move(found_);
    }

private:
    void keep(std::optional<LintFinding> finding, Severity severity = Severity::fault) {
        if (!finding) return;
        finding->severity = severity;
        found_.push_back(std::move(*finding));
    }

    /// Two of a kind on one layer are a slip. Others may each have a job in the game.
    void note_duplicate(Vec2 middle) {
        const Item& a = survey_.scene.at(a_);
        const Item& b = survey_.scene.at(b_);
        const bool are_alike = !a.origin.is_tile() && !b.origin.is_tile() && a.layer == b.layer &&
                               survey_.roles[a_] == survey_.roles[b_] && class_of(a) == class_of(b) &&
                               properties_of(a) == properties_of(b) && a.extras->members == b.extras->members;
        keep(survey_.finding("duplicate", {a_, b_}, middle,
                             fmt::format("{} and {} are the same shape in the same place.", survey_.name(a_),
                                         survey_.name(b_))),
             are_alike ? Severity::fault : Severity::note);
        if (are_alike && !b.locked) found_.back().fix = {"Delete " + survey_.name(b_), {{b_}}};
    }

    /// Returns whether one is wholly inside the other.
    bool check_inside(const PreparedShape& a, const PreparedShape& b) {
        const Contact& found = between_.contact;
        const bool a_is_inside = lies_within(a, b);
        const bool b_is_inside = lies_within(b, a);
        const PreparedShape& within = a_is_inside ? a : b;
        const Vec2 middle = centre_of(a_is_inside || b_is_inside ? within.round_shape().box() : within.box());
        if (a_is_inside && b_is_inside) {
            note_duplicate(middle);
            return true;
        }
        if (found.distance >= -hairline_at(middle) || (!has_inside(a) && !has_inside(b))) return false;
        const ShapeId inner = a_is_inside ? a_ : b_;
        const ShapeId outer = a_is_inside ? b_ : a_;
        if ((a_is_inside || b_is_inside) && !survey_.is_one_way(outer)) {
            keep(survey_.finding("buried", {inner, outer}, middle,
                                 fmt::format("{} is wholly inside {}, so nothing can reach it.",
                                             survey_.name(inner), survey_.name(outer))),
                 Severity::note);
            return true;
        }
        // A line that runs a little way into a solid is how a slope is joined on.
        if (has_inside(a) && has_inside(b) && !has_one_way_ && -found.distance > rounding_ &&
            (survey_.settled == nullptr || !survey_.settled->is_buried(b_))) {
            keep(survey_.finding("overlap", {a_, b_}, (found.on_a + found.on_b) * 0.5,
                                 fmt::format("{} and {} are sunk {}{} into each other.", survey_.name(a_),
                                             survey_.name(b_), found.depth_is_bound ? "at most " : "",
                                             short_text(-found.distance, 4))),
                 Severity::note);
            offer_edge("Trim");
        }
        return false;
    }

    [[nodiscard]] bool is_filled(double part) const {
        const Vec2 spot = along_crack(between_, part);
        return survey_.meets_solid(Point{spot.x, spot.y}, Verdict::touching, a_, b_);
    }

    void check_gap() {
        const Contact& found = between_.contact;
        const Vec2 middle = (found.on_a + found.on_b) * 0.5;
        const bool is_at_a_point = between_.stretch_from == between_.stretch_to;
        if (has_one_way_) {
            // Only a break in the top matters.
            const double step = bounds(survey_.set.shape(a_)).min.y - bounds(survey_.set.shape(b_)).min.y;
            if (main_axis(found.normal) == Axis::y || std::abs(step) >= survey_.options().min_gap) return;
        }
        // Corner to corner beside a longer crack, or one that is filled.
        if (is_at_a_point ? survey_.meets_solid(Circle{middle.x, middle.y, found.distance * 0.75},
                                                Verdict::touching, a_, b_)
                          : is_filled(0.01) && is_filled(0.5) && is_filled(0.99))
            return;
        keep(survey_.finding("gap", {a_, b_}, middle,
                             fmt::format("A crack of {} between {} and {}.", short_text(found.distance, 4),
                                         survey_.name(a_), survey_.name(b_))),
             severity_of_crack(survey_, a_, b_, between_));
        offer_edge("Stretch");
    }

    /// Moves an edge of a rect to the other shape. That edge should be wholly against it, or a new hole
    /// opens; and of two that could move, it should be the one that is off the whole numbers.
    void offer_edge(std::string_view verb) {
        if (!survey_.with_fixes) return;
        const Contact& found = between_.contact;
        const Axis axis = main_axis(found.normal);
        const double shared = length((between_.stretch_to - between_.stretch_from).rounded());
        std::multimap<std::tuple<bool, bool, double>, LintFinding::Fix> ranked;
        for (const ShapeId id : {a_, b_}) {
            const Rect* rect = survey_.editable_rect(id);
            if (rect == nullptr || (found.normal.x != 0 && found.normal.y != 0)) continue;
            const double own = along(id == a_ ? found.on_a : found.on_b, axis);
            const Rect mended = with_edge_at(*rect, found.normal * (id == a_ ? -1 : 1),
                                             along(id == a_ ? found.on_b : found.on_a, axis));
            const bool is_covered = along(Vec2{rect->h, rect->w}, axis) <=
                                    shared + std::max(survey_.options().min_gap, hairline_at(found.on_a));
            if (!(mended.w > 0 && mended.h > 0) || (found.distance < 0 && !is_covered)) continue;
            ranked.emplace(std::tuple{!is_covered, own == std::round(own), length({rect->w, rect->h})},
                           LintFinding::Fix{fmt::format("{} {}", verb, survey_.name(id)), {{id, mended}}});
        }
        std::vector<LintFinding::Fix> fixes;
        fixes.reserve(ranked.size());
        for (auto& each : ranked) fixes.push_back(std::move(each.second));
        found_.back().fix = tried_fix(survey_, found_.back(), std::move(fixes));
    }

    const Survey& survey_;
    ShapeId a_;
    ShapeId b_;
    Measurement between_;
    bool has_one_way_;
    /// A slip up to this is one that the level's editor does not show.
    double rounding_ = 0;
    std::vector<LintFinding> found_;
};

}  // namespace

bool has_inside(const PreparedShape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape.shape())) return rect->w > 0 && rect->h > 0;
    if (const auto* circle = std::get_if<Circle>(&shape.shape())) return circle->r > 0;
    return shape.round_shape().has_area() || shape.round_shape().radius() > 0;
}

std::vector<LintFinding> findings_between(const Survey& survey, ShapeId a, ShapeId b) {
    return PairCheck(survey, a, b).run();
}

}  // namespace graze
