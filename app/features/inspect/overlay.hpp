#pragma once

#include "canvas/regions.hpp"
#include "explain/derivation.hpp"
#include "world/contact_set.hpp"

namespace graze {

enum class OverlayKind { none, axes, minkowski, rays, regions, broad_phase };

/// The names of the kinds after `none`, which are the ids of their actions.
inline constexpr std::array<std::string_view, 5> overlay_ids{"axes", "minkowski", "rays", "regions",
                                                             "broad-phase"};

/// A picture of one idea about a pair, in scene units.
struct Overlay {
    /// What it shows, or what it needs if the pair does not suit it.
    std::string caption;
    std::vector<Mark> marks;

    struct Area {
        Loops loops;
        /// A's or B's colour, or a neutral one.
        Owner owner;
        bool is_lit;
    };
    std::vector<Area> areas;

    /// For separating axes: the math, which takes the place of the inspector's own.
    Working working;
    /// How many axes there are to step through, and which one is shown.
    std::size_t axis_count = 0;
    std::size_t axis = 0;
};

/// The groups of the index that meet `region`, and how few pairs they leave to be tested.
[[nodiscard]] Overlay broad_phase_overlay(const ContactSet& set, const Bounds& region);

/// For the kinds that are about a pair. `axis` wraps round; without one, the axis that decides is shown.
[[nodiscard]] Overlay overlay_for(OverlayKind kind, const Shape& a, const Shape& b,
                                  std::optional<std::size_t> axis);

}  // namespace graze
