#include <fstream>
#include <sstream>
#include <thread>

#include "app/simulated_user.hpp"
#include "base/text.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/files/open_commands.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "features/recording/recording_feature.hpp"
#include "formats/scene_file.hpp"
#include "widgets/soft_wrap.hpp"
#include "widgets/stand_ins.hpp"
#include "workbench/example_pair.hpp"
#include "workbench/framing.hpp"

using namespace graze;

namespace {

void finish_formula_work(Workbench& workbench) {
    while (advance_formula_work(workbench)) std::this_thread::yield();
}

Fault mapped_at(const Workbench& workbench, Vec2 centre_of_a) {
    if (!workbench.feature<AuditFeature>().bench.map) throw std::logic_error("there is no map");
    const Vec2 cell = workbench.camera.to_screen(centre_of_a) *
                      (1 / workbench.feature<AuditFeature>().bench.map->cell_size());
    return workbench.feature<AuditFeature>().bench.map->at(static_cast<std::size_t>(cell.x),
                                                           static_cast<std::size_t>(cell.y));
}

}  // namespace

TEST_CASE("the map shows phantoms and misses where the formula has them, and follows the text") {
    SimulatedUser user({{Point{-100, 0}}, {Rect{0, 0, 40, 40}}});
    show_formula(user.workbench, PairKind::point_rect);
    // The rect's left half, and everything above and below that.
    set_formula(user.workbench, {PairKind::point_rect, "a.x > b.x && a.x < b.x + b.w / 2"});
    finish_formula_work(user.workbench);
    CHECK(mapped_at(user.workbench, {10, -30}) == Fault::phantom);
    CHECK(mapped_at(user.workbench, {30, 20}) == Fault::missed);
    CHECK(mapped_at(user.workbench, {10, 20}) == Fault::none);
    CHECK(mapped_at(user.workbench, {-50, 20}) == Fault::none);

    user.drag({-100, 0}, {-64, 16});
    CHECK_FALSE(advance_formula_work(user.workbench));

    set_formula(user.workbench, {PairKind::point_rect, "b.left < a.x < b.right and b.top < a.y < b.bottom"});
    finish_formula_work(user.workbench);
    CHECK(mapped_at(user.workbench, {10, -30}) == Fault::none);
    user.key('Z', with_ctrl);
    finish_formula_work(user.workbench);
    CHECK(mapped_at(user.workbench, {10, -30}) == Fault::phantom);
}

TEST_CASE("a formula for polygons serves a triangle too, and its map follows its loop") {
    SimulatedUser user({{Point{-100, 0}}, {Polygon{{{0, 0}, {80, 0}, {0, 80}}}}});
    show_formula(user.workbench, PairKind::point_polygon);
    // Inside if any corner lies above and to the left.
    set_formula(user.workbench, {PairKind::point_polygon, "any(p.x < a.x and p.y < a.y for p in b.points)"});
    finish_formula_work(user.workbench);
    CHECK(formula_kind(user.workbench) == PairKind::point_polygon);
    CHECK(mapped_at(user.workbench, {60, 60}) == Fault::phantom);
    CHECK(mapped_at(user.workbench, {20, 20}) == Fault::none);

    set_formula(user.workbench, {PairKind::point_polygon, "while (true) {}\nreturn true"});
    finish_formula_work(user.workbench);
    const std::optional<DisagreementMap>& map = user.workbench.feature<AuditFeature>().bench.map;
    CHECK((map && map->is_given_up()));
}

TEST_CASE("a ray's formula is judged on a point that has a move") {
    SimulatedUser user({{.shape = Point{-40, 20}, .move = {80, 0}}, {Rect{0, 0, 40, 40}}});
    show_formula(user.workbench, PairKind::ray_rect);
    const auto fault_of = [&](const char* text) {
        set_formula(user.workbench, {PairKind::ray_rect, text});
        (void)advance_formula_work(user.workbench);
        const std::optional<CodeVerdict>& ray = user.workbench.feature<AuditFeature>().bench.ray;
        return ray ? ray->fault : Fault::crash;
    };
    CHECK(fault_of("(b.left - a.x) / move.x") == Fault::none);
    CHECK(fault_of("(b.centerX - a.x) / move.x") == Fault::wrong_time);
    CHECK(fault_of("-1") == Fault::missed);
    CHECK(read_scene({"scene", scene_json(user.scene())}).formulas() == user.scene().formulas());
    CHECK(has(scene_json(user.scene()), R"("graze": 2)"));
}

TEST_CASE("the ulp view shows a sum that float32 rounds away") {
    // At 2^24 floats are 2 apart, so b.x + b.w is b.x again.
    const Program program =
        compile({PairKind::rect_rect, "a.x < b.x + b.w && b.x < a.x + a.w", Numbers::f32});
    const UlpView view({program, Rect{16777216, 0, 4, 4}, Rect{16777216, 0, 1, 4}, false});
    const UlpView::Cell& middle = view.cells[view.cells.size() / 2];
    CHECK(fault_in(middle.hit, middle.truth) == Fault::missed);
    const UlpView::Cell& left = view.cells[view.cells.size() / 2 - 1];
    CHECK(fault_in(left.hit, left.truth) == Fault::none);
}

