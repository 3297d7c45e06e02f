#include "audit/report_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/text_picture.hpp"
#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

template <class Items, class Writer>
std::string json_list(const Items& items, const Writer& write) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
    return text;
}

std::string finding_json(const Finding& finding) {
    std::string text = fmt::format("\n{{\"pair\":\"{}\",\"kind\":\"{}\",\"a\":{},\"b\":{},\"message\":{}",
                                   name(finding.pair), finding.title(), item_json({finding.example.a}),
                                   item_json({finding.example.b}), json_string(finding.message()));
    if (finding.kind == Finding::Kind::fault) text += ",\"situation\":" + json_string(finding.situation);
    if (finding.answer.line != 0) text += fmt::format(",\"line\":{}", finding.answer.line);
    return text + "}";
}

std::string indented_by(std::string_view margin, std::string_view lines) {
    std::string text;
    for (std::size_t start = 0; start < lines.size();) {
        const std::size_t end = std::min(lines.find('\n', start), lines.size());
        text.append(margin).append(lines.substr(start, end - start)).append("\n");
        start = end + 1;
    }
    return text;
}

std::string shapes_text(const Finding& finding) {
    return fmt::format("A: {}\nB: {}\n", describe(finding.example.a), describe(finding.example.b));
}

/// The start and the end of a long run say the most.
std::string ran_lines_text(const std::vector<RanLine>& lines) {
    constexpr std::size_t kept_at_each_end = 12;
    std::string text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index == kept_at_each_end && lines.size() > 2 * kept_at_each_end + 1) {
            index = lines.size() - kept_at_each_end;
            text += fmt::format("     … {} …\n", counted(index - kept_at_each_end, "more step"));
        }
        const RanLine& each = lines[index];
        text += fmt::format("{:>4} {}{}{}{}\n", each.line == 0 ? "" : std::to_string(each.line),
                            std::string(2 * static_cast<std::size_t>(each.depth), ' '), printable(each.code),
                            each.values.empty() ? "" : "   → ", printable(each.values));
    }
    return text;
}

std::string list_text(std::string_view heading, const std::vector<std::string>& sentences,
                      const std::vector<std::string>& said_already = {}) {
    std::string text;
    for (const std::string& sentence : sentences) {
        if (std::ranges::count(said_already, sentence) == 0)
            text += fmt::format("  {}\n", printable(sentence));
    }
    return text.empty() ? text : fmt::format("\n{}\n{}", heading, text);
}

/// With more backticks than any run of them in `text`, so that nothing in it can end the block.
std::string fenced(std::string_view text, std::string_view language = {}) {
    std::string fence = "```";
    while (text.find(fence) != std::string_view::npos) fence += '`';
    return fmt::format("{0}{1}\n{2}{3}{0}\n", fence, language, text, text.ends_with('\n') ? "" : "\n");
}

}  // namespace

std::string situation_sentence(const Finding& finding) {
    return finding.situation.empty() ? "" : fmt::format("It {}.", finding.situation);
}

std::string report_json(const AuditReport& report) {
    const auto touch_json = [](const TouchRule& each) {
        return fmt::format(R"("{}":"{}")", name(each.pair), each.touching);
    };
    return fmt::format(
        "{{\"faults\":[{}],\n\"touching\":{{{}}},\n\"caveats\":[{}],\n\"readings\":[{}],\n\"subject\":{},"
        "\n\"ran\":{},\n"
        "\"assumes\":[{}],\n\"notes\":[{}],\n\"cases\":{}}}\n",
        json_list(report.faults, finding_json), json_list(report.conventions, touch_json),
        json_list(report.caveats, finding_json), json_list(report.readings, json_string),
        json_string(report.subject), json_string(report.ran), json_list(report.assumes, json_string),
        json_list(report.notes, json_string), report.cases);
}

std::string report_text(const AuditReport& report, const std::vector<std::vector<RanLine>>& lines) {
    const auto finding_text = [](const Finding& finding) {
        return fmt::format("  {}, {}: {}\n{}{}", name(finding.pair), finding.title(), finding.message(),
                           indented_by("    ", situation_sentence(finding)),
                           indented_by("    ", shapes_text(finding)));
    };
    std::string text = fmt::format("{}: {}\n", printable(report.subject), printable(report.summary()));
    for (const std::string& note : report.notes) text += printable(note) + "\n";
    if (!report.faults.empty()) text += "\nFaults";
    for (std::size_t index = 0; index < report.faults.size(); ++index) {
        const Finding& finding = report.faults[index];
        text += "\n" + finding_text(finding) + "\n";
        text += indented_by("    ", text_picture(finding.query->picture_of(finding.example)));
        if (index < lines.size() && !lines[index].empty())
            text += "\n    What ran\n" + indented_by("    ", ran_lines_text(lines[index]));
    }
    text += "\nTouching counts as\n";
    for (const TouchRule& each : report.conventions)
        text += fmt::format("  {}: {}\n", name(each.pair), each.touching);
    if (!report.caveats.empty()) text += "\nCaveats\n";
    for (const Finding& finding : report.caveats) text += finding_text(finding);
    return text + list_text("Assumes", report.assumes, report.notes) +
           list_text("How it was read", report.readings) + list_text("Answered by", {report.ran});
}

std::string handover_text(const AuditReport& report, const Finding& finding, std::string_view code,
                          std::string_view language, const std::vector<RanLine>& lines) {
    // Names and messages are the user's text, so they go in blocks, where Markdown leaves them alone.
    std::string text = fmt::format("## A {} test: {}\n\n", name(finding.pair), finding.title());
    if (!finding.situation.empty()) text += situation_sentence(finding) + "\n\n";
    text += fenced(code, language) + "\n### Counterexample\n\n";
    text +=
        fenced(fmt::format("{}: {}\n{}\n{}", printable(report.subject), finding.message(),
                           shapes_text(finding), text_picture(finding.query->picture_of(finding.example))));
    text += "\nAs a case for `graze eval`:\n\n" +
            fenced(fmt::format(R"({{"a": {}, "b": {}}})", item_json({finding.example.a}),
                               item_json({finding.example.b})),
                   "json");
    if (!lines.empty()) text += "\n### What ran\n\n" + fenced(ran_lines_text(lines));
    std::string basis = fmt::format("Answered by: {}\n", printable(report.ran));
    for (const std::string& sentence : report.assumes) basis += printable(sentence) + "\n";
    return text + "\n### Assumes\n\n" + fenced(basis);
}

}  // namespace graze
