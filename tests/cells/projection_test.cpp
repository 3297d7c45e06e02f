// The worked numbers were measured in tmxrasterizer's pictures.
#include "cells/maps.hpp"
#include "levels/edit_check.hpp"

using namespace graze;

namespace {

constexpr const char* isometric = R"(orientation="isometric" tilewidth="64" tileheight="32")";
constexpr const char* staggered =
    R"(orientation="staggered" staggeraxis="y" staggerindex="odd" tilewidth="64" tileheight="32")";
constexpr const char* flat_hexagons =
    R"(orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="32" tilewidth="64" tileheight="56")";
constexpr const char* pointed_hexagons =
    R"(orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="32" tilewidth="56" tileheight="64")";

std::string map_with(std::string_view kind, std::string_view layers, std::string_view grid = "") {
    return fmt::format(R"(<map version="1.8" {} width="6" height="4" nextobjectid="9">{}{}</map>)", kind,
                       box_tileset(grid), layers);
}

std::string one_tile(Cell cell, std::uint32_t gid) {
    std::string cells;
    for (int index = 0; index < 24; ++index)
        cells += fmt::format("{}{}", index > 0 ? "," : "", index == cell.row * 6 + cell.column ? gid : 0);
    return fmt::format(R"(<layer name="ground" width="6" height="4"><data encoding="csv">{}</data></layer>)",
                       cells);
}

std::string one_object(std::string_view object) {
    return fmt::format(R"(<objectgroup name="Collision">{}</objectgroup>)", object);
}

}  // namespace

TEST_CASE("tiles and objects land where Tiled draws them") {
    const std::string tile_object =
        one_object(R"(<object id="1" gid="1" x="96" y="64" width="64" height="64"/>)");
    const std::vector<std::tuple<const char*, std::string, Bounds>> all{
        {isometric,
         one_object(R"(<object id="1" x="64" y="32" width="48" height="16"/>)"),
         {{144, 48}, {208, 80}}},
        {isometric,
         one_object(R"(<object id="1" x="64" y="32" width="48" height="16" rotation="30"/>)"),
         {{142.14, 46.93}, {189.57, 92.78}}},
        {isometric, one_tile({2, 1}, 1), {{136, 56}, {156, 68}}},
        {isometric, tile_object, {{136, 56}, {156, 68}}},
        {staggered, one_tile({2, 3}, 1), {{168, 56}, {188, 68}}},
        {staggered, one_tile({2, 3}, 0x20000001), {{200, 24}, {212, 44}}},
        {staggered, tile_object, {{104, 40}, {124, 52}}},
        {flat_hexagons, one_tile({2, 1}, 1), {{104, 116}, {124, 128}}},
        {flat_hexagons, one_tile({2, 1}, 0x20000001), {{98.68, 91.22}, {119.07, 114.54}}},
        {flat_hexagons, one_tile({2, 1}, 0x10000001), {{112.68, 77.22}, {133.07, 100.54}}},
        {flat_hexagons, one_tile({2, 1}, 0xA0000001), {{112.68, 115.46}, {133.07, 138.78}}},
        {pointed_hexagons, one_tile({2, 1}, 1), {{148, 88}, {168, 100}}}};
    for (const auto& [kind, layer, wanted] : all) {
        const std::string map = map_with(kind, layer);
        CHECK_MESSAGE(has_bounds(TestMap(map).shape(), wanted), map);
    }
}

TEST_CASE("a point is in the cell whose outline holds it, and snaps to the nearest corner") {
    Dice dice(3);
    for (const auto& projection :
         {orthogonal_projection({16, 8}), isometric_projection({96, 32}, 5),
          hexagonal_projection({64, 32}, {}), hexagonal_projection({64, 56}, {Axis::x, true, 32}),
          hexagonal_projection({15, 17}, {Axis::y, false, 7})}) {
        for (int round = 0; round < 300; ++round) {
            const Vec2 at{dice.real(-200, 200), dice.real(-200, 200)};
            const Cell cell = projection->cell_at(at);
            REQUIRE(collides(Point{at.x, at.y}, Polygon{projection->outline(cell)}));
            CHECK(projection->cell_at(projection->centre(cell)) == cell);
            for (const Vec2 corner : projection->outline(cell))
                CHECK(length(projection->snapped(at) - at) <= length(corner - at));
        }
    }
}

TEST_CASE("an isometric object is written in the grid's units") {
    TestMap map(map_with(isometric, one_object(R"(<object id="1" x="64" y="32" width="48" height="16"/>)")));
    const Scene before = map.opened.scene;
    map.opened.scene.set_shape(0, translated(map.shape(), {32, 16}));
    CHECK(has(map.written(), R"(<object id="1" x="96" y="32" width="48" height="16"/>)"));

    map.opened.scene.set_shape(0, Polygon{{{160, 48}, {208, 72}, {192, 96}, {144, 56}}});
    round_to_format(map.level(), before, map.opened.scene);
    CHECK(has(map.written(), R"(<object id="1" x="64" y="32" width="64" height="32"/>)"));

    map.opened.scene.set_shape(0, transformed(before.at(0).shape, Transform::turning(30, {160, 48})));
    CHECK(has(map.written(), R"(<object id="1" x="64" y="32" width="48" height="16" rotation="30"/>)"));

    map.opened.scene.add({Circle{0, 0, 5}});
    CHECK(has(why_not_held(map.level(), before, map.opened.scene), "draw a polygon"));
}

TEST_CASE("every kind of object, moved and turned, opens again where it was put") {
    const std::string objects = one_object(
        R"(<object id="1" x="64" y="32" width="48" height="16" rotation="10"/><object id="2" x="9" y="7" width="30" height="12"><ellipse/></object>
<object id="3" x="5" y="50" rotation="-20"><polygon points="0,0 20,3 4,18"/></object><object id="4" x="3" y="4"><point/></object>
<object id="5" x="8" y="9" width="20" height="20"><ellipse/></object><object id="6" gid="2" x="96" y="64" width="32" height="64"/>)");
    for (const char* kind : {isometric, staggered, flat_hexagons}) {
        TestMap map(map_with(kind, objects));
        Scene& scene = map.opened.scene;
        for (const ShapeId id : scene.ids())
            scene.set_shape(
                id, transformed(scene.at(id).shape, Transform::turning(25).then(Transform::shift({7, -3}))));
        scene.add({Rect{1, 2, 30, 40}, "new", "Collision"});
        const TestMap again(map.written());
        REQUIRE(again.opened.scene.size() == 7);
        scene.for_each([&](ShapeId, const Item& item) {
            again.opened.scene.for_each([&](ShapeId, const Item& other) {
                if (other.name == item.name)
                    CHECK_MESSAGE(has_bounds(other.shape, bounds(item.shape), 1e-6), std::string(kind),
                                  item.name);
            });
        });
    }
}

TEST_CASE("a tileset with an isometric grid keeps its shapes in that grid's units") {
    TestMap map(map_with(isometric, one_tile({0, 0}, 1),
                         R"(<grid orientation="isometric" width="64" height="32"/>)"));
    // In the tile, x = px - py + 32 and y = (px + py) / 2 + 32. The tile's top left is at (96, -32).
    CHECK(has_bounds(map.shape(), {{84, 24}, {116, 40}}));
    map.opened.scene.set_shape(0, translated(map.shape(), {4, 2}));
    CHECK(has(map.written(), R"(<object id="1" x="12" y="40" width="20" height="12"/>)"));
}
