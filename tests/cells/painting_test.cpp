#include "cells/maps.hpp"
#include "levels/edit_check.hpp"
#include "scene/roles.hpp"

using namespace graze;

namespace {

std::string xml_map(std::string_view data, bool is_infinite = false) {
    return fmt::format(
        "<map version=\"1.8\" orientation=\"orthogonal\" width=\"2\" height=\"2\" tilewidth=\"64\" "
        "tileheight=\"64\" infinite=\"{:d}\">\r\n{}\r\n"
        " <layer name=\"Collision\" width=\"2\" height=\"2\">\r\n  {}\r\n </layer>\r\n</map>\r\n",
        is_infinite, box_tileset(), data);
}

std::string json_map(std::string_view data, bool is_infinite = false) {
    return fmt::format(
        R"({{"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 64, "tileheight": 64, "infinite": {},
"tilesets": [{{"firstgid": 1, "name": "t", "tilewidth": 64, "tileheight": 64, "image": "sheet.png", "imagewidth": 128, "imageheight": 64}}],
"layers": [{{"type": "tilelayer", "name": "Collision", "width": 2, "height": 2, "opacity": 1, "visible": true, {}}}]}})",
        is_infinite, data);
}

std::string replaced_in(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

constexpr const char* project =
    R"({"defs": {"layers": [{"uid": 1, "autoRuleGroups": [{}], "intGridValues": [{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "ladder"}]}],
  "tilesets": [{"uid": 7, "identifier": "T", "relPath": "sheet.png", "tileGridSize": 16, "__cWid": 8, "__cHei": 4}]},
 "levels": [{"identifier": "One", "layerInstances": [
  {"__identifier": "Things", "__gridSize": 16, "entityInstances": [{"__identifier": "Hero", "__pivot": [0.5,1], "iid": "e1", "width": 16, "height": 24, "px": [24,32]}]},
  {"__identifier": "Walls", "__type": "Tiles", "__tilesetDefUid": 7, "__gridSize": 16, "__cWid": 3, "__cHei": 2, "gridTiles": [
   { "px": [0,0], "src": [16,0], "f": 0, "t": 1, "d": [0], "a": 1 }]},
  {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 2, "__cHei": 2, "intGridCsv": [0,1,
   1,0]}]}]})";

}  // namespace

TEST_CASE("painting changes only the numbers of the painted cells") {
    const std::vector<std::array<std::string, 3>> all{
        {xml_map("<data encoding=\"csv\">\r\n0,1,<!-- 7 -->&#10;\r\n 1.0 ,0\r\n</data>"), "0,1,<!--",
         "2,0,<!--"},
        {xml_map(R"(<data><tile/><tile gid="1"/><tile gid="1"/><tile/></data>)"), R"(<tile/><tile gid="1"/>)",
         R"(<tile gid="2"/><tile gid="0"/>)"},
        {xml_map("<data encoding=\"base64\">\r\n   AAAAAAEAAAABAAAAAAAAAA==\r\n  </data>"), "AAAAAAEAAAAB",
         "AgAAAAAAAAAB"},
        {json_map(R"("data": [0, /* 5 */ 1e0, 1.0, 0])"), "[0, /* 5 */ 1e0", "[2, /* 5 */ 0"}};
    for (const auto& [text, from, to] : all) {
        TestMap map(text);
        map.paint({{0, 0}, {5, 5}}, 2);
        map.paint({{1, 0}}, 0);
        CHECK(map.written() == replaced_in(text, from, to));
        map.paint({{0, 0}}, 0);
        map.paint({{1, 0}}, 1);
        CHECK(map.written() == text);
        CHECK(map.opened.scene.size() == 2);
    }
}

TEST_CASE("random strokes in every encoding open again, here and in Tiled, as they were painted") {
    Dice dice(5);
    std::vector<std::string> maps{
        xml_map("<data/>", true), xml_map(R"(<data encoding="csv"/>)", true),
        json_map(R"("chunks": [], "startx": 0)", true),
        xml_map(
            R"(<data encoding="csv"><chunk x="1" y="1" width="2" height="1">1,2</chunk><chunk x="-2" y="0" width="1" height="1">1</chunk></data>)",
            true)};
    for (const char* method : {"", "zlib", "gzip", "zstd"}) {
        maps.push_back(xml_map(fmt::format(R"(<data encoding="base64" compression="{}"/>)", method), true));
        maps.push_back(json_map(
            fmt::format(R"("encoding": "base64", "compression": "{}", "chunks": [])", method), true));
    }
    for (std::string text : maps) {
        INFO(text);
        std::map<Cell, std::uint32_t> painted;
        // The first round adds chunks, and the second changes them.
        for (int round = 0; round < 2; ++round) {
            TestMap map(text);
            for (int stroke = 0; stroke < 30; ++stroke) {
                const Cell cell{dice.whole(-3, 3), dice.whole(-3, 3)};
                painted[cell] = std::array{0U, 1U, 2U, 0x80000001U}.at(dice.whole(0, 3));
                map.paint({cell}, painted[cell]);
            }
            text = map.written();
            CHECK(TestMap(text).opened.scene.size() == map.opened.scene.size());
        }
        const TestMap again(text);
        for (const auto& [cell, value] : painted)
            CHECK(cell_value(again.level(), again.opened.scene, 0, cell) == value);
        // Debian's Tiled has no zstd.
        if (has(text, "zstd")) continue;
        if (!again.runs("command -v tiled")) {
            MESSAGE("skipped: Tiled is not installed");
            continue;
        }
        REQUIRE(again.runs("tiled --export-map tmx " + again.name + " exported.tmx"));
        const Opened exported = open_any(again.folder / "exported.tmx");
        for (const auto& [cell, value] : painted)
            CHECK(cell_value(*exported.level, exported.scene, 0, cell) == value);
    }
}

