#include "levels/picture.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#ifdef GRAZE_NANOSVG
#include <nanosvg.h>
#include <nanosvgrast.h>
#else
#include <librsvg/rsvg.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <memory>
#include <span>

#include "base/diagnostic.hpp"
#include "levels/svg_picture.hpp"
#include "os/file_io.hpp"

namespace graze {
namespace {

constexpr const char* damaged_picture = "the picture is damaged, or far too large";

/// Throws Failure, with no file, if it is past the limits.
Picture picture_of_size(double width, double height, bool with_pixels) {
    if (!(width >= 1 && height >= 1)) throw Failure({{}, 0, 0, damaged_picture});
    if (std::max(width, height) > max_picture_side || width * height > max_picture_pixels) {
        throw Failure({{},
                       0,
                       0,
                       fmt::format("the picture is {} by {}; the limits are {} a side and {} megapixels",
                                   width, height, max_picture_side, max_picture_pixels >> 20)});
    }
    return {static_cast<int>(width), static_cast<int>(height),
            std::vector<std::uint32_t>(with_pixels ? static_cast<std::size_t>(width * height) : 0)};
}

Picture from_png_or_jpeg(std::span<const std::uint8_t> bytes, bool with_pixels) {
    const int length = static_cast<int>(bytes.size());
    int width = 0, height = 0, channels = 0;
    if (stbi_info_from_memory(bytes.data(), length, &width, &height, &channels) == 0) width = 0;
    Picture picture = picture_of_size(width, height, with_pixels);
    if (!with_pixels) return picture;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(bytes.data(), length, &width, &height, &channels, 4), stbi_image_free);
    if (!decoded) throw Failure({{}, 0, 0, "the picture is damaged"});
    std::memcpy(picture.pixels.data(), decoded.get(), 4 * picture.pixels.size());
    return picture;
}

Picture from_webp(std::span<const std::uint8_t> bytes, bool with_pixels) {
    int width = 0, height = 0;
    if (WebPGetInfo(bytes.data(), bytes.size(), &width, &height) == 0) width = 0;
    Picture picture = picture_of_size(width, height, with_pixels);
    if (with_pixels &&
        WebPDecodeRGBAInto(bytes.data(), bytes.size(), reinterpret_cast<std::uint8_t*>(picture.pixels.data()),
                           4 * picture.pixels.size(), 4 * width) == nullptr)
        throw Failure({{}, 0, 0, "the picture is damaged, or animated"});
    return picture;
}

#ifdef GRAZE_NANOSVG
constexpr bool has_svg_text = false;

Picture from_svg(std::span<const std::uint8_t> bytes, bool with_pixels, bool /*is_own*/ = false) {
    std::string text(bytes.begin(), bytes.end());
    // Art decides fitted hitboxes, so a picture with a part missing is worse than none.
    for (const std::string_view part :
         {"<text", "<image", "<use", "<mask", "<clipPath", "<filter", "<pattern"}) {
        if (text.find(part) == std::string::npos) continue;
        throw Failure(
            {{}, 0, 0, fmt::format("only Graze for Linux draws SVG with {}>; save it as a PNG", part)});
    }
    constexpr float pixels_an_inch = 96;
    const std::unique_ptr<NSVGimage, void (*)(NSVGimage*)> svg(nsvgParse(text.data(), "px", pixels_an_inch),
                                                               nsvgDelete);
    if (!svg) throw Failure({{}, 0, 0, "this is not an SVG picture that can be read"});
    Picture picture = picture_of_size(std::round(svg->width), std::round(svg->height), with_pixels);
    if (!with_pixels) return picture;
    const std::unique_ptr<NSVGrasterizer, void (*)(NSVGrasterizer*)> pen(nsvgCreateRasterizer(),
                                                                         nsvgDeleteRasterizer);
    nsvgRasterize(pen.get(), svg.get(), 0, 0, 1, reinterpret_cast<unsigned char*>(picture.pixels.data()),
                  picture.width, picture.height, 4 * picture.width);
    return picture;
}
#else
constexpr bool has_svg_text = true;

/// It is read from memory, so it can refer to no other file.
Picture from_svg(std::span<const std::uint8_t> bytes, bool with_pixels, bool is_own = false) {
    const std::unique_ptr<GInputStream, void (*)(void*)> stream(
        g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr), g_object_unref);
    const std::unique_ptr<RsvgHandle, void (*)(void*)> svg(
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr,
                                         is_own ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE,
                                         nullptr, nullptr),
        g_object_unref);
    if (!svg) throw Failure({{}, 0, 0, "this is not an SVG picture that can be read"});
    constexpr double pixels_an_inch = 96;
    rsvg_handle_set_dpi(svg.get(), pixels_an_inch);
    RsvgRectangle box{};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg.get(), &box.width, &box.height) == 0)
        rsvg_handle_get_intrinsic_dimensions(svg.get(), nullptr, nullptr, nullptr, nullptr, nullptr, &box);
    Picture picture = picture_of_size(std::round(box.width), std::round(box.height), with_pixels);
    if (!with_pixels) return picture;
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(picture.pixels.data()),
                                            CAIRO_FORMAT_ARGB32, picture.width, picture.height,
                                            4 * picture.width),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen(cairo_create(surface.get()), cairo_destroy);
    box = {0, 0, 1.0 * picture.width, 1.0 * picture.height};
    if (rsvg_handle_render_document(svg.get(), pen.get(), &box, nullptr) == 0)
        throw Failure({{}, 0, 0, "the picture is damaged"});
    cairo_surface_flush(surface.get());
    // Cairo's colours are multiplied by their alpha.
    for (std::uint32_t& pixel : picture.pixels) {
        const std::uint32_t alpha = pixel >> 24;
        const auto part = [&](int shift) {
            return static_cast<std::uint8_t>((pixel >> shift & 0xFF) * 255 / std::max(alpha, 1U));
        };
        pixel = std::bit_cast<std::uint32_t>(
            std::array{part(16), part(8), part(0), static_cast<std::uint8_t>(alpha)});
    }
    return picture;
}
#endif

}  // namespace

Picture load_picture(const std::string& path, bool with_pixels) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored))
        throw Failure({path, 0, 0, "cannot read: it is not a plain file"});
    const std::string bytes = read_file(path);
    const std::span data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    try {
        if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8"))
            return from_png_or_jpeg(data, with_pixels);
        if (bytes.starts_with("RIFF")) return from_webp(data, with_pixels);
        if (bytes.find("<svg") != std::string::npos) return from_svg(data, with_pixels);
    } catch (const Failure& failure) {
        throw Failure({path, 0, 0, failure.diagnostic.cause});
    }
    throw Failure({path, 0, 0, "this is not a PNG, JPEG, WebP or SVG picture"});
}

bool draws_svg_text() { return has_svg_text; }

Picture own_svg_picture(std::string_view svg) {
    return from_svg({reinterpret_cast<const std::uint8_t*>(svg.data()), svg.size()}, true, true);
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
