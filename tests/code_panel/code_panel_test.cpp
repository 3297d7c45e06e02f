// The Code panel's work, without a window. The code under audit is Python.

#include <filesystem>
#include <thread>

#include "app/simulated_user.hpp"
#include "features/audit/audit_feature.hpp"
#include "features/audit/code_colours.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/formula_commands.hpp"
#include "features/audit/mover_commands.hpp"
#include "formats/scene_file.hpp"

using namespace graze;

namespace {

/// It looks only at x.
const std::string wrong_code =
    "def boxes_overlap(a, b):\n"
    "    left = max(a.x, b.x)\n"
    "    for edge in (a.x + a.w, b.x + b.w):\n"
    "        if edge <= left:\n"
    "            return False\n"
    "    return True\n";
const std::string right_code =
    "def boxes_overlap(a, b):\n"
    "    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h\n";

/// `code`, with a first line in its function that leaves `file` behind.
std::string leaving(const std::string& file, std::string code) {
    return code.insert(code.find('\n') + 1, "    if a.x == 0: open('" + file + "', 'w').close()\n");
}

void settle(SimulatedUser& user) {
    watch(user.workbench);
    while (advance_code_work(user.workbench)) std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

bool lacks_python() {
    static const bool lacks = [] {
        try {
            (void)start_code(propose_bindings(pasted_code(right_code, "python"), {}).front());
            return false;
        } catch (const MissingToolchain&) {
            return true;
        }
    }();
    if (lacks) MESSAGE("Skipped: Python is not installed.");
    return lacks;
}

const CodeRun& run_of(const SimulatedUser& user) {
    const CodeRun* run = code_bench(user.workbench).run.get();
    if (run == nullptr) throw std::logic_error("nothing has run");
    return *run;
}

template <class T>
const T& held_in(const std::optional<T>& value) {
    if (!value) throw std::logic_error("there is no value");
    return *value;
}

const AuditReport& audited(SimulatedUser& user) {
    user.key(Key::enter, with_ctrl);
    settle(user);
    if (const std::optional<Diagnostic>& failure = run_of(user).failure) throw Failure(*failure);
    return held_in(run_of(user).result).report;
}

void paste_code(SimulatedUser& user, const std::string& text) {
    user.key('7', with_ctrl);
    set_pasted_code(user.workbench, text);
    settle(user);
}

/// It pushes out of one tile at a time, so it catches on seams.
const std::string snagging_mover =
    "def move_player(player, dx, dy, solids):\n"
    "    player.x += dx\n"
    "    player.y += dy\n"
    "    for s in solids:\n"
    "        across = min(player.x + player.w - s.x, s.x + s.w - player.x)\n"
    "        down = min(player.y + player.h - s.y, s.y + s.h - player.y)\n"
    "        if across <= 0 or down <= 0: continue\n"
    "        if across < down: player.x += -across if player.x < s.x else across\n"
    "        else: player.y += -down if player.y < s.y else down\n";
const std::string sliding_mover =
    "def move_player(player, dx, dy, solids):\n"
    "    for s in solids:\n"
    "        if player.y < s.y + s.h and s.y < player.y + player.h:\n"
    "            if s.x >= player.x + player.w: dx = min(dx, s.x - player.x - player.w)\n"
    "            if s.x + s.w <= player.x: dx = max(dx, s.x + s.w - player.x)\n"
    "    player.x += dx\n"
    "    for s in solids:\n"
    "        if player.x < s.x + s.w and s.x < player.x + player.w:\n"
    "            if s.y >= player.y + player.h: dy = min(dy, s.y - player.y - player.h)\n"
    "            if s.y + s.h <= player.y: dy = max(dy, s.y + s.h - player.y)\n"
    "    player.y += dy\n";

/// Lets the game run, a frame at a time, until it pauses.
const MoverSession& played_out(SimulatedUser& user) {
    const CodeBench& bench = code_bench(user.workbench);
    do {
        tick(user.workbench, 1.0 / 60);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } while (bench.replays_after_run || (bench.session.is_running() && bench.session.shown() < 600));
    return bench.session;
}

}  // namespace

TEST_CASE("pasted code is audited, shown on the canvas with its lines, and handed over") {
    if (lacks_python()) return;
    SimulatedUser user;
    paste_code(user, wrong_code);
    CHECK(code_bench(user.workbench).study().code.language == "python");
    const AuditReport& report = audited(user);
    REQUIRE(report.faults.size() == 1);
    CHECK(report.faults[0].situation == "says hit when the shapes overlap on x but not on y");
    CHECK(user.shape(user.workbench.inspection()->a) == report.faults[0].example.a);

    const CodeVerdict& verdict = held_in(run_of(user).verdict);
    CHECK(verdict.answer.kind == CodeAnswer::Kind::hit);
    CHECK(verdict.fault == Fault::phantom);
    REQUIRE_FALSE(verdict.lines.empty());
    CHECK(verdict.lines.back().line == 6);
    CHECK(verdict.lines.back().code == "return True");

    copy_code_fault(user.workbench, 0);
    for (const std::string& part :
         {wrong_code, report.faults[0].situation, std::string("A: rect x="), std::string("BBBB")})
        CHECK(has(user.clipboard, part));
    copy_code_test(user.workbench, 0);
    CHECK(has(user.clipboard, "boxes_overlap("));
}

TEST_CASE("the map, the ulp view and the highlights come from the running code") {
    if (lacks_python()) return;
    SimulatedUser user({{Rect{0, -100, 10, 10}}, {Rect{0, 0, 40, 40}}, {Circle{20, 20, 5}}});
    user.workbench.camera.size = {400, 400};
    paste_code(user, wrong_code);
    (void)audited(user);
    user.key('Z', with_ctrl);
    user.workbench.document.select(Selection(0, {1}));
    user.workbench.camera = Camera();
    user.workbench.camera.size = {400, 400};
    user.workbench.settings.show_ulps = true;
    user.workbench.feature<AuditFeature>().bench.judge_id = CodeBench::judge_id;
    settle(user);

    const DisagreementMap& map = held_in(run_of(user).map);
    const auto mapped = [&](Vec2 place) {
        const Vec2 cell = user.workbench.camera.to_screen(place) * (1 / map.cell_size());
        return map.at(static_cast<std::size_t>(cell.x), static_cast<std::size_t>(cell.y));
    };
    CHECK(map.is_complete());
    CHECK(mapped({20, 80}) == Fault::phantom);
    CHECK(mapped({20, 20}) == Fault::none);
    CHECK(mapped({80, 20}) == Fault::none);
    CHECK(held_in(run_of(user).ulp_view).cells.at(0).hit == true);

    const std::vector<JudgedPair>& pairs = held_in(run_of(user).judgement).pairs;
    REQUIRE(pairs.size() == 2);
    CHECK(pairs[0].fault() == Fault::phantom);
    CHECK_FALSE(pairs[1].hit);
}

TEST_CASE("opening a source file or a scene runs nothing, and nor does saving the file before a run") {
    if (lacks_python()) return;
    const TempFolder folder;
    const std::string sign = folder / "ran";
    const std::string file = folder.write("game.py", leaving(sign, wrong_code));
    SimulatedUser user;
    open_file(user.workbench, file);
    settle(user);
    CHECK(user.workbench.view.panel == code_panel);
    CHECK(code_bench(user.workbench).binding()->function.name == "boxes_overlap");
    folder.write("game.py", leaving(sign, wrong_code) + "\n");
    settle(user);
    CHECK_FALSE(std::filesystem::exists(sign));

    CHECK(audited(user).faults.size() == 1);
    CHECK(std::filesystem::remove(sign));
    folder.write("game.py", leaving(sign, right_code));
    settle(user);
    CHECK(held_in(run_of(user).result).report.faults.empty());
    CHECK(std::filesystem::remove(sign));

    // Leave to run does not come back with a scene, though it names the same file.
    replace_document(user.workbench, Document(read_scene({"saved", scene_json(user.scene())})));
    folder.write("game.py", leaving(sign, wrong_code));
    settle(user);
    CHECK(code_bench(user.workbench).saved().file == full_path(file));
    CHECK(code_bench(user.workbench).run == nullptr);
    CHECK_FALSE(std::filesystem::exists(sign));
}

TEST_CASE("saving a file that the code imports audits it again") {
    if (lacks_python()) return;
    const TempFolder folder;
    folder.write("reach.py", "def reach(a, b):\n    return a.r\n");
    const std::string file =
        folder.write("game.py",
                     "from reach import reach\n"
                     "def balls_overlap(a, b):\n"
                     "    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (reach(a, b) + 0 * b.r) ** 2\n");
    SimulatedUser user;
    open_file(user.workbench, file);
    settle(user);
    CHECK(audited(user).faults.size() == 1);
    folder.write("reach.py", "def reach(a, b):\n    return a.r + b.r\n");
    settle(user);
    CHECK(held_in(run_of(user).result).report.faults.empty());
}

TEST_CASE("code, binding and adapter are saved in a scene of version 1, and undone") {
    SimulatedUser user;
    paste_code(user, wrong_code + "# \"quoted\" \\ 😀\n");
    bind_input(user.workbench, "a.w", "a.h");
    set_adapter(user.workbench, "mine");
    const SavedCode saved = code_bench(user.workbench).saved();
    const std::string text = scene_json(user.scene());
    CHECK(has(text, "\"graze\": 1"));
    CHECK(saved_code_in(read_scene({"saved", text})) == saved);
    CHECK(saved.binds.size() == 1);

    user.key('Z', with_ctrl);
    user.key('Z', with_ctrl);
    settle(user);
    CHECK(code_bench(user.workbench).saved() == SavedCode{.text = saved.text});
    user.key('Z', with_ctrl);
    CHECK_FALSE(has(scene_json(user.scene()), "audited_code"));
    CHECK(saved_code_in(read_scene(
              {"odd", R"({"graze": 1, "shapes": [], "audited_code": {"text": 3, "bind": [1]}})"})) ==
          SavedCode());
}

TEST_CASE("an edit to the binding ends the run, and decides the next") {
    if (lacks_python()) return;
    SimulatedUser user;
    paste_code(user, right_code);
    CHECK(audited(user).faults.empty());
    bind_input(user.workbench, "a.w", "a.h");
    bind_input(user.workbench, "a.h", "a.w");
    CHECK(code_bench(user.workbench).run == nullptr);
    CHECK_FALSE(audited(user).faults.empty());
}

TEST_CASE("an error is placed at the user's line") {
    if (lacks_python()) return;
    SimulatedUser user;
    paste_code(user, right_code + "\n    break\n");
    run_code(user.workbench);
    settle(user);
    const Diagnostic* problem = code_bench(user.workbench).problem();
    REQUIRE(problem != nullptr);
    CHECK(problem->line == 4);
    CHECK(code_bench(user.workbench).pointer.line == 4);
}

TEST_CASE("a formula that the reader refuses can be run") {
    if (lacks_python()) return;
    SimulatedUser user;
    set_formula(user.workbench, {PairKind::rect_rect,
                                 "def boxes_overlap(a, b):\n"
                                 "    try:\n"
                                 "        return a.x < b.x + b.w and b.x < a.x + a.w\n"
                                 "    except TypeError:\n"
                                 "        return False\n"});
    advance_formula_work(user.workbench);
    const auto& problem = user.workbench.feature<AuditFeature>().bench.problem_with(PairKind::rect_rect);
    REQUIRE(problem);
    CHECK(problem->needs_runner);
    run_formula_as_code(user.workbench);
    settle(user);
    CHECK(held_in(run_of(user).result).report.faults.size() == 1);
}

TEST_CASE("the window opens only endings that the runner knows") {
    for (const std::string_view ending : source_endings())
        CHECK(is_source_file("game" + std::string(ending)));
}

TEST_CASE("colours follow each language's comments, and stay within any text") {
    const auto coloured = [](std::string_view code, std::string_view language) {
        std::string parts;
        for (const CodeSpan& span : colour_spans(code, language))
            parts.append(code.substr(span.begin, span.end - span.begin)).append("|");
        return parts;
    };
    CHECK(coloured("return x2 // 2 # it's\nif", "python") == "return|2|# it's|if|");
    CHECK(coloured("x-- // a\n↪ b\n\"/*\" 1.5f", "c") == "// a\n↪ b|\"/*\"|1.5f|");
    CHECK(coloured("fn f<'a>(p: &'a P) -- 1", "rust") == "fn|1|");
    Dice dice(5);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (int count = dice.whole(0, 12); count > 0; --count)
            text += std::string_view("\"'\\/*-[]#\n1a \xE2")[dice.whole(0, 13)];
        std::size_t done = 0;
        for (const CodeSpan& span : colour_spans(text, std::array{"lua", "python", "c"}[round % 3])) {
            REQUIRE((done <= span.begin && span.begin < span.end && span.end <= text.size()));
            done = span.end;
        }
    }
}

