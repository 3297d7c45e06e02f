#include "levels/picture.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <filesystem>
#include <memory>

#include "base/diagnostic.hpp"
#include "os/file_io.hpp"

namespace graze {

Picture load_picture(const std::string& path, bool with_pixels) {
    const auto fail = [&](const std::string& cause) { throw Failure({path, 0, 0, cause}); };
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) fail("cannot read: it is not a plain file");
    const std::string bytes = read_file(path);
    if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8"))
        fail("this is neither a PNG nor a JPEG");

    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Picture picture;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &picture.width, &picture.height, &channels) == 0)
        fail("the picture is damaged, or far too large");
    const std::size_t count = static_cast<std::size_t>(picture.width) * picture.height;
    if (std::max(picture.width, picture.height) > max_picture_side || count > max_picture_pixels) {
        fail(fmt::format("the picture is {} by {}; the limits are {} a side and {} megapixels", picture.width,
                         picture.height, max_picture_side, max_picture_pixels >> 20));
    }
    if (!with_pixels) return picture;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, length, &picture.width, &picture.height, &channels, 4), stbi_image_free);
    if (!decoded) fail("the picture is damaged");
    picture.pixels.resize(count);
    std::memcpy(picture.pixels.data(), decoded.get(), 4 * count);
    return picture;
}

void make_clear(Picture& picture, std::uint32_t rgb) {
    const auto byte = [rgb](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
    const auto opaque =
        std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{byte(16), byte(8), byte(0), 255});
    std::replace(picture.pixels.begin(), picture.pixels.end(), opaque, 0U);
}

std::string png_bytes(const Picture& picture) {
    std::string bytes;
    const auto take = [](void* into, void* data, int size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(take, &bytes, picture.width, picture.height, 4, picture.pixels.data(),
                           4 * picture.width);
    return bytes;
}

}  // namespace graze
