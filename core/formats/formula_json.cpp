#include "formats/formula_json.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {
namespace {

FormulaSource read_formula(const MarkupNode& json, const Source& source, int version) {
    std::vector<const MarkupNode*> used;
    /// `fallback` is empty for a key that must be there.
    const auto setting = [&]<class Result>(std::string_view key, const std::optional<Result>& fallback,
                                           const auto& parse, std::string_view choices) {
        const MarkupNode* value = json.member(key, source);
        used.push_back(value);
        const std::optional<Result> result = value == nullptr                          ? fallback
                                             : value->kind == MarkupNode::Kind::string ? parse(value->text)
                                                                                       : std::nullopt;
        if (result) return *result;
        if (value == nullptr)
            source.fail(json.begin, fmt::format("a formula needs \"{}\": {}", key, choices));
        source.fail(value->begin, fmt::format("a formula's \"{}\" must be {}, but is {}", key, choices,
                                              value->description()));
    };
    const auto within_limit = [](const std::string& text) {
        return text.size() <= max_formula_bytes ? std::optional(text) : std::nullopt;
    };

    FormulaSource formula;
    formula.pair = setting("pair", std::optional<PairKind>(), pair_kind_named, "one of " + pair_kind_list());
    formula.text = setting("text", std::optional<std::string>(), within_limit,
                           fmt::format("text of at most {} bytes", max_formula_bytes));
    formula.numbers = setting("numbers", std::optional(Numbers::f64), numbers_named, "f64, f32 or i32");
    formula.anchor = setting("anchor", std::optional(Anchor::corner), anchor_named, "corner or centre");
    if (version >= 2) {
        formula.language = setting("language", std::optional(FormulaLanguage::automatic),
                                   formula_language_named, "one of " + formula_language_list());
        const auto runs_up = [](const std::string& text) {
            const std::string way = folded(trimmed(text));
            return way == "up" || way == "down" ? std::optional(way == "up") : std::nullopt;
        };
        formula.y_up = setting("y_axis", std::optional(false), runs_up, "down or up");
    }
    formula.other_members = other_members(json, used);
    return formula;
}

}  // namespace

void read_formulas(const MarkupNode& list, const Source& source, Scene& scene, int version) {
    if (list.kind != MarkupNode::Kind::array)
        source.fail(list.begin, "\"formulas\" must be a list, but is " + list.description());
    for (const MarkupNode& json : list.children) {
        FormulaSource formula = read_formula(json, source, version);
        if (scene.formula_for(formula.pair) != nullptr)
            source.fail(json.begin, fmt::format("a second formula for {}", name(formula.pair)));
        scene.set_formula(std::move(formula));
    }
}

int version_needed(const FormulaSource& formula) {
    return formula.language != FormulaLanguage::automatic || formula.y_up || !is_classic(formula.pair) ? 2
                                                                                                       : 1;
}

std::string formulas_member(const Scene& scene, int version) {
    std::string lines;
    for (const FormulaSource& formula : scene.formulas()) {
        lines += fmt::format(R"({}    {{"pair": "{}", "numbers": "{}", "anchor": "{}", "text": {})",
                             lines.empty() ? "" : ",\n", name(formula.pair), name(formula.numbers),
                             name(formula.anchor), json_string(formula.text));
        if (formula.language != FormulaLanguage::automatic)
            lines += fmt::format(R"(, "language": "{}")", name(formula.language));
        if (formula.y_up) lines += R"(, "y_axis": "up")";
        for (const std::string& member : formula.other_members)
            lines.append(", ").append(version >= 2 ? kept_member(member, {"language", "y_axis"}) : member);
        lines += '}';
    }
    return lines.empty() ? "" : fmt::format("  \"formulas\": [\n{}\n  ],\n", lines);
}

}  // namespace graze
