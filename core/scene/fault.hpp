#pragma once

#include <array>
#include <cstdint>
#include <graze/contact.hpp>
#include <optional>
#include <string_view>

namespace graze {

/// A hit on separate shapes is a phantom; a miss on overlapping ones is missed. On a touch either is right.
/// The next three are code that gave no answer, and the rest are faults of a push, a sweep or a mover.
enum class Fault : std::uint8_t {
    none,
    phantom,
    missed,
    crash,
    hang,
    not_finite,
    still_overlapping,
    too_far,
    wrong_time,
    wrong_normal,
    tunnels,
    ends_inside,
    snags
};

[[nodiscard]] inline Fault fault_in(std::optional<bool> hit, Verdict truth) {
    if (hit == true && truth == Verdict::separate) return Fault::phantom;
    return hit == false && truth == Verdict::overlapping ? Fault::missed : Fault::none;
}

[[nodiscard]] inline std::string_view name(Fault fault) {
    constexpr std::array<std::string_view, 13> names{
        "",        "phantom",    "missed",       "crash",   "hang",        "not-finite", "still-overlapping",
        "too-far", "wrong-time", "wrong-normal", "tunnels", "ends-inside", "snags"};
    return names.at(static_cast<std::size_t>(fault));
}

}  // namespace graze
