// The input is an address, and also what a link holds. A link gives back all of that, or is refused.

#include "formats/link.hpp"

#include <cstdint>

#include "base/diagnostic.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    try {
        if (graze::read_link(text).text.size() > graze::max_link_bytes) __builtin_trap();
    } catch (const graze::Failure&) {
    }
    if (size > graze::max_link_characters / 2) return 0;
    const graze::SharedLink link{.text = text};
    const std::string address = graze::link_address("", link);
    if (graze::read_link(address) != link) __builtin_trap();
    try {
        (void)graze::read_link(address.substr(0, size * 7919 % address.size()));
        __builtin_trap();
    } catch (const graze::Failure&) {
    }
    return 0;
}
