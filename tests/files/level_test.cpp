#include <fmt/format.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <ctime>

#include "formats/scene_file.hpp"
#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "os/encoding.hpp"
#include "scene/roles.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

std::string map_of(std::string_view inside, std::string_view attributes = "") {
    return fmt::format(
        "<map width=\"2\" height=\"1\" tilewidth=\"16\" tileheight=\"16\" "
        "nextobjectid=\"9\"{}>\n{}\n</map>\n",
        attributes, inside);
}

std::string objects_of(std::string_view objects) {
    return map_of(fmt::format(" <objectgroup name=\"hit\" offsetx=\"100\">\n{} </objectgroup>", objects));
}

const std::string wedge_tileset =
    R"( <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="none.png"/>
  <tile id="0">
   <objectgroup>
    <object id="1" x="0" y="0">
     <polygon points="0,0 8,0 0,4"/>
    </object>
   </objectgroup>
  </tile>
 </tileset>
)";

std::string cells_of(std::string_view data, std::string_view encoding = "encoding=\"csv\"") {
    return map_of(fmt::format(R"({} <layer name="ground" width="2" height="1"><data {}>{}</data></layer>)",
                              wedge_tileset, encoding, data));
}

/// A level in a folder of its own, to edit and write back.
struct Bench {
    TempFolder folder;
    Opened opened;

    explicit Bench(std::string_view text, std::string_view name = "map")
        : opened(open_any(folder.write(name, text))) {}

    void edit(const std::function<void(Scene&)>& change) {
        const Scene before = opened.scene;
        change(opened.scene);
        spread_tile_edits(*opened.level, before, opened.scene);
    }
    [[nodiscard]] std::string written() const {
        return write_back(*opened.level, opened.scene).bytes_of(opened.level->files.front());
    }
    [[nodiscard]] const Shape& shape(ShapeId id) const { return opened.scene.at(id).shape; }
};

std::string refusal_of(std::string_view text) {
    return failure_of([&] { const Bench bench(text); });
}

const std::string ldtk_project =
    R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 2, "identifier": "ladder"}]}]},
 "toc": [{"instancesData": [{"iids": {"entityIid": "e1"}, "worldX": 1024, "worldY": 32, "widPx": 16, "heiPx": 24}]}],
 "levels": [{"identifier": "One", "layerInstances": [
  {"__identifier": "Things", "__gridSize": 16, "__pxTotalOffsetX": 2, "entityInstances": [
   {"__identifier": "Hero", "__grid": [1,1], "__pivot": [0.5,1], "iid": "e1", "width": 16, "height": 24, "px": [24,32], "__worldX": 1024, "__worldY": 32}
  ]},
  {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 2, "__cHei": 2, "intGridCsv": [0,1,2,0]}]},
  {"identifier": "Two", "layerInstances": []}]})";

}  // namespace

TEST_CASE("a tile's shapes follow every flip") {
    const std::array<std::pair<std::uint32_t, std::vector<Vec2>>, 5> flips{
        {{0x00000001, {{16, 0}, {24, 0}, {16, 4}}},
         {0x80000001, {{32, 0}, {24, 0}, {32, 4}}},
         {0x40000001, {{16, 16}, {24, 16}, {16, 12}}},
         {0x20000001, {{16, 0}, {16, 8}, {20, 0}}},
         {0xA0000001, {{32, 0}, {32, 8}, {28, 0}}}}};
    for (const auto& [gid, points] : flips)
        CHECK(Bench(cells_of(fmt::format("0,{}", gid))).shape(0) == Shape(Polygon{points}));
}

TEST_CASE("every encoding of cells gives the same level") {
    const Scene expected = Bench(cells_of("0,\n1")).opened.scene;
    CHECK(scene_json(Bench(cells_of("<tile/><tile gid=\"1\"/>", "")).opened.scene) == scene_json(expected));
    CHECK(scene_json(Bench(cells_of(" AAAAAAEAAAA= ", "encoding=\"base64\"")).opened.scene) ==
          scene_json(expected));
    CHECK(scene_json(Bench(cells_of("eJxjYGBgYARiAAAMAAI=", R"(encoding="base64" compression="zlib")"))
                         .opened.scene) == scene_json(expected));
    CHECK(scene_json(Bench(cells_of("KLUv/SAIQQAAAAAAAAEAAAA=", R"(encoding="base64" compression="zstd")"))
                         .opened.scene) == scene_json(expected));
}

