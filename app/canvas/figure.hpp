#pragma once

#include <cmath>

#include "canvas/painter.hpp"

// The canvas as a file, drawn afresh at a size of its own.
namespace graze {

enum class FigureFormat { svg, png };

/// In pixels.
inline constexpr int least_figure_side = 64;
inline constexpr int greatest_figure_side = 8192;

[[nodiscard]] inline bool is_figure_side(double pixels) {
    return pixels >= least_figure_side && pixels <= greatest_figure_side && pixels == std::floor(pixels);
}

/// Shows all that `camera` does, in `size` pixels. Text and lines grow with the picture, but do not shrink
/// past what can be read.
[[nodiscard]] Camera camera_for_figure(Camera camera, Vec2 size);

/// How large text comes out in a figure.
[[nodiscard]] TextMeasure figure_measure(const Camera& camera);

/// Throws Failure.
[[nodiscard]] std::string figure_bytes(const CanvasView& view, FigureFormat format);

}  // namespace graze
