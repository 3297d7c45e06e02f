#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace graze {

inline constexpr std::size_t lanes = 8;

/// For each set of lanes, as bits: those lanes in order, and how many they are.
struct LaneList {
    std::array<std::uint8_t, lanes> lane;
    std::uint8_t count;
};
inline constexpr auto lane_lists = [] {
    std::array<LaneList, 1 << lanes> lists{};
    for (std::size_t bits = 0; bits < lists.size(); ++bits) {
        for (std::uint8_t lane = 0; lane < lanes; ++lane) {
            if ((bits >> lane & 1) != 0) lists[bits].lane[lists[bits].count++] = lane;
        }
    }
    return lists;
}();

}  // namespace graze
