#include "levels/aseprite/sprite_bytes.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shape_json.hpp"

namespace graze {

std::string_view SpriteBytes::take(std::size_t count) {
    if (count > left()) fail("the file is cut short or damaged");
    at_ += count;
    return std::string_view(file_->bytes).substr(at_ - count, count);
}

std::uint32_t SpriteBytes::number(std::size_t size) {
    const std::string_view bytes = take(size);
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < size; ++index)
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes[index])} << (8 * index);
    return value;
}

std::string SpriteBytes::name() {
    const std::size_t size = u16();
    if (size > max_name_bytes)
        fail(fmt::format("a name is longer than the limit of {} bytes", max_name_bytes));
    return from_code_points(to_code_points(take(size)));
}

void SpriteBytes::fail(std::string_view cause) const {
    throw Failure({file_->path, 0, 0, fmt::format("at byte {}: {}", at_, cause)});
}

std::string little_endian(std::uint64_t value, std::size_t size) {
    std::string bytes;
    for (std::size_t index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index));
    return bytes;
}

}  // namespace graze
