#include "render/surface.hpp"

#include <glad/gl.h>

namespace graze {

bool load_opengl(GlFunction (*find_function)(const char*)) {
    return gladLoadGL(find_function) >= GLAD_MAKE_VERSION(3, 3);
}

void clear_surface(Vec2 size, Colour colour) {
    const auto channel = [colour](int shift) {
        return static_cast<float>((colour.rgb >> shift) & 0xFF) / 255;
    };
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    glClearColor(channel(16), channel(8), channel(0), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace graze
