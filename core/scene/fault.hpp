#pragma once

#include <cstdint>
#include <graze/contact.hpp>
#include <optional>
#include <string_view>

namespace graze {

/// A hit on separate shapes is a phantom; a miss on overlapping ones is missed. On a touch either is right.
enum class Fault : std::uint8_t { none, phantom, missed };

[[nodiscard]] inline Fault fault_in(std::optional<bool> hit, Verdict truth) {
    if (hit == true && truth == Verdict::separate) return Fault::phantom;
    return hit == false && truth == Verdict::overlapping ? Fault::missed : Fault::none;
}

[[nodiscard]] inline std::string_view name(Fault fault) {
    if (fault == Fault::none) return {};
    return fault == Fault::phantom ? "phantom" : "missed";
}

}  // namespace graze
