#include <fstream>

#include "formats/case_log.hpp"
#include "recording/games.hpp"

namespace graze {
namespace {

std::string frame_json(int frame, double x) {
    return fmt::format(R"({{"frame":{},"shapes":[{}]}})", frame,
                       box_json("p", {x, 0, 4, 4}, move_json({1, 0})));
}

std::string problem_in(const std::string& line) {
    Replay replay("log");
    replay.take_line({line, 7});
    return replay.problems().empty() ? "no problem" : replay.problems().front().text();
}

std::string values_text(const std::vector<Property>& values) {
    std::string text;
    for (const Property& value : values) text += value.name + "=" + value.value + " ";
    return text;
}

}  // namespace

TEST_CASE("a recording of the first format version reads whole") {
    Replay replay(GRAZE_TEST_DATA "/recordings/version-1.jsonl");
    replay.read_all();
    const Recording& recording = replay.recording();
    CHECK(replay.bad_lines() == 0);
    REQUIRE(recording.frame_count() == 4);
    CHECK(recording.number_of(2) == 15);
    CHECK(recording.number_of(3) == 16);
    CHECK(recording.frame_numbered(14) == 1);
    CHECK(values_text(recording.values_of(0)) == R"(level="cave" keys=["left", {"held": 3}] )");

    const auto at = [&](const char* name, std::size_t frame) {
        return recording.shape_at(recording.track_named(name).value(), frame).value_or(LoggedShape{"absent"});
    };
    CHECK(at("hero", 1).shape == Shape{Rect{3, 0, 12, 16}});
    CHECK(at("hero", 1).move == Vec2{3, 0.5});
    CHECK(values_text(listed_values(at("hero", 1).values)) == "hp=3 ");
    CHECK(at("hero", 2).shape == Shape{Rect{3, 0, 12, 16}});
    CHECK(at("hero", 2).move == Vec2{});
    CHECK(at("ramp", 3).shape == Shape{Polygon{{{64, 16}, {96, 0}, {96, 16}}}});
    CHECK(at("coin", 1).role == Role::trigger);
    CHECK(at("coin", 2).name == "absent");
    CHECK(at("coin", 3).shape == Shape{Circle{50, 8, 2}});
    CHECK(is_clean(replay));
}

TEST_CASE("a bad line is told with its number and its cause") {
    const std::string box = box_json("a", {0, 0, 1, 1});
    CHECK(has(problem_in("[1]"), "log:7:1: expected a frame"));
    CHECK(has(problem_in(R"({"frame":1.5})"), "whole number"));
    CHECK(has(problem_in(R"({"frame":1,"frame":2})"), "given twice"));
    CHECK(has(problem_in(R"({"shapes":3})"), "must be a list"));
    CHECK(has(problem_in(R"({"gone":[3]})"), "names in quotes"));
    CHECK(has(problem_in(R"({"shapes":[{"type":"point","x":0,"y":0}]})"), "needs a \"name\""));
    CHECK(has(problem_in(R"({"shapes":[{"name":"a","type":"point","x":"nan","y":0}]})"), "the text \"nan\""));
    CHECK(has(problem_in(R"({"shapes":[{"name":"a","type":"circle","x":0,"y":0,"r":-1}]})"), "negative"));
    CHECK(has(problem_in(R"({"shapes":[{"name":"a","type":"point","x":0,5,"y":0}]})"), "not valid JSON"));
    CHECK(has(problem_in(R"({"shapes":[)" + box + "," + box + "]}"), "log:7: two shapes are named \"a\""));
    CHECK(has(problem_in(R"({"frame":0,"own":)" + std::string(100'000, '[')), "nested deeper"));
}

TEST_CASE("a growing file is followed: half a line waits, a bad one is passed, a restart starts afresh") {
    const TempFolder folder;
    const std::string third = frame_json(2, 2);
    Replay replay(folder.write(
        "log", frame_json(0, 0) + "\nnonsense\r\n" + frame_json(1, 1) + "\r" + third.substr(0, 30)));
    const auto append = [&](const std::string& text) {
        std::ofstream(folder / "log", std::ios::app) << text;
        CHECK(replay.read_more());
    };
    replay.read_all();
    CHECK(replay.recording().frame_count() == 2);
    REQUIRE(replay.bad_lines() == 1);
    CHECK(replay.problems().front().line == 2);
    CHECK(replay.file().waiting_line() == 4);
    CHECK_FALSE(replay.read_more());

    append(third.substr(30));
    CHECK(replay.recording().frame_count() == 3);
    append("\n");
    CHECK(replay.finder().coverage().moves == 3);

    append(frame_json(0, 50) + "\n");
    CHECK(replay.recording().frame_count() == 1);
    CHECK(has(replay_notes(replay).at(0), "started again at line 5"));

    std::string longer;
    for (int frame = 0; frame < 20; ++frame) longer += frame_json(frame, 100 + frame) + "\n";
    folder.write("log", longer);
    CHECK(replay.read_more());
    CHECK(replay.recording().frame_count() == 20);
    CHECK(replay.bad_lines() == 0);
    CHECK(replay_notes(replay).empty());
}

TEST_CASE("a recording reads the same however it was saved") {
    const std::string plain = frame_json(0, 0) + "\n" + frame_json(1, 1.5) + "\n";
    std::string wide = "\xFF\xFE";
    for (const char c : plain) wide += {c, '\0'};
    const std::string typed =
        frame_json(0, 0) + "\n\n// a note\n" +
        R"({ "Frame": 1, "Shapes": [{"Name": "p", "Type": "Rect", "X": 1.5, "Y": 0, "W": 4, "H": 4, "Move": [1, 0]}], "gone": {} })";
    const TempFolder folder;
    for (const std::string& bytes : {plain, "\xEF\xBB\xBF" + plain, wide, typed}) {
        Replay replay(folder.write("log", bytes));
        replay.read_all();
        CHECK(kind_of_log(folder / "log") == LogKind::frames);
        REQUIRE(replay.recording().frame_count() == 2);
        CHECK(replay.recording().shape_at(0, 1).value().shape == Shape{Rect{1.5, 0, 4, 4}});
    }
}

TEST_CASE("a log of cases is told from a recording, and keeps its names and other keys") {
    const TempFolder folder;
    CaseLog log(folder.write("log", R"({"frame":7,"a":{"name":"hero","type":"point","x":0,"y":0,"team":2},)"
                                    R"("b":{"type":"point","x":1,"y":0},"hit":false,"why":"é"})"));
    CHECK(kind_of_log(log.path()) == LogKind::cases);
    log.read_more();
    CHECK(log.entries().at(0).a_name == "hero");
    CHECK(log.entries().at(0).b_name.empty());
    CHECK(log.entries().at(0).other_keys == R"(frame: 7, why: "é", a.team: 2)");
    CHECK(kind_of_log(folder.write("empty", "")) == LogKind::unknown);
}

}  // namespace graze
