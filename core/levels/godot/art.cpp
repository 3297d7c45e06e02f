#include "levels/godot/art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace graze::godot {
namespace {

MarkupRef sprite_frame(const Stage& stage, const Properties& own) {
    const Resource& frames =
        stage.resources.find(own.find(own.has("sprite_frames") ? "sprite_frames" : "frames"));
    const std::string wanted = own.has("animation") ? own.text("animation") : "default";
    const std::vector<MarkupRef> animations = stage.of(frames).find("animations").items();
    if (animations.empty()) return {};
    const auto found = std::ranges::find(animations, wanted,
                                         [](const MarkupRef& each) { return text_of(entry(each, "name")); });
    const std::vector<MarkupRef> all =
        Properties(found == animations.end() ? animations[0] : *found).find("frames").items();
    if (all.empty()) return {};
    const MarkupRef& frame = all[std::min(
        static_cast<std::size_t>(std::max<std::int64_t>(own.whole("frame"), 0)), all.size() - 1)];
    return frame.raw->kind == MarkupNode::Kind::object ? entry(frame, "texture") : frame;
}

ArtPiece sprite_piece(const Stage& stage, NodeId id) {
    const Properties own = stage.of(id);
    const bool is_animated = stage.tree[id].type.starts_with("Animated");
    Texture texture = read_texture(stage, is_animated ? sprite_frame(stage, own) : own.find("texture"));
    Bounds shown{{}, texture.size};
    if (!is_animated) {
        if (own.flag("region_enabled")) shown = own.rect("region_rect");
        const Vec2 count{std::max(own.number("hframes", 1), 1.0), std::max(own.number("vframes", 1), 1.0)};
        const double frame = std::clamp(std::floor(own.number("frame")), 0.0, count.x * count.y - 1);
        const Vec2 cell =
            own.vector("frame_coords", {std::fmod(frame, count.x), std::floor(frame / count.x)});
        const Vec2 size{(shown.max.x - shown.min.x) / count.x, (shown.max.y - shown.min.y) / count.y};
        shown.min = shown.min + Vec2{cell.x * size.x, cell.y * size.y};
        shown.max = shown.min + size;
    }
    const Vec2 size = shown.max - shown.min;
    // From the texture's own pixels to the picture's, and then only what both have.
    const Vec2 start = shown.min - texture.offset + texture.part.min;
    const Vec2 from = box_between(start, texture.part.min).max;
    const Vec2 to = box_between(start + size, texture.part.max).min;
    Transform transform = Transform::shift(from - start);
    if (own.flag("flip_h")) transform = transform.then(Transform::mirror(Axis::x, size * 0.5));
    if (own.flag("flip_v")) transform = transform.then(Transform::mirror(Axis::y, size * 0.5));
    const Vec2 corner = own.vector("offset") - (own.flag("centered", true) ? size * 0.5 : Vec2{});
    return {texture.picture, from, to - from, transform.then(Transform::shift(corner))};
}

/// White within the outline.
Picture stencil_of(const std::vector<Vec2>& points, int width, int height) {
    Picture picture{width, height, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
    for (int row = 0; row < height; ++row) {
        const double y = row + 0.5;
        std::vector<double> crossings;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const Vec2 a = points[at], b = points[(at + 1) % points.size()];
            if ((a.y <= y) != (b.y <= y))
                crossings.push_back(
                    std::clamp(std::round(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)), 0.0, 1.0 * width));
        }
        std::sort(crossings.begin(), crossings.end());
        const auto line = picture.pixels.begin() + std::ptrdiff_t{row} * width;
        for (std::size_t at = 0; at + 1 < crossings.size(); at += 2)
            std::fill(line + std::lround(crossings[at]), line + std::lround(crossings[at + 1]), 0xFFFFFFFF);
    }
    return picture;
}

}  // namespace