TEST_CASE("a bad level is refused with its place and cause, and a missing part is a warning") {
    CHECK(has(refusal_of(map_of("", " orientation=\"oblique\"")), "the map is oblique"));
    CHECK(has(refusal_of(cells_of("1,1,1")), "should have 2 cells"));
    CHECK(has(refusal_of(cells_of("1,x")), "cell 2 is not a whole number"));
    CHECK(has(refusal_of(cells_of("eJxjYKAMAAAAQAAB", R"(encoding="base64" compression="zlib")")),
              "does not unpack to the layer's 2 cells"));
    CHECK(has(refusal_of(map_of(R"(<layer width="100000" height="100000"><data/></layer>)")),
              "limit of 16777216 cells"));
    CHECK(
        has(refusal_of(objects_of("  <object id=\"1\" x=\"1,5\"/>\n")), "map:3:21: \"x\" must be a number"));
    CHECK(has(refusal_of(objects_of("<object id=\"1\" width=\"-2\"/>")), "cannot be negative"));
    CHECK(has(refusal_of("<map><a></map>"), "not valid XML"));
    CHECK(has(refusal_of(R"({"type": "map", "tilewidth": 8, "tileheight": 8})"), "has no \"layers\""));
    CHECK(has(
        refusal_of(
            R"({"tilewidth": 8, "tileheight": 8, "layers": [], "tilesets": [{"tilewidth": 8, "tiles": {"0": 5}}]})"),
        "expected a tile"));
    CHECK(has(refusal_of("<tileset/>"), "this is a Tiled tileset"));
    std::string groups;
    for (int depth = 0; depth < 30; ++depth) groups = fmt::format("<group>{}</group>", groups);
    CHECK(has(refusal_of(map_of(groups)), "nested deeper than the limit"));

    const TempFolder folder;
    folder.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    CHECK(has(
        failure_of([&] { (void)open_any(folder.write("a", objects_of(R"(<object template="loop.tx"/>)"))); }),
        "in a circle"));
    const Opened rest = open_any(folder.write(
        "b", objects_of(R"(<object template="gone.tx"/><object id="2" width="4" height="4"/>)")));
    CHECK(rest.scene.size() == 1);
    CHECK(has(rest.level->warnings.at(0).cause,
              "\"gone.tx\" is missing, so the objects made from it are left out"));
}

TEST_CASE("only the edited values of a Tiled map change") {
    Bench bench(objects_of(
        "  <object id='1' y='2.50' x='1.0' width='4' height='4'/> <!-- </x> -->\n"
        "  <object id=\"2\" x=\"0\" y=\"0\">\n   <polygon points=\"0.0,0 8.00,0 0,4.0\"/>\n  </object>\n"
        "  <object id=\"3\" x=\"0\" y=\"0\"/>\n"));
    CHECK(write_back(*bench.opened.level, bench.opened.scene).texts.empty());
    bench.edit([](Scene& scene) {
        scene.set_shape(0, RotatedRect{101.1, 2.5, 4, 4, 30});
        scene.set_shape(1, Polygon{{{100, 0}, {108, 1}, {108, 4}, {100, 4}}});
        scene.remove(2);
        scene.add({Circle{110, 10, 5}, "a<\"b", "hit"});
    });
    std::string expected = objects_of(
        "  <object id='1' y='2.50' x='1.1' width='4' height='4' rotation=\"30\"/> <!-- </x> -->\n"
        "  <object id=\"2\" x=\"0\" y=\"0\">\n   <polygon points=\"0.0,0 8.00,1 8,4 0,4.0\"/>\n  </object>\n"
        "  <object id=\"9\" name=\"a&lt;&quot;b\" x=\"5\" y=\"5\" width=\"10\" height=\"10\">\n   "
        "<ellipse/>\n  </object>\n");
    CHECK(bench.written() == expected.replace(expected.find("\"9\""), 3, "\"10\""));
}

TEST_CASE("a level keeps its encoding and its line ends") {
    const auto as_saved = [](const std::string& text) {
        std::string crlf;
        for (const char c : text) crlf += c == '\n' ? "\r\n" : std::string(1, c);
        std::string bytes = "\xFF\xFE";
        for (const char c : crlf) bytes.append({c, '\0'});
        return bytes;
    };
    Bench bench(
        as_saved(objects_of("  <object id=\"1\" x=\"0\" y=\"0\"/>\n  <object id=\"2\" x=\"0\" y=\"0\"/>\n")));
    bench.edit([](Scene& scene) {
        scene.remove(0);
        scene.set_shape(1, Rect{100, 7, 0, 0});
    });
    CHECK(bench.written() == as_saved(objects_of("  <object id=\"2\" x=\"0\" y=\"7\"/>\n")));
}

