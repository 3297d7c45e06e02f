#pragma once

#include <optional>
#include <vector>

#include "reach/inputs.hpp"
#include "reach/ledges.hpp"

namespace graze {

/// A way to leave a ledge: walk to `from`, come to rest, and then give the inputs.
struct Manoeuvre {
    double from = 0;
    Inputs inputs;
    /// Where the feet are after it.
    Vec2 end;
    /// How hard it is on the fingers.
    std::uint32_t awkwardness = 0;
};

/// All that one jump, fall, climb or walk from a ledge leads to.
struct LedgeOutlook {
    struct Exit {
        Ledge to;
        Manoeuvre by;
    };
    struct Touch {
        ShapeId target;
        Manoeuvre by;
    };

    std::vector<Exit> exits;
    std::vector<Touch> touches;
    /// Out past a side of the level.
    std::vector<Manoeuvre> leaks;
    /// Out through its bottom.
    std::optional<Vec2> pit;
    /// Where the feet can be on the way.
    std::vector<Bounds> passes;
    /// An edit that leaves these places for the feet as they were changes none of it.
    Bounds region;
    /// Some flight was still going at the limit of `longest_flight`.
    bool is_cut_short = false;
    /// To where it came nearest to `LedgeQuestion::aim`.
    std::optional<Manoeuvre> best_try;
};

/// In seconds.
inline constexpr double longest_flight = 20;

struct LedgeQuestion {
    const PlayerMotion& motion;
    const Terrain& terrain;
    Bounds extent;
    Ledge ledge;
    /// Leave the ledge only from here.
    std::optional<double> only_from;
    std::optional<Vec2> aim;
};

[[nodiscard]] LedgeOutlook search_from(const LedgeQuestion& question);

}  // namespace graze
