#include "os/file_io.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/diagnostic.hpp"
#include "os/reading.hpp"

namespace graze {
namespace {

[[noreturn]] void fail_too_large(const std::string& path, std::size_t limit) {
    throw Failure({path, 0, 0, fmt::format("the file is larger than the limit of {} MiB", limit >> 20)});
}

}  // namespace

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

void fail_with_errno(const std::string& path, std::string_view attempt) {
    throw Failure({path, 0, 0, fmt::format("cannot {}: {}", attempt, std::strerror(errno))});
}

std::string read_file(const std::string& path, std::size_t limit) {
    const Descriptor file = open_to_read(path);
    const std::size_t size = size_hint(file);
    if (size > limit) fail_too_large(path, limit);

    std::string bytes;
    bytes.reserve(size);
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = read_some(file, block, path)) {
        bytes.append(block.data(), count);
        if (bytes.size() > limit) fail_too_large(path, limit);
    }
    return bytes;
}

}  // namespace graze
