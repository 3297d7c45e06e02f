#include "editor/soft_wrap.hpp"

#include <algorithm>
#include <array>

#include "scene/text.hpp"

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

/// The bytes at the start of `text` that are not the user's. A mark is left alone when its rows are joined.
std::size_t break_length(std::string_view text) {
    for (const std::string_view each : {soft_break, soft_break.substr(1)}) {
        if (text.starts_with(each)) return each.size();
    }
    return 0;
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

}  // namespace graze
