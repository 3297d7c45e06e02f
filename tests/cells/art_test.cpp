#include "cells/maps.hpp"
#include "levels/ldtk/entity_art.hpp"
#include "levels/level_art.hpp"

using namespace graze;

namespace {

/// The pixel of the topmost art at the centre of each pixel of `area`; 0 where there is none.
Picture art_of(const Opened& opened, const Bounds& area) {
    Picture picture{static_cast<int>(area.max.x - area.min.x), static_cast<int>(area.max.y - area.min.y)};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    for_each_art_piece(*opened.level, opened.scene, area, [&](const ArtPiece& piece) {
        const Transform back = Transform::shift(area.min).then(piece.transform.inverse());
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const Vec2 at = back({x + 0.5, y + 0.5});
                if (at.x < 0 || at.y < 0 || at.x >= piece.size.x || at.y >= piece.size.y) continue;
                picture.pixels[y * picture.width + x] = piece.picture->at(
                    static_cast<int>(piece.corner.x + at.x), static_cast<int>(piece.corner.y + at.y));
            }
        }
    });
    return picture;
}

std::string post_map(std::string_view tileset, std::string_view layer) {
    return fmt::format(
        R"(<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" name="t" {}</tileset>{}</map>)",
        tileset, layer);
}

}  // namespace

TEST_CASE("the art is tmxrasterizer's, on every kind of map and after painting") {
    Dice dice(8);
    for (const char* kind :
         {R"(orientation="orthogonal" renderorder="left-up")", R"(orientation="isometric")",
          R"(orientation="staggered" staggeraxis="x" staggerindex="even")",
          R"(orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="12")"}) {
        INFO(std::string(kind));
        TestMap map(fmt::format(R"(<map version="1.8" {} width="4" height="4" tilewidth="48" tileheight="24">
<tileset firstgid="1" name="t" tilewidth="32" tileheight="64" tilecount="2" columns="2"><tileoffset x="4" y="6"/><image source="sheet.png" width="64" height="64"/></tileset>
<imagelayer name="sky" repeatx="1"><image source="post.png" trans="5b3500"/></imagelayer>
<layer name="ground" width="4" height="4"><data encoding="csv">1,0,2,0,0,3,0,0,4,0,0,1,0,0,2,0</data></layer>
<objectgroup name="props"><object id="1" gid="536870915" x="40" y="72" width="16" height="32"/><object id="2" gid="1" x="36" y="60" width="32" height="64"/></objectgroup></map>)",
                                kind));
        for (int stroke = 0; stroke < 6; ++stroke) {
            const int tile = dice.whole(1, 4);
            const auto flips = static_cast<std::uint32_t>(dice.whole(0, 7));
            map.paint({{dice.whole(0, 3), dice.whole(0, 3)}}, tile | flips << 29);
        }
        if (!map.runs("command -v tmxrasterizer")) {
            MESSAGE("skipped: Tiled is not installed");
            return;
        }
        map.folder.write("saved.tmx", map.written());
        REQUIRE(map.runs("tmxrasterizer --no-smoothing saved.tmx tiled.png"));

        const Picture theirs = load_picture(map.folder / "tiled.png");
        const Picture ours = art_of(map.opened, map.level().extent);
        REQUIRE(ours.width == theirs.width);
        REQUIRE(ours.height == theirs.height);
        std::size_t differing = 0;
        for (std::size_t index = 0; index < ours.pixels.size(); ++index)
            differing += ours.pixels[index] != theirs.pixels[index] ? 1 : 0;
        // The edges of a turned tile may round either way.
        CHECK(differing <= (map.level().turns_tiles ? ours.pixels.size() / 30 : 0));
    }
}

TEST_CASE("a picture's real size counts, and a tile object's diagonal flip keeps its bottom left") {
    const std::string box =
        R"(<objectgroup><object id="1" x="2" y="4" width="6" height="10"/></objectgroup>)";
    const TestMap stale(post_map(
        R"(tilewidth="64" tileheight="64"><tile id="7"><image source="post.png" width="32" height="64"/>)" +
            box + "</tile>",
        R"(<layer width="2" height="1"><data encoding="csv">0,8</data></layer>)"));
    CHECK(has_bounds(stale.shape(), {{18, -12}, {24, -2}}));
    const TestMap flipped(post_map(
        R"(tilewidth="16" tileheight="32"><image source="post.png"/><tile id="0">)" + box + "</tile>",
        R"(<objectgroup><object id="1" gid="536870913" x="64" y="80" width="16" height="32"/></objectgroup>)"));
    CHECK(has_bounds(flipped.shape(), {{68, 66}, {78, 72}}));
}

TEST_CASE("an LDtk layer's pivot places a tile that is larger than its cells") {
    const TestMap map(
        R"({"defs": {"layers": [{"uid": 1, "tilePivotX": 0.5, "tilePivotY": 1}], "tilesets": [{"uid": 7, "relPath": "sheet.png", "tileGridSize": 32}]},
"levels": [{"layerInstances": [{"__identifier": "Collision", "layerDefUid": 1, "__tilesetDefUid": 7, "__gridSize": 16, "gridTiles": [{"px": [48,48], "src": [0,0]}]}]}]})");
    CHECK(map.level().placements.at(0).transform.origin == Vec2{40, 32});
}

TEST_CASE("an LDtk entity's tile is drawn as its render mode says") {
    // A tile of 16 by 16 on an entity of 40 by 8, whose pivot is the middle of its bottom.
    const std::vector<std::tuple<const char*, std::size_t, Bounds, Bounds>> all{
        {"FitInside", 1, {{0, 0}, {16, 16}}, {{16, 0}, {24, 8}}},
        {"Stretch", 1, {{0, 0}, {16, 16}}, {{0, 0}, {40, 8}}},
        {"Cover", 1, {{0, 12.8}, {16, 16}}, {{0, 0}, {40, 8}}},
        {"FullSizeCropped", 1, {{0, 8}, {16, 16}}, {{12, 0}, {28, 8}}},
        {"FullSizeUncropped", 1, {{0, 0}, {16, 16}}, {{12, -8}, {28, 8}}},
        {"Repeat", 3, {{0, 0}, {8, 8}}, {{32, 0}, {40, 8}}},
        {"NineSlice", 18, {{4, 1}, {8, 5}}, {{34, 1}, {38, 5}}}};
    for (const auto& [mode, count, from, to] : all) {
        const std::string shown = mode;
        INFO(shown);
        const MarkupFile file(
            "definition", fmt::format(R"({{"tileRenderMode": "{}", "nineSliceBorders": [1,2,3,4]}})", mode));
        const std::vector<TilePatch> patches =
            entity_patches({&file, &file.root}, {16, 16}, {40, 8}, {0.5, 1});
        REQUIRE(patches.size() == count);
        const TilePatch& last = patches.back();
        CHECK(length(last.from.min - from.min) + length(last.from.max - from.max) +
                  length(last.to.min - to.min) + length(last.to.max - to.max) <
              1e-9);
    }
}
