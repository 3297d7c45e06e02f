#include "lint/rules.hpp"

#include <utility>

#include <fmt/format.h>

#include "geometry/round_shape_measure.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// A pile is told by its first few faults. The rest would only take time.
constexpr std::size_t most_findings_per_shape = 64;
constexpr std::size_t most_neighbours_seen = 100'000;

bool has_inside(const RoundShape& round_shape) { return round_shape.has_area() || round_shape.radius() > 0; }

double size_of(const Shape& shape) { return length(bounds(shape).max - bounds(shape).min); }

/// Up to a hairline.
bool lies_within(const RoundShape& inner, const RoundShape& outer) {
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
    return outer.is_convex() || std::ranges::none_of(outer.corners(), [&](const DoubleDoubleVec& corner) {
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
    PairCheck(const Survey& survey, ShapeId a, ShapeId b, std::vector<LintFinding>& found)
        : survey_(survey), a_(a), b_(b), found_(found) {}

    void run() {
        const Shape& a = survey_.set.shape(a_);
        const Shape& b = survey_.set.shape(b_);
        const Measurement between = measure(a, b);
        const double distance = between.contact.distance;
        const std::size_t count_before = found_.size();
        const double slack = hairline_at(between.contact.on_a);
        if (distance <= slack && (distance < -slack || !has_rounded_box(a)) &&
            check_inside(RoundShape(a), RoundShape(b), between))
            return;
        if (distance > slack && distance < survey_.options().min_gap - slack) check_gap(between);
        if (distance < survey_.options().min_gap) {
            std::optional<LintFinding> step = step_between(survey_, a_, b_);
            if (!step) step = step_between(survey_, b_, a_);
            // A slight overlap at a step is the same slip, and the step is what a player feels.
            if (step && found_.size() > count_before && -distance < survey_.options().min_gap &&
                found_.back().rule == "overlap")
                found_.pop_back();
            keep(step);
        } else if (survey_.actor) {
            keep(tight_passage(survey_, a_, b_, between));
        }
    }

private:
    void keep(std::optional<LintFinding> finding) {
        if (finding) found_.push_back(std::move(*finding));
    }

    void offer_deleting(ShapeId id) {
        const Item& item = survey_.scene.at(id);
        if (!item.locked && !item.origin.is_tile())
            found_.back().fix = {"Delete " + survey_.name(id), {{id}}};
    }

    /// Returns whether one is wholly inside the other.
    bool check_inside(const RoundShape& a, const RoundShape& b, const Measurement& between) {
        const bool a_is_inside = lies_within(a, b);
        const bool b_is_inside = lies_within(b, a);
        const Vec2 middle = centre_of((a_is_inside ? a : b).box());
        if (a_is_inside && b_is_inside) {
            keep(survey_.finding("duplicate", {a_, b_}, middle,
                                 fmt::format("{} and {} are the same shape in the same place.",
                                             survey_.name(a_), survey_.name(b_))));
            offer_deleting(survey_.scene.at(b_).origin.is_tile() ? a_ : b_);
            return true;
        }
        if (between.contact.distance >= -hairline_at(middle) || (!has_inside(a) && !has_inside(b)))
            return false;
        if (a_is_inside || b_is_inside) {
            const ShapeId inner = a_is_inside ? a_ : b_;
            const ShapeId outer = a_is_inside ? b_ : a_;
            keep(survey_.finding("buried", {inner, outer}, middle,
                                 fmt::format("{} is wholly inside {}, so nothing can reach it.",
                                             survey_.name(inner), survey_.name(outer))));
            offer_deleting(inner);
            return true;
        }
        // A line that runs a little way into a solid is how a slope is joined on.
        if (has_inside(a) && has_inside(b)) {
            const Contact& found = between.contact;
            keep(survey_.finding("overlap", {a_, b_}, (found.on_a + found.on_b) * 0.5,
                                 fmt::format("{} and {} are sunk {} into each other.", survey_.name(a_),
                                             survey_.name(b_), short_text(-found.distance, 4))));
            offer_edge(between, "Trim");
        }
        return false;
    }

    void check_gap(const Measurement& between) {
        const Contact& found = between.contact;
        const Vec2 middle = (found.on_a + found.on_b) * 0.5;
        if (between.stretch_from == between.stretch_to) {
            // Corner to corner beside a longer crack, or one that is filled.
            if (survey_.meets_solid(Circle{middle.x, middle.y, found.distance * 0.75}, Verdict::touching, a_,
                                    b_))
                return;
        } else {
            const auto is_filled = [&](double part) {
                const Vec2 spot =
                    (between.stretch_from + (between.stretch_to - between.stretch_from) * part).rounded() -
                    found.normal * (found.distance / 2);
                return survey_.meets_solid(Point{spot.x, spot.y}, Verdict::touching, a_, b_);
            };
            if (is_filled(0.01) && is_filled(0.5) && is_filled(0.99)) return;
        }
        keep(survey_.finding("gap", {a_, b_}, middle,
                             fmt::format("A crack of {} between {} and {}.", short_text(found.distance, 4),
                                         survey_.name(a_), survey_.name(b_))));
        offer_edge(between, "Stretch");
    }

    /// Moves an edge of a rect to the other shape. That edge should be wholly against it, or a new hole
    /// opens; and of two that could move, it should be the one that is off the whole numbers.
    void offer_edge(const Measurement& between, std::string_view verb) {
        const Contact& found = between.contact;
        if (found.normal.x != 0 && found.normal.y != 0) return;
        const Axis axis = main_axis(found.normal);
        const double shared = length((between.stretch_to - between.stretch_from).rounded());
        std::optional<std::tuple<bool, bool, double>> best;
        for (const ShapeId id : {a_, b_}) {
            const Rect* rect = survey_.editable_rect(id);
            if (rect == nullptr) continue;
            const double own = along(id == a_ ? found.on_a : found.on_b, axis);
            const Rect mended = with_edge_at(*rect, found.normal * (id == a_ ? -1 : 1),
                                             along(id == a_ ? found.on_b : found.on_a, axis));
            const bool is_covered = along(Vec2{rect->h, rect->w}, axis) <=
                                    shared + std::max(survey_.options().min_gap, hairline_at(found.on_a));
            const std::tuple rank{!is_covered, own == std::round(own), size_of(*rect)};
            if (!(mended.w > 0 && mended.h > 0) || (found.distance < 0 && !is_covered) ||
                (best && rank >= *best))
                continue;
            best = rank;
            found_.back().fix = {fmt::format("{} {}", verb, survey_.name(id)), {{id, mended}}};
        }
    }

    const Survey& survey_;
    ShapeId a_;
    ShapeId b_;
    std::vector<LintFinding>& found_;
};

std::optional<LintFinding> fault_of_shape(const Survey& survey, ShapeId id) {
    const Item& item = survey.scene.at(id);
    if (!survey.set.is_answered(id)) {
        return survey.finding("self-crossing", {id}, self_crossing(item.shape).value_or(Vec2{}),
                              fmt::format("{} {}.", survey.name(id), why_unanswered(item.shape)));
    }
    const auto* rect = std::get_if<Rect>(&item.shape);
    if (!survey.is_solid(id) || std::holds_alternative<Point>(item.shape) ||
        (rect != nullptr && rect->w > 0 && rect->h > 0))
        return std::nullopt;
    const RoundShape round_shape(item.shape);
    const bool is_line =
        std::holds_alternative<Segment>(item.shape) || std::holds_alternative<Polyline>(item.shape);
    if (has_inside(round_shape) || (is_line && round_shape.corners().size() > 1)) return std::nullopt;

    const bool is_dot = round_shape.corners().size() == 1;
    LintFinding finding =
        survey.finding("degenerate", {id}, centre_of(round_shape.box()),
                       fmt::format("{} has no {}.", survey.name(id), is_dot ? "size" : "area"));
    if (is_dot && !item.locked) finding.fix = {"Delete " + survey.name(id), {{id}}};
    return finding;
}

/// The parts of `box` that `cover` leaves, if they are more than hairlines.
void add_uncovered(Bounds box, const Bounds& cover, std::vector<Bounds>& parts) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        Bounds before = box;
        Bounds after = box;
        along(before.max, axis) = along(box.min, axis) =
            std::clamp(along(cover.min, axis), along(box.min, axis), along(box.max, axis));
        along(after.min, axis) = along(box.max, axis) =
            std::clamp(along(cover.max, axis), along(box.min, axis), along(box.max, axis));
        for (const Bounds& part : {before, after}) {
            if (std::min(part.max.x - part.min.x, part.max.y - part.min.y) > hairline_at(part.max))
                parts.push_back(part);
        }
    }
}