TEST_CASE("a fault from the audit goes on the canvas as the inspected pair, and undo takes it off") {
    SimulatedUser user;
    open_sample(user.workbench, "cngamejs-rect-rect");
    finish_formula_work(user.workbench);
    user.key(Key::enter, with_ctrl);
    finish_formula_work(user.workbench);
    REQUIRE(user.workbench.feature<AuditFeature>().bench.audit);
    const std::vector<Finding>& faults =
        user.workbench.feature<AuditFeature>().bench.audit->job.result()->faults;
    REQUIRE(faults.size() == 1);

    show_example(user.workbench, faults[0].example.a, faults[0].example.b);
    CHECK(user.shape(user.workbench.inspection()->a) == faults[0].example.a);
    CHECK(user.workbench.inspection()->derivation.contact.verdict == Verdict::overlapping);
    CHECK_FALSE(user.workbench.document.selection().lets_show(0));
    user.key('Z', with_ctrl);
    CHECK(user.scene().size() == 2);
}

TEST_CASE("highlighting by a model flags a hit between shapes that are far apart") {
    SimulatedUser user({{Point{20, -500}}, {Rect{0, 0, 40, 40}}});
    user.workbench.feature<AuditFeature>().bench.judge_id = "cngamejs";
    finish_formula_work(user.workbench);
    const std::vector<JudgedPair> pairs =
        user.workbench.feature<AuditFeature>().bench.judgement.value_or(Judgement{}).pairs;
    REQUIRE(pairs.size() == 1);
    CHECK(pairs[0].fault() == Fault::phantom);
}

TEST_CASE("stepping through a log can skip to the cases where the game was wrong") {
    const auto line = [](int x, const char* hit) {
        return R"({"a":{"type":"point","x":)" + std::to_string(x) +
               R"(,"y":0},"b":{"type":"circle","x":0,"y":0,"r":5},"hit":)" + hit + "}\n";
    };
    const TempFolder folder;
    const std::string path = folder.write("log.jsonl", line(1, "true") + line(9, "true") + line(9, "false"));
    SimulatedUser user;
    open_file(user.workbench, path);
    if (user.workbench.feature<RecordingFeature>().cases)
        user.workbench.feature<RecordingFeature>().cases->only_wrong = true;
    user.key(']');
    CHECK(user.shape(0) == Shape{Point{9, 0}});

    std::ofstream(path, std::ios::app) << line(2, "false");
    CHECK(watch(user.workbench));
    user.key(']');
    CHECK(user.shape(0) == Shape{Point{2, 0}});
    CHECK(user.scene().size() == 2);
}

TEST_CASE("long lines are wrapped for the formula box, and come back as they were") {
    const std::string formula = "a.x < b.x + b.w && b.x < a.x + a.w\n// é";
    const std::string shown = wrapped(formula, 24);
    CHECK(shown == "a.x < b.x + b.w \n↪&& b.x < a.x + a.w\n// é");
    CHECK(shown.substr(wrapped_offset(shown, formula.find("&&")), 2) == "&&");
    CHECK(wrapped_offset(shown, formula.size()) == shown.size());

    const std::string rows = "aaaaaaaaaaaé\n↪ébc";
    CHECK(beside_break(rows, 14, true) == 13);
    CHECK(beside_break(rows, 14, false) == 17);
    // Backspace after the break, and Delete before it.
    CHECK(unwrapped(rewrapped(rows, {"aaaaaaaaaaaé\nébc", 14}, 12).text) == "aaaaaaaaaaaébc");
    CHECK(rewrapped(rows, {"aaaaaaaaaaaé\nébc", 14}, 12).caret == 11);
    CHECK(rewrapped(rows, {"aaaaaaaaaaaé↪ébc", 13}, 12).text == "aaaaaaaaaaaé\n↪bc");
    const BoxText typed = rewrapped("aaaaaaaaaaaa", {"aaaaaaaaaaaab", 13}, 12);
    CHECK(typed.text == "aaaaaaaaaaaa\n↪b");
    CHECK(typed.caret == typed.text.size());
    CHECK(replaced("a < b", "a.x < b", 12).caret == 3);

    Dice dice(5);
    StandIns stand_ins;
    const std::array pieces{"a.x", " ", "&&", " or ", "\n", "↪", "😀", "aaaaaaaaaaaaaaaaaaaaaaaaa", ","};
    for (int trial = 0; trial < 200; ++trial) {
        std::string text;
        for (int count = dice.whole(0, 30); count > 0; --count) text += pieces.at(dice.whole(0, 8));
        const std::string in_box = wrapped(stand_ins.hide(text), 16);
        REQUIRE(stand_ins.restore(unwrapped(in_box)) == text);
        std::istringstream lines(in_box);
        for (std::string row; std::getline(lines, row);) REQUIRE(character_count(row) <= 16);
    }
}

TEST_CASE("opening the map keeps a pair and its surroundings in view, but not a view that is zoomed in") {
    SimulatedUser user({{Circle{-60, 0, 50}}, {Rect{0, -100, 100, 200}}});
    Workbench& workbench = user.workbench;
    workbench.document.select(Selection({0, 1}));
    resize_canvas(workbench, {800, 600}, 1);
    show_formula_panel(workbench);
    resize_canvas(workbench, {800, 400}, 1);
    // The circle meets the rect with its centre from y = -150 to 150. The legend has the last 60 pixels.
    CHECK(workbench.camera.to_screen(Vec2{0, -150}).y > 0);
    CHECK(workbench.camera.to_screen(Vec2{0, 150}).y < 340);

    workbench.camera.look_at(Vec2{0, 0}, 1000);
    workbench.feature<InspectFeature>().choose_overlay(workbench, OverlayKind::minkowski);
    resize_canvas(workbench, {800, 360}, 1);
    CHECK(workbench.camera.scale == 1000);
}
