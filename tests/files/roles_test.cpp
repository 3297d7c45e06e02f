#include "scene/roles.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "formats/scene_file.hpp"
#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "levels/project_roles.hpp"
#include "levels/write_back.hpp"
#include "lint/lint.hpp"
#include "os/system.hpp"
#include "scene/role_words.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

std::string property_xml(const std::string& name, const std::string& value = "true") {
    return fmt::format("<properties><property name='{}' value='{}'/></properties>", name, value);
}

/// A map 4 cells wide and 3 high. `tiles` are the tileset's entries.
std::string marked_map(const std::string& tiles, const std::string& layers) {
    return "<map width='4' height='3' tilewidth='8' tileheight='8'><tileset firstgid='1' name='set' "
           "tilewidth='8' "
           "tileheight='8' tilecount='9' columns='3'><image source='' width='24' height='24'/>" +
           tiles + "</tileset>" + layers + "</map>";
}

/// `cells` is its bottom row.
std::string tile_row(const std::string& name, const std::string& cells, const std::string& more = {}) {
    return fmt::format(
        "<layer name='{}' width='4' height='3'>{}<data encoding='csv'>0,0,0,0,0,0,0,0,{}</data></layer>",
        name, more, cells);
}

/// Each of `objects` is the attributes of one, and they stand well apart.
std::string object_row(const std::string& name, const std::vector<std::string>& objects) {
    std::string text = "<objectgroup name='" + name + "'>";
    for (std::size_t index = 0; index < objects.size(); ++index)
        text += fmt::format("<object id='{}' x='{}' y='-40' width='16' height='8' {}/>", index + 1,
                            40 * index, objects[index]);
    return text + "</objectgroup>";
}

std::string roles_in(const Scene& scene) {
    std::string roles;
    scene.for_each([&](ShapeId, const Item& item) {
        roles.append(roles.empty() ? "" : " ").append(name(role_of(item, scene.setup())));
    });
    return roles;
}

Opened opened_text(const std::string& text) {
    const TempFolder folder;
    return open_any(folder.write("map", text));
}

std::string roles_of_map(const std::string& tiles, const std::string& layers) {
    return roles_in(opened_text(marked_map(tiles, layers)).scene);
}

TEST_CASE("a name is solid only if the thing that it names is") {
    const auto role_of_name = [](const char* text) {
        const std::optional<Sense> sense = sense_of(text);
        return std::string(sense ? name(role_for(*sense)) : "none");
    };
    const std::vector<std::pair<std::string, std::vector<const char*>>> names{
        {"solid",
         {"stone_wall", "WallLeft 2", "COLLISIONS", "collision_objects", "Colisões", "coin block",
          "movingPlatform"}},
        {"one-way", {"OneWayPlatform", "one way", "jump_through", "semi-solid", "oneway_collision"}},
        {"ladder", {"Ladders", "ladder collision"}},
        {"hazard", {"killing_floor", "death_floor", "floor_spike", "killzone", "LavaBlock"}},
        {"pickup", {"Coins", "coin collider"}},
        {"spawn", {"ceiling_bat", "Spawnpoints", "player start", "enemies"}},
        {"trigger",
         {"wall_torch", "ceiling_lamp", "platform_path", "no collision", "camera bounds", "walls bg",
          "Background"}},
        {"none", {"wall_thing", "Foreground", "wallpaper", "Tile Layer 1"}}};
    for (const auto& [role, texts] : names) {
        for (const char* text : texts) CHECK_MESSAGE(role_of_name(text) == role, std::string(text));
    }
}

TEST_CASE("a tile's property makes its cell solid, and beats the layer's name") {
    for (const auto& [key, value] : {std::pair("collides", "true"),
                                     {"ge_collide", "true"},
                                     {"blocked", ""},
                                     {"Solid", "TRUE"},
                                     {"type", "solid"}}) {
        const std::string tile = "<tile id='0'>" + property_xml(key, value) + "</tile>";
        CHECK_MESSAGE(roles_of_map(tile, tile_row("Walls", "1,2,1,0")) == "solid solid", tile);
    }
    const std::string excused = "<tile id='1'>" + property_xml("collides", "false") + "</tile>";
    CHECK(roles_of_map(excused, tile_row("Walls", "1,2,1,0")) == "solid solid");
    Opened opened = opened_text(marked_map(excused, tile_row("a", "1,2,1,0")));
    set_boxes(*opened.level, opened.scene, "a", true);
    CHECK(roles_in(opened.scene) == "solid solid");
    CHECK(opened.scene.at(1).name == "a 2,2");

    const Scene old =
        opened_text(R"({"tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "tilewidth": 8,
        "tileheight": 8, "image": "", "tileproperties": {"1": {"collides": "true"}}}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]})")
            .scene;
    CHECK(roles_in(old) == "solid");
    CHECK(why_role(old.at(0), {}) == "its tile has the property \"collides = true\"");
}

