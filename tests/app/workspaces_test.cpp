#include "app/level_user.hpp"
#include "canvas/outline.hpp"
#include "features/files/open_commands.hpp"
#include "features/lessons/course/course.hpp"
#include "features/lessons/running/lesson_commands.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/levels/role_commands.hpp"
#include "features/levels/role_style.hpp"
#include "scene/roles.hpp"
#include "shell/layout.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/example_pair.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

Drawing level_picture(const Workbench& workbench) {
    return paint(canvas_view(workbench, [](std::string_view text, Face) {
        return Vec2{7.0 * static_cast<double>(text.size()), 14};
    }));
}

/// How opaque the picture of the roles is at a place in the scene, out of 255.
unsigned role_ink_at(const Workbench& workbench, Vec2 place) {
    const Picture* roles = nullptr;
    for (const auto& item : level_picture(workbench).items) {
        if (const auto* image = std::get_if<Drawing::Image>(&item)) roles = image->picture;
    }
    if (roles == nullptr) throw std::logic_error("the roles are not drawn");
    const Vec2 pixel = workbench.camera.to_screen(place);
    return std::bit_cast<std::array<std::uint8_t, 4>>(
        roles->at(static_cast<int>(pixel.x), static_cast<int>(pixel.y)))[3];
}

std::optional<Bounds> label_box(const Workbench& workbench, std::string_view text) {
    for (const auto& item : level_picture(workbench).items) {
        if (const auto* label = std::get_if<Drawing::Text>(&item); label != nullptr && label->text == text)
            return label->box;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("the workspace follows what is opened, and a panel's key goes to a workspace that has it") {
    const TempFolder folder;
    LevelUser user(folder);
    const View& view = user.workbench.view;
    CHECK(view.workspace == Workspace::level);
    user.key('2', with_ctrl);
    CHECK((view.workspace == Workspace::debug && view.panel == "formula"));
    user.key('5', with_ctrl);
    CHECK((view.shows_column_tab("findings") && view.panel == "contacts"));

    continue_course(user.workbench);
    CHECK(view.workspace == Workspace::learn);
    user.key('3', with_alt);
    CHECK(user.workbench.document.level());
    CHECK(lesson_of(user.workbench) == nullptr);
    new_scene(user.workbench);
    CHECK(view.workspace == Workspace::debug);
}

TEST_CASE("a window with room for one pane shows the last that was asked for") {
    SimulatedUser user({{Rect{0, 0, 32, 32}}});
    View& view = user.workbench.view;
    const auto shown = [&] {
        return std::array{!view.is_folded(Pane::left), !view.is_folded(Pane::bottom),
                          !view.is_folded(Pane::right)};
    };
    view.has_one_pane = true;
    CHECK(shown() == std::array{false, false, true});
    user.key('2', with_ctrl);
    CHECK(shown() == std::array{false, true, false});
    user.key('I', with_ctrl);
    CHECK(shown() == std::array{false, false, true});

    // This lesson opens the Formula panel, but its own text comes first.
    run_action(user.workbench, "09-cngamejs");
    CHECK(view.panel == "formula");
    CHECK(shown() == std::array{true, false, false});
    view.has_one_pane = false;
    CHECK(shown() == std::array{true, true, true});
}

TEST_CASE("a pair that is shown alone stays in view when a pane opens beside it") {
    SimulatedUser user({{Rect{-190, 0, 10, 10}}, {Rect{180, 0, 10, 10}}});
    user.workbench.document.select(Selection(0, {1, false, true}));
    resize_canvas(user.workbench, {800, 600}, 1);
    user.workbench.camera.look_at({}, 2);
    follow_canvas(user.workbench, {{0, 0}, {800, 600}}, {{0, 0}, {500, 600}}, false);
    resize_canvas(user.workbench, {500, 600}, 1);
    CHECK(user.at({-190, 0}).pixel.x > 0);
    CHECK(user.at({190, 0}).pixel.x < 500);
}

TEST_CASE("a canvas that changes shape and changes back has the zoom that it had") {
    SimulatedUser user;
    const Bounds tall{{0, 0}, {300, 600}};
    const Bounds low{{0, 0}, {900, 100}};
    follow_canvas(user.workbench, tall, low, true);
    CHECK(user.workbench.camera.scale < 2);
    follow_canvas(user.workbench, low, tall, true);
    CHECK(user.workbench.camera.scale == doctest::Approx(2));
}

TEST_CASE("framing everything leaves out the shapes that a counterexample hides") {
    SimulatedUser user({{Rect{5000, 5000, 100, 100}}});
    show_example(user.workbench, Rect{0, 0, 1, 1}, Rect{2, 0, 1, 1});
    user.key(Key::home);
    const Bounds seen = user.workbench.camera.visible();
    CHECK((seen.min.x < 0 && seen.max.x > 3 && seen.max.x < 100));
}

TEST_CASE("an empty view gives advice, but not during play or in a figure") {
    SimulatedUser user({{Rect{1e6, 0, 32, 32}}});
    const std::string_view advice = "Nothing is in view. Press Home to frame the scene.";
    CHECK(label_box(user.workbench, advice));
    CHECK(!figure_view(user.workbench, {}).advises_when_empty);
    user.workbench.playback = Playback{};
    CHECK(!label_box(user.workbench, advice));
}

TEST_CASE("a bystander's name keeps out of the inspected shapes") {
    SimulatedUser user(
        {{Circle{90, -60, 10}, "ball"}, {Rect{-60, -60, 120, 60}, "crate"}, {Rect{-70, 0, 140, 4}, "floor"}});
    user.workbench.document.select(Selection({0, 1}));
    const std::optional<Bounds> box = label_box(user.workbench, "floor");
    REQUIRE(box);
    CHECK(!boxes_meet(box.value_or(Bounds{}), screen_box(user.shape(1), user.workbench.camera)));
}

TEST_CASE("an opened picture replaces an untouched sample, and goes behind the user's own work") {
    const std::string picture = GRAZE_ASSETS "/meadow-tiles.png";
    SimulatedUser user;
    open_sample(user.workbench, "shapes");
    open_file(user.workbench, picture);
    CHECK(user.scene().size() == 0);

    user.workbench.edit("Draw", [](Document::State& state) { state.scene.add({Rect{0, 0, 8, 8}}); });
    open_file(user.workbench, picture);
    CHECK(user.scene().size() == 1);
    CHECK(!user.scene().setup().image.empty());
}

TEST_CASE("solids that abut have one outline, which follows an edit") {
    SimulatedUser user({{Rect{0, 0, 32, 32}}, {Rect{32, 0, 32, 32}}});
    show_workspace(user.workbench, Workspace::level);
    CHECK(role_ink_at(user.workbench, {0.1, 16}) == 255);
    CHECK(role_ink_at(user.workbench, {31.9, 16}) == role_ink_at(user.workbench, {16, 16}));
    CHECK(role_ink_at(user.workbench, {80, 16}) == 0);

    set_field(user.workbench, 1, "x", "72");
    CHECK(role_ink_at(user.workbench, {31.9, 16}) == 255);
    CHECK(role_ink_at(user.workbench, {48, 16}) == 0);
    CHECK(role_ink_at(user.workbench, {80, 16}) > 0);
}

TEST_CASE("no two roles have the same pattern") {
    std::set<std::vector<double>> patterns;
    for (const Role role : all_roles) {
        std::vector<double> pattern(static_cast<std::size_t>(pattern_period) * pattern_period);
        for (int cell = 0; cell < std::ssize(pattern); ++cell)
            pattern[cell] = pattern_strength(role, cell % pattern_period, cell / pattern_period);
        patterns.insert(pattern);
    }
    CHECK(patterns.size() == all_roles.size());
}

TEST_CASE("in a level a name shows only on selection, and outside every other shape") {
    SimulatedUser user({{Rect{-60, -40, 120, 80}, "ground"}, {Rect{-4, -4, 8, 8}, "buried"}});
    show_workspace(user.workbench, Workspace::level);
    CHECK(!label_box(user.workbench, "buried"));
    user.workbench.document.select(Selection({1}));
    CHECK(!label_box(user.workbench, "ground"));
    const std::optional<Bounds> box = label_box(user.workbench, "buried");
    REQUIRE(box);
    CHECK(!boxes_meet(box.value_or(Bounds{}), screen_box(user.shape(0), user.workbench.camera)));
}

TEST_CASE("a role is chosen with one click, is undone, and holds when the level is opened again") {
    const TempFolder folder;
    LevelUser user(folder);
    const auto role = [](LevelUser& of, std::string_view name) {
        return role_of(of.scene().at(of.id_of(name)), of.scene().setup());
    };
    user.workbench.document.select(Selection({user.id_of("top crate")}));
    choose_selection_role(user.workbench, Role::hazard);
    CHECK(role(user, "top crate") == Role::hazard);
    CHECK(role(user, "low crates") == Role::solid);

    user.workbench.feature<LevelsFeature>().role_reach = RoleScope::Kind::layer;
    choose_selection_role(user.workbench, Role::ladder);
    CHECK((role(user, "top crate") == Role::ladder && role(user, "low crates") == Role::ladder));
    user.key('Z', with_ctrl);
    user.key('S', with_ctrl);
    LevelUser later(folder);
    CHECK((role(later, "top crate") == Role::hazard && role(later, "low crates") == Role::solid));

    guess_selection_role(user.workbench);
    CHECK(role(user, "top crate") == Role::solid);
}

TEST_CASE("Fix all is one undo step, and leaves the notes alone") {
    const TempFolder folder;
    LevelUser user(folder);
    const Scene before = user.scene();
    const std::size_t notes = count_findings(user.workbench).notes;
    run_action(user.workbench, "fix-all");
    while (advance_lint(user.workbench)) {
    }
    CHECK(count_findings(user.workbench).faults == 0);
    CHECK(count_findings(user.workbench).notes == notes);
    user.key('Z', with_ctrl);
    CHECK(user.scene() == before);
}

TEST_CASE("a role for a shape that is new to a level changes no other shape") {
    const TempFolder folder;
    LevelUser user(folder);
    const auto count = [](LevelUser& of, Role role) {
        return std::ranges::count(of.scene().ids(), role,
                                  [&](ShapeId id) { return role_of(of.scene().at(id), of.scene().setup()); });
    };
    const auto hazards = count(user, Role::hazard);
    user.workbench.edit("Draw", [](Document::State& state) {
        state.selection = Selection({state.scene.add({Rect{40, 8, 16, 8}})});
    });
    CHECK(chosen_scope(user.workbench).kind == RoleScope::Kind::shape);
    choose_selection_role(user.workbench, Role::hazard);
    user.key('S', with_ctrl);
    LevelUser later(folder);
    CHECK(count(later, Role::hazard) == hazards + 1);

    later.workbench.document.select(Selection({later.id_of("ledge")}));
    later.key('D', with_ctrl);
    choose_selection_role(later.workbench, Role::hazard);
    CHECK(count(later, Role::hazard) == hazards + 1);
}

TEST_CASE("the toolbar takes a second row only for items that are shown and do not fit") {
    SimulatedUser user;
    Panels panels;
    for (const auto& feature : user.workbench.features) feature->add_panels(panels);
    const auto left_over = [&](double width) {
        const auto items = shown_toolbar_items(user.workbench, panels);
        return items.size() - count_in_first_row(items, width);
    };
    CHECK(left_over(1280) == 0);
    CHECK(left_over(1000) == 1);
    show_workspace(user.workbench, Workspace::learn);
    CHECK(left_over(1000) == 0);
    CHECK(left_over(900) == 1);
    // A question takes the overlays away.
    start_lesson(user.workbench, course().back(), 0);
    REQUIRE(user.workbench.hides_verdict());
    CHECK(left_over(900) == 0);
}

TEST_CASE("in a crowd of small shapes, no bystander's name lies over another shape") {
    SimulatedUser user;
    start_lesson(user.workbench, course().back(), 0);
    Camera& camera = user.workbench.camera;
    camera.scale = 0.4;
    std::size_t names = 0;
    for (const auto& item : level_picture(user.workbench).items) {
        const auto* text = std::get_if<Drawing::Text>(&item);
        if (text == nullptr || !text->text.starts_with("rock")) continue;
        ++names;
        user.scene().for_each([&](ShapeId, const Item& shape) {
            CHECK_MESSAGE(!boxes_meet(text->box, screen_box(shape.shape, camera)), text->text);
        });
    }
    CHECK(names >= 4);
}
