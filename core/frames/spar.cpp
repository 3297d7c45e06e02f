#include "frames/spar.hpp"

#include <graze/sweep.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "frames/frame_data.hpp"
#include "numeric/number_text.hpp"
#include "scene/posing.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

/// Further off than this, shapes are left out, so that no move passes the limit of numbers.
constexpr double farthest_spar = 1e12;

std::vector<Shape> shapes_of_kind(const Scene& scene, std::uint32_t frame, BoxKind kind) {
    std::vector<Shape> shapes;
    for (const FrameBox& box : boxes_of_kind(scene, frame, kind)) {
        const Bounds own = bounds(box.shape);
        if (length(own.min) + length(own.max) < farthest_spar) shapes.push_back(box.shape);
    }
    return shapes;
}

/// The bottom of the pushboxes as it stands; failing them, of the hurtboxes, or of the art.
Vec2 feet_of(const FrameArt& art) {
    const Flipbook& book = *art.scene.flipbook();
    const std::uint32_t frame = book.animations[standing_pose(book).animation].frames.front();
    std::optional<Bounds> body = bounds_of_kind(art.scene, frame, BoxKind::push);
    if (!body) body = bounds_of_kind(art.scene, frame, BoxKind::hurt);
    if (!body) body = art.opaque_bounds(frame);
    return {book.axis, body.value_or(Bounds{}).max.y};
}

/// The side of the axis that its hitboxes lie on, over all; 0 if neither.
double side_of_hits(const Scene& scene, const std::vector<std::uint32_t>& frames) {
    double sum = 0;
    for (const std::uint32_t frame : frames) {
        if (const std::optional<Bounds> hits = bounds_of_kind(scene, frame, BoxKind::hit))
            sum += centre_of(*hits).x - scene.flipbook()->axis;
    }
    return sum < 0 ? -1 : sum > 0 ? 1 : 0;
}

/// By its name, or else its own hitboxes, or else those of the first attack.
double facing_in(const Scene& scene, const Animation& animation) {
    if (const double side = side_of_hits(scene, animation.frames); side != 0) return side;
    const std::string name = folded(animation.name);
    if (name.ends_with("left") || name.ends_with("right")) return name.ends_with("left") ? -1 : 1;
    for (const Animation& other : scene.flipbook()->animations) {
        const double side = folded(other.name).ends_with("left") ? 0 : side_of_hits(scene, other.frames);
        if (side != 0) return side;
    }
    return 1;
}

SparTarget level_as_target(const Scene& scene) {
    SparTarget target;
    std::optional<Bounds> all, spawn;
    scene.for_each([&](ShapeId, const Item& item) {
        const Bounds box = bounds(item.shape);
        if (item.hidden || length(box.min) + length(box.max) > farthest_spar || self_crossing(item.shape))
            return;
        const Role role = role_of(item, scene.setup());
        if (role == Role::spawn && (!spawn || folded(item.name).find("player") != std::string::npos))
            spawn = box;
        if (item.facts && item.facts->is_disabled) return;
        if (!blocks(role) && guess_box_kind(item.name) != BoxKind::hurt) return;
        target.shapes.push_back(item.shape);
        all = united(all.value_or(box), box);
    });
    const Bounds stand = spawn.value_or(all.value_or(Bounds{}));
    target.feet = {centre_of(stand).x, stand.max.y};
    target.what = counted(target.shapes.size(), "solid");
    return target;
}

/// How far `still` may be shifted along x, by `facing` for each unit, and overlap `hit`.
std::optional<DistanceSpan> overlapping_shifts(const Shape& hit, const Shape& still, double facing) {
    const Bounds a = bounds(hit);
    const Bounds b = bounds(still);
    if (a.max.y <= b.min.y || b.max.y <= a.min.y) return std::nullopt;
    DistanceSpan span{a.min.x - b.max.x, a.max.x - b.min.x};
    if (!std::holds_alternative<Rect>(hit) || !std::holds_alternative<Rect>(still)) {
        const DistanceSpan ends{span.from - 1, span.to + 1};
        const double way = ends.to - ends.from;
        const std::optional<Impact> first = sweep(translated(still, {ends.from, 0}), {way, 0}, hit).block;
        const std::optional<Impact> last = sweep(translated(still, {ends.to, 0}), {-way, 0}, hit).block;
        if (!first || !last) return std::nullopt;
        span = {ends.from + first->time * way, ends.to - last->time * way};
    }
    return facing > 0 ? span : DistanceSpan{-span.to, -span.from};
}