TEST_CASE("a wrong sweep goes on the canvas with its move, and is mapped by start and by move") {
    if (lacks_python()) return;
    SimulatedUser user;
    // It looks only at x.
    paste_code(user,
               "def sweep(box, dx, dy, wall):\n"
               "    gap = wall.x - box.x - box.w if dx > 0 else wall.x + wall.w - box.x\n"
               "    sizes = box.y + box.h + wall.y + wall.h + dy\n"
               "    return gap / dx if dx != 0 and 0 <= gap / dx <= 1 else None\n");
    const AuditReport& report = audited(user);
    REQUIRE(report.query == QueryKind::sweep);
    const Finding& first = report.faults.at(0);
    CHECK(first.fault == Fault::phantom);
    CHECK(user.workbench.document.scene().at(user.workbench.inspection()->a).move == first.example.move);
    CHECK(held_in(run_of(user).verdict).fault == Fault::phantom);
    CHECK(held_in(run_of(user).verdict).exact.kind == CodeAnswer::Kind::miss);

    user.workbench.scene_settings().show_map = true;
    user.workbench.camera.size = {160, 120};
    run_action(user.workbench, "frame");
    for (const bool ends : {false, true}) {
        code_bench(user.workbench).maps_ends = ends;
        settle(user);
        CHECK(held_in(run_of(user).map).subject().start.has_value() == ends);
        CHECK(held_in(run_of(user).map).has(Fault::phantom));
    }
}

