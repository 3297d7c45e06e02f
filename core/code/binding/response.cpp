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
        const std::string paths = fmt::format("{}", fmt::join(term.paths, ", "));
        all.push_back(filled(term.is_negated ? form.says_negated : form.says,
                             {{"it", paths == returned_root ? "The result" : paths},
                              {"verb", query == QueryKind::push ? "pushed" : "moved"}}) +
                      '.');
    }
    return all;
}

std::optional<ResponseReading> parse_reading(std::string_view text, QueryKind query) {
    ResponseReading reading;
    for (const std::string& part : split(text, ')')) {
        const auto found = groups_of(R"(^(-?)(\w+) *\(([-+\w\[\]'., ]*)$)", part);
        const TermForm* form = found.empty() ? nullptr : term_form(folded(found[1]));
        if (!form) return std::nullopt;
        reading.terms.push_back({std::string(form->word), split(found[2], ','), !found[0].empty()});
        const ResponseReading::Term& term = reading.terms.back();
        if (term.paths.size() != form->paths || (term.is_negated && form->says_negated.empty()))
            return std::nullopt;
    }
    const bool is_timed = query == QueryKind::sweep || query == QueryKind::ray;
    if (!reading.find(is_timed ? "time distance by change to centre" : "by least change other to centre"))
        return std::nullopt;
    return reading;
}

}  // namespace graze::usercode
