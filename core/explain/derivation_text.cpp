#include <fmt/core.h>

#include "explain/derivation.hpp"
#include "explain/markup.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

std::string line_text(const Line& line) {
    std::string text;
    for (const Phrase& part : line.parts) {
        if (!text.empty()) text += line.outcome ? ":  " : " ";
        text += plain_text(part);
    }
    if (line.outcome) text += fmt::format("  {}", outcome_text(*line.outcome));
    return line.deciding ? text + "  <- decides" : text;
}

std::string latex_line(const Line& line) {
    std::string text;
    for (const Phrase& part : line.parts)
        text += (text.empty() ? "" : line.outcome ? " \\qquad " : " ") + latex_math(plain_text(part));
    if (line.outcome) text += fmt::format(" \\quad \\mbox{{{}}}", outcome_text(*line.outcome));
    return fmt::format("${}${}", text, line.deciding ? " \\textbf{(decides)}" : "");
}

std::string step_text(const Step& step, int number, Markup markup) {
    const std::string title = as_prose(step.title, markup);
    std::string text = markup == Markup::latex ? fmt::format("\\item {}\n", title)
                                               : fmt::format("\n{}. {}\n", number, title);
    const bool is_fenced = markup == Markup::markdown && !step.lines.empty();
    if (is_fenced) text += "\n   ```\n";
    for (const Line& line : step.lines)
        text += markup == Markup::latex ? fmt::format("  \\par {}\n", latex_line(line))
                                        : fmt::format("   {}\n", line_text(line));
    if (is_fenced) text += "   ```\n";
    if (!step.note.empty())
        text += fmt::format("{}{}\n",
                            markup == Markup::latex      ? "  \\par "
                            : markup == Markup::markdown ? "\n   "
                                                         : "   ",
                            as_prose(step.note, markup));
    return text;
}

}  // namespace

std::string plain_text(const Phrase& phrase) {
    std::string text;
    for (const Span& span : phrase) text += span.text;
    return text;
}

std::string_view outcome_text(Order outcome) {
    if (outcome == Order::less) return "true";
    return outcome == Order::equal ? "false: equal" : "false";
}

std::string distance_text(const Contact& found) {
    if (found.verdict == Verdict::touching) return "distance 0";
    if (found.depth_is_bound) return "depth at most " + short_text(-found.distance);
    return (found.verdict == Verdict::separate ? "gap " : "depth ") + short_text(std::abs(found.distance));
}

std::string derivation_text(const Derivation& derivation, std::string_view a_heading,
                            std::string_view b_heading, Markup markup) {
    const Contact& found = derivation.contact;
    const auto prose = [markup](std::string_view words) { return as_prose(words, markup); };
    const auto row = [&](std::string_view title, int width, std::string_view value) {
        if (markup == Markup::text) return fmt::format("{:<{}}{}\n", title, width, value);
        return markup == Markup::markdown
                   ? fmt::format("- **{}** {}\n", title, prose(value))
                   : fmt::format("\\par\\noindent\\textbf{{{}}} {}\n", title, prose(value));
    };
    std::string verdict = prose(fmt::format("{}, {}{}", name(found.verdict), distance_text(found),
                                            derivation.hairline.empty() ? "" : " (hairline)"));
    if (markup != Markup::text)
        verdict = markup == Markup::markdown ? fmt::format("**{}.**", verdict)
                                             : fmt::format("\\textbf{{{}.}}", verdict);
    std::string text = fmt::format("{}{}\n{}\n{}\n", row("A", 3, a_heading), row("B", 3, b_heading), verdict,
                                   prose(derivation.reason));

    if (markup == Markup::latex) text += "\\begin{enumerate}\n";
    int number = 0;
    for (const Step& step : derivation.steps) text += step_text(step, ++number, markup);
    if (markup == Markup::latex) text += "\\end{enumerate}\n";
    for (const std::string& remark : derivation.remarks) text += fmt::format("\n{}\n", prose(remark));
    if (!derivation.hairline.empty()) text += fmt::format("\n{}\n", prose(derivation.hairline));

    constexpr int width = 15;
    text += fmt::format("\n{}{}{}", row("Normal", width, short_text(found.normal)),
                        row("Point on A", width, short_text(found.on_a)),
                        row("Point on B", width, short_text(found.on_b)));
    if (found.verdict == Verdict::overlapping)
        text += row("Push A out by", width, short_text(derivation.push));
    return text;
}

}  // namespace graze
