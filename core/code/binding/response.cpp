#include "code/binding/response.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

struct TermForm {
    std::string_view word;
    std::size_t paths;
    std::string_view says;
    /// Empty if it cannot be negated.
    std::string_view says_negated;
};

constexpr std::array term_forms{
    TermForm{"by", 2, "A is $verb by $it", "A is $verb the opposite way to $it"},
    TermForm{"least", 2, "A is $verb by the smaller of $it",
             "A is $verb the opposite way to the smaller of $it"},
    TermForm{"depth", 1, "That is multiplied by $it", "That is multiplied by minus $it"},
    TermForm{"change", 2, "A's change of place is that of $it", ""},
    TermForm{"other", 2, "B's change of place, that of $it, is taken from A's", ""},
    TermForm{"to", 2, "$it is A's new position", ""},
    TermForm{"centre", 2, "$it is A's new centre", ""},
    TermForm{"time", 1, "$it is the time of impact, as a part of the move", ""},
    TermForm{"distance", 1, "$it is the distance to the impact", ""},
    TermForm{"normal", 2, "$it is the normal, from B towards A", "$it is the normal, from A towards B"},
    TermForm{"hit", 1, "$it is true for a hit", "$it is false for a hit"},
    TermForm{"none", 1, "A result of $it is no hit", ""},
    TermForm{"later", 0, "A time past 1 is no hit", ""},
};

/// "the result's normal" for `returned.normal.x` and `returned.normal.y`.
std::string paths_in_words(std::vector<std::string> paths) {
    const auto whole = paths.size() == 2 ? groups_of(R"(^(.*)\.[xX] \1\.[yY]$)", paths[0] + ' ' + paths[1])
                                         : std::vector<std::string>();
    if (!whole.empty()) paths = whole;
    for (std::string& path : paths) {
        path = rewritten(path, {{R"(^returned\[(\d+)\]$)", "item [$1] of the result"},
                                {R"(^returned\[(\d+)\]\.(.*))", "the $2 of item [$1] of the result"},
                                {R"(^returned\['(\w+)'\])", "the result's $1"},
                                {R"(^returned\.)", "the result's "},
                                {R"(^returned\b)", "the result"}});
    }
    return fmt::format("{}", fmt::join(paths, " and "));
}

const TermForm* term_form(std::string_view word) {
    const auto* found = std::ranges::find(term_forms, word, &TermForm::word);
    return found == term_forms.end() ? nullptr : found;
}

}  // namespace

const ResponseReading::Term* ResponseReading::find(std::string_view words) const {
    const auto found =
        std::ranges::find_if(terms, [&](const Term& term) { return is_among(term.word, words); });
    return found == terms.end() ? nullptr : &*found;
}

std::string ResponseReading::text() const {
    std::vector<std::string> parts;
    parts.reserve(terms.size());
    for (const Term& term : terms)
        parts.push_back(
            fmt::format("{}{}({})", term.is_negated ? "-" : "", term.word, fmt::join(term.paths, ", ")));
    return fmt::format("{}", fmt::join(parts, " "));
}

std::vector<std::string> ResponseReading::sentences(QueryKind query) const {
    std::vector<std::string> all;
    for (const Term& term : terms) {
        const TermForm& form = *term_form(term.word);
        const std::string paths = paths_in_words(term.paths);
        all.push_back(filled(term.is_negated ? form.says_negated : form.says,
                             {{"it", paths}, {"verb", query == QueryKind::push ? "pushed" : "moved"}}) +
                      '.');
        if (all.back().starts_with("the ") || all.back().starts_with("item "))
            all.back()[0] = all.back()[0] == 't' ? 'T' : 'I';
    }
    return all;
}

std::optional<ResponseReading> parse_reading(std::string_view text, QueryKind query) {
    ResponseReading reading;
    // A path may end in a getter, whose own brackets end no term.
    for (const std::string& part : split(rewritten(text, {{R"(([.\]]\w+)\(\))", "$1<>"}}), ')')) {
        const auto found = groups_of(R"(^(-?)(\w+) *\(([-+\w\[\]'., <>#$]*)$)", part);
        const TermForm* form = found.empty() ? nullptr : term_form(folded(found[1]));
        if (!form) return std::nullopt;
        reading.terms.push_back(
            {std::string(form->word), split(rewritten(found[2], {{"<>", "()"}}), ','), !found[0].empty()});
        const ResponseReading::Term& term = reading.terms.back();
        if (term.paths.size() != form->paths || (term.is_negated && form->says_negated.empty()))
            return std::nullopt;
    }
    const bool is_timed = query == QueryKind::sweep || query == QueryKind::ray;
    if (is_timed && reading.is_yes_or_no()) return reading;
    if (!reading.find(is_timed ? "time distance by change to centre" : "by least change other to centre"))
        return std::nullopt;
    return reading;
}

}  // namespace graze::usercode
