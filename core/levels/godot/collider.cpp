#include "levels/godot/collider.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

namespace graze::godot {
namespace {

using FormKind = Form::Kind;

/// Scales are floats, so one that is meant to be even may be this far off.
constexpr double float_unevenness = 1e-4;

Vec2 capsule_size(const Properties& saved, const Properties& posed, int version) {
    if (version == 3) {
        const double radius = std::abs(posed.number("radius", 10));
        return {radius, std::abs(posed.number("height", 20)) + 2 * radius};
    }
    // Setting either number gives way to it in the other, so their order counts.
    Vec2 size{10, 30};
    const auto set = [&](const Properties& from, std::string_view key) {
        const double value = std::abs(from.number(key));
        size = key == "radius" ? Vec2{value, std::max(size.y, 2 * value)}
                               : Vec2{std::min(size.x, value / 2), value};
    };
    std::array<std::string_view, 2> keys{"radius", "height"};
    if (saved.has("radius") && saved.has("height") && saved.find("height").raw < saved.find("radius").raw)
        std::swap(keys[0], keys[1]);
    for (const std::string_view key : keys) {
        if (saved.has(key)) set(saved, key);
    }
    for (const std::string_view key : keys) {
        if (posed.is_posed(key)) set(posed, key);
    }
    return size;
}

/// Within 0.01 of the true outline, up to a radius of some thousands.
Shape stretched_capsule(Vec2 size, const Transform& transform) {
    const double radius = size.x * std::max(length(transform.x_axis), length(transform.y_axis));
    const int steps = 2 * static_cast<int>(std::clamp(std::ceil(6 * std::sqrt(radius)), 4.0, 256.0));
    Polygon outline;
    for (const double side : {1.0, -1.0}) {
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi * step / steps;
            const Vec2 on_cap =
                Vec2{std::cos(angle), std::sin(angle)} * size.x + Vec2{0, size.y / 2 - size.x};
            // Where the caps meet, their ends are one point.
            if (step < steps || size.y > 2 * size.x * (1 + 1e-9))
                outline.points.push_back(transform(on_cap * side));
        }
    }
    return outline;
}

std::vector<Shape> runs_of(const std::vector<Vec2>& pairs) {
    std::vector<Shape> runs;
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
        if (at == 0 || pairs[at] != pairs[at - 1]) runs.emplace_back(Polyline{{pairs[at]}});
        std::get<Polyline>(runs.back()).points.push_back(pairs[at + 1]);
    }
    return runs;
}

/// The part of a half-plane that lies about `room`.
Shape slab_of(const Form& form, const Transform& transform, const Bounds& room) {
    const Vec2 start = transform(form.size * form.distance);
    Vec2 along = transform.of_vector({-form.size.y, form.size.x});
    if (!(length(along) > 0)) return Point{start.x, start.y};
    along = along * (1 / length(along));
    Vec2 inward{-along.y, along.x};
    if (dot(inward, transform.of_vector(form.size)) > 0) inward = inward * -1;
    constexpr double margin = 64;
    Bounds span{{0, 0}, {0, 0}};
    for (const Vec2 corner :
         {room.min, room.max, Vec2{room.min.x, room.max.y}, Vec2{room.max.x, room.min.y}}) {
        const Vec2 place{std::round(dot(corner - start, along)), std::round(dot(corner - start, inward))};
        span = united(span, {place, place});
    }
    return transformed(
        Rect{span.min.x - margin, 0, span.max.x - span.min.x + 2 * margin, span.max.y + margin},
        {along, inward, start});
}

}  // namespace

const char* name(Form::Kind kind) {
    constexpr std::array names{"rect",    "circle", "capsule",  "segment", "convex",
                               "concave", "ray",    "boundary", "polygon", "polygon"};
    return names.at(static_cast<std::size_t>(kind));
}

double unevenness(const Transform& transform) {
    const Vec2 x = transform.x_axis;
    const Vec2 y = transform.y_axis;
    // The sum and the difference of its two singular values.
    const double turning = length({x.x + y.y, x.y - y.x});
    const double mirroring = length({x.x - y.y, x.y + y.x});
    return turning + mirroring == 0 ? 0 : 2 * std::min(turning, mirroring) / (turning + mirroring);
}

bool is_convex(const std::vector<Vec2>& points) {
    bool turns_left = false, turns_right = false;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const Vec2 in = points[(at + 1) % points.size()] - points[at];
        const Vec2 out = points[(at + 2) % points.size()] - points[(at + 1) % points.size()];
        const double slack = 1e-3 * length(in) * length(out);
        turns_left = turns_left || cross(in, out) < -slack;
        turns_right = turns_right || cross(in, out) > slack;
    }
    return !turns_left || !turns_right;
}

