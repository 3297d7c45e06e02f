// Any text must either compile and run, or be refused with a place inside it.
#include <cstdlib>

#include "audit/model.hpp"
#include "base/text.hpp"
#include "code/reader/trace.hpp"

using namespace graze;

namespace {

Shape sized(const Shape& blank, double place, double size) {
    const Vec2 from{place, -place};
    if (std::holds_alternative<Segment>(blank)) return Segment{from, {size, 0}};
    if (std::holds_alternative<Capsule>(blank)) return Capsule{from, {size, 0}, size};
    if (std::holds_alternative<Polygon>(blank)) return Polygon{{from, {size, 0}, {1, size}}};
    if (std::holds_alternative<Rect>(blank)) return Rect{place, -place, size, size / 2};
    return std::holds_alternative<Circle>(blank) ? Shape{Circle{place, -place, size}} : Point{place, size};
}

void try_formula(const FormulaSource& source) {
    try {
        const Program program = compile(source);
        const Program ideal = compile(source, Arithmetic::ideal);
        const auto [a, b] = blank_pair(source.pair);
        for (const double size : {0.0, 2.5, 3e9, 1e18}) {
            const Shape first = sized(a, -size, size);
            const Shape second = sized(b, 1, size);
            const Outcome outcome = run(program, first, second, {size, 1});
            if (trace(program, first, second, {size, 1}).outcome.hit != outcome.hit) std::abort();
            if (outcome.trouble == Trouble::too_many_steps) return;
            (void)run(ideal, first, second);
        }
    } catch (const FormulaError& error) {
        if (error.range.begin > error.range.end || error.range.end > source.text.size()) std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string text = from_code_points(to_code_points({bytes, size}));
    const std::size_t choice = std::hash<std::string>()(text);
    FormulaSource source{static_cast<PairKind>(choice % pair_kind_names.size()), text,
                         static_cast<Numbers>(choice / 8 % 3), static_cast<Anchor>(choice / 64 % 2)};
    // A first line such as "// ray-rect" chooses the kind, which would seldom suit by chance.
    const std::string_view heading = std::string_view(text).substr(0, text.find('\n'));
    source.pair = pair_kind_named(heading.substr(heading.find(' ') + 1))
                      .value_or(choice % 2 == 0 ? source.pair : static_cast<PairKind>(choice / 2 % 6));
    try_formula(source);
    source.language = static_cast<FormulaLanguage>(choice / 128 % formula_language_names.size());
    try_formula(source);
    try {
        for (const Model::Rule& rule : read_model({"model", text}).rules) try_formula(rule.program.source);
    } catch (const Failure&) {
        return 0;
    }
    return 0;
}
