#include "render/surface.hpp"

#include <glad/gl.h>

#include <array>
#include <bit>

namespace graze {

bool load_opengl(GlFunction (*find_function)(const char*)) {
    return gladLoadGL(find_function) >= GLAD_MAKE_VERSION(3, 3);
}

Picture read_surface(Vec2 size, const Bounds& part) {
    Picture picture{static_cast<int>(part.max.x - part.min.x), static_cast<int>(part.max.y - part.min.y)};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    // OpenGL counts rows from the bottom.
    for (int row = 0; row < picture.height; ++row) {
        glReadPixels(static_cast<GLint>(part.min.x), static_cast<GLint>(size.y - part.min.y) - 1 - row,
                     picture.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &picture.pixels[static_cast<std::size_t>(row) * picture.width]);
    }
    for (std::uint32_t& pixel : picture.pixels)
        pixel |= std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{0, 0, 0, 255});
    return picture;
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
