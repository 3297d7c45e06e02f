#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "levels/aseprite/sprite.hpp"

// The layout of an .aseprite file, from docs/ase-file-specs.md in Aseprite's source.
namespace graze {

inline constexpr std::size_t sprite_header_bytes = 128;
inline constexpr std::size_t frame_header_bytes = 16;
inline constexpr std::size_t chunk_header_bytes = 6;

enum class SpriteChunk : std::uint16_t {
    old_palette = 0x0004,
    layer = 0x2004,
    cel = 0x2005,
    tags = 0x2018,
    palette = 0x2019,
    user_data = 0x2020,
    old_slices = 0x2021,
    slice = 0x2022,
    tileset = 0x2023,
};

/// Reads little-endian numbers from a part of a file. Throws Failure past the part's end.
class SpriteBytes {
public:
    SpriteBytes(const MarkupFile& file, ByteSpan span) : file_(&file), at_(span.begin), end_(span.end) {}

    [[nodiscard]] std::size_t place() const { return at_; }
    [[nodiscard]] std::size_t left() const { return end_ - at_; }
    std::string_view take(std::size_t count);
    std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::int16_t i16() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t u32() { return number(4); }
    std::int32_t i32() { return static_cast<std::int32_t>(number(4)); }
    /// Bytes that are not UTF-8 become U+FFFD.
    std::string name();

    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::uint32_t number(std::size_t size);

    const MarkupFile* file_;
    std::size_t at_, end_;
};

/// The `size` lowest bytes of `value`.
[[nodiscard]] std::string little_endian(std::uint64_t value, std::size_t size);

/// After the frame, the corner and the size, a key may have a centre and a pivot.
[[nodiscard]] inline std::size_t key_extra_bytes(std::uint32_t slice_flags) {
    return ((slice_flags & 1) != 0 ? 16 : 0) + ((slice_flags & 2) != 0 ? 8 : 0);
}

}  // namespace graze
