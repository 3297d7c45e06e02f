#include "audit/other_meanings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "audit/conventions.hpp"
#include "audit/search.hpp"
#include "code/binding/call_plan.hpp"

namespace graze {
namespace {

struct OtherMeaning {
    const char* words;
    /// The kind of shape whose rows it changes. With none, it changes the result's.
    std::optional<Operand> operand;
    std::vector<usercode::Rewrite> rewrites;
};

std::vector<OtherMeaning> other_meanings() {
    const usercode::Rewrite centred{R"(^([ab])\.(?:min_)?([xy])$)", "$1.c$2"};
    const usercode::Rewrite halved{R"(^([ab])\.([wh])$)", "$1.half_$2"};
    const usercode::Rewrite closed{R"(^([ab])\.([xy]s)$)", "$1.ring_$2"};
    return {
        {"a true result meant that the shapes are apart", std::nullopt, {{"^true$", "false"}}},
        {"positions were centres", Operand::rect, {centred}},
        {"sizes were halves", Operand::rect, {halved}},
        {"positions were centres and sizes were halves", Operand::rect, {centred, halved}},
        {"the rects were squares", Operand::rect, {{R"(^([ab])\.[wh]$)", "$1.side"}}},
        {"sizes were doubled", Operand::rect, {{R"(^([ab]\.[wh])$)", "2*$1"}}},
        {"w and h held the far corner",
         Operand::rect,
         {{R"(^([ab])\.w$)", "$1.max_x"}, {R"(^([ab])\.h$)", "$1.max_y"}}},
        {"angles ran from +y towards +x", Operand::obb, {{R"(^([ab]\.(radians|degrees))$)", "-$1"}}},
        {"the list ended with its first point again", Operand::polygon, {closed}},
        {"the list ended with its first point again", Operand::convex, {closed}},
        {"radii were diameters", Operand::circle, {{R"(^([ab])\.r$)", "$1.diameter"}}},
    };
}

}  // namespace

std::optional<std::string> other_meaning_of(CodeRunner& runner, const Binding& binding) {
    for (const OtherMeaning& meaning : other_meanings()) {
        Binding other = binding;
        std::vector<std::string> uses;
        for (BindingRow& row : other.rows) {
            const std::string value = usercode::rewritten(row.value, meaning.rewrites);
            const Operand operand = row.value.starts_with("a.") ? binding.pair.a : binding.pair.b;
            const bool applies = meaning.operand ? meaning.operand == operand : &row == &other.rows.back();
            if (!applies || value == row.value || row.edited) continue;
            row.value = value;
            const std::string use =
                meaning.operand ? usercode::rewritten(value, {{R"([ab]\.)", ""}}) : "result=" + value;
            if (std::ranges::count(uses, use) == 0) uses.push_back(use);
        }
        if (uses.empty() || share_wrong(subject_under(runner, other)) != 0.0) continue;
        runner.use(binding);
        return fmt::format("It would be right if {}. If so, use {} in the binding.", meaning.words,
                           fmt::join(uses, ", "));
    }
    runner.use(binding);
    return std::nullopt;
}

}  // namespace graze
