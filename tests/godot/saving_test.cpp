#include <fmt/format.h>

#include "godot/project.hpp"
#include "levels/godot/sharing.hpp"

namespace graze {
namespace {

struct Grotto : GodotProject {
    std::string level, coin;

    Grotto() {
        copy_sample();
        level = read("grotto.tscn");
        coin = read("coin.tscn");
        open("grotto.tscn");
    }
};

TEST_CASE_FIXTURE(Grotto, "an unedited save changes no byte, and a move one line") {
    CHECK(save() == 0);
    CHECK(move("Spikes", {3, 0}).empty());
    CHECK(move("Coin2", {0, -2.5}).empty());
    CHECK(save() == 1);
    CHECK(read("grotto.tscn") == with_replaced(with_replaced(level, "Vector2(0, 5)", "Vector2(3, 5)"),
                                               "Vector2(120, 112)", "Vector2(120, 109.5)"));
}

TEST_CASE_FIXTURE(Grotto, "a resize reaches all that share the shape") {
    CHECK(godot::sharing_of(*opened.level, opened.scene, id("Coin2")).value_or(godot::Sharing()).others == 4);
    CHECK(reshape("Coin2", Circle{120, 112, 9}).empty());
    CHECK(is_at("Coin3", 167, 89, 185, 107));
    SUBCASE("and changes their own scene") {
        CHECK(save() == 1);
        CHECK(read("coin.tscn") == with_replaced(coin, "radius = 6.0", "radius = 9.0"));
    }
    SUBCASE("unless it is only this one") {
        CHECK(edit([&](Scene& scene) {
                  godot::set_unshared(*opened.level, scene, id("Coin2"), true);
              }).empty());
        CHECK(is_at("Coin3", 170, 92, 182, 104));
        CHECK(save() == 1);
        CHECK(read("coin.tscn") == coin);
        CHECK(has(read("grotto.tscn"), "[editable path=\"Coin2\"]"));
        CHECK(is_at("Coin2", 111, 103, 129, 121));
        CHECK(is_at("Coin3", 170, 92, 182, 104));
    }
}

TEST_CASE_FIXTURE(Grotto, "one shape of an instance moves by an override, in the file's own line ends") {
    std::string windows;
    for (const char c : level) windows += c == '\n' ? "\r\n" : std::string(1, c);
    write("grotto.tscn", windows);
    open("grotto.tscn");
    CHECK(move("Player/Hurtbox", {1, 0}).empty());
    CHECK(save() == 1);
    CHECK(read("grotto.tscn") ==
          windows +
              "\r\n[node name=\"CollisionShape2D\" parent=\"Player/Hurtbox\"]\r\nposition = Vector2(1, "
              "-12)\r\n\r\n[editable path=\"Player\"]\r\n");
}

TEST_CASE_FIXTURE(Grotto, "a tile's polygon is edited through a flipped cell") {
    CHECK(reshape("Rock 8,8", Polygon{{{128, 132}, {128, 144}, {144, 144}}}).empty());
    CHECK(save() == 1);
    CHECK(read("grotto.tscn") == with_replaced(level, "(8, -8, 8, 8, -8, 8)", "(8, -4, 8, 8, -8, 8)"));
    const auto tile = [&](const char* cell) {
        return tile_of(*opened.level, opened.scene, item(cell).origin).value_or(0);
    };
    CHECK(edit([&](Scene& scene) {
              set_tile_shapes(
                  *opened.level, scene,
                  {{tile("Rock 8,8"), {Rect{0, 8, 16, 8}, Rect{8, 0, 8, 8}}}, {tile("Rock 10,7"), {}}});
          }).empty());
    CHECK(save() == 1);
    CHECK(is_at("Rock 8,8/2", 128, 128, 136, 136));
    CHECK(!has(read("grotto.tscn"), "3:0/0/physics"));
}

TEST_CASE_FIXTURE(Grotto, "shapes are added and deleted, and what Godot cannot hold is refused") {
    CHECK(has(edit([&](Scene& scene) { scene.remove(id("Coin2")); }), "another scene"));
    CHECK(has(reshape("Coin2", Rect{0, 0, 1, 1}), "must stay"));
    CHECK(has(edit([&](Scene& scene) { scene.add({Point{1, 1}}); }), "no such shape"));
    CHECK(edit([&](Scene& scene) {
              scene.remove(id("Spikes"));
              scene.add({Rect{10, 20, 30, 40}, "Crate"});
          }).empty());
    CHECK(save() == 1);
    CHECK(is_at("Crate/CollisionShape2D", 10, 20, 40, 60));
    CHECK_THROWS((void)id("Spikes"));
}

TEST_CASE("every kind of shape comes back as it was edited, under a turned and mirrored parent") {
    for (const int format : {2, 3}) {
        GodotProject project;
        std::string resources, nodes =
                                   "[node name=\"Body\" type=\"StaticBody2D\"]\nposition = Vector2(7, "
                                   "9)\nrotation = 0.5\nscale = Vector2(-2, 2)\n";
        int count = 0;
        for (const std::string type :
             {"Rectangle", "Circle", "Capsule", "Segment", format == 2 ? "Ray" : "SeparationRay",
              "ConvexPolygon", "ConcavePolygon"}) {
            const std::string number = std::to_string(++count);
            resources += fmt::format("[sub_resource type=\"{}Shape2D\" id={}]\n", type, number);
            if (type.ends_with("Polygon"))
                resources += type == "ConvexPolygon"
                                 ? "points = PoolVector2Array(0, 0, 9, 0, 0, 9)\n"
                                 : "segments = PoolVector2Array(0, 0, 9, 0, 9, 0, 9, 9)\n";
            nodes += fmt::format(
                "[node name=\"S{0}\" type=\"CollisionShape2D\" parent=\".\"]\nshape = SubResource({0})\n",
                number);
        }
        for (const std::string mode : {"0", "1"})
            nodes += fmt::format(
                "[node name=\"P{0}\" type=\"CollisionPolygon2D\" parent=\".\"]\nbuild_mode = {0}\n"
                "polygon = PoolVector2Array(0, 0, 9, 0, 0, 9)\n",
                mode);
        project.scene("a.tscn", resources + nodes, format);
        project.open("a.tscn");
        const Transform change =
            Transform::turning(20).then(Transform::scaling({1.5, 1.5})).then(Transform::shift({5, -3}));
        std::vector<Bounds> wanted;
        for (const ShapeId id : project.opened.scene.ids()) {
            const Shape shape = transformed(project.opened.scene.at(id).shape, change);
            wanted.push_back(bounds(shape));
            CHECK(project.edit([&](Scene& scene) { scene.set_shape(id, shape); }) == "");
        }
        CHECK(project.save() == 1);
        REQUIRE(project.opened.scene.size() == 9);
        for (const ShapeId id : project.opened.scene.ids())
            CHECK(is_near(bounds(project.opened.scene.at(id).shape), wanted[id]));
    }
}

TEST_CASE("a Godot 3 tile that shares its shape gets one of its own") {
    GodotProject project;
    std::filesystem::copy(GRAZE_TEST_DATA "/godot/old.tscn", project.path());
    project.open("old.tscn");
    CHECK(project.reshape("Map 0,0", Rect{0, 4, 16, 12}).empty());
    CHECK(project.save() == 1);
    CHECK(project.is_at("Map 0,0", 0, 4, 16, 16));
    CHECK(project.is_at("Map 1,0", 16, 0, 32, 16));
}

}  // namespace
}  // namespace graze
