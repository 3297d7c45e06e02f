#include "levels/godot/stage.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace graze::godot {
namespace {

Vec2 direction_of(double radians) {
    constexpr double quarter = std::numbers::pi / 2;
    const double turns = std::round(radians / quarter);
    if (std::abs(radians - turns * quarter) > 1e-5) return {std::cos(radians), std::sin(radians)};
    return {std::round(std::cos(turns * quarter)) + 0.0, std::round(std::sin(turns * quarter)) + 0.0};
}

constexpr double radians_a_degree = std::numbers::pi / 180;

}  // namespace

bool is_any_of(std::string_view type, std::initializer_list<std::string_view> types) {
    return std::ranges::find(types, type) != types.end();
}

Transform Placing::matrix() const {
    const Vec2 down = direction_of(rotation + skew);
    return {direction_of(rotation) * scale.x, Vec2{0 - down.y, down.x} * scale.y, position};
}

bool Stage::is_2d(NodeId id) const {
    const std::string& type = tree[id].type;
    if (type.ends_with("2D"))
        return type != "NavigationAgent2D" && (version > 3 || type != "NavigationObstacle2D");
    if (is_any_of(type, {"Sprite", "AnimatedSprite", "TileMap", "TileMapLayer", "YSort", "ParallaxLayer",
                         "CanvasModulate", "CanvasGroup", "BackBufferCopy", "TouchScreenButton",
                         "NavigationPolygonInstance"}))
        return true;
    // A class from an extension, or the root of a missing scene, shows what it is by its position.
    if (type == "Node" || type.ends_with("Window") || type.ends_with("Dialog") || type.starts_with("Popup"))
        return false;
    const MarkupRef position = of(id).find("position");
    return position ? position.raw->text == "Vector2" : type.empty();
}

bool Stage::is_control(NodeId id) const {
    const std::string& type = tree[id].type;
    return is_any_of(type, {"Control", "Panel", "LineEdit", "TextEdit", "ItemList", "TextureProgress"}) ||
           std::ranges::any_of(std::initializer_list<std::string_view>{"Container", "Rect", "Label", "Bar"},
                               [&](std::string_view end) { return type.ends_with(end); }) ||
           (type.ends_with("Button") && type != "TouchScreenButton");
}

bool Stage::follows_parent(NodeId id) const {
    const NodeId parent = tree[id].parent;
    return parent != no_node && (is_2d(parent) || is_control(parent)) && (is_2d(id) || is_control(id)) &&
           !(version > 3 && of(id).flag("top_level"));
}

bool Stage::follows(NodeId id, NodeId ancestor) const {
    while (id != ancestor && follows_parent(id)) id = tree[id].parent;
    return id == ancestor;
}

Placing Stage::placing(NodeId id) const {
    const Properties own = of(id);
    if (is_control(id)) {
        const bool is_old = version == 3;
        Placing result{{},
                       is_old ? own.number("rect_rotation") * radians_a_degree : own.number("rotation"),
                       own.vector(is_old ? "rect_scale" : "scale", {1, 1})};
        const Vec2 pivot = own.vector(is_old ? "rect_pivot_offset" : "pivot_offset");
        const Vec2 corner{own.number(is_old ? "margin_left" : "offset_left"),
                          own.number(is_old ? "margin_top" : "offset_top")};
        result.position =
            own.vector(is_old ? "rect_position" : "position", corner) + pivot - result.matrix()(pivot);
        return result;
    }
    if (!is_2d(id)) return {};
    Placing stated{{}, own.number("rotation_degrees") * radians_a_degree};
    if (own.has("transform")) {
        const Transform whole = own.matrix("transform");
        const double sign = cross(whole.x_axis, whole.y_axis) < 0 ? -1 : 1;
        stated = {whole.origin,
                  std::atan2(whole.x_axis.y, whole.x_axis.x),
                  {length(whole.x_axis), sign * length(whole.y_axis)}};
        stated.skew = std::atan2(-sign * whole.y_axis.x, sign * whole.y_axis.y) - stated.rotation;
    }
    return {own.vector("position", stated.position), own.number("rotation", stated.rotation),
            own.vector("scale", stated.scale), version > 3 ? own.number("skew", stated.skew) : stated.skew};
}

Transform Stage::frame(NodeId id) const {
    const Transform above = follows_parent(id) ? global(tree[id].parent) : Transform();
    return tree[id].cell ? Transform::shift(tree[id].cell_centre).then(above) : above;
}

Transform Stage::global(NodeId id) const { return placing(id).matrix().then(frame(id)); }

Body Stage::body(NodeId id) const {
    if (id == no_node) return {};
    const std::string& type = tree[id].type;
    const Properties own = of(id);
    const auto has = [&](std::string_view part) { return type.find(part) != type.npos; };
    BodyKind kind = BodyKind::none;
    if (has("Area")) {
        kind = BodyKind::area;
    } else if (has("Character") || has("Kinematic")) {
        kind = BodyKind::character;
    } else if (has("Rigid") || has("PhysicalBone")) {
        const bool is_frozen = version > 3 ? own.flag("freeze") : own.whole("mode") == 1;
        kind = is_frozen ? BodyKind::fixed : BodyKind::rigid;
    } else if (has("Body")) {
        kind = BodyKind::fixed;
    }
    if (kind == BodyKind::none || has("3D")) return {};
    return {id,
            kind,
            static_cast<std::uint32_t>(own.whole("collision_layer", 1)),
            static_cast<std::uint32_t>(own.whole("collision_mask", 1)),
            kind != BodyKind::area || own.flag("monitoring", true),
            kind != BodyKind::area || own.flag("monitorable", true)};
}

}  // namespace graze::godot
