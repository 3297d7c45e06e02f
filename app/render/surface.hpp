#pragma once

#include "canvas/palette.hpp"

// The OpenGL that Graze calls itself. Triangles go through Dear ImGui's backend.
namespace graze {

using GlFunction = void (*)();

/// Loads OpenGL for the current context. False if it is older than 3.3.
[[nodiscard]] bool load_opengl(GlFunction (*find_function)(const char*));

void clear_surface(Vec2 size, Colour colour);

}  // namespace graze
