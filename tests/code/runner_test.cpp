#include "code/runner/runner.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <thread>

#include "os/child_process.hpp"

using namespace graze;

namespace {

using AnswerKind = CodeAnswer::Kind;

/// A point in a circle, after `first` has run.
Binding c_function(const std::string& first) {
    return propose_bindings(pasted_code("double f(double x, double y, double cx, double cy, double r) {\n" +
                                            first + "\nreturn r - hypot(x - cx, y - cy); }",
                                        "c"),
                            {})[0];
}

std::vector<CodeCase> points_at(const std::vector<double>& xs) {
    std::vector<CodeCase> cases;
    cases.reserve(xs.size());
    for (const double x : xs) cases.push_back({Point{x, 0}, Circle{0, 0, 2}});
    return cases;
}

std::string kinds_of(Answerer& answerer, const std::vector<double>& xs) {
    std::string kinds;
    for (const CodeAnswer& answer : answerer.answer(points_at(xs)))
        kinds += "mhCHNs"[static_cast<int>(answer.kind)];
    return kinds;
}

}  // namespace

TEST_CASE("a crash, a hang and a NaN are pinned to their inputs, whatever the code prints") {
    const auto runner = start_code(c_function(R"(printf("= y\n%f", x); fputs("oops", stderr);
        if (x == 7) *(volatile int*)0 = 1; if (x == 8) return NAN; if (x == 6) exit(0); while (x == 9) {})"));
    CHECK(kinds_of(*runner, {1, 3, 7, 1, 8, 6, 3, 9, 1}) == "hmChNCmHs");
    CHECK(runner->answer(points_at({7}))[0].detail == "segmentation fault");
    CHECK(kinds_of(*runner, {1, 3}) == "hm");
}

TEST_CASE("code that prints or allocates without end is stopped") {
    const auto runner = start_code(c_function(R"(while (x == 9) puts("again");
        while (x == 7) *(char*)malloc(1 << 28) = 1;)"));
    CHECK(kinds_of(*runner, {7, 1, 9}) == "ChH");
}

TEST_CASE("a batch may be larger than a pipe") {
    const std::string kinds = kinds_of(*start_code(c_function("")), std::vector<double>(30'000, 1.25));
    CHECK(kinds == std::string(30'000, 'h'));
}

TEST_CASE("another convention needs no other build") {
    const auto bindings = propose_bindings(pasted_code("int f(float x, float y, float cx, float cy, float "
                                                       "size) { return hypot(x - cx, y - cy) < size; }",
                                                       "c"),
                                           {});
    const auto runner = start_code(bindings.at(0));
    CHECK(kinds_of(*runner, {3}) == "h");
    runner->use(bindings.at(1));
    CHECK(kinds_of(*runner, {3}) == "m");
}

TEST_CASE("the user's adapter takes the place of Graze's, and has its own line numbers") {
    const Binding binding = c_function("");
    CHECK(adapter_source(binding).find("graze_call") != std::string::npos);
    CHECK(
        kinds_of(*start_code(binding, {.adapter = "double graze_call(const double *n) { return n[0] - 2; }"}),
                 {1, 3}) == "mh");
    CHECK_THROWS_WITH_AS(
        static_cast<void>(start_code(binding, {.adapter = "\n\nnonsense here;", .adapter_name = "mine.c"})),
        doctest::Contains("mine.c:3"), Failure);
}

TEST_CASE("another thread can cancel a batch") {
    std::atomic<bool> cancelled = false;
    const auto runner = start_code(c_function("while (x == 9) sleep(1000);"), {.cancelled = &cancelled});
    const std::jthread other([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        cancelled = true;
    });
    CHECK_THROWS_AS(kinds_of(*runner, {9}), Failure);
}

TEST_CASE("Python and Lua show the lines that ran, and their values") {
    const auto check = [](const char* program, const char* language, const char* text) {
        if (!find_program(program)) return;
        const auto steps =
            start_code(propose_bindings(pasted_code(text, language), {})[0])->trace(points_at({3})[0]);
        REQUIRE(steps.size() == 3);
        CHECK(steps[0].values.starts_with("x = 3, y = 0"));
        CHECK(steps[1].line == 2);
        CHECK(steps[1].values == "d = 9");
        CHECK(steps[2].line == 3);
    };
    check("python3", "python", "def f(x, y, cx, cy, r):\n  d = (x-cx)**2 + (y-cy)**2\n  return d < r*r\n");
    check("lua5.4", "lua",
          "function f(x, y, cx, cy, r)\n  local d = (x-cx)^2 + (y-cy)^2\n  return d < r*r\nend");
}

TEST_CASE("a stand-in is named only if the function uses it") {
    if (!find_program("python3")) return;
    const UserCode code = pasted_code(
        "import math, pygame\ndef f(x, y, cx, cy, r):\n  return math.hypot(x - cx, y - cy) < r\n", "python");
    CHECK(start_code(propose_bindings(code, {})[0])->assumes().empty());
}

TEST_CASE("a command answers JSON lines among other output, and its crash is pinned") {
    const std::string script = R"(while read -r line; do echo noise; case $line in
        *'"x": 7'*) echo broke >&2; exit 3;; *'"x": 1'*) echo '{"hit": true}';; *) echo '{"hit": false}';; esac; done)";
    const auto command = start_command(script);
    CHECK(kinds_of(*command, {1, 3, 7, 1}) == "hmCh");
    CHECK(command->answer(points_at({7}))[0].detail == "broke");
    // This one writes nothing until its input ends.
    CHECK(kinds_of(*start_command("cat | tac | tac | { " + script + "; }"), {1, 3, 1, 7, 3}) == "hmhCm");
    CHECK_THROWS_WITH_AS(kinds_of(*start_command("no-such-program-here"), {1}),
                         doctest::Contains("not found"), Failure);
}
