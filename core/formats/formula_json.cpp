#include "formats/formula_json.hpp"

#include <fmt/core.h>

#include "formats/shape_json.hpp"

namespace graze {
namespace {

FormulaSource read_formula(const Json& json, const Source& source) {
    std::vector<const Json*> used;
    /// `fallback` is empty for a key that must be there.
    const auto setting = [&]<class Result>(std::string_view key, std::optional<Result> fallback,
                                           const auto& parse, std::string_view choices) {
        const Json* value = json.member(key, source);
        used.push_back(value);
        const std::optional<Result> result = value == nullptr                    ? fallback
                                             : value->kind == Json::Kind::string ? parse(value->text)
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
    formula.other_members = other_members(json, used);
    return formula;
}

}  // namespace

void read_formulas(const Json& list, const Source& source, Scene& scene) {
    if (list.kind != Json::Kind::array)
        source.fail(list.begin, "\"formulas\" must be a list, but is " + list.description());
    for (const Json& json : list.children) {
        FormulaSource formula = read_formula(json, source);
        if (scene.formula_for(formula.pair) != nullptr)
            source.fail(json.begin, fmt::format("a second formula for {}", name(formula.pair)));
        scene.set_formula(std::move(formula));
    }
}

std::string formulas_member(const Scene& scene) {
    std::string lines;
    for (const FormulaSource& formula : scene.formulas()) {
        lines += fmt::format(R"({}    {{"pair": "{}", "numbers": "{}", "anchor": "{}", "text": {})",
                             lines.empty() ? "" : ",\n", name(formula.pair), name(formula.numbers),
                             name(formula.anchor), json_string(formula.text));
        for (const std::string& member : formula.other_members) lines.append(", ").append(member);
        lines += '}';
    }
    return lines.empty() ? "" : fmt::format("  \"formulas\": [\n{}\n  ],\n", lines);
}

}  // namespace graze
