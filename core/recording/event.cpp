#include "recording/event.hpp"

#include <array>
#include <cmath>

#include "numeric/number_text.hpp"

namespace graze {

const char* name(ReplayEvent::Kind kind) {
    constexpr std::array names{"tunnelled", "inside", "snagged", "jitter"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view advice_for(ReplayEvent::Kind kind) {
    constexpr std::array<std::string_view, ReplayEvent::kinds> advice{
        "A test of only where a move ends misses thin solids. Sweep the move, or cut it into short steps.",
        "A long move can sink too deep to be pushed back, and a push out of one solid can end in the next.",
        "Sunk a little into a surface, a mover can be pushed out sideways. Resolve x and y one at a time.",
        "A push that goes too far lets it move in again. Stop at the surface, and zero the speed into it."};
    return advice.at(static_cast<std::size_t>(kind));
}

std::string move_in_words(Vec2 move, double down) {
    const double negligible = std::max(std::abs(move.x), std::abs(move.y)) * 1e-4;
    move = {std::abs(move.x) > negligible ? move.x : 0, std::abs(move.y) > negligible ? move.y : 0};
    std::string words;
    if (move.x != 0)
        words = short_text(std::abs(move.x), 4) + (move.x > 0 ? " to the right" : " to the left");
    if (move.x != 0 && move.y != 0) words += " and ";
    if (move.y != 0) words += short_text(std::abs(move.y), 4) + (move.y * down > 0 ? " down" : " up");
    return words.empty() ? "0" : words;
}

}  // namespace graze
