// The reader against the real compilers and interpreters, on seeded random programs.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>

#include "code/reader/program.hpp"
#include "reader/random_programs.hpp"

using namespace graze;

namespace {

struct Call {
    std::string source;
    std::string arguments;
    /// Empty for an error.
    std::optional<double> value;
};

std::string filled_in(std::string text, std::string_view mark, std::string_view with) {
    return text.replace(text.find(mark), mark.size(), with);
}

/// What the reader gives the left side of the program's last comparison.
double compared_value(const Program& program, const std::vector<NodeVisit>& visits) {
    // The entry's own comparison is compiled last, and its left side is the first thing that it runs.
    const auto is_greater = [](const Instruction& node) {
        return node.kind == Instruction::Kind::operate && node.op == Operator::greater;
    };
    const auto last =
        program.nodes.rend() - std::find_if(program.nodes.rbegin(), program.nodes.rend(), is_greater) - 1;
    return std::next(std::ranges::find(visits, last, &NodeVisit::node))->value.real;
}

bool runs(const TempFolder& folder, const std::string& command) {
    return std::system(
               fmt::format("cd '{}' && ({}) >output 2>errors </dev/null", folder.path(), command).c_str()) ==
           0;
}

void compare_with_toolchain(const Grammar& grammar, const TempFolder& folder, int program_count, Dice& dice) {
    std::string functions;
    std::string prints;
    std::vector<Call> calls;
    for (int number = 0; number < program_count; ++number) {
        const std::string source =
            written_out(grammar, number % 3 == 2 ? grammar.with_loops : grammar.functions, number, dice);
        INFO(source);
        FormulaSource formula{PairKind::circle_circle,
                              source + written_out(grammar, grammar.entry, number, dice)};
        formula.language = grammar.language;
        const Program program = compile(formula);
        functions += source;
        for (int round = 0; round < 5; ++round) {
            const auto circle = [&] {
                return Circle{1.0 * dice.whole(-9, 9), 1.0 * dice.whole(-200, 200), dice.whole(0, 40) / 4.0};
            };
            const Circle a = circle();
            const Circle b = circle();
            std::vector<NodeVisit> records;
            const Outcome outcome = run(program, a, b, {}, &records);
            if ((!outcome.hit && !grammar.catches) ||
                (outcome.trouble == Trouble::overflow && !grammar.defines_overflow))
                continue;
            const bool has_floats = grammar.tool == "mcs" || grammar.tool == "javac";
            // Lua's floats have a zero with a sign, as the reader's fields do, and its whole numbers do not.
            const char* const point = grammar.language == FormulaLanguage::lua ? ".0" : "";
            calls.push_back({source,
                             fmt::format("{0}{7}, {1}{7}, {2:.2f}{3}, {4}{7}, {5}{7}, {6:.2f}", a.x, a.y, a.r,
                                         has_floats ? "f" : "", b.x, b.y, b.r, point),
                             outcome.hit ? std::optional(compared_value(program, records)) : std::nullopt});
            prints +=
                filled_in(grammar.print, "$1", fmt::format("f{}({})", number, calls.back().arguments)) + '\n';
        }
    }
    folder.write(grammar.file, filled_in(filled_in(grammar.program, "$2", prints), "$1", functions));
    const bool has_run = runs(folder, grammar.command);
    INFO(folder.read("errors").substr(0, 2000));
    REQUIRE(has_run);
    CHECK(std::ssize(calls) > 3 * program_count);

    std::istringstream answers(folder.read("output"));
    for (const Call& call : calls) {
        std::string answer;
        REQUIRE(std::getline(answers, answer).good());
        INFO(call.source, "with ", call.arguments, " gives ", answer, ", and the reader ",
             fmt::format("{}", call.value.value_or(0)));
        CHECK(call.value.has_value() == (answer != "error"));
        if (!call.value || answer == "error") continue;
        const double real = std::strtod(answer.c_str(), nullptr);
        // Godot prints only so many digits.
        const double margin =
            grammar.language == FormulaLanguage::gdscript ? 1e-14 * std::max(1.0, std::abs(real)) : 0;
        CHECK((real == *call.value || std::abs(real - *call.value) <= margin ||
               (std::isnan(real) && std::isnan(*call.value))));
    }
}

}  // namespace

TEST_CASE("the reader computes what each toolchain does") {
    const char* const seed = std::getenv("GRAZE_SEED");
    for (const Grammar& grammar : grammars()) {
        SUBCASE(grammar.tool.c_str()) {
            const TempFolder folder;
            Dice dice(seed == nullptr ? 12 : std::strtoull(seed, nullptr, 10));
            if (runs(folder, "command -v " + grammar.tool)) {
                compare_with_toolchain(grammar, folder, 100, dice);
            } else {
                MESSAGE("skipped: ", grammar.tool, " is not installed");
            }
        }
    }
}