void join_spans(std::vector<DistanceSpan>& spans) {
    std::ranges::sort(spans, {}, &DistanceSpan::from);
    std::vector<DistanceSpan> joined;
    for (const DistanceSpan& span : spans) {
        if (joined.empty() || span.from >= joined.back().to) joined.push_back(span);
        joined.back().to = std::max(joined.back().to, span.to);
    }
    spans = std::move(joined);
}

std::vector<DistanceSpan> spans_between(const std::vector<Shape>& own, const std::vector<Shape>& placed,
                                        double facing, double distance) {
    const auto tidy = [distance](double shift) { return std::round((distance + shift) * 1e6) / 1e6 + 0.0; };
    std::vector<DistanceSpan> spans;
    for (const Shape& shape : own) {
        for (const Shape& other : placed) {
            if (const std::optional<DistanceSpan> span = overlapping_shifts(shape, other, facing))
                spans.push_back({tidy(span->from), tidy(span->to)});
        }
    }
    join_spans(spans);
    return spans;
}

bool any_overlap(const std::vector<Shape>& some, const std::vector<Shape>& others) {
    return std::ranges::any_of(some, [&](const Shape& one) {
        return std::ranges::any_of(others, [&, box = bounds(one)](const Shape& other) {
            return boxes_meet(box, bounds(other)) && collides(one, other);
        });
    });
}

bool skips_between(const Scene& scene, std::uint32_t before, std::uint32_t frame,
                   const std::vector<Shape>& placed) {
    return std::ranges::any_of(boxes_of_kind(scene, before, BoxKind::hit), [&](const FrameBox& from) {
        const Shape* to = scene.flipbook()->frames[frame].box(from.track);
        return to != nullptr && std::ranges::any_of(placed, [&](const Shape& target) {
                   return passes_over(from.shape, *to, target);
               });
    });
}

std::vector<Shape> placed_shapes(const std::vector<Shape>& shapes, const Transform& placing) {
    std::vector<Shape> placed;
    for (const Shape& shape : shapes) {
        Shape moved = transformed(shape, placing);
        if (is_valid(moved) && !self_crossing(moved)) placed.push_back(std::move(moved));
    }
    return placed;
}

}  // namespace

bool passes_over(const Shape& from, const Shape& to, const Shape& target) {
    const Vec2 move = centre_of(bounds(to)) - centre_of(bounds(from));
    if (length(move) > farthest_spar || !boxes_meet(united(bounds(from), bounds(to)), bounds(target)) ||
        self_crossing(to))
        return false;
    // A box that grows or shrinks on its way must meet it at either size.
    return sweep(from, move, target).block && sweep(to, move * -1, target).block;
}

std::optional<Playhead> pose_as_target(const Scene& scene) {
    if (scene.flipbook() == nullptr) return std::nullopt;
    const Flipbook& book = *scene.flipbook();
    const bool is_character =
        !book.has_rest_pose || (scene.size() <= 2 * book.tracks.size() &&
                                std::ranges::any_of(book.tracks, [&](const BoxTrack& track) {
                                    return kind_of(track, scene.setup()) == BoxKind::hurt;
                                }));
    return is_character ? std::optional(standing_pose(book)) : std::nullopt;
}

SparTarget spar_target(const FrameArt& art, const std::optional<Playhead>& pose) {
    if (!pose || art.scene.flipbook() == nullptr) return level_as_target(art.scene);
    const Animation& animation = art.scene.flipbook()->animations[pose->animation];
    const std::uint32_t frame = animation.frames[pose->step];
    SparTarget target{shapes_of_kind(art.scene, frame, BoxKind::hurt),
                      shapes_of_kind(art.scene, frame, BoxKind::push), feet_of(art),
                      facing_in(art.scene, animation)};
    target.what = fmt::format("{} hurtbox{}", target.shapes.size(), target.shapes.size() == 1 ? "" : "es");
    return target;
}

