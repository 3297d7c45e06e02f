#include "app/student.hpp"
#include "canvas/svg.hpp"
#include "features/files/export_commands.hpp"
#include "features/help/help_feature.hpp"
#include "features/motion/motion_commands.hpp"
#include "features/motion/motion_feature.hpp"
#include "workbench/framing.hpp"
#include "workbench/showing.hpp"

using namespace graze;

TEST_CASE("a lesson keeps unsaved work and settings aside, and is taken up where it was left") {
    const TempFolder folder;
    Student user({{Rect{0, 0, 32, 32}}});
    user.drag({16, 16}, {48, 16});
    user.workbench.scene_settings().grid_size = 5;
    user.key('2');
    continue_course(user.workbench);
    CHECK(!user.workbench.actions.at("minkowski").is_on(user.workbench));
    resize_canvas(user.workbench, {800, 600}, 1);
    user.drag({48, 128}, {160, 96});
    CHECK(user.is_done());

    CHECK(user.workbench.scene_settings().grid_size == 8);
    CHECK(user.workbench.settings.own.grid_size == 5);
    user.key('Q', with_ctrl);
    user.answer("Cancel");
    CHECK(user.shape(0) == Shape(Rect{32, 0, 32, 32}));
    CHECK(user.workbench.document.undo_label() == "Move");
    CHECK(user.workbench.actions.at("minkowski").is_on(user.workbench));
    CHECK(user.workbench.scene_settings().grid_size == 5);

    save_settings(folder / "settings.json", user.workbench.settings);
    SimulatedUser later;
    later.workbench.settings = load_settings(folder / "settings.json");
    continue_course(later.workbench);
    CHECK(lesson_of(later.workbench)->step == 1);
}

TEST_CASE("a task is set with y down, whatever the user's own choice") {
    Student user;
    user.workbench.settings.y_up = true;
    user.go_to("coordinates", "place");
    CHECK(!user.workbench.y_runs_up());
}

TEST_CASE("in the lesson on seams, the naive player is pushed back and stays stuck") {
    SimulatedUser user;
    start_lesson(user.workbench, course_lesson("tile-seams"), 1);
    show_solution(user.workbench);
    for (int tick = 0; tick < 30; ++tick) advance_motion(user.workbench, 0.1);
    CHECK(std::abs(bounds(user.shape(0)).max.x - 80) < 0.5);
    const Trail trail =
        user.workbench.feature<MotionFeature>().play.value_or(Play{0, Walker(Point{}, 1)}).trail;
    CHECK(std::ranges::count_if(trail.bumps, &Bump::is_snag) == 1);
    CHECK(std::ranges::find_if(trail.bumps, &Bump::is_snag)->normal == Vec2{-1, 0});
}

TEST_CASE("a point dropped near a grid point that touches exactly lands on it") {
    SimulatedUser user({{Point{-48, 48}}, {Rect{0, 0, 160, 96}}, {Circle{400, 0, 80}}});
    user.drag({-48, 48}, {159.2, -0.4});
    CHECK(user.shape(0) == Shape(Point{160, 0}));
    user.drag({160, 0}, {449.5, -62.5});
    CHECK(user.shape(0) == Shape(Point{448, -64}));
}

TEST_CASE("each edge case of the gallery is what it says") {
    using enum Verdict;
    std::vector<Verdict> found;
    for (const LessonStep& step : gallery().steps)
        found.push_back(verdict(step.scene.at(0).shape, step.scene.at(1).shape));
    CHECK(found == std::vector{touching, touching, overlapping, overlapping, overlapping, overlapping,
                               separate, touching, separate});
}

TEST_CASE("the palette finds a command by its words, the likeliest first") {
    const SimulatedUser user;
    CHECK(search_actions(user.workbench, " MINKOW ").front().action->id == "minkowski");
    CHECK(search_actions(user.workbench, "svg export").front().action->id == "export-svg");
    CHECK(search_actions(user.workbench, "zzz").empty());
}

TEST_CASE("a name stays text in SVG, Markdown and LaTeX") {
    const TempFolder folder;
    SimulatedUser user({{Point{3, 4}, "<b>&*x*_\\y{$}%"}, {Circle{0, 0, 50}, "coin"}});
    user.workbench.document.select(Selection({0, 1}));
    choose_export_file(user.workbench, {800, 600});
    user.workbench.dialogs.file_dialog->browser.typed = folder / "figure";
    accept_file_dialog(user.workbench);
    CHECK(has(folder.read("figure.svg"), ">A  &lt;b&gt;&amp;*x*_\\y{$}%</text>"));
    CHECK_NOTHROW(MarkupFile("figure", folder.read("figure.svg")));

    run_action(user.workbench, "copy-markdown");
    CHECK(has(user.clipboard, R"(- **A** \<b\>\&\*x\*\_\\y{\$}%: point)"));
    run_action(user.workbench, "copy-latex");
    CHECK(has(user.clipboard, R"(\textless{}b\textgreater{}\&*x*\_\textbackslash{}y\{\$\}\%)"));
    CHECK(has(user.clipboard, R"($\mathrm{d}^2 < \mathrm{r}^2 \qquad 25 < 2500 \quad \mbox{true}$)"));
}

TEST_CASE("with y up, the up key raises y and a rect's top is its greater y") {
    SimulatedUser user({{Point{4, 20}}, {Rect{0, 0, 8, 8}}});
    user.workbench.settings.y_up = true;
    user.workbench.document.select(Selection({0}));
    user.key(Key::up);
    CHECK(user.shape(0) == Shape(Point{4, 21}));
    CHECK(has(user.workbench.inspection()->derivation.reason, "A.y is past B.top"));
}
