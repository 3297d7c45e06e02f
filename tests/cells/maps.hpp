#pragma once

#include <fmt/core.h>

#include <cstdlib>

#include "levels/cell_edits.hpp"
#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "support/support.hpp"

namespace graze {

/// No two of its pixels nearby are alike, so that any flip or shift shows.
inline std::string patterned_png(int width, int height) {
    Picture picture{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            picture.pixels.push_back(0xFF000000U | (x / 4 * 53 % 256) << 8 | (y / 4 * 91 % 256));
    }
    return png_bytes(picture);
}

/// A level in a folder of its own, beside `sheet.png`, which is 128 by 64, and `post.png`, 16 by 32.
struct TestMap {
    TempFolder folder;
    std::string name;
    Opened opened;

    explicit TestMap(const std::string& text) : name(text.starts_with('<') ? "map.tmx" : "map.json") {
        folder.write("sheet.png", patterned_png(128, 64));
        folder.write("post.png", patterned_png(16, 32));
        opened = open_any(folder.write(name, text), {.with_art = true});
    }

    [[nodiscard]] const Level& level() const { return *opened.level; }
    [[nodiscard]] std::string written() const {
        const WrittenLevel result = write_back(level(), opened.scene);
        CHECK(result.unsaved.empty());
        return result.bytes_of(level().files.front());
    }
    void paint(const std::vector<Cell>& cells, std::uint32_t value, std::uint32_t layer = 0) {
        const Scene before = opened.scene;
        CHECK(paint_cells(level(), opened.scene, layer, cells, value).empty());
        spread_tile_edits(level(), before, opened.scene);
    }
    [[nodiscard]] const Shape& shape(std::size_t place = 0) const {
        return opened.scene.at(opened.scene.ids().at(place)).shape;
    }

    /// Runs one of Tiled's programs in the folder.
    [[nodiscard]] bool runs(const std::string& command) const {
        return std::system(fmt::format("cd '{}' && export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$PWD "
                                       "XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD && {} >/dev/null 2>&1",
                                       folder.path(), command)
                               .c_str()) == 0;
    }
};

inline bool has_bounds(const Shape& shape, const Bounds& wanted, double margin = 0.01) {
    const Bounds found = bounds(shape);
    return length(found.min - wanted.min) <= margin && length(found.max - wanted.max) <= margin;
}

/// Two tiles of 64 by 64. The first has a box at [8, 40, 28, 52].
inline std::string box_tileset(std::string_view grid = "") {
    return fmt::format(
        R"(<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="2" columns="2">{}<image source="sheet.png" width="128" height="64"/>
<tile id="0"><objectgroup><object id="1" x="8" y="40" width="20" height="12"/></objectgroup></tile></tileset>)",
        grid);
}

}  // namespace graze
