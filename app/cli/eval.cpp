#include <fmt/core.h>

#include "cli/commands.hpp"
#include "formats/cases.hpp"
#include "formats/shape_json.hpp"

namespace graze {

void answer_cases(const EvalOptions& options) {
    LineReader lines(options.file);
    while (std::optional<LineReader::Line> line = lines.next()) {
        try {
            if (const std::optional<Case> asked = read_case(std::move(*line), lines.name())) {
                fmt::print("{{{}}}\n", contact_members(contact(asked->a, asked->b)));
            }
        } catch (const Failure& failure) {
            // A bad line still gets its line, so that later answers stay beside their cases.
            fmt::print("{{\"error\":{}}}\n", json_string(failure.what()));
            fmt::print(stderr, "graze: {}\n", failure.what());
        }
        // A program on the other end of a pipe may be waiting for this answer.
        if (!lines.has_line_ready()) std::fflush(stdout);
    }
}

}  // namespace graze
