#include "motion/one_way.hpp"

#include "geometry/measure.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

bool lands_on(const Shape& shape, Vec2 move, const Shape& platform, const Impact& block, double down) {
    if (block.time > 0 || unchecked_verdict(shape, platform) != Verdict::overlapping)
        return block.normal.y * down < 0 && move.y * down >= 0;
    // One that is inside is on its way through, unless rounding left it there when it landed.
    const Contact sunk = measure(shape, platform).contact;
    const double hairline = 1e-9 + 1e-13 * length(sunk.on_a);
    return -sunk.distance <= hairline && sunk.normal.y * down < 0 && move.y * down >= 0 &&
           dot(move, sunk.normal) < 0;
}

}  // namespace graze
