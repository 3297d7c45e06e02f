#include "lint/neighbours.hpp"

#include <fmt/format.h>

#include "geometry/prepared_shape.hpp"
#include "world/casts.hpp"

namespace graze {
namespace {

/// How many other solids on one spot make a pile.
constexpr std::size_t least_in_pile = 16;

/// Whole cells side by side, by far the commonest pair, have nothing between them to find.
inline bool are_flush(const Shape& a, const Shape& b) {
    const auto* first = std::get_if<Rect>(&a);
    const auto* second = std::get_if<Rect>(&b);
    if (first == nullptr || second == nullptr || first->w != second->w || first->h != second->h) return false;
    const double across = std::abs(first->x - second->x);
    const double down = std::abs(first->y - second->y);
    return (across == first->w || across == 0) && (down == first->h || down == 0) && across + down > 0;
}

double diagonal_of(const Bounds& box) { return length(box.max - box.min); }

double pairing_reach(const Survey& survey) {
    return std::max(survey.options().min_gap, survey.actor ? diagonal_of(bounds(*survey.actor)) : 0);
}

/// False if it stopped at `most`.
bool gather_solids(const Survey& survey, ShapeId id, const Bounds& region, std::size_t most,
                   std::vector<ShapeId>& found) {
    found.clear();
    return survey.set.tree().visit(region, [&](ShapeId other, const Bounds&) {
        if (other != id && survey.is_solid(other)) found.push_back(other);
        return found.size() < most;
    });
}

/// The solids within reach, sorted. A huge gap or actor would pair every shape with every other, so where
/// that is a crowd, these are the near ones and those that it faces in eight directions. Says whether they
/// are all.
bool solids_in_view(const Survey& survey, ShapeId id, std::vector<ShapeId>& found) {
    constexpr std::size_t most_far = 256;
    constexpr std::size_t most_near = 100'000;
    const Bounds box = survey.set.prepared(id).box();
    const double reach = pairing_reach(survey);
    const double near = diagonal_of(box);
    const bool is_far = reach > near;
    const bool is_all =
        gather_solids(survey, id, inflated(box, reach), is_far ? most_far : most_near, found) || !is_far;
    if (!is_all) {
        gather_solids(survey, id, inflated(box, near / 2), most_near, found);
        const Shape own = Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
        const ShapeFilter is_wall = [&](ShapeId other) { return other != id && survey.is_solid(other); };
        for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            if (const auto hit = first_hit(survey.set, own, way * std::min(reach, max_magnitude), is_wall))
                found.push_back(hit->id);
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return is_all;
}

/// Up to a pile's worth of the other solids that have `spot` inside them.
std::vector<ShapeId> solids_over(const Survey& survey, ShapeId id, Vec2 spot) {
    const Shape point = Point{spot.x, spot.y};
    std::vector<ShapeId> over;
    survey.set.tree().visit({spot, spot}, [&](ShapeId other, const Bounds&) {
        if (other != id && survey.is_solid(other) &&
            unchecked_verdict(point, survey.set.prepared(other)) == Verdict::overlapping &&
            survey.interact(survey.scene.at(id), survey.scene.at(other)))
            over.push_back(other);
        return over.size() < least_in_pile;
    });
    return over;
}

LintFinding pile_finding(const Survey& survey, ShapeId id, Vec2 spot, const std::vector<ShapeId>& over) {
    LintFinding finding =
        survey.finding("pile", {id}, spot,
                       fmt::format("{} is in a pile: {} or more other solids are on one spot of it.",
                                   survey.name(id), least_in_pile));
    // Those of one pile share a key, so that they are listed once: the place goes by a coarse grid.
    const double cell =
        std::ldexp(64.0, std::ilogb(std::max(diagonal_of(survey.set.prepared(id).box()), 1.0)) / 3 * 3);
    finding.key = fmt::format("pile | {} near {:.10g},{:.10g}", survey.scene.at(id).layer,
                              std::round(spot.x / cell) * cell + 0.0, std::round(spot.y / cell) * cell + 0.0);
    if (!survey.level_name.empty()) finding.key += fmt::format(" | in {}", survey.level_name);
    finding.severity = Severity::note;
    const auto twin =
        std::ranges::find(over, survey.set.shape(id), [&](ShapeId other) { return survey.set.shape(other); });
    if (twin == over.end()) return finding;
    for (LintFinding& between : findings_between(survey, std::min(id, *twin), std::max(id, *twin))) {
        if (between.rule != "duplicate") continue;
        finding.severity = between.severity;
        finding.fix = std::move(between.fix);
    }
    return finding;
}

}  // namespace

std::optional<std::vector<ShapeId>> partners_of_plain_cell(const Survey& survey, ShapeId id) {
    const Shape& own = survey.set.shape(id);
    const auto* rect = std::get_if<Rect>(&own);
    if (rect == nullptr || rect->w == 0 || rect->h == 0 || !survey.is_solid(id)) return std::nullopt;
    const Bounds box = bounds(own);
    std::vector<ShapeId> partners;
    std::size_t solids = 0;
    std::size_t rects = 0;
    const bool is_plain = survey.set.tree().visit(
        inflated(box, pairing_reach(survey)), [&](ShapeId other, const Bounds& theirs) {
            if (other == id || !survey.is_solid(other)) return true;
            const Shape& shape = survey.set.shape(other);
            if (++solids == least_in_pile) return false;
            if (are_flush(own, shape)) return true;
            if (other > id) partners.push_back(other);
            if (!std::holds_alternative<Rect>(shape)) return true;
            // To bury it takes two rects, or one that leaves only hairlines.
            const Bounds cover = inflated(theirs, 2 * (hairline_at(box.min) + hairline_at(box.max)));
            return ++rects == 1 && united(cover, box) != cover;
        });
    if (!is_plain) return std::nullopt;
    std::ranges::sort(partners);
    return partners;
}

std::vector<ShapeId> partners_of(const Survey& survey, ShapeId id) {
    std::vector<ShapeId> found;
    const bool is_all = solids_in_view(survey, id, found);
    const Bounds box = survey.set.prepared(id).box();
    std::vector<ShapeId> theirs;
    std::erase_if(found, [&](ShapeId other) {
        if (are_flush(survey.set.shape(id), survey.set.shape(other))) return true;
        if (other > id) return false;
        // An earlier shape has the pair, unless a crowd hides this one from it.
        if (is_all || boxes_meet(box, survey.set.prepared(other).box())) return true;
        solids_in_view(survey, other, theirs);
        return std::ranges::binary_search(theirs, id);
    });
    return found;
}

std::optional<LintFinding> pile_at(const Survey& survey, ShapeId id) {
    const PreparedShape own = survey.set.prepared(id);
    const Bounds box = own.box();
    std::size_t near = 0;
    if (survey.set.tree().visit(box, [&](ShapeId, const Bounds&) { return ++near <= least_in_pile; }))
        return std::nullopt;
    for (const double down : {0.5, 0.02, 0.15, 0.85, 0.98}) {
        for (const double across : {0.5, 0.02, 0.15, 0.85, 0.98}) {
            const Vec2 spot =
                box.min + Vec2{(box.max.x - box.min.x) * across, (box.max.y - box.min.y) * down};
            if (unchecked_verdict(Shape(Point{spot.x, spot.y}), own) != Verdict::overlapping) continue;
            const std::vector<ShapeId> over = solids_over(survey, id, spot);
            if (over.size() == least_in_pile) return pile_finding(survey, id, spot, over);
        }
    }
    return std::nullopt;
}

}  // namespace graze
