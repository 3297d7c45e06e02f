#include "godot/project.hpp"
#include "levels/godot/answers.hpp"
#include "levels/level_art.hpp"
#include "lint/lint.hpp"
#include "markup/godot_text.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

constexpr const char* box_resource = "[sub_resource type=\"RectangleShape2D\" id=\"box\"]\n";

/// A body or an area with the default 20 by 20 box.
std::string boxed(const std::string& name, const std::string& type, const std::string& own = "",
                  const std::string& of_shape = "") {
    return "[node name=\"" + name + "\" type=\"" + type + "\" parent=\".\"]\n" + own +
           "\n[node name=\"Box\" type=\"CollisionShape2D\" parent=\"" + name +
           "\"]\nshape = SubResource(\"box\")\n" + of_shape + "\n";
}
std::string level_of(const std::string& nodes) {
    return box_resource + ("[node name=\"Level\" type=\"Node2D\"]\n" + nodes);
}

std::vector<std::string> rules_in(const Opened& opened) {
    std::vector<std::string> rules;
    for (const LintFinding& finding : lint(opened.scene, opened.level->notes()))
        rules.emplace_back(finding.rule);
    return rules;
}

TEST_CASE("Godot's text keeps each value's place, and a string may look like a heading") {
    const std::string text =
        "[gd_scene format=3] ; note\n[node name=\"A\"]\ntext = \"x\n[node]\\u00e9\"\n\"a b\" = "
        "Array[int]([1, -2.5e1])\n";
    const MarkupNode root = parse_godot_text({"a", text});
    REQUIRE(root.children.size() == 2);
    CHECK(root.children[1].children[1].text == "x\n[node]é");
    const MarkupNode& number = root.children[1].children[2].children[1];
    CHECK(number.number == -25);
    CHECK(text.substr(number.begin, number.end - number.begin) == "-2.5e1");
    const auto refusal = [](const std::string& bad) {
        return failure_of([&] { (void)parse_godot_text({"a", bad}); });
    };
    CHECK(has(refusal("[node]\nx = Vector2(1 2)"), "a:2:15: expected ',' or ')'"));
    CHECK(has(refusal("[node]\nx = \"open"), "no closing quote"));
    CHECK(has(refusal("[node]\n<<<<<<< HEAD\n"), "merge conflict"));
    CHECK(has(refusal("[node]\nx = " + std::string(100'000, '[')), "deeper than the limit"));
}

TEST_CASE("what cannot be a scene is refused with its cause") {
    GodotProject project;
    const auto refusal = [&](const char* name) { return failure_of([&] { project.open(name); }); };
    project.write("a.scn", std::string("RSRC\0\0\0\0", 8));
    CHECK(has(refusal("a.scn"), "binary"));
    project.write("a.tres", "[gd_resource type=\"TileSet\" format=3]\n[resource]\n");
    CHECK(has(refusal("a.tres"), "not a scene"));
    project.scene("old.tscn", "[node name=\"A\" type=\"Node\"]\n", 1);
    CHECK(has(refusal("old.tscn"), "Godot 2"));

    const auto including = [](const std::string& other, int count) {
        std::string text = "[ext_resource type=\"PackedScene\" path=\"res://" + other +
                           "\" id=\"1\"]\n[node name=\"A\" type=\"Node\"]\n";
        while (count-- > 0)
            text +=
                "[node name=\"N" + std::to_string(count) + "\" parent=\".\" instance=ExtResource(\"1\")]\n";
        return text;
    };
    project.scene("a.tscn", including("b.tscn", 1));
    project.scene("b.tscn", including("a.tscn", 1));
    CHECK(has(refusal("a.tscn"), "b.tscn:5:"));
    CHECK(has(refusal("a.tscn"), "includes itself"));
    for (int depth = 0; depth < 30; ++depth)
        project.scene(std::to_string(depth) + ".tscn", including(std::to_string(depth + 1) + ".tscn", 1));
    CHECK(has(refusal("0.tscn"), "deeper than the limit"));
}

TEST_CASE("a missing script or texture costs nothing, and a missing scene leaves the level unchecked") {
    GodotProject project;
    const std::string head =
        "[ext_resource type=\"Script\" path=\"res://a.gd\" id=\"1\"]\n[ext_resource type=\"Texture2D\" "
        "path=\"res://a.png\" id=\"2\"]\n"
        "[ext_resource type=\"PackedScene\" path=\"res://gone.tscn\" id=\"3\"]\n";
    const std::string nodes =
        boxed("Wall", "StaticBody2D", "script = ExtResource(\"1\")\nScale = 5") +
        "[node name=\"Art\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"2\")\n";
    project.scene("a.tscn", head + level_of(nodes));
    project.open("a.tscn", {.with_art = true});
    CHECK(project.is_at("Wall/Box", -10, -10, 10, 10));
    CHECK(rules_in(project.opened).empty());
    project.scene("a.tscn",
                  head + level_of(nodes + "[node name=\"B\" parent=\".\" instance=ExtResource(\"3\")]\n"));
    project.open("a.tscn");
    CHECK(rules_in(project.opened) == std::vector<std::string>{"unchecked"});
}

TEST_CASE("roles come from the engine") {
    GodotProject project;
    project.scene("a.tscn",
                  level_of(boxed("Coin", "StaticBody2D") + boxed("Wall", "Area2D") + boxed("Lava", "Area2D") +
                           boxed("Shelf", "StaticBody2D", "", "one_way_collision = true") +
                           boxed("Gate", "StaticBody2D", "", "disabled = true") +
                           boxed("Fence", "StaticBody2D", "collision_layer = 4") +
                           boxed("Player", "CharacterBody2D", "collision_layer = 2") +
                           boxed("Hurtbox", "Area2D") + boxed("Loose", "Node2D")));
    project.open("a.tscn");
    const auto role = [&](const std::string& body) {
        return std::string(name(role_of(project.item(body + "/Box"), {})));
    };
    CHECK(role("Coin") == "solid");
    CHECK(role("Lava") == "hazard");
    CHECK(role("Shelf") == "one-way");
    CHECK(role("Player") == "spawn");
    for (const char* body : {"Wall", "Gate", "Fence", "Hurtbox", "Loose"}) CHECK(role(body) == "trigger");
    CHECK(project.item("Player/Box").layer == "player");
    CHECK(has(why_role(project.item("Fence/Box"), {}), "mask of \"Player\" lacks"));
}

TEST_CASE("why two shapes do not collide") {
    GodotProject project;
    const auto headline = [&](const std::string& a, const std::string& b, int format = 3) {
        project.scene("a.tscn", level_of(a + b), format);
        project.open("a.tscn");
        return godot::collision_answer(*project.opened.level, project.opened.scene, 0, 1)
            .value_or(godot::CollisionAnswer())
            .headline;
    };
    const std::string hero = boxed("A", "CharacterBody2D", "collision_layer = 2");
    CHECK(headline(hero, boxed("B", "StaticBody2D")) == "They collide in Godot");
    CHECK(has(headline(hero, boxed("B", "StaticBody2D", "position = Vector2(21, 0)")), "just apart"));
    CHECK(has(headline(hero, boxed("B", "StaticBody2D", "collision_layer = 0")), "no layer"));
    CHECK(has(headline(hero, boxed("B", "StaticBody2D", "", "disabled = true")), "disabled"));
    CHECK(has(headline(hero, boxed("B", "Sprite2D")), "not a child of a body"));
    CHECK(has(headline(boxed("A", "StaticBody2D"), boxed("B", "StaticBody2D")), "neither moves"));
    // The body's own mask has the area's layer, which counts for nothing.
    CHECK(has(headline(hero, boxed("B", "Area2D")), "mask"));
    CHECK(has(headline(hero, boxed("B", "Area2D", "collision_mask = 2")), "detects"));
    CHECK(has(headline(hero, boxed("B", "Area2D", "collision_mask = 2\nmonitoring = false")), "monitoring"));
    // Only in Godot 3 is the wall's mask enough.
    const std::string wall = boxed("B", "StaticBody2D", "collision_layer = 4\ncollision_mask = 2");
    CHECK(has(headline(hero, wall), "mask"));
    CHECK(headline(hero, wall, 2) == "They collide in Godot");
}

TEST_CASE("Godot's own slips are findings") {
    GodotProject project;
    const auto rules = [&](const std::string& nodes) {
        project.scene("a.tscn",
                      level_of(boxed("Floor", "StaticBody2D", "position = Vector2(0, 500)") + nodes));
        project.open("a.tscn");
        const std::vector<std::string> found = rules_in(project.opened);
        return found.size() == 1 ? found[0] : std::to_string(found.size());
    };
    CHECK(rules(boxed("A", "Area2D", "scale = Vector2(2, 1)")) == "uneven-scale");
    CHECK(rules(boxed("A", "Area2D", "scale = Vector2(-2, 2)\nrotation = 0.3")) == "0");
    CHECK(rules(boxed("A", "Node2D")) == "no-body");
    CHECK(rules("[node name=\"Empty\" type=\"CollisionShape2D\" parent=\"Floor\"]\n") == "no-shape");
    const std::string seeker = boxed("A", "Area2D", "collision_mask = 8");
    CHECK(rules(seeker) == "idle-mask");
    project.scene("enemy.tscn", "[node name=\"Enemy\" type=\"CharacterBody2D\"]\ncollision_layer = 8\n");
    CHECK(rules(seeker) == "0");
}

TEST_CASE("a base scene that leaves its shape to others has only a note") {
    GodotProject project;
    project.scene("a.tscn",
                  "[node name=\"Hitbox\" type=\"Area2D\"]\n[node name=\"Shape\" type=\"CollisionShape2D\" "
                  "parent=\".\"]\n");
    project.open("a.tscn");
    REQUIRE(project.opened.level->slips.size() == 1);
    CHECK(project.opened.level->slips[0].is_note);
}

TEST_CASE("the sample is drawn from PNG and SVG art, and has the slips that it is said to") {
    const Opened opened = open_any(GRAZE_ASSETS "/grotto/grotto.tscn", {.with_art = true});
    CHECK(opened.level->warnings.empty());
    std::size_t coins = 0;
    for_each_art_piece(*opened.level, opened.scene, {}, [&](const ArtPiece& piece) {
        if (piece.picture->width != 48) return;
        ++coins;
        CHECK(piece.picture->at(24, 24) == 0xFFB8F2FF);
        CHECK(length(piece.transform.of_vector(piece.size) - Vec2{12, 12}) < 1e-9);
    });
    CHECK(coins == 5);
    CHECK(rules_in(opened) == std::vector<std::string>{"uneven-scale", "idle-mask"});
}

TEST_CASE("a WebP picture is read") {
    const Picture picture = load_picture(GRAZE_TEST_DATA "/godot/red.webp");
    CHECK(picture.width == 3);
    CHECK(picture.at(2, 1) == 0xFF0000FF);
}

}  // namespace
}  // namespace graze