TEST_CASE("editing one placement of a tile edits them all, and the tileset") {
    Bench bench(cells_of("1,2147483649"));
    bench.edit([](Scene& scene) { scene.set_shape(1, Polygon{{{32, 0}, {20, 0}, {32, 4}}}); });
    CHECK(bench.shape(0) == Shape(Polygon{{{0, 0}, {12, 0}, {0, 4}}}));
    CHECK(has(bench.written(), R"(points="0,0 12,0 0,4")"));
    bench.edit([](Scene& scene) { scene.remove(0); });
    CHECK(bench.opened.scene.size() == 0);
    CHECK(has(bench.written(), "<objectgroup>\n   </objectgroup>"));
}

TEST_CASE("bare tiles get boxes by choice, and can be given another tile's shapes") {
    Bench bench(cells_of("1,2"));
    bench.edit([&](Scene& scene) { set_boxes(*bench.opened.level, scene, "ground", true); });
    CHECK(bench.shape(1) == Shape(Rect{16, 0, 16, 16}));
    CHECK(write_back(*bench.opened.level, bench.opened.scene).texts.empty());
    bench.edit([&](Scene& scene) { copy_tile_shapes(*bench.opened.level, scene, 0, {1}); });
    CHECK(write_back(*bench.opened.level, bench.opened.scene).unsaved.empty());
    CHECK(Bench(bench.written()).shape(1) == Shape(Polygon{{{16, 0}, {24, 0}, {16, 4}}}));
}

TEST_CASE("an LDtk entity sits on its pivot, and its derived fields stay in step") {
    Bench bench(ldtk_project);
    CHECK(bench.opened.level->level_names == std::vector<std::string>{"One", "Two"});
    CHECK(bench.opened.scene.at(1).layer == "Grid: ladder");
    CHECK(bench.shape(1) == Shape(Rect{0, 8, 8, 8}));
    CHECK(bench.shape(2) == Shape(Rect{18, 8, 16, 24}));
    bench.edit([](Scene& scene) { scene.set_shape(2, Rect{34, 8, 16, 25}); });
    CHECK(has(
        bench.written(),
        R"("__grid": [2,2], "__pivot": [0.5,1], "iid": "e1", "width": 16, "height": 25, "px": [40,33], "__worldX": 1040, "__worldY": 33})"));
    CHECK(has(bench.written(), R"("worldX": 1040, "worldY": 33, "widPx": 16, "heiPx": 25})"));
    bench.edit([](Scene& scene) { scene.remove(2); });
    CHECK(!has(bench.written(), "e1"));
}

TEST_CASE("what LDtk cannot hold is said, and not written") {
    Bench bench(ldtk_project);
    bench.edit([](Scene& scene) {
        scene.set_shape(0, Rect{9, 0, 8, 8});
        scene.set_shape(2, Rect{18.5, 8, 16, 24});
        scene.add({Polygon{{{0, 0}, {4, 0}, {0, 4}}}, "ramp"});
    });
    const WrittenLevel written = write_back(*bench.opened.level, bench.opened.scene);
    CHECK(written.texts.empty());
    REQUIRE(written.unsaved.size() == 3);
    CHECK(has(written.unsaved[0] + written.unsaved[1], "\"ramp\": LDtk holds upright rects only"));
}

#ifndef _WIN32
TEST_CASE("a save of several files that runs out of room leaves them all as they were") {
    const TempFolder folder;
    const std::map<std::string, std::string> files{{folder.write("a", "old a"), "new a"},
                                                   {folder.write("b", "old b"), std::string(5000, 'b')}};
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string failure = failure_of([&] { write_files(files); });
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    CHECK(has(failure, "b: cannot save"));
    CHECK(folder.read("a") + folder.read("b") == "old aold b");
    CHECK(folder.file_count() == 2);
}
#endif

