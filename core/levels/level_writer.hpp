#pragma once

#include "levels/write_back.hpp"

namespace graze {

inline constexpr std::string_view cells_stay_put =
    "a cell cannot be moved or resized; paint or erase cells instead";
inline constexpr std::string_view layers_stay_put =
    "a change of layer is not written; make it in the level's own editor";

/// One format's way of writing edits. Each returns why it cannot hold one, or nothing.
class LevelWriter {
public:
    explicit LevelWriter(const Level& level) : level_(level) {}
    virtual ~LevelWriter() = default;

    /// Before any of the changes.
    virtual void start(const Scene& /*scene*/) {}
    virtual std::string change(const Level::Object& object, const Item& item) = 0;
    virtual void remove(const Level::Object& object) = 0;
    /// `model` is the object that it is a copy of, if any.
    virtual std::string add(ShapeId id, const Item& item, const Level::Object* model) = 0;
    virtual std::string set_tile_shapes(const Level::Tile& /*tile*/, const TileShapes& /*shapes*/) {
        return {};
    }
    virtual void set_cells(const CellLayer& layer, const std::map<Cell, std::uint32_t>& values) = 0;
    /// For a level that is animated. Its objects are given to `change` as they are at rest.
    virtual std::string set_frames(const Flipbook& /*book*/, const Setup& /*setup*/) { return {}; }
    virtual void finish() {}

    // The same answers, without writing, and quickly.
    [[nodiscard]] virtual std::string why_not_changed(const Level::Object& object,
                                                      const Item& item) const = 0;
    [[nodiscard]] virtual std::string why_not_removed(const Level::Object& /*object*/) const { return {}; }
    [[nodiscard]] virtual std::string why_not_added(const Item& item, const Level::Object* model) const = 0;
    [[nodiscard]] virtual std::string why_not_in_tile(const Level::Tile& tile, std::uint16_t part,
                                                      const Shape& shape) const = 0;
    /// What `object` can be that is nearest to `after`, which it is being changed to from `before`.
    [[nodiscard]] virtual Shape nearest_held(const Level::Object& object, const Shape& before,
                                             const Shape& after) const = 0;

    std::map<const MarkupFile*, Patch> patches;

protected:
    Patch& patch_for(const MarkupRef& node) {
        return patches.try_emplace(node.file, *node.file).first->second;
    }

    const Level& level_;
};

}  // namespace graze
