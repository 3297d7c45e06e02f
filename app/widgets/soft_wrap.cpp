#include "widgets/soft_wrap.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::string_view soft_break = "\n↪";

/// How many characters of `line`, which is longer than `columns`, stay on their row.
std::size_t break_place(std::u32string_view line, std::size_t columns) {
    constexpr std::array<std::u32string_view, 4> joints{U"&&", U"||", U" and ", U" or "};
    std::size_t best = 0;
    for (const std::u32string_view joint : joints) {
        const std::size_t place = line.rfind(joint, columns);
        if (place != std::u32string_view::npos) best = std::max(best, place);
    }
    if (best > columns / 3) return best;
    const std::size_t space = line.find_last_of(U" ,;", columns - 1);
    return space != std::u32string_view::npos && space > columns / 3 ? space + 1 : columns;
}

/// The bytes at the start of `text` that are not the user's.
std::size_t break_length(std::string_view text) {
    return text.starts_with(soft_break) ? soft_break.size() : 0;
}

}  // namespace

std::string wrapped(std::string_view text, std::size_t columns) {
    columns = std::max<std::size_t>(columns, 12);
    const std::u32string characters = to_code_points(text);
    std::u32string result;
    for (std::u32string_view rest = characters; !rest.empty();) {
        // The mark takes up to two columns.
        const std::size_t room = result.ends_with(soft_break_mark) ? columns - 2 : columns;
        const std::u32string_view row = rest.substr(0, room + 1);
        const std::size_t end = row.find(U'\n');
        const bool fits = end != std::u32string_view::npos || rest.size() <= room;
        const std::size_t length =
            fits ? std::min(end, row.size() - 1) + 1 : break_place(rest.substr(0, room + 5), room);
        result += rest.substr(0, length);
        rest.remove_prefix(length);
        if (!fits) result += {U'\n', soft_break_mark};
    }
    return from_code_points(result);
}

std::string unwrapped(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::size_t skipped = break_length(text);
        if (skipped == 0) result += text.front();
        text.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return result;
}

std::size_t wrapped_offset(std::string_view text, std::size_t offset) {
    std::size_t place = 0;
    while (place < text.size()) {
        const std::size_t skipped = break_length(text.substr(place));
        if (skipped == 0 && offset-- == 0) break;
        place += std::max<std::size_t>(skipped, 1);
    }
    return place;
}

std::size_t beside_break(std::string_view text, std::size_t place, bool backwards) {
    if (place == 0 || place > text.size() || !text.substr(place - 1).starts_with(soft_break)) return place;
    return backwards ? place - 1 : place - 1 + soft_break.size();
}

BoxText rewrapped(std::string_view before, BoxText edited, std::size_t columns) {
    const std::size_t lost = before.size() - std::min(edited.text.size(), before.size());
    if (lost > 0 && std::string(before).erase(edited.caret, lost) == edited.text) {
        std::size_t from = beside_break(before, edited.caret, true);
        std::size_t to = beside_break(before, edited.caret + lost, false);
        const auto is_inside_character = [&](std::size_t at) {
            return at < before.size() && (before[at] & 0xC0) == 0x80;
        };
        if (before.substr(from, to - from) == soft_break) {
            const bool backwards = from < edited.caret;
            while (backwards && from > 0 && is_inside_character(--from)) {
            }
            while (!backwards && to < before.size() && is_inside_character(++to)) {
            }
        }
        edited = {std::string(before).erase(from, to - from), from};
    }
    std::string text = wrapped(unwrapped(edited.text), columns);
    const std::size_t caret = wrapped_offset(text, unwrapped(edited.text.substr(0, edited.caret)).size());
    return {std::move(text), caret};
}

BoxText replaced(std::string_view before, std::string_view text, std::size_t columns) {
    const std::u32string old = to_code_points(unwrapped(before));
    std::u32string start = to_code_points(text);
    start.erase(std::mismatch(start.rbegin(), start.rend(), old.rbegin(), old.rend()).first.base(),
                start.end());
    const std::string rows = wrapped(text, columns);
    return {rows, wrapped_offset(rows, from_code_points(start).size())};
}

}  // namespace graze
