#include "app/level_user.hpp"
#include "features/levels/bulk_commands.hpp"
#include "levels/level_art.hpp"
#include "levels/level_scene.hpp"
#include "workbench/edit_commands.hpp"

using namespace graze;

namespace {

/// The first tile has a body and a knob beside it; the second has no shape.
constexpr std::string_view crate_tiles =
    R"(<tileset name="t" tilewidth="32" tileheight="32" tilecount="2" columns="2">
 <image source="sheet.png" width="64" height="32"/>
 <tile id="0"><objectgroup><object id="1" x="2.30" y="4" width="20" height="28"/><object id="2" x="24" y="8" width="6" height="6"><ellipse/></object></objectgroup></tile>
</tileset>)";

std::string crate_map(std::string_view orientation = "orthogonal") {
    return "<map orientation='" + std::string(orientation) +
           R"(' width="8" height="8" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source="t.tsx"/>
 <layer name="cells" width="1" height="1"><data encoding="csv">1</data></layer>
 <objectgroup name="solid">
  <object id="1" name="crate" gid="1" x="64"   y="96.0" width="32" height="32"/> <!-- mine -->
  <object id="2" name="turned" gid="2147483649" x="320" y="64" width="64" height="32" rotation="30"/>
  <object id="3" name="bare" gid="2" x="400" y="300" width="32" height="32"/>
  <object id="4" name="floor" x="0" y="203" width="200" height="20"/>
 </objectgroup>
</map>)";
}

std::string with_replaced(std::string text, std::string_view old, std::string_view now) {
    return text.replace(text.find(old), old.size(), now);
}

struct CrateUser : SimulatedUser {
    TempFolder folder;

    explicit CrateUser(const std::string& map = crate_map()) {
        folder.write("sheet.png", png_bytes({64, 32, std::vector<std::uint32_t>(2048, 0xFFFFFFFF)}));
        folder.write("t.tsx", std::string(crate_tiles));
        open_file(workbench, folder.write("map.tmx", map));
        workbench.camera.scale = 4;
    }

    [[nodiscard]] ShapeId id_of(std::string_view name) const {
        const Ids ids = scene().ids();
        return *std::ranges::find(ids, name,
                                  [&](ShapeId id) { return std::string_view(scene().at(id).name); });
    }
    [[nodiscard]] Vec2 place_of(std::string_view name) const { return position(shape(id_of(name))); }
    [[nodiscard]] bool has_art_at(Vec2 corner) const {
        bool found = false;
        for_each_art_piece(
            *workbench.document.level(), scene(), inflated({}, 1000),
            [&](const ArtPiece& piece) { found = found || nearly_same(piece.transform.origin, corner); });
        return found;
    }
    std::string saved_map() {
        key('S', with_ctrl);
        return folder.read("map.tmx");
    }
};

}  // namespace

TEST_CASE("a drag moves a tile object with its art and all its shapes, and saves only its x and y") {
    CrateUser user;
    const Scene before = user.scene();
    user.workbench.scene_settings().grid_size = 16;
    user.drag({76, 84}, {110, 101});
    CHECK(user.workbench.notice.warnings().empty());
    CHECK(nearly_same(user.place_of("crate"), {98.3, 84}));
    CHECK(nearly_same(user.place_of("crate/2"), {123, 91}));
    CHECK((user.has_art_at({96, 80}) && !user.has_art_at({64, 64})));
    CHECK(user.place_of("cells 0,0") == Vec2{2.3, 4});
    CHECK(user.saved_map() == with_replaced(crate_map(), R"(x="64"   y="96.0")", R"(x="96"   y="112")"));
    CHECK(user.folder.read("t.tsx") == crate_tiles);

    user.key('Z', with_ctrl);
    CHECK((user.scene() == before && user.has_art_at({64, 64})));
    CHECK(user.saved_map() == crate_map());
}

TEST_CASE("a dragged tile object lands on a floor, and is not caught by its own shapes") {
    CrateUser user;
    user.drag({76, 84}, {77, 84});
    CHECK(has(user.saved_map(), R"(x="65"   y="96.0")"));
    user.workbench.scene_settings().grid_size = 16;
    user.drag({77, 84}, {77, 190});
    CHECK(has(user.saved_map(), R"(x="65"   y="203")"));
}

TEST_CASE("arrow keys and Align move tile objects, and leave the cells that are selected with them") {
    CrateUser user;
    user.workbench.document.select(Selection(
        {user.id_of("cells 0,0"), user.id_of("turned"), user.id_of("turned/2"), user.id_of("floor")}));
    user.key(Key::right);
    CHECK(user.saved_map() ==
          with_replaced(with_replaced(crate_map(), R"(x="320")", R"(x="321")"), R"(x="0")", R"(x="1")"));
    user.key(Key::left);
    CHECK(user.saved_map() == crate_map());

    user.workbench.document.select(Selection({user.id_of("crate"), user.id_of("floor")}));
    align_selection(user.workbench, Axis::x, 0);
    CHECK(has(user.saved_map(), R"(x="-2.3"   y="96.0")"));
    CHECK(user.folder.read("t.tsx") == crate_tiles);
}

TEST_CASE("on an isometric map a moved tile object is saved along the grid's axes") {
    CrateUser user(crate_map("isometric"));
    user.workbench.document.select(Selection({user.id_of("crate")}));
    user.key(Key::down);
    CHECK(has(user.saved_map(), R"(x="65"   y="97")"));
}

TEST_CASE("the numbers of a moved tile object's shape still edit its tile") {
    CrateUser user;
    user.drag({76, 84}, {176, 84});
    set_field(user.workbench, user.id_of("crate"), "x", "165");
    CHECK(has(user.workbench.notice.warnings(), "Saving changes the tileset"));
    CHECK(nearly_same(user.place_of("cells 0,0"), {1, 4}));
    CHECK(has(user.saved_map(), R"(x="164"   y="96.0")"));
    CHECK(user.folder.read("t.tsx") == with_replaced(std::string(crate_tiles), "2.30", "1"));
}

TEST_CASE("a tile object's box and the shapes that its tile is given stay together") {
    CrateUser user;
    const Level& level = *user.workbench.document.level();
    const ShapeId box = user.id_of("bare");
    user.workbench.document.select(Selection({box}));
    user.key(Key::right);
    const std::uint32_t tile = tile_of(level, user.scene(), user.scene().at(box).origin).value_or(0);
    user.workbench.edit("Shapes", [&](Document::State& state) {
        set_tile_shapes(level, state.scene, {{tile, {Rect{8, 8, 4, 4}}}});
    });
    const ShapeId added = user.scene().ids().back();
    CHECK(user.shape(added) == Shape(Rect{409, 276, 4, 4}));
    user.key(Key::right);
    user.workbench.document.select(Selection({added}));
    user.key(Key::right);
    CHECK((user.shape(added) == Shape(Rect{411, 276, 4, 4}) &&
           user.shape(box) == Shape(Rect{403, 268, 32, 32})));
    CHECK(has(user.saved_map(), R"(x="403" y="300")"));
    CHECK(has(user.folder.read("t.tsx"), R"(x="8" y="8" width="4" height="4")"));
}
