#include "explain/working.hpp"

#include <algorithm>

namespace graze {

bool Step::draws(std::string_view symbol) const {
    const auto is_shadow_end = [symbol](const auto& ends) { return std::ranges::count(ends, symbol) > 0; };
    return std::ranges::count(marks, symbol, &Mark::symbol) > 0 ||
           std::ranges::any_of(shadows, [&](const ShadowPair& pair) {
               return pair.symbol == symbol ||
                      (pair.drawn != Drawn::with_symbol && std::ranges::any_of(shadow_ends, is_shadow_end));
           });
}

const std::vector<Step>& LazySteps::written() const {
    if (!written_) written_ = write_ ? write_() : std::vector<Step>();
    return *written_;
}

std::string plain_text(const Phrase& phrase) {
    std::string text;
    for (const Span& span : phrase) text += span.text;
    return text;
}

std::string_view outcome_text(Order outcome) {
    if (outcome == Order::less) return "true";
    return outcome == Order::equal ? "false: equal" : "false";
}

void swap_top_and_bottom(std::string& text) {
    for (std::size_t at = 0; (at = text.find('.', at)) != std::string::npos; ++at) {
        if (text.compare(at, 4, ".top") == 0) {
            text.replace(at, 4, ".bottom");
        } else if (text.compare(at, 7, ".bottom") == 0) {
            text.replace(at, 7, ".top");
        }
    }
}

void swap_top_and_bottom(std::vector<Step>& steps) {
    for (Step& step : steps) {
        for (Mark& mark : step.marks) swap_top_and_bottom(mark.label);
        for (Line& line : step.lines) {
            for (Phrase& part : line.parts) {
                for (Span& span : part) swap_top_and_bottom(span.text);
            }
        }
    }
}

}  // namespace graze
