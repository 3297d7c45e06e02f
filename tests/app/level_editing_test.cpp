#include "app/level_user.hpp"
#include "canvas/regions.hpp"
#include "document/open_document.hpp"
#include "features/files/export_commands.hpp"
#include "features/files/recovery_commands.hpp"
#include "features/levels/bulk_commands.hpp"
#include "features/levels/fit_commands.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/levels_feature.hpp"
#include "scene/annotation.hpp"
#include "workbench/showing.hpp"

using namespace graze;

namespace {

/// A disc of radius 10 about (16, 12), on nothing.
Picture disc_picture() {
    Picture picture{40, 30, std::vector<std::uint32_t>(1200)};
    for (int y = 0; y < 30; ++y) {
        for (int x = 0; x < 40; ++x)
            picture.pixels[y * 40 + x] = length({x - 15.5, y - 11.5}) <= 10 ? 0xFFFFFFFF : 0;
    }
    return picture;
}

}  // namespace

TEST_CASE("a level is saved in place, also after an undo, and its choices beside it") {
    const TempFolder folder;
    LevelUser user(folder);
    const std::string original = folder.read("meadow.tmx");
    const std::size_t files = folder.file_count();
    user.key('S', with_ctrl);
    CHECK(folder.file_count() == files);

    user.nudge("ledge");
    user.key('S', with_ctrl);
    CHECK(has(folder.read("meadow.tmx"), R"(name="ledge" x="49")"));
    user.key('Z', with_ctrl);
    toggle_boxes(user.workbench, "Props");
    user.key('S', with_ctrl);
    CHECK(folder.read("meadow.tmx") == original);
    CHECK(!user.workbench.document.is_modified());
    CHECK(LevelUser(folder).scene().size() == user.scene().size());
}

TEST_CASE("a tile edit says that the tileset will change, and tiles that touch are not listed") {
    const TempFolder folder;
    LevelUser user(folder);
    CHECK(user.workbench.document.world().pair_count() < 30);
    user.nudge("Ground 6,11");
    CHECK(has(user.workbench.notice.warnings(),
              "2 shapes changed here. Saving changes the tileset in meadow.tsx"));
    user.key('S', with_ctrl);
    CHECK(has(folder.read("meadow.tsx"), R"(<object id="1" x="1" y="16">)"));
    run_action(user.workbench, "ulp-out");
    CHECK(has(user.workbench.notice.warnings(), "Saving changes the tileset"));
    CHECK(has(user.workbench.notice.text, " went from "));
}

TEST_CASE("a file that has changed on the disk is offered for reload, and not overwritten unasked") {
    const TempFolder folder;
    LevelUser user(folder);
    user.nudge("ledge");
    CHECK(!notice_changed_files(user.workbench));
    const std::string theirs = folder.read("meadow.tmx") + "<!-- theirs -->";
    folder.write("meadow.tmx", theirs);
    CHECK(notice_changed_files(user.workbench));
    user.answer("Keep mine");
    CHECK(!notice_changed_files(user.workbench));
    user.key('S', with_ctrl);
    user.answer("Cancel");
    CHECK(folder.read("meadow.tmx") == theirs);
    user.key('S', with_ctrl);
    user.answer("Overwrite");
    CHECK(has(folder.read("meadow.tmx"), R"(x="49")"));
}

TEST_CASE("edits to a level are recovered as edits to that level") {
    const TempFolder folder;
    {
        LevelUser crashing(folder);
        crashing.nudge("ledge");
        keep_recovery_copy(crashing.workbench);
    }
    LevelUser user(folder);
    offer_lost_work(user.workbench);
    user.answer("Recover");
    CHECK(user.workbench.document.is_modified());
    CHECK(user.workbench.document.undo_label().empty());
    CHECK(!has(folder.read("meadow.tmx"), R"(x="49")"));
    user.key('S', with_ctrl);
    CHECK(has(folder.read("meadow.tmx"), R"(name="ledge" x="49")"));
}

TEST_CASE("a finding is framed and fixed, and undo brings it back") {
    const TempFolder folder;
    LevelUser user(folder);
    const auto findings = [&] {
        advance_lint(user.workbench);
        user.workbench.feature<LevelsFeature>().linter.work(user.workbench.document.world(), 1000);
        return listed_findings(user.workbench);
    };
    const LintFinding gap = *findings().at(0);
    show_finding(user.workbench, gap);
    CHECK(length(user.workbench.camera.centre.rounded() - Vec2{223.75, 163}) < 1e-9);
    apply_fix(user.workbench, gap.fix.value_or(LintFinding::Fix{}));
    CHECK(user.shape(user.id_of("bridge west")) == Shape(Rect{176, 160, 48, 6}));
    CHECK(findings().size() == 2);
    user.key('Z', with_ctrl);
    CHECK(findings().size() == 3);
}

