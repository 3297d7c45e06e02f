#pragma once

#include <array>

#include "canvas/drawing.hpp"

namespace graze {

/// Keeps the canvas's few images on the graphics card. They go with the OpenGL context.
class Textures {
public:
    /// The name of a texture that has `image`, which is sent only if it is new.
    unsigned texture_for(const Drawing::Image& image);

private:
    struct Slot {
        unsigned name = 0;
        const Picture* picture = nullptr;
        std::uint64_t version = 0;
        int width = 0;
        int height = 0;
    };
    /// The most recently used first.
    std::array<Slot, 3> slots_;
};

}  // namespace graze
