// Prints every bit of what the library answers for each case in the given files, so that two builds can be
// compared.
#include <fmt/format.h>

#include <graze/sweep.hpp>

#include <bit>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <string>

#include "formats/cases.hpp"

namespace {

std::string bits(std::initializer_list<double> numbers) {
    std::string text;
    for (const double number : numbers) text += fmt::format(" {:016x}", std::bit_cast<std::uint64_t>(number));
    return text;
}

std::string bits(const std::optional<graze::Impact>& impact) {
    if (!impact) return " none";
    return fmt::format(
        " {}{}", name(impact->effect),
        bits({impact->time, impact->point.x, impact->point.y, impact->normal.x, impact->normal.y}));
}

void print_answers(const graze::Case& known) {
    const graze::Contact found = contact(known.a, known.b);
    std::string line = name(found.verdict) + bits({found.distance, found.normal.x, found.normal.y,
                                                   found.on_a.x, found.on_a.y, found.on_b.x, found.on_b.y});
    if (known.move) {
        const graze::Sweep swept = sweep(known.a, *known.move, known.b);
        line += bits(swept.contact) + bits(swept.block);
    }
    std::puts(line.c_str());
}

}  // namespace

int main(int argc, char** argv) try {
    for (int index = 1; index < argc; ++index) {
        graze::LineReader lines(argv[index]);
        while (const auto line = lines.next()) {
            if (const std::optional<graze::Case> known = read_case(*line, lines.name()))
                print_answers(*known);
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
