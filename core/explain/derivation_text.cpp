#include <fmt/core.h>

#include "explain/derivation.hpp"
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
    return (found.verdict == Verdict::separate ? "gap " : "depth ") + short_text(std::abs(found.distance));
}

std::string derivation_text(const Shape& a, const Shape& b, std::string_view a_heading,
                            std::string_view b_heading) {
    const Derivation derivation = explain(a, b);
    const Contact& found = derivation.contact;
    std::string text = fmt::format("A  {}\nB  {}\n\n{}, {}{}\n{}\n", a_heading, b_heading,
                                   name(found.verdict), distance_text(found),
                                   derivation.hairline.empty() ? "" : " (hairline)", derivation.reason);
    int number = 0;
    for (const Step& step : derivation.steps) {
        text += fmt::format("\n{}. {}\n", ++number, step.title);
        for (const Line& line : step.lines) text += fmt::format("   {}\n", line_text(line));
        if (!step.note.empty()) text += fmt::format("   {}\n", step.note);
    }
    for (const std::string& remark : derivation.remarks) text += fmt::format("\n{}\n", remark);
    if (!derivation.hairline.empty()) text += fmt::format("\n{}\n", derivation.hairline);

    text += fmt::format("\nNormal         {}\nPoint on A     {}\nPoint on B     {}\n",
                        short_text(found.normal), short_text(found.on_a), short_text(found.on_b));
    if (found.verdict == Verdict::overlapping)
        text += fmt::format("Push A out by  {}\n", short_text(derivation.push));
    return text;
}

}  // namespace graze
