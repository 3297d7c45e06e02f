#include "audit/report_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/cases/case_numbers.hpp"
#include "audit/examiner.hpp"
#include "audit/text_picture.hpp"
#include "base/text.hpp"
#include "code/runner/case_json.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

template <class Items, class Writer>
std::string json_list(const Items& items, const Writer& write) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
    return text;
}

std::string answer_json(const Finding& finding, const CodeAnswer& answer) {
    const bool is_hit = answer.kind == CodeAnswer::Kind::hit;
    const QueryKind query = finding.query->kind();
    if (query == QueryKind::move) return fmt::format(R"({{"moved":{}}})", pair_json(answer.offset));
    if (!is_hit) return "null";
    if (query == QueryKind::push) return fmt::format(R"({{"push":{}}})", pair_json(answer.offset));
    return fmt::format(R"({{"toi":{}{}}})", full_text(answer.time),
                       answer.normal ? ",\"normal\":" + pair_json(*answer.normal) : "");
}

bool has_response(const Finding& finding) { return finding.query->kind() != QueryKind::overlap; }
bool has_answer(const Finding& finding) { return failure_in(finding.answer) == Fault::none; }

std::string finding_json(const Finding& finding) {
    // Every finding has a "b". A mover's is its first solid.
    const ShapePair& example = finding.example;
    std::string text =
        fmt::format("\n{{\"pair\":\"{}\",\"kind\":\"{}\",\"a\":{},\"b\":{}", name(finding.pair),
                    finding.title(), item_json({example.a}), item_json({obstacles_of(example).front()}));
    if (example.move) text += ",\"move\":" + pair_json(*example.move);
    if (!example.solids.empty())
        text += fmt::format(",\"solids\":[{}]",
                            json_list(example.solids, [](const Shape& solid) { return item_json({solid}); }));
    if (has_response(finding)) {
        if (has_answer(finding)) text += ",\"answer\":" + answer_json(finding, finding.answer);
        text += ",\"exact\":" + answer_json(finding, finding.query->exact_answer(example));
    }
    if (finding.place) text += ",\"at\":" + pair_json(*finding.place);
    text += ",\"message\":" + json_string(finding.message());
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
    constexpr std::size_t most_solids = 6;
    const ShapePair& example = finding.example;
    std::string text = fmt::format("A: {}\n", describe(example.a));
    const std::span<const Shape> others = obstacles_of(example);
    for (const Shape& shape : others.first(std::min(others.size(), most_solids)))
        text += fmt::format("{}: {}\n", example.solids.empty() ? "B" : "Solid", describe(shape));
    if (others.size() > most_solids)
        text += fmt::format("and {}\n", counted(others.size() - most_solids, "more solid"));
    if (example.move) text += fmt::format("Move: {}\n", short_text(*example.move));
    if (!has_response(finding)) return text;
    const Query& query = *finding.query;
    if (has_answer(finding)) text += fmt::format("The code gives {}.\n", query.answer_text(finding.answer));
    return text + fmt::format("{} right answer is {}.\n", example.solids.empty() ? "The" : "One",
                              query.answer_text(query.exact_answer(example)));
}

std::string pictures_text(const Finding& finding) {
    const std::optional<Vec2> offset =
        has_answer(finding) ? finding.query->offset_in(finding.example, finding.answer) : std::nullopt;
    std::string start = text_picture(picture_of(finding.example));
    if (!offset || *offset == Vec2{} || !is_valid(translated(finding.example.a, *offset))) return start;
    return "At the start\n" + start + "\nWhere the code leaves A\n" +
           text_picture(picture_of(finding.example, *offset));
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
        "\"assumes\":[{}],\n\"notes\":[{}],\n\"cases\":{},\n\"query\":\"{}\"}}\n",
        json_list(report.faults, finding_json), json_list(report.conventions, touch_json),
        json_list(report.caveats, finding_json), json_list(report.readings, json_string),
        json_string(report.subject), json_string(report.ran), json_list(report.assumes, json_string),
        json_list(report.remarks(), json_string), report.cases, name(report.query));
}

std::string report_text(const AuditReport& report, const std::vector<std::vector<RanLine>>& lines) {
    const auto finding_text = [](const Finding& finding) {
        return fmt::format("  {}, {}{}: {}\n{}{}", name(finding.pair), finding.title(),
                           finding.place ? " at " + short_text(*finding.place) : "", finding.message(),
                           indented_by("    ", situation_sentence(finding)),
                           indented_by("    ", shapes_text(finding)));
    };
    std::string text = fmt::format("{}: {}\n", printable(report.subject), printable(report.summary()));
    for (const std::string& note : report.remarks()) text += printable(note) + "\n";
    if (!report.faults.empty()) text += "\nFaults";
    for (std::size_t index = 0; index < report.faults.size(); ++index) {
        const Finding& finding = report.faults[index];
        // Later places of one fault on a level would repeat the first's story.
        if (finding.place && index > 0 && report.faults[index - 1].fault == finding.fault) {
            text += fmt::format("  also at {}, from {} by {}\n", short_text(*finding.place),
                                short_text(position(finding.example.a)),
                                short_text(finding.example.move.value_or(Vec2{})));
            continue;
        }
        text += "\n" + finding_text(finding) + "\n";
        text += indented_by("    ", pictures_text(finding));
        if (index < lines.size() && !lines[index].empty())
            text += "\n    What ran\n" + indented_by("    ", ran_lines_text(lines[index]));
    }
    if (!report.conventions.empty()) text += "\nTouching counts as\n";
    for (const TouchRule& each : report.conventions)
        text += fmt::format("  {}: {}\n", name(each.pair), each.touching);
    if (!report.caveats.empty()) text += "\nCaveats\n";
    for (const Finding& finding : report.caveats) text += finding_text(finding);
    return text + list_text("Assumes", report.assumes, report.remarks()) +
           list_text("How it was read", report.readings) + list_text("Answered by", {report.ran});
}

std::string handover_text(const AuditReport& report, const Finding& finding, std::string_view code,
                          std::string_view language, const std::vector<RanLine>& lines) {
    // Names and messages are the user's text, so they go in blocks, where Markdown leaves them alone.
    std::string text =
        fmt::format("## A {} {}: {}\n\n", name(finding.pair),
                    has_response(finding) ? name(finding.query->kind()) : "test", finding.title());
    if (!finding.situation.empty()) text += situation_sentence(finding) + "\n\n";
    text += fenced(code, language) + "\n### Counterexample\n\n";
    text += fenced(fmt::format("{}: {}\n{}\n{}", printable(report.subject), finding.message(),
                               shapes_text(finding), pictures_text(finding)));
    text += fmt::format("\nAs a case for `{}`:\n\n",
                        finding.example.solids.empty() ? "graze eval" : "graze audit --run") +
            fenced("{" + case_members(finding.example) + "}", "json");
    if (!lines.empty()) text += "\n### What ran\n\n" + fenced(ran_lines_text(lines));
    std::string basis = fmt::format("Answered by: {}\n", printable(report.ran));
    for (const std::string& sentence : report.assumes) basis += printable(sentence) + "\n";
    return text + "\n### Assumes\n\n" + fenced(basis);
}

}  // namespace graze
