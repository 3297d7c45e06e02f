#include "os/file_io.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/diagnostic.hpp"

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

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

void fail_with_errno(const std::string& path, std::string_view attempt) {
    throw Failure({path, 0, 0, fmt::format("cannot {}: {}", attempt, std::strerror(errno))});
}

std::string read_file(const std::string& path, std::size_t limit) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file || fstat(file.number(), &status) != 0) fail_with_errno(path, "read");
    if (static_cast<std::size_t>(status.st_size) > limit) fail_too_large(path, limit);

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 1 << 16> block{};
    while (const ssize_t count = read(file.number(), block.data(), block.size())) {
        if (count < 0 && errno != EINTR) fail_with_errno(path, "read");
        if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
        if (bytes.size() > limit) fail_too_large(path, limit);
    }
    return bytes;
}

// Without O_NONBLOCK, opening a named pipe would hang.
PlainFile::PlainFile(const std::string& path) : file_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    struct stat status {};
    if (!file_ || fstat(file_.number(), &status) != 0) fail_with_errno(path, "read");
    if (!S_ISREG(status.st_mode)) throw Failure({path, 0, 0, "cannot read: it is not a plain file"});
    size_ = static_cast<std::size_t>(status.st_size);
    identity_ = status.st_ino;
}

std::string PlainFile::read_at(std::size_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    const ssize_t got = pread(file_.number(), bytes.data(), count, static_cast<off_t>(offset));
    bytes.resize(got < 0 ? 0 : static_cast<std::size_t>(got));
    return bytes;
}

FileStamp stamp_of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

}  // namespace graze