std::optional<DistanceSpan> SparResult::span_near(const std::vector<DistanceSpan>& among, double distance) {
    if (among.empty()) return std::nullopt;
    return std::ranges::min(among, {}, [distance](const DistanceSpan& span) {
        return std::max(span.from - distance, distance - span.to);
    });
}

SparResult spar(const FrameArt& attacker, const Animation& attack, const SparTarget& target,
                const SparPlace& place) {
    const Scene& scene = attacker.scene;
    SparResult result{.facing = facing_in(scene, attack)};
    const bool is_mirrored = (target.facing == result.facing) != place.is_turned;
    result.placing =
        Transform::shift(target.feet * -1)
            .then(Transform::scaling({is_mirrored ? -1.0 : 1.0, 1}))
            .then(Transform::shift(feet_of(attacker) + Vec2{result.facing * place.distance, -place.height}));
    const std::vector<Shape> placed = placed_shapes(target.shapes, result.placing);
    for (std::size_t step = 0; step < attack.frames.size(); ++step) {
        const std::vector<Shape> hits = shapes_of_kind(scene, attack.frames[step], BoxKind::hit);
        SparResult::Step found{.connects = any_overlap(hits, placed),
                               .spans = spans_between(hits, placed, result.facing, place.distance)};
        found.skips = step > 0 && !found.connects && !result.steps.back().connects &&
                      !scene.flipbook()->glides && !attack.is_listing &&
                      skips_between(scene, attack.frames[step - 1], attack.frames[step], placed);
        result.spans.insert(result.spans.end(), found.spans.begin(), found.spans.end());
        result.steps.push_back(std::move(found));
    }
    join_spans(result.spans);
    const std::vector<DistanceSpan> pressed =
        spans_between(shapes_of_kind(scene, attack.frames.front(), BoxKind::push),
                      placed_shapes(target.bodies, result.placing), result.facing, place.distance);
    if (!pressed.empty()) result.point_blank = pressed.back().to;
    return result;
}

double opening_distance(const FrameArt& attacker, const Animation& attack, const SparTarget& target) {
    if (target.facing == 0) return 0;
    const SparResult result = spar(attacker, attack, target, {});
    if (!result.spans.empty() && result.spans.back().to > result.point_blank.value_or(0)) {
        const DistanceSpan& far = result.spans.back();
        return std::floor(far.to - (far.to - std::max(far.from, result.point_blank.value_or(0))) / 4);
    }
    const std::optional<Bounds> art = attacker.opaque_bounds(attack.frames.front());
    return std::round(std::max(art ? art->max.x - art->min.x : 32, result.point_blank.value_or(0)) * 1.25);
}

std::string spar_summary(const Scene& scene, const Animation& attack, const SparTarget& target,
                         const SparPlace& place, const SparResult& result) {
    const bool attacks = std::ranges::any_of(attack.frames, [&](std::uint32_t frame) {
        return bounds_of_kind(scene, frame, BoxKind::hit).has_value();
    });
    if (!attacks) return fmt::format("{} has no hitbox, so it cannot connect.", in_quotes(attack.name));
    if (target.shapes.empty())
        return target.facing == 0 ? "The target has nothing solid to hit."
                                  : "The target has no hurtbox in this pose.";
    std::vector<std::size_t> steps;
    for (std::size_t step = 0; step < result.steps.size(); ++step) {
        if (result.steps[step].connects) steps.push_back(step);
    }
    const std::optional<DistanceSpan> span = SparResult::span_near(result.spans, place.distance);
    if (!span) return "It misses at every distance: it goes over or under the target.";
    if (!steps.empty())
        return fmt::format("It connects on {}, with {} to spare.",
                           frames_text(*scene.flipbook(), attack, steps),
                           short_text(span->to - place.distance));
    if (std::ranges::any_of(result.steps, &SparResult::Step::skips))
        return "It misses: the hitbox skips over the target between two frames.";
    if (place.distance == span->to || place.distance == span->from) return "It misses: the boxes only touch.";
    return place.distance > span->to
               ? fmt::format("It falls short by {}.", short_text(place.distance - span->to))
               : fmt::format("It misses: the target is {} too near.",
                             short_text(span->from - place.distance));
}

}  // namespace graze