TEST_CASE("many shapes are grown, rounded, aligned and set at once") {
    SimulatedUser user(
        {{Rect{0.4, 0, 9.3, 10}}, {Circle{30, 4, 2}}, {Polygon{{{50, 0}, {60, 0}, {60, 10}, {50, 10}}}}});
    user.key('A', with_ctrl);
    round_selection(user.workbench, 1);
    grow_selection(user.workbench, 2);
    align_selection(user.workbench, Axis::y, 1);
    CHECK(user.shape(0) == Shape(Rect{-2, -2, 14, 14}));
    CHECK(user.shape(1) == Shape(Circle{30, 8, 4}));
    CHECK(bounds(user.shape(2)) == Bounds{{48, -2}, {62, 12}});
    user.workbench.document.select(Selection({0, 1}));
    CHECK(shared_fields(user.workbench).size() == 2);
    set_shared_field(user.workbench, "y", "5");
    CHECK(shared_fields(user.workbench).at(1).value == 5);
}

TEST_CASE("a run of tiles merges into few rects, or one outline") {
    std::vector<Item> tiles;
    for (const Vec2 cell : {Vec2{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {2, -1}})
        tiles.push_back({Rect{16 * cell.x, 16 * cell.y, 16, 16}});
    SimulatedUser user(tiles);
    user.key('A', with_ctrl);
    merge_selection(user.workbench, false);
    CHECK(user.selected().size() == 2);
    CHECK(user.shape(7) == Shape(Rect{0, 0, 48, 32}));
    user.key('Z', with_ctrl);
    merge_selection(user.workbench, true);
    CHECK(points_of(user.shape(user.selected().at(0))).size() == 6);
    CHECK(signed_area(points_of(user.shape(user.selected().at(0)))) == 7 * 256);
    CHECK(user.workbench.document.world().links(user.selected().at(0)).empty());
}

TEST_CASE("shapes are fitted to the opaque pixels of a picture, which a saved scene finds again") {
    const TempFolder folder;
    SimulatedUser user;
    open_file(user.workbench, folder.write("art/disc.png", png_bytes(disc_picture())));
    fit_shape(user.workbench, FitKind::rect);
    CHECK(user.shape(0) == Shape(Rect{6, 2, 20, 20}));
    fit_shape(user.workbench, FitKind::circle);
    CHECK(position(user.shape(0)) == Vec2{16, 12});
    CHECK(std::get<Circle>(user.shape(0)).r == doctest::Approx(10.6).epsilon(0.03));
    fit_shape(user.workbench, FitKind::polygon);
    CHECK(signed_area(points_of(user.shape(0))) == doctest::Approx(314).epsilon(0.1));

    user.key('S', with_ctrl);
    user.workbench.dialogs.file_dialog->browser.typed = folder / "scene";
    accept_file_dialog(user.workbench);
    CHECK(has(folder.read("scene.graze.json"), R"("image": "art/disc.png")"));
    CHECK(open_document(folder / "scene.graze.json", {}).scene() == user.scene());
}

TEST_CASE("dragging one shape of a crowd does not draw the crowd again") {
    std::vector<Item> items;
    items.reserve(4000);
    for (int index = 0; index < 4000; ++index)
        items.push_back({Rect{index % 80 * 4.0 - 160, std::floor(index / 80.0) * 4 - 100, 3, 3}});
    SimulatedUser user(items);
    const auto version = [&] {
        const Drawing drawing = paint(canvas_view(user.workbench, [](std::string_view, Face) {
            return Vec2{40, 14};
        }));
        CHECK(drawing.items.size() < 500);
        return user.workbench.view.crowd.raster().image(1).version;
    };
    user.click({1.5, 1.5});
    const std::uint64_t before = version();
    user.key(Key::right);
    CHECK(version() == before);
    user.key(Key::escape);
    CHECK(version() != before);
}

TEST_CASE("a shape whose bounds are in view, while it is not, is drawn as nothing") {
    const std::vector<Vec2> slope{{-100, -100}, {100, -100}, {-100, 100}};
    for (const Shape& shape : {Shape(Circle{0, 0, 100}), Shape(Polygon{slope})}) {
        for (const Workspace workspace : {Workspace::debug, Workspace::level}) {
            SimulatedUser user({{shape}, {shape}});
            user.workbench.view.workspace = workspace;
            user.workbench.document.select(Selection({0, 1}));
            user.workbench.camera.look_at(Vec2{95, 95}, 4096);
            const Drawing drawing = paint(canvas_view(user.workbench, [](std::string_view, Face) {
                return Vec2{40, 14};
            }));
            CHECK(std::ranges::none_of(drawing.items, [](const auto& item) {
                return std::holds_alternative<Drawing::Region>(item);
            }));
        }
    }
}

TEST_CASE("a pile is not filled once for each of its shapes and pairs") {
    SimulatedUser user(std::vector<Item>(300, {Circle{0, 0, 200}}));
    const Drawing drawing = paint(canvas_view(user.workbench, [](std::string_view, Face) {
        return Vec2{40, 14};
    }));
    const auto fills = std::ranges::count_if(drawing.items, [](const auto& item) {
        return std::holds_alternative<Drawing::Fill>(item) || std::holds_alternative<Drawing::Region>(item);
    });
    CHECK(fills > 2);
    CHECK(fills < 150);
}

TEST_CASE("a change made outside before a crash is still asked about after recovery") {
    const TempFolder folder;
    std::string theirs;
    {
        LevelUser crashing(folder);
        crashing.nudge("ledge");
        keep_recovery_copy(crashing.workbench);
        folder.write("meadow.tmx", theirs = folder.read("meadow.tmx") + "<!-- theirs -->");
        REQUIRE(watch(crashing.workbench));
        crashing.answer("Later");
        crashing.nudge("ledge");
        keep_recovery_copy(crashing.workbench);
    }
    LevelUser user(folder);
    offer_lost_work(user.workbench);
    user.answer("Recover");
    user.key('S', with_ctrl);
    CHECK(folder.read("meadow.tmx") == theirs);
    user.answer("Overwrite");
    CHECK(has(folder.read("meadow.tmx"), R"(name="ledge" x="50")"));
}

TEST_CASE("an undo after a save is recovered too") {
    const TempFolder folder;
    {
        LevelUser crashing(folder);
        crashing.nudge("ledge");
        crashing.key('S', with_ctrl);
        crashing.key('Z', with_ctrl);
        keep_recovery_copy(crashing.workbench);
    }
    LevelUser user(folder);
    offer_lost_work(user.workbench);
    user.answer("Recover");
    user.key('S', with_ctrl);
    CHECK(has(folder.read("meadow.tmx"), R"(name="ledge" x="48")"));
}

TEST_CASE("the question names every file that has changed, and Overwrite covers only what it named") {
    const TempFolder folder;
    LevelUser user(folder);
    user.nudge("ledge");
    user.nudge("Ground 6,11");
    for (const char* name : {"meadow.tmx", "meadow.tsx"})
        folder.write(name, folder.read(name) + "<!-- theirs -->");
    const auto asked = [&] { return user.workbench.dialogs.question.value_or(Question{}).text; };
    REQUIRE(watch(user.workbench));
    CHECK(has(asked(), "meadow.tmx and meadow.tsx have changed"));
    user.answer("Keep mine");
    user.key('S', with_ctrl);
    CHECK(has(asked(), "meadow.tmx and meadow.tsx"));

    folder.write("meadow.tsx", folder.read("meadow.tsx") + "<!-- again -->");
    user.answer("Overwrite");
    CHECK(has(asked(), "written meadow.tsx since"));
    CHECK(has(folder.read("meadow.tmx"), "theirs"));
    user.answer("Overwrite");
    CHECK(!has(folder.read("meadow.tsx"), "theirs"));
    CHECK(!watch(user.workbench));
}

TEST_CASE("a level's labels go in its setup file, and leave the level as it was") {
    const TempFolder folder;
    LevelUser user(folder);
    const std::string level = folder.read("meadow.tmx");
    const std::vector labels{Annotation::label({8, 8}, "a pit")};
    user.workbench.edit("Label", [&](Document::State& state) { state.scene.set_annotations(labels); });
    user.key('S', with_ctrl);
    CHECK(folder.read("meadow.tmx") == level);
    open_file(user.workbench, folder.path() + "/meadow.tmx");
    CHECK(user.workbench.document.undo_label().empty());
    CHECK(user.scene().annotations() == labels);
}

TEST_CASE("an export never replaces the level's own art") {
    const TempFolder folder;
    LevelUser user(folder);
    const std::string art = folder.read("meadow-tiles.png");
    run_action(user.workbench, "export-png");
    choose_export_file(user.workbench, {120, 80});
    user.choose("meadow-tiles.png");
    CHECK(folder.read("meadow-tiles.png") == art);
    CHECK(user.workbench.dialogs.question.value_or(Question{}).title == "The figure was not saved");
}