TEST_CASE("a function that is pasted on the canvas goes to the Code panel, and does not run") {
    SimulatedUser user;
    user.clipboard = "Milk (two pints)";
    user.key('V', with_ctrl);
    CHECK(user.workbench.notice.is_warning);
    CHECK(user.workbench.view.panel != code_panel);

    user.clipboard = wrong_code;
    user.key('V', with_ctrl);
    settle(user);
    CHECK(user.workbench.view.panel == code_panel);
    CHECK(code_bench(user.workbench).saved().text == wrong_code);
    CHECK(code_bench(user.workbench).run == nullptr);
    user.key('Z', with_ctrl);
    settle(user);
    CHECK(!code_bench(user.workbench).saved().has_code());
}

TEST_CASE("a mover falls only if there is something to land on, until the user chooses") {
    SimulatedUser user({{Rect{0, 0, 8, 8}}, {Rect{16, 0, 8, 8}}, {Rect{16, 40, 8, 8}}});
    user.workbench.document.select(Selection({1}));
    CHECK(plays_with_gravity(user.workbench));
    user.workbench.document.select(Selection({0}));
    CHECK(!plays_with_gravity(user.workbench));
    code_bench(user.workbench).has_gravity = true;
    CHECK(plays_with_gravity(user.workbench));
}

