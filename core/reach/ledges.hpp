#pragma once

#include <optional>
#include <vector>

#include "motion/step.hpp"

namespace graze {

/// A level stretch along which the player can go to and fro, and rest: flat ground, one point of a slope, a
/// rung of a ladder or, from above, a row of floor. One in the air is the spawn.
struct Ledge {
    double y = 0;
    double left = 0;
    double right = 0;
    Footing footing = Footing::ground;
    /// Its place depends on how it was come to, as in the bottom of a V.
    bool is_loose = false;

    [[nodiscard]] bool holds(const PlayerState& state) const {
        return state.at.y == y && state.at.x >= left && state.at.x <= right && state.footing == footing;
    }
    [[nodiscard]] Bounds box() const { return {{left, y}, {right, y}}; }
    friend bool operator==(const Ledge&, const Ledge&) = default;
};

/// Whether they are neighbouring sections of one stretch.
[[nodiscard]] bool are_joined(const Ledge& a, const Ledge& b);

struct LedgeHash {
    std::size_t operator()(const Ledge& ledge) const;
};

/// Cuts a terrain into ledges, and says at which x and y a search need look. Each answer depends only on what
/// is near, so an edit leaves the others as they were.
class LedgeFinder {
public:
    LedgeFinder(const PlayerMotion& motion, const Terrain& terrain, const Bounds& extent);

    /// Between the lanes of the grid. It is less than the body's width, so nothing fits between two.
    [[nodiscard]] double spacing() const { return spacing_; }
    /// The next lane of the grid past `x`. `way` is -1 or 1.
    [[nodiscard]] double grid_lane_past(double x, double way) const;
    [[nodiscard]] bool is_grid_lane(double x) const;
    /// The x of the grid's lanes in `region` and, `with_edges`, of the sides of what is in it. Sorted.
    void find_lanes(const Bounds& region, bool with_edges, std::vector<double>& lanes);

    /// The next height past that of `feet` at which one who climbs rests.
    [[nodiscard]] double rung_past(Vec2 feet, double way);
    [[nodiscard]] bool is_on_rung(Vec2 feet) { return rung_past(feet - Vec2{0, grain}, 1) == feet.y; }

    /// Empty on a slope. A long one is cut into sections, so that each has its own few ways on.
    [[nodiscard]] std::optional<Ledge> ledge_at(const PlayerState& state);
    /// Likewise, but uncut within `range` of the player.
    [[nodiscard]] std::optional<Ledge> ledge_within(const PlayerState& state, double range);
    /// The same for ledges that count as one: loose ones that are all but in the same place.
    [[nodiscard]] Ledge identity_of(const Ledge& ledge) const;

    /// Around all that the answers so far have depended on.
    [[nodiscard]] const std::optional<Bounds>& looked_at() const { return looked_at_; }

private:
    [[nodiscard]] Bounds section_at(Vec2 feet) const;
    [[nodiscard]] std::optional<Ledge> stretch(const PlayerState& state, const Bounds& within);
    [[nodiscard]] bool keep_to_support(Ledge& ledge, double x) const;
    Bounds look_at(const Bounds& region);

    const Terrain& terrain_;
    bool is_top_down_;
    Bounds inside_;
    double spacing_;
    double rung_spacing_;
    std::optional<Bounds> looked_at_;
};

}  // namespace graze
