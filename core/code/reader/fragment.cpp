#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "code/reader/syntax.hpp"

namespace graze {
namespace {

/// Whether `part` sets a variable to the word true or false.
bool sets_flag(const Syntax& part) {
    if (!part.sets()) return false;
    const std::string value = folded(part.children.back().text);
    return part.children[0].kind == Syntax::Kind::name && (value == "true" || value == "false");
}

}  // namespace

void answer_fragment(Syntax& body, std::vector<std::string>& readings) {
    if (body.children.empty() || body.children.back().kind != Syntax::Kind::branch) return;
    Syntax& last = body.children.back();
    bool answers = false;
    std::set<std::string_view> flags;
    std::set<std::string_view> set_before;
    walk(body, [&](const Syntax& part, const Syntax*) {
        // A call that stands alone is what the game does about the hit.
        answers = answers || part.kind == Syntax::Kind::answer || part.kind == Syntax::Kind::empty_return ||
                  (part.kind == Syntax::Kind::expression && part.children[0].kind != Syntax::Kind::call);
        if (!sets_flag(part)) return;
        flags.insert(part.children[0].text);
        if (part.range.begin < last.range.begin || last.children.size() == 3)
            set_before.insert(part.children[0].text);
    });
    if (answers) return;

    const TextRange range = last.children[0].range;
    if (flags.size() == 1 && set_before.size() == 1) {
        note_reading(readings, fmt::format("The answer is the variable {}.", in_quotes(*flags.begin())));
        body.children.push_back({Syntax::Kind::answer, {}, {}, {{Syntax::Kind::name, *flags.begin()}}});
    } else if (set_before.empty() && (last.children.size() == 2 || last.children[2].kind != last.kind) &&
               std::ranges::count(body.children, last.kind, &Syntax::kind) == 1) {
        bool nests = false;
        walk(last.children[1], [&](const Syntax& part, const Syntax*) {
            nests = nests || part.kind == last.kind ||
                    (sets_flag(part) && folded(part.children.back().text) == "false");
        });
        if (nests) return;
        note_reading(readings, "The answer is the condition of the if: true means a hit.");
        last.children.resize(1);
        last.kind = Syntax::Kind::answer;
        last.range = range;
    }
}

}  // namespace graze
