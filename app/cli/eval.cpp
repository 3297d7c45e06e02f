#include <fmt/core.h>

#include "audit/model_file.hpp"
#include "cli/commands.hpp"
#include "formats/cases.hpp"
#include "formats/shape_json.hpp"
#include "geometry/shape_tools.hpp"
#include "graze/sweep.hpp"
#include "numeric/number_text.hpp"

namespace graze {

namespace {

std::string model_members(const Model& model, const Case& asked) {
    const std::optional<Model::Answer> answer = model.answer(asked.a, asked.b);
    const Outcome outcome = answer ? answer->outcome : Outcome{};
    std::string text = outcome.hit ? fmt::format(",\"hit\":{}", *outcome.hit) : ",\"hit\":null";
    if (outcome.trouble != Trouble::none) text += fmt::format(",\"trouble\":\"{}\"", name(outcome.trouble));
    return text;
}

std::string sweep_members(const Sweep& found) {
    const auto time_of = [](const std::optional<Impact>& impact) {
        return impact ? full_text(impact->time) : "null";
    };
    std::string text = ",\"toi\":" + time_of(found.contact);
    if (const std::optional<Impact>& first = found.contact) {
        text += fmt::format(R"(,"impact":{{"point":{},"normal":{},"effect":"{}"}})",
                            pair_json(first->point, ","), pair_json(first->normal, ","), name(first->effect));
    }
    return text + ",\"blocked\":" + time_of(found.block);
}

std::string answer_json(const Case& asked, const std::optional<Model>& model) {
    std::string text = contact_members(contact(asked.a, asked.b));
    if (is_approximate(asked.a) || is_approximate(asked.b)) text += ",\"approximate\":true";
    if (asked.move) text += sweep_members(sweep(asked.a, *asked.move, asked.b));
    if (model) text += model_members(*model, asked);
    return fmt::format("{{{}}}", text);
}

}  // namespace

void answer_cases(const EvalOptions& options) {
    const std::optional<Model> model =
        options.model ? std::optional(find_model(*options.model)) : std::nullopt;
    LineReader lines(options.file);
    while (std::optional<TextLine> line = lines.next()) {
        try {
            if (const std::optional<Case> asked = read_case(std::move(*line), lines.name())) {
                fmt::print("{}\n", answer_json(*asked, model));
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
