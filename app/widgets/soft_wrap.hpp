#pragma once

#include <string>
#include <string_view>

// A text box cannot wrap, so long lines are broken on their way in and joined on their way out. Each such
// break is a newline and then `soft_break_mark`, which StandIns keeps out of the user's own text.
namespace graze {

inline constexpr char32_t soft_break_mark = U'↪';

/// Breaks lines of more than `columns` characters: before `&&` and the like, or else at a space.
[[nodiscard]] std::string wrapped(std::string_view text, std::size_t columns);
[[nodiscard]] std::string unwrapped(std::string_view text);
/// Where byte `offset` of `unwrapped(text)` is in `text`.
[[nodiscard]] std::size_t wrapped_offset(std::string_view text, std::size_t offset);

/// `place`, taken out of a break if it is in the middle of one.
[[nodiscard]] std::size_t beside_break(std::string_view text, std::size_t place, bool backwards);

struct BoxText {
    std::string text;
    std::size_t caret = 0;
};
/// Wraps anew the text of a box that held `before`. Deleting half of a break deletes the character beyond it.
[[nodiscard]] BoxText rewrapped(std::string_view before, BoxText edited, std::size_t columns);

/// For an undo: `text` wrapped, with the caret at the end of what differs from the box's `before`.
[[nodiscard]] BoxText replaced(std::string_view before, std::string_view text, std::size_t columns);

}  // namespace graze
