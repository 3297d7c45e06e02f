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

std::string steps_text(const std::vector<Step>& steps, Markup markup) {
    std::string text;
    int number = 0;
    for (const Step& step : steps) text += step_text(step, ++number, markup);
    return markup == Markup::latex && !steps.empty()
               ? fmt::format("\\begin{{enumerate}}\n{}\\end{{enumerate}}\n", text)
               : text;
}

std::string row_text(std::string_view title, int width, std::string_view value, Markup markup) {
    if (markup == Markup::text) return fmt::format("{:<{}}{}\n", title, width, value);
    return markup == Markup::markdown
               ? fmt::format("- **{}** {}\n", title, as_prose(value, markup))
               : fmt::format("\\par\\noindent\\textbf{{{}}} {}\n", title, as_prose(value, markup));
}

}  // namespace

std::string working_text(const Working& working, Markup markup, bool with_exact) {
    std::string text = steps_text(working.steps, markup);
    if (working.exact_steps.empty() || !(with_exact || working.is_close)) return text;
    return text + "\nThe exact check, with nothing rounded:\n" +
           steps_text(working.exact_steps.written(), markup);
}

std::string heading_text(std::string_view a_heading, std::string_view b_heading, std::string_view result,
                         std::string_view reason, Markup markup) {
    std::string headline = as_prose(result, markup);
    if (markup != Markup::text)
        headline = markup == Markup::markdown ? fmt::format("**{}.**", headline)
                                              : fmt::format("\\textbf{{{}.}}", headline);
    return fmt::format("{}{}\n{}\n{}\n", row_text("A", 3, a_heading, markup),
                       b_heading.empty() ? "" : row_text("B", 3, b_heading, markup), headline,
                       as_prose(reason, markup));
}

std::string distance_text(const Contact& found) {
    if (found.verdict == Verdict::touching) return "distance 0";
    if (found.depth_is_bound) return "depth at most " + short_text(-found.distance);
    return (found.verdict == Verdict::separate ? "gap " : "depth ") + short_text(std::abs(found.distance));
}

std::string derivation_text(const Derivation& derivation, std::string_view a_heading,
                            std::string_view b_heading, Markup markup, bool with_exact) {
    const Contact& found = derivation.contact;
    const auto prose = [markup](std::string_view words) { return as_prose(words, markup); };
    const auto row = [markup](std::string_view title, std::string_view value) {
        return row_text(title, 15, value, markup);
    };
    const std::string verdict = fmt::format("{}, {}{}", name(found.verdict), distance_text(found),
                                            derivation.hairline.empty() ? "" : " (hairline)");
    std::string text = heading_text(a_heading, b_heading, verdict, derivation.reason, markup) +
                       working_text(derivation.working, markup, with_exact);
    for (const std::string& remark : derivation.remarks) text += fmt::format("\n{}\n", prose(remark));
    if (!derivation.hairline.empty()) text += fmt::format("\n{}\n", prose(derivation.hairline));

    text += fmt::format("\n{}{}{}", row("Normal", short_text(found.normal)),
                        row("Point on A", short_text(found.on_a)), row("Point on B", short_text(found.on_b)));
    if (found.verdict == Verdict::overlapping) text += row("Push A out by", short_text(derivation.push));
    return text;
}

}  // namespace graze