Texture read_texture(const Stage& stage, const MarkupRef& reference) {
    Texture texture;
    std::vector<const Resource*> atlases;
    MarkupRef inner = reference;
    for (int depth = 0; depth < max_level_nesting; ++depth) {
        const Resource& resource = stage.resources.find(inner);
        if (!resource.section) break;
        const Properties own = stage.of(resource);
        if (resource.type == "AtlasTexture") atlases.push_back(&resource);
        inner = own.find(resource.type == "AtlasTexture"    ? "atlas"
                         : resource.type == "CanvasTexture" ? "diffuse_texture"
                                                            : "frame_0/texture");
    }
    texture.picture = stage.resources.picture(inner);
    if (texture.picture != nullptr)
        texture.part.max = texture.size = {1.0 * texture.picture->width, 1.0 * texture.picture->height};
    for (auto atlas = atlases.rbegin(); atlas != atlases.rend(); ++atlas) {
        const Bounds region = stage.of(**atlas).rect("region");
        const Bounds margin = stage.of(**atlas).rect("margin");
        if (region.min.x < region.max.x && region.min.y < region.max.y)
            texture.part = {texture.part.min + region.min, texture.part.min + region.max};
        texture.offset = margin.min;
        texture.size = texture.part.max - texture.part.min + margin.max - margin.min;
    }
    return texture;
}

void Look::multiply(const std::vector<double>& colour) {
    std::uint32_t mixed = 0;
    for (std::size_t at = 0; at < 3; ++at) {
        const std::size_t shift = 16 - 8 * at;
        mixed |=
            static_cast<std::uint32_t>(std::lround((tint >> shift & 0xFF) * std::clamp(colour[at], 0.0, 1.0)))
            << shift;
    }
    tint = mixed;
    opacity *= static_cast<float>(std::clamp(colour[3], 0.0, 1.0));
}

ArtFinder::ArtFinder(LevelReader& reader, const NodeTree& tree) : reader_(reader), ranks_(tree.size()) {
    std::uint32_t rank = 0;
    for (const NodeId id : tree.in_order()) ranks_[id] = rank += 2;
}

Look ArtFinder::look_of(const Stage& stage, NodeId id) const {
    const NodeTree& tree = stage.tree;
    Look look;
    auto& [layer, z, rank, y] = look.depth;
    rank = ranks_[id];
    if (tree[id].parent != no_node && stage.of(id).flag("show_behind_parent"))
        rank = ranks_[tree[id].parent] - 1;
    look.multiply(stage.of(id).numbers("self_modulate", {1, 1, 1, 1}));
    bool inherits = true, adds_z = true, is_sorted = false;
    for (NodeId each = id, below = id; each != no_node; below = std::exchange(each, tree[each].parent)) {
        const std::string& type = tree[each].type;
        const Properties own = stage.of(each);
        if (type == "CanvasLayer" || type == "ParallaxBackground") {
            layer = own.whole("layer", type == "CanvasLayer" ? 1 : -100);
            look.is_backdrop = true;
            look.is_visible = look.is_visible && own.flag("visible", true);
            break;
        }
        inherits = inherits && (stage.is_2d(each) || stage.is_control(each));
        if (!inherits) continue;
        look.is_backdrop = look.is_backdrop || type == "Parallax2D";
        look.is_visible = look.is_visible && own.flag("visible", true);
        look.multiply(own.numbers("modulate", {1, 1, 1, 1}));
        z += adds_z ? own.whole("z_index") : 0;
        adds_z = adds_z && own.flag("z_as_relative", true);
        const bool sorts = type == "YSort" || own.flag(stage.version > 3 ? "y_sort_enabled" : "cell_y_sort");
        if (sorts && !is_sorted) y = stage.global(below).origin.y;
        if (sorts) rank = ranks_[each];
        is_sorted = sorts;
    }
    return look;
}