TEST_CASE("a tile layer is solid by its property, or by its name where nothing else is marked") {
    CHECK(roles_of_map("", tile_row("a", "1,0,0,0", property_xml("collidable"))) == "solid");
    CHECK(roles_of_map("", tile_row("Terrain", "1,1,0,0") + tile_row("Platforms", "0,0,1,0") +
                               tile_row("Spikes", "0,0,0,1")) == "solid solid one-way hazard");
    CHECK(roles_of_map("", tile_row("a", "1,0,0,0", "<properties/>" + property_xml("solid"))) == "solid");
    CHECK(roles_of_map("", tile_row("Platforms", "0,0,1,0")) == "solid");
    CHECK(roles_of_map("", tile_row("Walls", "1,1,1,1") + tile_row("Collision", "1,0,0,0")) == "solid");
    CHECK(roles_of_map("", tile_row("Walls", "1,1,1,1") + object_row("Obstacles", {""})) == "solid");
    CHECK(roles_of_map("", tile_row("Floor", "1,1,1,1") + tile_row("Walls", "1,0,0,0")) == "solid");
}

TEST_CASE("objects on a mixed layer are told apart") {
    CHECK(roles_of_map("", object_row("Collisions", {"", "class='Platform'", "name='player'", "type='ladder'",
                                                     "name='house'"})) == "solid one-way spawn ladder solid");
    CHECK(roles_of_map("", object_row("Objects", {"name='wall'", "name='grue'", "name='ceiling_grue'"})) ==
          "solid trigger trigger");
    CHECK(roles_of_map("", object_row("Objects", {"name='a'", "name='ceiling_grue'"})) == "solid trigger");
}

TEST_CASE("a tile object inherits its tile's class and properties") {
    const std::string shape = "<objectgroup><object width='4' height='4'/></objectgroup>";
    const Opened opened = opened_text(
        marked_map("<tile id='0'>" + property_xml("sensor") + shape +
                       "</tile><tile id='1' type='Coin'/><tile id='2'>" + property_xml("solid") + "</tile>",
                   object_row("Things", {"gid='1'", "gid='2'", "gid='3'", "gid='4'"})));
    CHECK(roles_in(opened.scene) == "trigger pickup solid");
    CHECK(properties_of(opened.scene.at(0)) == std::vector<Property>{{"sensor", "true"}});
    CHECK(object_of(*opened.level, opened.scene.at(0).origin)->id == "1");
    CHECK(class_of(opened.scene.at(1)) == "Coin");
    CHECK(write_back(*opened.level, opened.scene).texts.empty());
}

