#include "levels/ldtk/ldtk_format.hpp"

#include "levels/level_writer.hpp"
#include "os/paths.hpp"

namespace graze {
namespace {

class LdtkFormat : public LevelFormat {
public:
    LdtkFormat()
        : LevelFormat({.plural_name = "LDtk projects",
                       .endings = {".ldtk", ".ldtkl"},
                       .json_keys = {"defs", "layerinstances", "__header__"},
                       .has_levels = true}) {}

    [[nodiscard]] bool recognises(const MarkupRef& root) const override {
        return !root.file->is_xml && (root["defs"] || root["layerInstances"]);
    }
    /// The project of a level that has a file to itself is beside that file's folder, and named like it.
    [[nodiscard]] std::optional<Whole> whole_of(const MarkupRef& root) const override {
        if (!root["layerInstances"]) return std::nullopt;
        return Whole{parent_folder(absolute_path(root.file->path)) + ".ldtk",
                     root.text("iid", root.text("identifier", "?"))};
    }
    void read(LevelReader& reader) const override { read_ldtk_level(reader); }
    [[nodiscard]] LevelMarks marks(const Level& level) const override { return ldtk_marks(level); }
    [[nodiscard]] std::unique_ptr<LevelWriter> writer(const Level& level) const override {
        return ldtk_writer(level);
    }
    [[nodiscard]] Transform tile_in_cell(const Level& level, const CellLayer& layer, Cell cell,
                                         std::uint32_t tile, std::uint32_t value) const override {
        const Vec2 shift = pivot_shift(layer_definition(level, layer.node), layer.projection->cell_size.x,
                                       level.tiles[tile].size.x);
        return ldtk_flips(value >> ldtk_flip_shift, level.tiles[tile].size.x)
            .then(Transform::shift(layer.projection->box_corner(cell) + layer.offset + shift));
    }
};

}  // namespace

Transform ldtk_flips(std::uint32_t flips, double size) {
    const Transform across = (flips & 1) != 0 ? Transform::mirror(Axis::x, {size / 2, 0}) : Transform();
    return (flips & 2) != 0 ? across.then(Transform::mirror(Axis::y, {0, size / 2})) : across;
}

MarkupRef layer_definition(const Level& level, const MarkupRef& layer) {
    for (const MarkupRef& each : level.root()["defs"]["layers"].items()) {
        if (each.number("uid") == layer.number("layerDefUid")) return each;
    }
    return {};
}

Vec2 pivot_shift(const MarkupRef& definition, double grid, double tile_size) {
    return Vec2{definition.number("tilePivotX"), definition.number("tilePivotY")} * (grid - tile_size);
}

const LevelFormat& ldtk_format() {
    static const LdtkFormat format;
    return format;
}

}  // namespace graze
