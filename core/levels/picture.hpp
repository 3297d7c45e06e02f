#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "graze/shapes.hpp"

namespace graze {

inline constexpr int max_picture_side = 16'384;
inline constexpr std::size_t max_picture_pixels = std::size_t{64} << 20;

struct Picture {
    int width = 0;
    int height = 0;
    /// Row by row. In memory each is the bytes red, green, blue and alpha.
    std::vector<std::uint32_t> pixels;

    [[nodiscard]] std::uint32_t at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }
};

/// PNG, JPEG, WebP or SVG. Without `with_pixels` only its size is read. Throws Failure.
[[nodiscard]] Picture load_picture(const std::string& path, bool with_pixels = true);
/// Makes each pixel of the colour 0xRRGGBB transparent.
void make_clear(Picture& picture, std::uint32_t rgb);
[[nodiscard]] std::string png_bytes(const Picture& picture);

}  // namespace graze
