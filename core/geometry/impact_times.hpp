#pragma once

#include "geometry/edge_tests.hpp"

// The terms of the equations for when a point P, moving by m, comes within reach of something.

namespace graze {

/// Of a corner U: |P + m t - U|² = reach² is a t² + 2 b t + c = 0.
template <class N>
struct CornerTerms {
    N a, b, c, discriminant;
};

template <class Math, class N>
CornerTerms<N> corner_terms(Math& math, const PointOf<N>& p, const PointOf<N>& m, const PointOf<N>& u,
                            const N& reach) {
    const N dx = math.named("dx", p.x - u.x);
    const N dy = math.named("dy", p.y - u.y);
    const N a = math.named("a", square(m.x) + square(m.y));
    const N b = math.named("b", dx * m.x + dy * m.y);
    const N c = math.named("c", square(dx) + square(dy) - square(reach));
    return {a, b, c, math.named("D", square(b) - a * c)};
}

/// Of the line through an edge: |side + rate t| = reach × len. Each of the first four is a length times len.
template <class N>
struct EdgeTerms {
    N side, rate, along, drift, length_squared;
};

template <class Math, class N>
EdgeTerms<N> edge_terms(Math& math, const PointOf<N>& p, const PointOf<N>& m, const PointOf<N>& u,
                        const PointOf<N>& v) {
    const N ex = math.named("ex", v.x - u.x);
    const N ey = math.named("ey", v.y - u.y);
    return {math.named("side", ex * (p.y - u.y) - ey * (p.x - u.x)), math.named("rate", ex * m.y - ey * m.x),
            ex * (p.x - u.x) + ey * (p.y - u.y), ex * m.x + ey * m.y, square(ex) + square(ey)};
}

}  // namespace graze
