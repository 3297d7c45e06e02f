#include <fmt/format.h>

#include "geometry/round_shape.hpp"
#include "lint/rules.hpp"
#include "motion/frames.hpp"
#include "motion/path.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// The point of a shape that is farthest along `way`; of a whole edge, its middle.
Vec2 farthest_point(const RoundShape& round_shape, Vec2 way) {
    double farthest = -std::numeric_limits<double>::infinity();
    for (const DoubleDoubleVec& corner : round_shape.corners())
        farthest = std::max(farthest, dot(corner.rounded(), way));
    std::optional<Bounds> face;
    for (const DoubleDoubleVec& corner : round_shape.corners()) {
        if (dot(corner.rounded(), way) >= farthest - hairline_at(corner.rounded()))
            face = united(face.value_or(box_at(corner)), box_at(corner));
    }
    return centre_of(face.value_or(Bounds{})) + way * round_shape.radius();
}

double width_along(const RoundShape& round_shape, Vec2 way) {
    return dot(farthest_point(round_shape, way) - farthest_point(round_shape, way * -1), way);
}

}  // namespace

std::optional<LintFinding> tight_passage(const Survey& survey, ShapeId a, ShapeId b,
                                         const Measurement& between) {
    const Contact& found = between.contact;
    const double needed = width_along(RoundShape(survey.actor.value_or(Point{})), found.normal);
    // Less than half is a slot that nobody takes for a way through.
    if (found.distance >= needed - hairline_at(found.on_a) || found.distance < needed / 2)
        return std::nullopt;
    const Vec2 inset = found.normal * (found.distance / 100);
    if (survey.meets_solid(Segment{found.on_a - inset, found.on_b + inset}, Verdict::touching, a, b))
        return std::nullopt;
    // Corner to corner, it is a passage only if nothing else is nearer.
    const Vec2 middle = (found.on_a + found.on_b) * 0.5;
    if (between.stretch_from == between.stretch_to &&
        survey.meets_solid(Circle{middle.x, middle.y, found.distance * 0.5005}, Verdict::touching, a, b))
        return std::nullopt;
    return survey.finding(
        "tight", {a, b}, middle,
        fmt::format("The way between {} and {} is {} wide, and the actor needs {}.", survey.name(a),
                    survey.name(b), short_text(found.distance, 4), short_text(needed, 4)));
}

std::optional<LintFinding> thin_wall(const Survey& survey, ShapeId id) {
    constexpr std::size_t most_faces = 16;
    const double stride = survey.options().speed / survey.options().frame_rate;
    if (!survey.actor || stride == 0 || stride > max_magnitude) return std::nullopt;
    const RoundShape actor(*survey.actor);
    const RoundShape wall(survey.set.shape(id));

    for (std::size_t index = 0; index < wall.edge_count();
         index += (wall.edge_count() + most_faces - 1) / most_faces) {
        // From just outside the middle of this face, straight in for one frame.
        const Edge edge = wall.edge(index);
        const Vec2 outward = left_of(polar(edge.span()).direction).rounded();
        const Vec2 face = ((edge.from + edge.to) * 0.5).rounded() + outward * wall.radius();
        if (width_along(actor, outward) >= stride || (survey.is_one_way(id) && outward.y >= 0)) continue;
        const Shape start = translated(
            *survey.actor, face + outward * (4 * hairline_at(face)) - farthest_point(actor, outward * -1));
        const Vec2 move = outward * -stride;
        if (survey.meets_solid(start, Verdict::overlapping) ||
            survey.meets_solid(translated(start, move), Verdict::overlapping))
            continue;

        std::vector<Shape> obstacles;
        for (const Encounter& each : encounters(
                 start, move, survey.set,
                 [&](ShapeId other) { return Obstacle(survey.is_solid(other), survey.is_one_way(other)); },
                 64)) {
            if (each.block) obstacles.push_back(survey.set.shape(each.id));
        }
        const std::optional<double> leaves = check_frames(start, move, obstacles, 0, 1).leaves;
        if (!leaves) continue;
        return survey.finding(
            "thin", {id}, face,
            fmt::format("The actor can pass through {} between frames, from a speed of about {}.",
                        survey.name(id), short_text(*leaves * survey.options().speed, 4)));
    }
    return std::nullopt;
}

}  // namespace graze
