#include "levels/tiled/tiled_object.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "geometry/transform.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

using ObjectKind = TiledObject::Kind;

/// In the order of TiledObject::Kind.
constexpr std::array<const char*, 8> kind_keys{"",        "ellipse",  "capsule", "point",
                                               "polygon", "polyline", "text",    ""};

const char* key_of(ObjectKind kind) { return kind_keys.at(static_cast<std::size_t>(kind)); }
bool has_points(ObjectKind kind) { return kind == ObjectKind::polygon || kind == ObjectKind::polyline; }

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!(text = trimmed(text)).empty())
        text.remove_prefix(words.emplace_back(text.substr(0, text.find_first_of(" \t\r\n"))).size());
    return words;
}

std::vector<Vec2> read_points(const MarkupRef& node) {
    std::vector<Vec2> points;
    if (!node.file->is_xml) {
        for (const MarkupRef& point : node.items()) points.push_back({point.number("x"), point.number("y")});
    } else {
        const std::string text = node.text("points");
        for (const std::string_view word : words_of(text)) {
            const std::size_t comma = word.find(',');
            const std::optional<double> x = parse_number(word.substr(0, comma));
            const std::optional<double> y =
                comma == std::string_view::npos ? std::nullopt : parse_number(word.substr(comma + 1));
            if (!x || !y)
                node.fail(fmt::format("point {} is {}, but must be like 3,-4.5", points.size() + 1,
                                      in_quotes(word)));
            points.push_back({*x, *y});
        }
    }
    if (points.size() > max_points) node.fail(fmt::format("more than the limit of {} points", max_points));
    return points;
}

ObjectKind kind_for(const Shape& shape) {
    return std::visit(Overloaded{[](const Point&) { return ObjectKind::point; },
                                 [](const OneOf<Rect, RotatedRect> auto&) { return ObjectKind::rect; },
                                 [](const OneOf<Circle, Ellipse> auto&) { return ObjectKind::ellipse; },
                                 [](const Capsule&) { return ObjectKind::capsule; },
                                 [](const Polygon&) { return ObjectKind::polygon; },
                                 [](const OneOf<Segment, Polyline> auto&) { return ObjectKind::polyline; }},
                      shape);
}

/// The box that Tiled describes a rect, an ellipse or a capsule by, as `to_local` sees it.
RotatedRect local_box(const Shape& shape, const Transform& to_local) {
    Vec2 centre = position(shape);
    Vec2 half;
    double angle = 0;
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        half = {circle->r, circle->r};
        angle = -degrees_of(to_local.x_axis);
    } else if (const auto* ellipse = std::get_if<Ellipse>(&shape)) {
        half = {ellipse->rx, ellipse->ry};
        angle = ellipse->angle;
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        centre = (capsule->from + capsule->to) * 0.5;
        half = {length(capsule->to - capsule->from) / 2 + capsule->r, capsule->r};
        // A round one has no direction, and keeps the rotation that it has.
        angle = capsule->to == capsule->from ? -degrees_of(to_local.x_axis)
                                             : degrees_of(capsule->to - capsule->from);
    } else if (const std::optional<RotatedRect> rect = as_rotated_rect(shape)) {
        half = {rect->w / 2, rect->h / 2};
        centre = centre + Transform::turning(rect->angle)(half);
        angle = rect->angle;
    }
    const Transform whole = Transform::turning(angle).then(Transform::shift(centre)).then(to_local);
    return as_rotated_rect(transformed(Rect{-half.x, -half.y, 2 * half.x, 2 * half.y}, whole))
        .value_or(RotatedRect{});
}

std::string point_text(Vec2 point, const MarkupNode* list, const Patch& patch) {
    if (patch.is_xml()) return fmt::format("{},{}", tidy_text(point.x), tidy_text(point.y));
    return patch.composed(list, {}, {{"x", tidy_text(point.x)}, {"y", tidy_text(point.y)}});
}

std::string points_text(const std::vector<Vec2>& points, const Patch& patch) {
    std::vector<std::string> parts;
    parts.reserve(points.size());
    for (const Vec2 point : points) parts.push_back(point_text(point, nullptr, patch));
    return patch.is_xml() ? fmt::format("{}", fmt::join(parts, " "))
                          : fmt::format("[{}]", fmt::join(parts, ", "));
}

