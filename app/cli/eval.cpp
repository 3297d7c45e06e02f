#include <fmt/core.h>

#include "cli/commands.hpp"
#include "formats/cases.hpp"
#include "formats/model_file.hpp"
#include "formats/shape_json.hpp"

namespace graze {

namespace {

std::string model_members(const Model& model, const Case& asked) {
    const std::optional<Model::Answer> answer = model.answer(asked.a, asked.b);
    const Outcome outcome = answer ? answer->outcome : Outcome{};
    std::string text = outcome.hit ? fmt::format(",\"hit\":{}", *outcome.hit) : ",\"hit\":null";
    if (outcome.trouble != Trouble::none)
        text += fmt::format(",\"trouble\":\"{}\"", trouble_text(outcome.trouble));
    return text;
}

}  // namespace

void answer_cases(const EvalOptions& options) {
    const std::optional<Model> model =
        options.model ? std::optional(find_model(*options.model)) : std::nullopt;
    LineReader lines(options.file);
    while (std::optional<TextLine> line = lines.next()) {
        try {
            if (const std::optional<Case> asked = read_case(std::move(*line), lines.name())) {
                fmt::print("{{{}{}}}\n", contact_members(contact(asked->a, asked->b)),
                           model ? model_members(*model, *asked) : "");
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