TEST_CASE("time grows in step with chunks, layers, tiles and template instances") {
    const TempFolder folder;
    const auto repeated = [](int count, std::string_view pattern) {
        std::string text;
        for (int index = 0; index < count; ++index) text += fmt::format(fmt::runtime(pattern), index);
        return text;
    };
    const auto seconds_for = [&](int count) {
        folder.write("t.tx", fmt::format("<template><object><properties>{}</properties></object></template>",
                                         repeated(count, R"(<property name="p{}"/>)")));
        const std::string path = folder.write(
            "map",
            map_of(fmt::format(
                R"(<tileset tilewidth="16" tileheight="16">{}</tileset><layer><data encoding="csv">{}</data></layer>{}<objectgroup>{}</objectgroup>)",
                repeated(count, R"(<tile id="{}"/>)"),
                repeated(2 * count, R"(<chunk x="{0}" width="1" height="1">{0}</chunk>)"),
                repeated(count, R"(<layer id="{}" width="0" height="0"><data/></layer>)"),
                repeated(count, R"(<object id="{}" template="t.tx"/>)"))));
        const std::clock_t start = std::clock();
        CHECK(open_any(path).level->tiles.size() == count);
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    CHECK(seconds_for(8000) < 64 * seconds_for(500) + 0.1);
    CHECK(has(refusal_of(objects_of(fmt::format("<object type=\"{}\"/>", std::string(100'000, 'a')))),
              "class is longer than the limit"));
}

TEST_CASE("nothing is left out or chosen in silence") {
    const auto infinite = [](std::string_view cells) {
        return map_of(fmt::format(R"({}<layer width="2" height="1"><data encoding="csv">{}</data></layer>)",
                                  wedge_tileset, cells),
                      " infinite=\"1\"");
    };
    CHECK(Bench(infinite("1,1")).opened.scene.size() == 2);
    CHECK(Bench(infinite("\n")).opened.scene.size() == 0);
    CHECK(Bench(R"({"defs": {}, "levels": [{"layerInstances": null}]})").opened.level->warnings.size() == 1);
    CHECK(has(refusal_of(R"({"maps": [], "type": "world"})"), "this is a Tiled world"));

    const TempFolder folder;
    folder.write(
        "a.ldtkl",
        R"({"layerInstances": [{"__gridSize": 8, "entityInstances": [{"iid": "e", "px": [0,0]}]}]})");
    const std::string path = folder.write("p", R"({"defs": {}, "worlds": [
 {"identifier": "V", "levels": [{"identifier": "A", "externalRelPath": "gone.ldtkl"}]},
 {"identifier": "W", "levels": [{"identifier": "A", "externalRelPath": "a.ldtkl"}]}]})");
    CHECK(has(failure_of([&] { (void)open_any(path, {"A"}); }), "could be the level \"V/A\" or \"W/A\""));
    CHECK(open_any(path, {.entity = "E"}).level->level_name == "W/A");
    CHECK(open_any(path, {.entity = "other"}).level->level_name == "V/A");
}

TEST_CASE("a round capsule keeps its rotation when it moves") {
    const auto capsule_at = [](int x) {
        return objects_of(fmt::format(
            R"(<object x="{}" y="1" width="20" height="20" rotation="10"><capsule/></object>)", x));
    };
    Bench bench(capsule_at(1));
    bench.opened.scene.set_shape(0, translated(bench.shape(0), {2, 0}));
    CHECK(bench.written() == capsule_at(3));
}

TEST_CASE("an entity is not moved beyond LDtk's integers") {
    Bench bench(ldtk_project);
    const ShapeId hero = bench.opened.scene.ids().back();
    bench.opened.scene.set_shape(hero, translated(bench.shape(hero), {3e9, 0}));
    CHECK(has(write_back(*bench.opened.level, bench.opened.scene).unsaved.at(0), "up to 2147483647"));
    CHECK(bench.written() == ldtk_project);
}

TEST_CASE("properties, layer classes and groups mark triggers") {
    const auto is_solid_in = [](const std::string& text) {
        const Scene scene = Bench(text).opened.scene;
        return is_solid(scene.at(0), scene.setup());
    };
    const auto with = [](const char* name, const char* value) {
        return objects_of(fmt::format(
            R"(<object><properties><property name="{}" value="{}"/></properties></object>)", name, value));
    };
    CHECK(!is_solid_in(with("isSensor", "true")));
    CHECK(!is_solid_in(with("collides", "false")));
    CHECK(is_solid_in(with("sensor", "false")));
    CHECK(!is_solid_in(
        R"({"tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "objects": [{"properties": {"trigger": true}}]}]})"));
    CHECK(!is_solid_in(map_of(R"(<objectgroup class="trigger"><object/></objectgroup>)")));
    CHECK(!is_solid_in(map_of(R"(<group name="Triggers"><objectgroup><object/></objectgroup></group>)")));
    CHECK(is_solid_in(map_of(R"(<group name="Area 1"><objectgroup><object/></objectgroup></group>)")));
}