TEST_CASE("playing with a mover pauses on its snag, and the same keys replay cleanly on the fix") {
    if (lacks_python()) return;
    SimulatedUser user;
    ShapeId player = 0;
    user.workbench.edit("Lay a floor", [&](Document::State& state) {
        // Walking left meets the farther tile first. A step ends just past a seam, less deep than it has
        // sunk.
        for (int column = 0; column < 20; ++column) state.scene.add({Rect{column * 16.0, 1000, 16, 16}});
        player = state.scene.add({Rect{309.9375, 984, 16, 16}, "player"});
    });
    paste_code(user, snagging_mover);
    REQUIRE(audited(user).query == QueryKind::move);
    const Scene before = user.workbench.document.scene();

    user.workbench.document.select(Selection({player}));
    run_action(user.workbench, "play-mover");
    user.workbench.input.held.insert(Key::left);
    const MoverSession& session = played_out(user);
    user.workbench.input.held.clear();
    REQUIRE(session.mode() == MoverSession::Mode::paused);
    CHECK(session.frame().fault == Fault::snags);
    CHECK(held_in(session.frame().found).at == Vec2{304, 1000});
    CHECK(has(fault_sentence(session.frame()), "at the seam"));
    CHECK(user.shape(player) == before.at(player).shape);
    const std::size_t frames = session.shown();
    settle(user);
    CHECK(held_in(run_of(user).verdict).fault == Fault::snags);
    CHECK_FALSE(held_in(run_of(user).verdict).lines.empty());
    step_mover(user.workbench, false);
    CHECK(session.frame().fault == Fault::none);

    set_pasted_code(user.workbench, sliding_mover);
    replay_with_mover(user.workbench);
    CHECK(played_out(user).shown() == frames);
    CHECK(has(session.replay_outcome(), "no fault"));
    CHECK(bounds(session.frame().body).min.x < 304);

    set_pasted_code(user.workbench, snagging_mover);
    code_bench(user.workbench).page = CodeBench::Page::result;
    (void)audited(user);
    user.workbench.document.select(Selection({player}));
    run_action(user.workbench, "audit-here");
    settle(user);
    CHECK(held_in(run_of(user).result).report.faults.at(0).place.has_value());
    CHECK(held_in(run_of(user).verdict).fault != Fault::none);
}
