#include "render/textures.hpp"

#include <glad/gl.h>

#include <algorithm>

namespace graze {

unsigned Textures::texture_for(const Drawing::Image& image) {
    const auto found = std::find_if(slots_.begin(), slots_.end() - 1,
                                    [&](const Slot& each) { return each.picture == image.picture; });
    std::rotate(slots_.begin(), found, found + 1);
    Slot& slot = slots_.front();
    if (slot.version == image.version) return slot.name;

    const Picture& picture = *image.picture;
    if (slot.name == 0) glGenTextures(1, &slot.name);
    glBindTexture(GL_TEXTURE_2D, slot.name);
    if (slot.width == picture.width && slot.height == picture.height) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        picture.pixels.data());
    } else {
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.pixels.data());
    }
    slot = {slot.name, &picture, image.version, picture.width, picture.height};
    return slot.name;
}

}  // namespace graze
