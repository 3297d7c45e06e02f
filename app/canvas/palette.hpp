#pragma once

#include "numeric/math.hpp"
#include "scene/fault.hpp"

namespace graze {

struct Colour {
    std::uint32_t rgb = 0;
    double alpha = 1;

    [[nodiscard]] Colour faded(double factor) const { return {rgb, alpha * factor}; }
    friend bool operator==(const Colour&, const Colour&) = default;
};

/// Every colour of a theme, for the canvas and the panels alike.
struct Palette {
    Colour canvas, grid_minor, grid_major, grid_axis;
    Colour panel, bar, field, raised, hover, border;
    Colour text, muted, shape;
    Colour a, b;
    Colour overlapping, touching, good;
    Colour phantom, missed;

    /// Plain text for Owner::none.
    [[nodiscard]] Colour of(Owner owner) const;
    [[nodiscard]] Colour of(Verdict verdict) const;
    /// Plain text for Fault::none.
    [[nodiscard]] Colour of(Fault fault) const;
};

[[nodiscard]] const Palette& palette_for(bool light);

}  // namespace graze
