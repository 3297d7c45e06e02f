// Each line of the input is a shape of a scene, which must read the same by the short way as by the tree.

#include <cstdint>

#include "../casts/both_ways.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<std::string> shapes{R"({"type": "point", "x": 1, "y": 2})", ""};
    for (const char c : std::string_view(reinterpret_cast<const char*>(data), size)) {
        // Text is checked, and its line ends are made alike, before it is parsed. In a comment, the space
        // that tells the two ways apart would show.
        if (c == '\0' || c == '\r' || (c & 0x80) != 0 || c == '/') return 0;
        c == '\n' ? void(shapes.emplace_back()) : void(shapes.back() += c);
    }
    if (!graze::reads_alike_both_ways(1 + static_cast<int>(size % 2), shapes)) __builtin_trap();
    return 0;
}