/// An object inside a run of tiles is in none of them, yet buried all the same.
std::optional<LintFinding> buried_in_several(const Survey& survey, ShapeId id) {
    const Item& item = survey.scene.at(id);
    const Bounds own = bounds(item.shape);
    if (item.origin.is_tile() || own.min.x == own.max.x || own.min.y == own.max.y) return std::nullopt;
    std::vector<ShapeId> covers;
    survey.set.tree().visit(own, [&](ShapeId other, const Bounds&) {
        if (other != id && survey.is_solid(other) && std::holds_alternative<Rect>(survey.set.shape(other)))
            covers.push_back(other);
        return covers.size() < most_findings_per_shape;
    });
    if (covers.size() < 2 || covers.size() == most_findings_per_shape) return std::nullopt;
    std::sort(covers.begin(), covers.end());
    std::vector<Bounds> open{own};
    std::optional<ShapeId> first;
    for (const ShapeId other : covers) {
        const Bounds cover = bounds(survey.set.shape(other));
        if (!survey.scene.setup().collide(item.layer, survey.scene.at(other).layer)) continue;
        // One shape that holds it, or one that it holds, is a matter for that pair.
        if (united(own, cover) == cover ||
            (united(own, cover) == own && !survey.scene.at(other).origin.is_tile()))
            return std::nullopt;
        if (!first && boxes_meet(inflated(own, -hairline_at(own.max)), cover)) first = other;
        for (const Bounds& part : std::exchange(open, {}))
            boxes_meet(part, cover) ? add_uncovered(part, cover, open) : open.push_back(part);
    }
    if (!open.empty() || !first) return std::nullopt;
    LintFinding finding =
        survey.finding("buried", {id, *first}, centre_of(own),
                       fmt::format("{} is wholly inside {} and its neighbours, so nothing can reach it.",
                                   survey.name(id), survey.name(*first)));
    if (!item.locked) finding.fix = {"Delete " + survey.name(id), {{id}}};
    return finding;
}

