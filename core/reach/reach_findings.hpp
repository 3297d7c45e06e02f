#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reach/reach.hpp"

// A report in words.
namespace graze {

struct ReachFinding {
    /// "unchecked", "spawn", "unreachable", "leak", "trap" or "tight-jump".
    std::string_view rule;
    Vec2 at;
    std::string message;
    /// What it is ignored by.
    std::string key;
    /// The inputs that show it: one of these two, or neither.
    std::optional<RouteEnd> route;
    std::optional<NearMiss> miss;
    /// The target that it is about.
    std::optional<ShapeId> target;

    /// A tight jump may well be meant.
    [[nodiscard]] bool is_fault() const { return rule != "tight-jump"; }
    /// The rule in plain words.
    [[nodiscard]] std::string title() const;
};

/// Faults first. The ignored ones too.
[[nodiscard]] std::vector<ReachFinding> findings_of(const ReachReport& report);

/// What the search took for granted, and how finely it looked, each in a sentence.
[[nodiscard]] std::vector<std::string> assumptions_of(const ReachReport& report);

/// To about a hundredth of the player's width.
[[nodiscard]] std::string length_text(const Course& course, double value);

/// Its name or, if it has none, its class and its number.
[[nodiscard]] std::string target_name(const Scene& scene, ShapeId id);

inline constexpr std::string_view never_there = " The player can never be there.";
/// Whether a crack or a step between `shapes` lies where the player can never be.
[[nodiscard]] bool is_out_of_the_way(const ReachArea& area, const Scene& scene, std::string_view rule,
                                     const std::vector<ShapeId>& shapes);
/// Whether the area can be trusted to hold every place where the player can be.
[[nodiscard]] bool is_area_whole(const ReachReport& report);

}  // namespace graze
