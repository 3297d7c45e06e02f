#pragma once

#include "canvas/drawing.hpp"

// The OpenGL that Graze calls itself. Triangles go through Dear ImGui's backend.
namespace graze {

using GlFunction = void (*)();

/// Loads OpenGL for the current context. False if it is older than 3.3.
[[nodiscard]] bool load_opengl(GlFunction (*find_function)(const char*));

/// What has been drawn in `part` of a surface of this `size`.
[[nodiscard]] Picture read_surface(Vec2 size, const Bounds& part);

void clear_surface(Vec2 size, Colour colour);

}  // namespace graze
