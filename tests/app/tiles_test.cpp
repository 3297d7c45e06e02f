#include "app/level_user.hpp"
#include "base/text.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/painting.hpp"

using namespace graze;

namespace {

/// A map of 4 by 3 cells of 16, with a floor along the bottom and two loose rects. Its tiles are a full
/// block, a post from x = 6 to 10 and from y = 4 down, and nothing.
std::string write_tile_map(const TempFolder& folder) {
    Picture sheet{48, 16, std::vector<std::uint32_t>(768)};
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 32; ++x)
            sheet.pixels[y * 48 + x] = x < 16 || (x >= 22 && x < 26 && y >= 4) ? 0xFFFFFFFF : 0;
    }
    folder.write("sheet.png", png_bytes(sheet));
    return folder.write(
        "map.tmx",
        R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" nextobjectid="3">
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="3" columns="3"><image source="sheet.png" width="48" height="16"/></tileset>
 <layer name="props" width="4" height="3"><data encoding="csv">2,0,0,2,0,0,0,0,0,0,0,0</data></layer>
 <layer name="collision" width="4" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,1,1,1,1</data></layer>
 <objectgroup name="walls"><object id="1" name="left" x="1" y="1" width="14" height="15"/><object id="2" name="right" x="50" y="0" width="12" height="16"/></objectgroup>
</map>)");
}

std::vector<Shape> shapes_of_layer(const SimulatedUser& user, const std::string& layer) {
    std::vector<Shape> shapes;
    for (const ShapeId id : shapes_on_layer(user.workbench, layer)) shapes.push_back(user.shape(id));
    return shapes;
}

}  // namespace

TEST_CASE("a stroke paints the terrain's tile on the collision layer, as one undo step that is saved") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, write_tile_map(folder));
    user.key('D');
    user.drag({8, 24}, {40, 24});
    CHECK(shapes_of_layer(user, "collision").size() == 7);
    user.key('Q');
    user.drag({40, 24}, {56, 40}, with_shift);
    user.key('S', with_ctrl);
    CHECK(has(folder.read("map.tmx"), ">0,0,0,0,1,1,0,0,1,1,0,0<"));

    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    user.key('S', with_ctrl);
    CHECK(has(folder.read("map.tmx"), ">0,0,0,0,0,0,0,0,1,1,1,1<"));
}

TEST_CASE("tiles get their first shapes from their art, many at once") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, write_tile_map(folder));
    std::set<std::uint32_t> all;
    for (const auto& tile : user.workbench.document.level()->tilesets.at(0).tiles) all.insert(tile.second);
    choose_tiles(user.workbench, all);
    run_action(user.workbench, "tile-rect");
    CHECK(has(user.workbench.notice.text, "Changed 2 tiles, and left 1 without art"));
    CHECK(shapes_of_layer(user, "props") == std::vector<Shape>{Rect{6, 4, 4, 12}, Rect{54, 4, 4, 12}});
    user.key('S', with_ctrl);
    CHECK(has(folder.read("map.tmx"), R"(x="6" y="4" width="4" height="12")"));
}

TEST_CASE("each selected shape is fitted to the level's art under it") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, write_tile_map(folder));
    user.workbench.document.select(Selection(shapes_on_layer(user.workbench, "walls")));
    run_action(user.workbench, "fit-rect");
    CHECK(shapes_of_layer(user, "walls") == std::vector<Shape>{Rect{6, 4, 4, 12}, Rect{54, 4, 4, 12}});
}

TEST_CASE("an edit that the level cannot hold is refused when it is tried, with the reason") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, write_tile_map(folder));
    user.drag({24, 40}, {24, 24});
    CHECK(has(user.workbench.notice.warnings(), "Nothing changed: "));
    user.key(Key::up);
    CHECK(has(folded(user.workbench.notice.warnings()), "paint"));
    CHECK(!user.workbench.document.is_modified());
}