std::string marked_project(const std::string& layer) {
    return R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "stone"},
        {"value": 2, "identifier": "water"}, {"value": 3, "identifier": "ladder"}]}],
        "tilesets": [{"uid": 2, "identifier": "set", "__cWid": 4, "tileGridSize": 16,
                      "enumTags": [{"enumValueId": "Solid", "tileIds": [5]}]}]},
        "levels": [{"identifier": "L", "layerInstances": [{"__gridSize": 16, "__cWid": 4, "__cHei": 1, )" +
           layer + "}]}]}";
}

TEST_CASE("LDtk's values, enum tags and entities have roles") {
    const auto roles_of_layer = [](const std::string& layer) {
        return roles_in(opened_text(marked_project(layer)).scene);
    };
    const std::string grid =
        R"("__type": "IntGrid", "layerDefUid": 1, "intGridCsv": [1, 2, 3, 4], "__identifier": )";
    CHECK(roles_of_layer(grid + "\"Collisions\"") == "solid trigger ladder solid");
    CHECK(roles_of_layer(grid + "\"Background\"") == "trigger trigger trigger trigger");
    CHECK(roles_of_layer(R"("__type": "Tiles", "__identifier": "T", "__tilesetDefUid": 2,
        "gridTiles": [{"px": [0, 0], "src": [16, 16]}, {"px": [16, 0], "src": [0, 16]}])") == "solid");

    // The first wall ends at 47.5, and the editor draws it to 48.
    const Opened walls = opened_text(marked_project(R"("__identifier": "E", "entityInstances": [
        {"__identifier": "Wall", "px": [40, 64], "__pivot": [0.5, 1], "width": 15, "height": 16},
        {"__identifier": "Wall", "px": [48, 48], "width": 16, "height": 16},
        {"__identifier": "Grue", "px": [50, 50], "width": 4, "height": 4}])"));
    CHECK(roles_in(walls.scene) == "solid solid trigger");
    CHECK(lint(walls.scene, walls.level->notes()).empty());
}

TEST_CASE("a level with no solids, or with a tileset unread, is unchecked") {
    Opened opened = opened_text(marked_map("", tile_row("Sky", "1,1,1,1") + tile_row("Main", "1,1,0,0")));
    const std::vector<LintFinding> found = lint(opened.scene, opened.level->notes());
    REQUIRE(found.size() == 1);
    CHECK(found[0].rule == "unchecked");
    CHECK(found[0].severity == Severity::fault);
    CHECK(found[0].likely_layers == std::vector<std::string>{"Main", "Sky"});
    set_role(opened.level.get(), opened.scene, {{RoleScope::Kind::layer, "Main"}, Role::solid});
    CHECK(lint(opened.scene, opened.level->notes()).empty());

    opened = opened_text(
        marked_map("", tile_row("Main", "1,1,0,0") + object_row("Lifts", {"name='moving platform'"})));
    CHECK(has(lint(opened.scene, opened.level->notes()).at(0).message, "No terrain"));
    opened =
        opened_text(marked_map("", "<tileset firstgid='20' source='gone.tsx'/>" + object_row("Walls", {""})));
    CHECK(has(lint(opened.scene, opened.level->notes()).at(0).message, "gone.tsx"));
}

TEST_CASE("a path that works on Windows or macOS works") {
    const TempFolder folder;
    std::filesystem::create_directory(folder / "sets");
    folder.write("sets/cafe\u0301.tsx", "<tileset tilewidth='8' tileheight='8'/>");
    const std::string map =
        folder.write("map.tmx", marked_map("", R"(<tileset firstgid='20' source='.\SETS\Café.TSX'/>)"));
    CHECK(open_any(map).level->unread.empty());
    folder.write("sets/CAFÉ.tsx", "<tileset tilewidth='8' tileheight='8'/>");
    // Windows cannot hold both.
    CHECK(open_any(map).level->unread.size() == (is_windows ? 0 : 1));
}

TEST_CASE("an override holds for the whole project, and the narrowest wins") {
    const TempFolder folder;
    for (const char* name : {".git", "one", "two"}) std::filesystem::create_directory(folder / name);
    const std::string text =
        marked_map("", tile_row("Main", "1,2,0,0") + object_row("Walls", {"class='Grue'", "class='Grue'"}));
    const Opened first = open_any(folder.write("one/map.tmx", text));
    Scene scene = first.scene;
    using Kind = RoleScope::Kind;
    for (const RoleOverride& each : std::vector<RoleOverride>{{{Kind::layer, "Main"}, Role::solid},
                                                              {{Kind::tile, "set#1"}, Role::ladder},
                                                              {{Kind::object_class, "Grue"}, Role::hazard},
                                                              {scopes_of(scene.at(0)).front(), Role::pickup}})
        set_role(first.level.get(), scene, each);
    CHECK(write_back(*first.level, scene).unsaved.empty());
    const FileContents files = choice_files(*first.level, scene, first.scene);
    CHECK(files.size() == 1);
    save_files(files, first.inputs);
    CHECK(folder.read(roles_file_name) == read_file(GRAZE_TEST_DATA "/formats/version-1.graze-roles"));

    CHECK(roles_in(open_any(folder / "one/map.tmx").scene) == "pickup hazard solid ladder");
    Opened second = open_any(folder.write("two/map.tmx", text));
    CHECK(roles_in(second.scene) == "hazard hazard solid ladder");
    CHECK(why_role(second.scene.at(0), second.scene.setup()) == "the class \"Grue\" was set to hazard");
    CHECK(roles_in(read_scene({"converted", scene_json(second.scene)})) == "hazard hazard solid ladder");
    set_role(second.level.get(), second.scene, {{Kind::layer, "Main"}, std::nullopt});
    clear_role(second.level.get(), second.scene, {Kind::object_class, "Grue"});
    CHECK(roles_in(second.scene) == "solid solid ladder");

    folder.write(roles_file_name, R"({"graze_roles": 1, "roles": [{"layer": "Main", "role": "soild"}]})");
    CHECK(has(failure_of([&] { (void)open_any(folder / "one/map.tmx"); }),
              "graze-roles:1:56: the role \"soild\" is not one of"));
}

TEST_CASE("a role needs version 2, and in version 1 the key is the user's own") {
    const std::string kept = GRAZE_TEST_DATA "/formats/version-2-roles.graze.json";
    CHECK(roles_in(load_scene(kept)) == "one-way hazard trigger");
    CHECK(scene_json(load_scene(kept)) == read_file(kept));

    const std::string shapes =
        R"({"shapes": [{"type": "circle", "x": 0, "y": 0, "r": 1, "role": "ladder"}], "graze": )";
    CHECK(roles_in(read_scene({"f", shapes + "2}"})) == "ladder");
    Scene scene = read_scene({"f", shapes + "1}"});
    CHECK(roles_in(scene) == "solid");
    CHECK(has(scene_json(scene), "\"graze\": 1"));
    scene.add({.shape = Point{}, .role = Role::spawn});
    CHECK(has(scene_json(scene), "\"own_role\": \"ladder\""));
    CHECK(roles_in(read_scene({"f", scene_json(scene)})) == "solid spawn");
}

}  // namespace
}  // namespace graze