bool ArtFinder::draws(const Node& node) {
    return is_any_of(node.type, {"Sprite2D", "Sprite", "AnimatedSprite2D", "AnimatedSprite", "Polygon2D",
                                 "ColorRect", "TextureRect", "NinePatchRect"});
}

ArtPiece ArtFinder::filled_polygon(const Stage& stage, NodeId id) {
    const Properties own = stage.of(id);
    std::vector<Vec2> points = own.points("polygon");
    points.resize(points.size() -
                  std::min(points.size(), static_cast<std::size_t>(own.whole("internal_vertex_count"))));
    constexpr std::size_t most_points = 20'000, most_stencils = 400;
    if (points.size() < 3 || points.size() > most_points) return {};
    const Bounds box = bounds(Polygon{points});
    const Vec2 span = box.max - box.min;
    if (!(std::min(span.x, span.y) > 1e-3)) return {};
    const Vec2 size{std::clamp(std::ceil(span.x), 32.0, 512.0), std::clamp(std::ceil(span.y), 32.0, 512.0)};
    const Transform out =
        Transform::scaling({span.x / size.x, span.y / size.y}).then(Transform::shift(box.min));
    const Picture*& stencil = polygons_[own.find("polygon").raw];
    if (stencil == nullptr && polygons_.size() <= most_stencils) {
        for (Vec2& point : points) point = out.inverse()(point);
        stencil = &reader_.level.pictures.emplace_back(
            stencil_of(points, static_cast<int>(size.x), static_cast<int>(size.y)));
    }
    return {stencil, {}, size, out.then(Transform::shift(own.vector("offset")))};
}

ArtPiece ArtFinder::filled_control(const Stage& stage, NodeId id) {
    const Properties own = stage.of(id);
    const auto edge = [&](const char* side) {
        return own.number(fmt::format("{}_{}", stage.version > 3 ? "offset" : "margin", side));
    };
    const Vec2 size{edge("right") - edge("left"), edge("bottom") - edge("top")};
    Texture texture = read_texture(stage, own.find("texture"));
    if (stage.tree[id].type == "ColorRect") {
        if (white_ == nullptr) white_ = &reader_.level.pictures.emplace_back(Picture{1, 1, {0xFFFFFFFF}});
        texture = {white_, {{}, {1, 1}}};
    }
    const Vec2 part = texture.part.max - texture.part.min;
    if (texture.picture == nullptr || !(size.x > 0 && size.y > 0)) return {};
    return {texture.picture, texture.part.min, part, Transform::scaling({size.x / part.x, size.y / part.y})};
}

std::optional<ArtPiece> ArtFinder::piece_of(const Stage& stage, NodeId id) {
    if (!reader_.options.with_art || !draws(stage.tree[id])) return std::nullopt;
    const std::string& type = stage.tree[id].type;
    Look look = look_of(stage, id);
    // What is in a canvas layer before the world is the game's interface.
    if (!look.is_visible || (std::get<0>(look.depth) > 0 && stage.is_control(id))) return std::nullopt;
    ArtPiece piece = type == "Polygon2D"    ? filled_polygon(stage, id)
                     : stage.is_control(id) ? filled_control(stage, id)
                                            : sprite_piece(stage, id);
    if (type == "Polygon2D" || type == "ColorRect")
        look.multiply(stage.of(id).numbers("color", {1, 1, 1, 1}));
    // Its texture is not drawn, and white would hide the shapes.
    if (type == "Polygon2D" && stage.of(id).has("texture")) look.multiply({0.6, 0.6, 0.6, 0.5});
    piece.transform = piece.transform.then(stage.global(id));
    piece.opacity = look.opacity;
    piece.tint = look.tint;
    const bool has_size = piece.size.x > 0 && piece.size.y > 0 &&
                          std::abs(cross(piece.transform.x_axis, piece.transform.y_axis)) > 1e-12;
    return piece.picture != nullptr && has_size ? std::optional(piece) : std::nullopt;
}

}  // namespace graze::godot
