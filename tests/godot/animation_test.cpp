#include "godot/project.hpp"

namespace graze {
namespace {

struct Miner : GodotProject {
    std::string text;

    Miner() {
        copy_sample();
        text = read("miner.tscn");
        open("miner.tscn");
    }
    void show(std::uint32_t step) { pose(opened.scene, Playhead{1, step, step}); }
    void swing(double seconds) { open("miner.tscn", {.animation = "swing", .time = seconds}); }
};

TEST_CASE_FIXTURE(Miner, "an animation poses the scene") {
    swing(0.05);
    CHECK(item("Hitbox").facts->is_disabled);
    swing(0.25);
    CHECK(!item("Hitbox").facts->is_disabled);
    CHECK(is_at("Hitbox", 6, -10, 16, -2));
    CHECK(has(failure_of([&] { open("miner.tscn", {.animation = "run"}); }),
              "it has \"RESET\", \"idle\", \"swing\""));
}

TEST_CASE_FIXTURE(Miner, "an animation is cut where its picture or a box changes") {
    const Flipbook& book = *opened.scene.flipbook();
    REQUIRE(book.animations.size() == 2);
    CHECK(book.animations[0].loops);
    CHECK(book.animations[1].frames.size() == 4);
    CHECK(book.tracks[0].kind == BoxKind::push);
    CHECK(book.tracks[1].kind == BoxKind::hurt);
    CHECK(book.tracks[2].kind == BoxKind::hit);
    CHECK(save() == 0);
}

TEST_CASE_FIXTURE(Miner, "a box that is moved on a keyed frame changes that key") {
    show(2);
    CHECK(move("Hitbox", {2, 0}) == "");
    CHECK(save() == 1);
    CHECK(read("miner.tscn") == with_replaced(text, "Vector2(11, -6)]", "Vector2(13, -6)]"));
}

TEST_CASE_FIXTURE(Miner, "a box that is resized or switched off on one frame stays as it was on the others") {
    show(1);
    CHECK(reshape("Hurtbox", Rect{-4, -20, 12, 16}) == "");
    CHECK(edit([&](Scene& scene) { scene.remove(id("Hitbox")); }) == "");
    CHECK(save() == 1);
    for (const double seconds : {0.05, 0.15, 0.25, 0.35}) {
        swing(seconds);
        CHECK(is_at("Hurtbox", -4, -20, seconds == 0.15 ? 8 : 4, -4));
        CHECK(item("Hitbox").facts->is_disabled == (seconds != 0.25));
    }
}

TEST_CASE_FIXTURE(Miner, "an edit at rest writes no keys") {
    CHECK(reshape("Hitbox", Rect{5, -18, 12, 8}) == "");
    CHECK(save() == 1);
    CHECK(read("miner.tscn") == with_replaced(text, "size = Vector2(10, 8)", "size = Vector2(12, 8)"));
}

TEST_CASE_FIXTURE(Miner, "an instance that is moved takes its frames along, and writes no keys") {
    const std::string part =
        "[node name=\"Pick\" parent=\".\" instance=ExtResource(\"coin\")]\nposition = Vector2(1, 2)\n";
    text = with_replaced(text, "[ext_resource",
                         "[ext_resource type=\"PackedScene\" path=\"coin.tscn\" id=\"coin\"]\n[ext_resource");
    write("miner.tscn", text + part);
    open("miner.tscn");
    CHECK(move("Pick", {4, 0}) == "");
    show(1);
    CHECK(is_at("Pick", -1, -4, 11, 8));
    CHECK(save() == 1);
    CHECK(read("miner.tscn") == text + with_replaced(part, "(1, 2)", "(5, 2)"));
}

TEST_CASE("a box that glides is moved on one frame alone") {
    GodotProject project;
    std::filesystem::copy(GRAZE_TEST_DATA "/godot/old.tscn", project.path());
    const auto box_at = [&](double seconds) {
        project.open("old.tscn", {.animation = "sway", .time = seconds});
        return bounds(project.item("Body/Box").shape);
    };
    const Bounds before = box_at(0.7), at = box_at(0.8), after = box_at(0.9);
    project.open("old.tscn");
    REQUIRE(project.opened.scene.flipbook()->frames.size() == 12);
    pose(project.opened.scene, Playhead{0, 10, 10});
    CHECK(project.move("Body/Box", {5, 0}) == "");
    CHECK(project.save() == 1);
    CHECK(is_near(box_at(0.7), before));
    CHECK(is_near(box_at(0.8), {at.min + Vec2{5, 0}, at.max + Vec2{5, 0}}));
    CHECK(is_near(box_at(0.9), after));
}

TEST_CASE("a box that comes on at the very end of an animation has a frame") {
    GodotProject project;
    project.scene("jab.tscn", R"([sub_resource type="RectangleShape2D" id=1]

[sub_resource type="Animation" id=2]
length = 0.5
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox/Fist:disabled")
tracks/0/interp = 1
tracks/0/keys = {
"times": PoolRealArray( 0, 0.5 ),
"transitions": PoolRealArray( 1, 1 ),
"update": 1,
"values": [ true, false ]
}

[node name="Boxer" type="KinematicBody2D"]

[node name="Hitbox" type="Area2D" parent="."]

[node name="Fist" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource( 1 )

[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
anims/jab = SubResource( 2 )
)",
                  2);
    project.open("jab.tscn");
    const std::vector<AnimationFrame>& frames = project.opened.scene.flipbook()->frames;
    REQUIRE(frames.size() == 2);
    CHECK(frames[0].boxes.empty());
    CHECK(frames[0].seconds == 0.5);
    CHECK(frames[1].boxes.size() == 1);
}

}  // namespace
}  // namespace graze