/// Numbers that have not changed keep their spelling.
void write_points(const std::vector<Vec2>& points, const std::vector<Vec2>& old, const MarkupRef& list,
                  Patch& patch) {
    const std::size_t common = std::min(points.size(), old.size());
    std::size_t tail = 0;
    while (tail < common && nearly_same(points[points.size() - 1 - tail], old[old.size() - 1 - tail])) ++tail;
    const std::string old_text = patch.is_xml() ? list.text("points") : "";
    const std::vector<std::string_view> old_words = words_of(old_text);

    std::vector<std::string> words;
    for (std::size_t index = 0; index < points.size(); ++index) {
        // A point takes the place of the old one at its count from the start or, in the tail, from the end.
        const bool in_tail = index + tail >= points.size();
        const std::size_t was = in_tail ? index + old.size() - points.size() : index;
        const bool is_new = !in_tail && index + tail >= old.size();
        const bool same_x = !is_new && nearly_same(points[index].x, old[was].x);
        const bool same_y = !is_new && nearly_same(points[index].y, old[was].y);
        if (patch.is_xml()) {
            const std::string_view word = is_new ? "" : old_words[was];
            words.push_back(fmt::format(
                "{},{}", same_x ? std::string(word.substr(0, word.find(','))) : tidy_text(points[index].x),
                same_y ? std::string(word.substr(word.find(',') + 1)) : tidy_text(points[index].y)));
        } else if (is_new) {
            patch.insert(*list.raw, old.size() - tail, point_text(points[index], list.raw, patch));
        } else {
            const MarkupRef node{list.file, &list.raw->children[was]};
            if (!same_x) patch.set(node, "x", tidy_text(points[index].x));
            if (!same_y) patch.set(node, "y", tidy_text(points[index].y));
        }
    }
    if (patch.is_xml()) return patch.set(list, "points", fmt::format("{}", fmt::join(words, " ")));
    for (std::size_t index = points.size() - tail; index + tail < old.size(); ++index)
        patch.remove(*list.raw, list.raw->children[index]);
}

void remove_member(const MarkupRef& node, const MarkupNode& member, Patch& patch) {
    if (patch.is_xml() || &member != node.raw->children.data()) return patch.remove(*node.raw, member);
    const std::string& text = node.file->text;
    patch.replace(text.find('"', node.raw->begin), std::min(text.find('"', member.end), node.raw->end - 1),
                  {});
}

}  // namespace

void TiledObject::read(const MarkupRef& node) {
    if (node.raw->kind != MarkupNode::Kind::object)
        node.fail("expected an object, but found " + node.raw->description());
    place = {node.number("x"), node.number("y")};
    const Vec2 own_size{node.size("width"), node.size("height")};
    if (!node["template"] || (own_size.x > 0 && own_size.y > 0)) size = own_size;
    rotation = node.number("rotation", rotation);
    if (const std::string own = node.text("name"); !own.empty()) name = own;
    if (const std::string own = node.text("type", node.text("class")); !own.empty()) type = own;
    if (const MarkupRef own = node["properties"]) property_lists.insert(property_lists.begin(), own);
    gid = static_cast<std::uint32_t>(node.whole("gid", gid, 0, 0xFFFFFFFF));
    for (const Kind each :
         {Kind::ellipse, Kind::capsule, Kind::point, Kind::polygon, Kind::polyline, Kind::text}) {
        const MarkupRef part = node[key_of(each)];
        if (!part || (part.raw->kind == MarkupNode::Kind::boolean && part.raw->text == "false")) continue;
        kind = each;
        if (has_points(kind)) points = read_points(part);
    }
    if (gid != 0) kind = Kind::tile;
    if (!has_points(kind)) points = std::vector<Vec2>();
}

Shape TiledObject::shape() const {
    const Transform frame = this->frame();
    if (projection != Transform() && is_upright()) return upright().shape();
    if (projection != Transform() && !has_points(kind))
        return transformed(TiledObject{.kind = kind, .size = size}.shape(), frame);
    if (kind == Kind::point) return Point{place.x, place.y};
    if (kind == Kind::ellipse) {
        const Vec2 centre = frame(size * 0.5);
        return size.x == size.y ? Shape(Circle{centre.x, centre.y, size.x / 2})
                                : Ellipse{centre.x, centre.y, size.x / 2, size.y / 2, rotation};
    }
    if (kind == Kind::capsule) {
        const double radius = std::min(size.x, size.y) / 2;
        return Capsule{frame({radius, radius}), frame(size - Vec2{radius, radius}), radius};
    }
    if (!has_points(kind)) return plain_if_upright({place.x, place.y, size.x, size.y, rotation});
    std::vector<Vec2> all = points;
    // Tiled can save fewer points than a shape needs.
    all.resize(std::max<std::size_t>(all.size(), kind == Kind::polygon ? 3 : 2),
               all.empty() ? Vec2{} : all.back());
    for (Vec2& point : all) point = frame(point);
    return kind == Kind::polygon ? Shape(Polygon{all}) : Polyline{all};
}