TEST_CASE("a tile keeps its shapes, edited or not, when its last cell is erased") {
    TestMap map(xml_map(R"(<data encoding="csv">1,0,0,0</data>)"));
    map.opened.scene.set_shape(0, Rect{8, 40, 21, 12});
    map.paint({{0, 0}}, 0);
    CHECK(has(map.written(), R"(width="21")"));
    map.paint({{1, 1}, {0, 1}}, 1);
    CHECK(map.shape(1) == Shape(Rect{72, 104, 21, 12}));
    CHECK(role_of(map.opened.scene.at(map.opened.scene.ids()[0]), {}) == Role::solid);

    const Scene before = map.opened.scene;
    map.opened.scene.set_shape(before.ids()[0], Rect{8, 104, 22, 12});
    spread_tile_edits(map.level(), before, map.opened.scene);
    CHECK(map.shape(1) == Shape(Rect{72, 104, 22, 12}));
}

TEST_CASE("a tile that is placed nowhere can be given its first shape") {
    for (const std::string& text :
         {xml_map(R"(<data encoding="csv">1,0,0,0</data>)"), json_map(R"("data": [1,0,0,0])")}) {
        TestMap map(text);
        CHECK(set_tile_shapes(map.level(), map.opened.scene,
                              {{map.level().tilesets[0].tiles.at(1), {Circle{9, 9, 4}}}})
                  .empty());
        TestMap again(map.written());
        again.paint({{0, 0}}, 2);
        CHECK(again.shape() == Shape(Circle{9, 9, 4}));
        CHECK(has(paint_cells(map.level(), map.opened.scene, 0, std::array{Cell{}}, 3), "no tileset"));
    }
}

TEST_CASE("an object that becomes another kind keeps its id, class and properties") {
    TestMap map(
        R"({"type": "map", "tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "name": "Collision", "objects": [
{"ellipse": true, "id": 4, "type": "Rock", "x": 1, "y": 2, "width": 6, "height": 6}]}]})");
    for (const Shape& shape :
         {Shape(Polygon{{{1, 2}, {9, 2}, {1, 7}}}), Shape(Rect{1, 2, 3, 4}), Shape(Circle{5, 5, 2})}) {
        map.opened.scene.set_shape(0, shape);
        const TestMap again(map.written());
        CHECK(again.shape() == shape);
        CHECK(again.opened.scene.at(0).name == "Rock 4");
    }
}

TEST_CASE("an LDtk IntGrid and a Tiles layer are painted, with a warning of stale auto-tiles") {
    TestMap map(project);
    CHECK(stale_art_warning(map.level(), map.opened.scene).empty());
    map.paint({{0, 0}}, 2);
    CHECK(role_of(map.opened.scene.at(map.opened.scene.ids().back()), {}) == Role::ladder);
    delete_shapes(map.level(), map.opened.scene, std::array<ShapeId, 1>{1});
    CHECK(has(stale_art_warning(map.level(), map.opened.scene), "\"Grid\" are stale"));
    map.paint({{0, 0}}, 0, 1);
    map.paint({{2, 1}}, 10, 1);
    CHECK(map.written() == replaced_in(replaced_in(project, "[0,1,\n   1,0]", "[2,1,\n   0,0]"),
                                       R"([0,0], "src": [16,0], "f": 0, "t": 1, "d": [0])",
                                       R"([32,16], "src": [16,16], "f": 0, "t": 9, "d": [5])"));
    CHECK(has(paint_cells(map.level(), map.opened.scene, 0, std::array{Cell{}}, 3), "has no value 3"));
}

TEST_CASE("an edit that the format cannot hold is told as it is tried") {
    const TestMap map(project);
    const Scene& before = map.opened.scene;
    ShapeId hero = 0;
    before.for_each([&](ShapeId id, const Item& item) { hero = item.name == "Hero" ? id : hero; });
    const auto why_not = [&](ShapeId id, const Shape& shape, bool rounds = false) {
        Scene after = before;
        after.set_shape(id, shape);
        if (rounds) round_to_format(map.level(), before, after);
        std::string why = why_not_held(map.level(), before, after);
        CHECK(why.empty() == write_back(map.level(), after).unsaved.empty());
        return why;
    };
    CHECK(has(why_not(0, Rect{9, 0, 8, 8}), "paint or erase"));
    CHECK(has(why_not(hero, Circle{0, 0, 4}), "upright rects"));
    CHECK(has(why_not(hero, Rect{0.3, 0, 16, 24}), "whole pixels"));
    CHECK(why_not(hero, Rect{0.3, 0, 15.2, 24}, true).empty());
}