/// Whole cells side by side, by far the commonest pair, have nothing between them to find.
bool are_flush(const Shape& a, const Shape& b) {
    const auto* first = std::get_if<Rect>(&a);
    const auto* second = std::get_if<Rect>(&b);
    if (first == nullptr || second == nullptr || first->w != second->w || first->h != second->h) return false;
    const double across = std::abs(first->x - second->x);
    const double down = std::abs(first->y - second->y);
    return (across == first->w || across == 0) && (down == first->h || down == 0) && across + down > 0;
}

}  // namespace

bool has_findings_between(const Survey& survey, ShapeId a, ShapeId b) {
    std::vector<LintFinding> found;
    PairCheck(survey, a, b, found).run();
    return !found.empty();
}

std::vector<LintFinding> findings_of(const Survey& survey, ShapeId id) {
    std::vector<LintFinding> found;
    if (std::optional<LintFinding> own = fault_of_shape(survey, id)) return {std::move(*own)};
    if (!survey.is_solid(id)) return found;
    if (std::optional<LintFinding> buried = buried_in_several(survey, id)) return {std::move(*buried)};
    if (std::optional<LintFinding> thin = thin_wall(survey, id)) found.push_back(std::move(*thin));

    const Item& item = survey.scene.at(id);
    const double reach = std::max(survey.options().min_gap, survey.actor ? size_of(*survey.actor) : 0);
    std::vector<ShapeId> later;
    std::size_t sunk = 0;
    survey.set.tree().visit(inflated(bounds(item.shape), reach), [&](ShapeId other, const Bounds& box) {
        if (!survey.is_solid(other)) return true;
        if (other > id && !are_flush(item.shape, survey.set.shape(other))) later.push_back(other);
        sunk += boxes_meet(box, {centre_of(bounds(item.shape)), centre_of(bounds(item.shape))}) ? 1 : 0;
        return later.size() < most_neighbours_seen && sunk < most_findings_per_shape;
    });
    std::sort(later.begin(), later.end());
    for (const ShapeId other : later) {
        const Item& neighbour = survey.scene.at(other);
        // The shapes of one tile make up one outline, and are meant to run into each other.
        const bool is_one_tile = item.origin.kind == Origin::Kind::tile_shape &&
                                 neighbour.origin.kind == item.origin.kind &&
                                 neighbour.origin.index == item.origin.index;
        if (is_one_tile || !survey.scene.setup().collide(item.layer, neighbour.layer) ||
            fault_of_shape(survey, other))
            continue;
        PairCheck(survey, id, other, found).run();
        if (found.size() >= most_findings_per_shape || (!found.empty() && found.back().rule == "duplicate"))
            break;
    }
    for (LintFinding& finding : found) {
        if (!finding.fix) finding.fix = fix_for_any_shape(survey, finding);
    }
    return found;
}

}  // namespace graze
