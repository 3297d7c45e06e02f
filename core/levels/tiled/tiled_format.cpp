#include "levels/tiled/tiled_format.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "levels/level_writer.hpp"
#include "levels/tiled/tile_placing.hpp"

namespace graze {
namespace {

class TiledFormat : public LevelFormat {
public:
    TiledFormat()
        : LevelFormat({.plural_name = "Tiled maps",
                       .endings = {".tmx", ".tmj", ".json"},
                       .json_keys = {"layers", "tilewidth", "object", "maps"},
                       .has_numbers_as_ids = true}) {}

    [[nodiscard]] bool recognises(const MarkupRef& root) const override {
        const bool is_xml = root.file->is_xml;
        const std::string type = is_xml ? folded(root.raw->key) : root.word("type");
        if (type == "map" || (!is_xml && root["layers"])) return true;
        if (type == "tileset" || type == "template" || root["tilewidth"])
            root.fail(fmt::format("this is a Tiled {}; open a map that uses it",
                                  type == "template" ? type : "tileset"));
        if (type == "world") root.fail("this is a Tiled world; open one of its maps");
        return false;
    }
    void read(LevelReader& reader) const override { read_tiled_map(reader); }
    [[nodiscard]] LevelMarks marks(const Level& level) const override { return tiled_marks(level); }
    [[nodiscard]] std::unique_ptr<LevelWriter> writer(const Level& level) const override {
        return tiled_writer(level);
    }
    [[nodiscard]] Transform tile_in_cell(const Level& level, const CellLayer& layer, Cell cell,
                                         std::uint32_t tile, std::uint32_t value) const override {
        return tiled_tile_in_cell(level, layer, cell, level.tiles[tile], value);
    }
};

}  // namespace

const LevelFormat& tiled_format() {
    static const TiledFormat format;
    return format;
}

}  // namespace graze
