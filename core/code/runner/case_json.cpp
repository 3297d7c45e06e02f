#include "code/runner/case_json.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "markup/json.hpp"

namespace graze {
namespace {

using AnswerKind = CodeAnswer::Kind;

std::string_view answer_key(QueryKind query) {
    constexpr std::array<std::string_view, 5> keys{"hit", "push", "toi", "toi", "moved"};
    return keys.at(static_cast<std::size_t>(query));
}

/// Empty if a part is null, which is how JavaScript writes NaN.
std::optional<Vec2> answered_vector(const MarkupNode& value, const Source& source) {
    const auto is_part = [](const MarkupNode& part) {
        return part.kind == MarkupNode::Kind::number || part.kind == MarkupNode::Kind::null;
    };
    if (value.kind != MarkupNode::Kind::array || value.children.size() != 2 ||
        !std::ranges::all_of(value.children, is_part))
        source.fail(value.begin,
                    fmt::format("{} must be [x, y], not {}", in_quotes(value.key), value.description()));
    const MarkupNode& x = value.children[0];
    const MarkupNode& y = value.children[1];
    if (x.kind == MarkupNode::Kind::null || y.kind == MarkupNode::Kind::null ||
        !std::isfinite(x.number + y.number))
        return std::nullopt;
    return Vec2{x.number, y.number};
}

CodeAnswer answered_impact(const MarkupNode& time, const MarkupNode* normal, const Source& source) {
    if (time.kind != MarkupNode::Kind::number)
        source.fail(time.begin, fmt::format("\"toi\" must be a number or null, not {}", time.description()));
    CodeAnswer answer{.kind = AnswerKind::hit, .time = time.number};
    if (normal == nullptr || normal->kind == MarkupNode::Kind::null) return answer;
    answer.normal = answered_vector(*normal, source);
    return answer.normal ? answer : CodeAnswer{AnswerKind::not_finite};
}

}  // namespace

std::string case_members(const CodeCase& one) {
    std::string text = "\"a\": " + item_json({one.a});
    if (one.solids.empty()) text += ", \"b\": " + item_json({one.b});
    if (one.move) text += ", \"move\": " + pair_json(*one.move);
    for (const Shape& solid : one.solids)
        text += (&solid == one.solids.data() ? ", \"solids\": [" : ", ") + item_json({solid});
    return one.solids.empty() ? text : text + "]";
}

std::optional<CodeAnswer> answer_in_line(std::string_view line, QueryKind query) {
    const bool may_be_null = query != QueryKind::overlap && query != QueryKind::move;
    if (may_be_null && trimmed(line) == "null") return CodeAnswer{AnswerKind::miss};
    if (!trimmed(line).starts_with('{')) return std::nullopt;
    const std::string_view key = answer_key(query);
    const Source source{"the command's answer", line};
    MarkupNode object;
    try {
        object = parse_json(source);
    } catch (const Failure&) {
        // JSON has no such numbers, but many libraries write them.
        const std::string lower = folded(line);
        const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
        if (!has(fmt::format("\"{}\"", key)) || !(has("nan") || has("inf"))) return std::nullopt;
        const bool is_never = key == "toi" && !has("nan") && (has("\"toi\": inf") || has("\"toi\":inf"));
        return CodeAnswer{is_never ? AnswerKind::miss : AnswerKind::not_finite};
    }
    const MarkupNode* value = object.member(key, source);
    if (value == nullptr) return std::nullopt;
    if (query == QueryKind::overlap) {
        if (value->kind != MarkupNode::Kind::boolean && value->text != "0" && value->text != "1")
            source.fail(value->begin,
                        fmt::format("\"hit\" must be true or false, not {}", value->description()));
        return CodeAnswer{value->text == "true" || value->text == "1" ? AnswerKind::hit : AnswerKind::miss};
    }
    if (may_be_null && value->kind == MarkupNode::Kind::null) return CodeAnswer{AnswerKind::miss};
    if (key == "toi") return answered_impact(*value, object.member("normal", source), source);
    const std::optional<Vec2> offset = answered_vector(*value, source);
    return offset ? CodeAnswer{.kind = AnswerKind::hit, .offset = *offset}
                  : CodeAnswer{AnswerKind::not_finite};
}

std::string_view example_answer(QueryKind query) {
    constexpr std::array<std::string_view, 5> examples{R"({"hit": true})", R"({"push": [2, 0]})",
                                                       R"({"toi": 0.5})", R"({"toi": 0.5})",
                                                       R"({"moved": [2, 0]})"};
    return examples.at(static_cast<std::size_t>(query));
}

}  // namespace graze
