#pragma once

#include "geometry/transform.hpp"
#include "markup/patch.hpp"

namespace graze {

/// An object as Tiled describes it, with what it inherits from a template filled in.
struct TiledObject {
    enum class Kind { rect, ellipse, capsule, point, polygon, polyline, text, tile };

    Kind kind = Kind::rect;
    Vec2 place;
    Vec2 size;
    double rotation = 0;
    std::vector<Vec2> points;
    std::uint32_t gid = 0;
    std::string name;
    std::string type;
    /// Its own first, then those of its templates.
    std::vector<MarkupRef> property_lists;
    /// From the numbers above to the scene, or to a tile's pixels.
    Transform projection;

    /// Takes over what `node` states.
    void read(const MarkupRef& node);
    /// Not for a tile, whose box depends on its tileset.
    [[nodiscard]] Shape shape() const;

    /// This object changed as little as it takes for `before`, its shape, to become `after`. Empty if that is
    /// another kind of object.
    [[nodiscard]] std::optional<TiledObject> changed(const Shape& before, const Shape& after) const;
    /// Empty if no object has that shape under `projection`.
    [[nodiscard]] static std::optional<TiledObject> from_shape(const Shape& shape,
                                                               const Transform& projection);
    /// The shape nearest to `after` that `changed` accepts, where that is plain; else `after`.
    [[nodiscard]] Shape nearest_shape(const Shape& before, const Shape& after) const;

    /// Writes what differs from `old`, which may be of another kind, into its `node`.
    void write_changes(const TiledObject& old, const MarkupRef& node, Patch& patch) const;
    /// As a new child of `list`.
    [[nodiscard]] std::string text(std::int64_t id, const MarkupNode* list, const Patch& patch) const;

private:
    /// Only its place is projected.
    [[nodiscard]] bool is_upright() const { return kind == Kind::point || kind >= Kind::text; }
    [[nodiscard]] TiledObject upright() const;
    /// From its own numbers, with its place as the origin, to the scene.
    [[nodiscard]] Transform frame() const;
    /// This object, turned to `degrees`, with its box around `wanted`.
    [[nodiscard]] TiledObject around(const Shape& wanted, double degrees) const;
    [[nodiscard]] std::optional<TiledObject> changed_in_projection(const Shape& before,
                                                                   const Shape& after) const;
};

}  // namespace graze