std::optional<Form> read_form(const Stage& stage, const Resource& resource) {
    if (!resource.section) return std::nullopt;
    const Properties own = stage.of(resource);
    const int version = engine_version(*resource.section.file);
    const std::string& type = resource.type;
    if (type == "RectangleShape2D") {
        // A pose always gives the size.
        const Vec2 size = own.vector("size", own.vector("extents", {10, 10}) * 2);
        return Form{FormKind::rect, {std::abs(size.x), std::abs(size.y)}};
    }
    if (type == "CircleShape2D") return Form{FormKind::circle, {std::abs(own.number("radius", 10)), 0}};
    if (type == "CapsuleShape2D")
        return Form{FormKind::capsule, capsule_size(Properties(resource.section), own, version)};
    if (type == "SegmentShape2D")
        return Form{FormKind::segment, {}, {own.vector("a"), own.vector("b", {0, 10})}};
    if (type == "ConvexPolygonShape2D") return Form{FormKind::convex, {}, own.points("points")};
    if (type == "ConcavePolygonShape2D") return Form{FormKind::concave, {}, own.points("segments")};
    if (type == "SeparationRayShape2D" || type == "RayShape2D")
        return Form{FormKind::ray, {0, own.number("length", 20)}};
    if (type == "WorldBoundaryShape2D" || type == "LineShape2D")
        return Form{FormKind::boundary,
                    own.vector("normal", {0, -1}),
                    {},
                    own.number(version == 3 ? "d" : "distance")};
    return std::nullopt;
}

std::vector<Shape> shapes_of(const Form& form, const Transform& transform, const Bounds& room) {
    const Vec2 size = form.size;
    const bool is_even = unevenness(transform) < float_unevenness;
    const double radius = size.x * length(transform.x_axis);
    std::vector<Shape> shapes;
    switch (form.kind) {
        case FormKind::rect: shapes = {Rect{-size.x / 2, -size.y / 2, size.x, size.y}}; break;
        case FormKind::circle:
            if (is_even) return {Circle{transform.origin.x, transform.origin.y, radius}};
            shapes = {Circle{0, 0, size.x}};
            break;
        case FormKind::capsule:
            if (!is_even) return {stretched_capsule(size, transform)};
            return {
                Capsule{transform({0, size.x - size.y / 2}), transform({0, size.y / 2 - size.x}), radius}};
        case FormKind::segment: shapes = {Segment{form.points[0], form.points[1]}}; break;
        case FormKind::ray: shapes = {Segment{{}, {0, size.y}}}; break;
        case FormKind::boundary: return {slab_of(form, transform, room)};
        case FormKind::concave: shapes = runs_of(form.points); break;
        case FormKind::convex:
        case FormKind::polygon:
            if (form.points.size() >= 3) shapes = {Polygon{form.points}};
            break;
        case FormKind::outline:
            if (form.points.size() < 2) break;
            shapes = {Polyline{form.points}};
            std::get<Polyline>(shapes[0]).points.push_back(form.points.front());
            break;
    }
    for (Shape& shape : shapes) shape = transformed(shape, transform);
    return shapes;
}

bool is_collision_node(const Node& node) {
    return node.type == "CollisionShape2D" || node.type == "CollisionPolygon2D";
}

std::optional<Collider> read_collider(const Stage& stage, NodeId id) {
    const Node& node = stage.tree[id];
    const Properties own = stage.of(id);
    Collider collider{id, stage.body(node.parent)};
    if (node.type == "CollisionPolygon2D") {
        collider.form = {
            own.whole("build_mode") == 1 ? FormKind::outline : FormKind::polygon, {}, own.points("polygon")};
        collider.form_section = own.home("polygon");
    } else {
        const Resource& resource = stage.resources.find(own.find("shape"), "a shape is");
        std::optional<Form> form = read_form(stage, resource);
        if (!form) return std::nullopt;
        collider.form = std::move(*form);
        collider.form_section = resource.section;
    }
    collider.pieces = static_cast<std::uint32_t>(shapes_of(collider.form, {}).size());
    if (collider.pieces == 0) return std::nullopt;
    collider.placing = stage.placing(id);
    // A body takes the shape's own transform, whatever `top_level` says.
    collider.frame = collider.body.kind != BodyKind::none ? stage.global(node.parent) : stage.frame(id);
    collider.is_disabled = own.flag("disabled");
    collider.is_one_way = own.flag("one_way_collision") && collider.body.kind > BodyKind::area;
    return collider;
}

}  // namespace graze::godot