std::optional<TiledObject> TiledObject::changed(const Shape& before, const Shape& after) const {
    if (projection != Transform() && !has_points(kind)) return changed_in_projection(before, after);
    if (kind_for(before) != kind_for(after)) return std::nullopt;
    TiledObject result = *this;
    const Transform frame = this->frame();
    if (kind == Kind::point) {
        result.place = position(after);
    } else if (has_points(kind)) {
        const Vec2 shift = position(after) - position(before);
        std::vector<Vec2> all = points_of(after);
        if (std::ranges::equal(all, points_of(before),
                               [&](Vec2 now, Vec2 old) { return nearly_same(now, old + shift); })) {
            result.place = place + projection.inverse().of_vector(shift);
            return result;
        }
        for (Vec2& point : all) point = frame.inverse()(point);
        result.points = std::move(all);
    } else {
        // The anchor keeps its place in the box: the top left for most, anywhere for a tile.
        const RotatedRect old = local_box(before, frame.inverse());
        const RotatedRect now = local_box(after, frame.inverse());
        const Vec2 anchor =
            kind == Kind::tile ? Vec2{-old.x / old.w * now.w, -old.y / old.h * now.h} : Vec2{};
        result.place = frame(Vec2{now.x, now.y} + Transform::turning(now.angle)(anchor));
        result.size =
            kind == Kind::tile ? Vec2{size.x * now.w / old.w, size.y * now.h / old.h} : Vec2{now.w, now.h};
        result.rotation += now.angle;
    }
    return result;
}

std::optional<TiledObject> TiledObject::from_shape(const Shape& shape, const Transform& projection) {
    const Transform to_stored = projection.inverse();
    TiledObject blank{.kind = kind_for(shape), .place = to_stored(position(shape)), .projection = projection};
    if (!has_points(blank.kind)) {
        std::optional<TiledObject> fitted = blank.changed(shape, shape);
        if (fitted || blank.kind != Kind::rect) return fitted;
        // A rect on the screen is no rect on an isometric grid.
        const RotatedRect rect = as_rotated_rect(shape).value_or(RotatedRect{});
        const Transform turn = Transform::turning(rect.angle).then(Transform::shift({rect.x, rect.y}));
        return from_shape(Polygon{{turn({}), turn({rect.w, 0}), turn({rect.w, rect.h}), turn({0, rect.h})}},
                          projection);
    }
    for (const Vec2 point : points_of(shape))
        blank.points.push_back(to_stored.of_vector(point - position(shape)));
    return blank;
}

void TiledObject::write_changes(const TiledObject& old, const MarkupRef& node, Patch& patch) const {
    const auto write = [&](const char* key, double now, double before, bool anyhow = false) {
        if (!nearly_same(now, before) || (anyhow && !node[key])) patch.set(node, key, tidy_text(now));
    };
    if (name != old.name) patch.set(node, "name", patch.quoted(name));
    write("x", place.x, old.place.x);
    write("y", place.y, old.place.y);
    // One side alone would not override a template's size, or a tile's.
    const bool needs_both = !nearly_same(size, old.size) && (node["template"] || kind == Kind::tile);
    write("width", size.x, old.size.x, needs_both);
    write("height", size.y, old.size.y, needs_both);
    write("rotation", rotation, old.rotation);
    if (kind != old.kind && old.kind != Kind::rect) remove_member(node, *node[key_of(old.kind)].raw, patch);
    if (kind != old.kind && kind != Kind::rect && !has_points(kind))
        patch.is_xml() ? patch.append(*node.raw, patch.composed(nullptr, key_of(kind), {}))
                       : patch.set(node, key_of(kind), "true");
    if (!has_points(kind) || (kind == old.kind && std::ranges::equal(points, old.points, [](Vec2 a, Vec2 b) {
                                  return nearly_same(a, b);
                              })))
        return;

    if (const MarkupRef list = node[key_of(kind)]; list && kind == old.kind)
        return write_points(points, old.points, list, patch);
    if (!patch.is_xml()) return patch.set(node, key_of(kind), points_text(points, patch));
    patch.append(*node.raw, patch.composed(nullptr, key_of(kind), {{"points", points_text(points, patch)}}));
}

std::string TiledObject::text(std::int64_t id, const MarkupNode* list, const Patch& patch) const {
    const bool is_xml = patch.is_xml();
    std::vector<WrittenMember> members{{"id", std::to_string(id)}};
    if (!is_xml || !name.empty()) members.emplace_back("name", patch.quoted(name));
    members.insert(members.end(), {{"x", tidy_text(place.x)}, {"y", tidy_text(place.y)}});
    for (const auto& [key, value] :
         {std::pair{"width", size.x}, std::pair{"height", size.y}, std::pair{"rotation", rotation}}) {
        if (!is_xml || value != 0) members.emplace_back(key, tidy_text(value));
    }
    if (is_xml) {
        if (kind == Kind::rect) return patch.composed(list, "object", members);
        const std::vector<WrittenMember> inner =
            has_points(kind) ? std::vector<WrittenMember>{{"points", points_text(points, patch)}}
                             : std::vector<WrittenMember>{};
        return patch.composed(list, "object", members, {patch.composed(nullptr, key_of(kind), inner)});
    }
    if (kind != Kind::rect)
        members.emplace_back(key_of(kind), has_points(kind) ? points_text(points, patch) : "true");
    members.insert(members.end(), {{"type", "\"\""}, {"visible", "true"}});
    std::sort(members.begin(), members.end());
    return patch.composed(list, {}, members);
}

}  // namespace graze
