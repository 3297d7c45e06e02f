#include "os/file_io.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/diagnostic.hpp"
#include "os/reading.hpp"

namespace graze {
Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Descriptor open_to_read(const std::string& path) {
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) fail_with_errno(path, "read");
    return file;
}

Descriptor standard_input() { return Descriptor(dup(STDIN_FILENO)); }

std::size_t size_hint(const Descriptor& file) {
    struct stat status {};
    return fstat(file.number(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

std::size_t read_some(const Descriptor& file, std::span<char> into, const std::string& name) {
    ssize_t count = 0;
    while ((count = read(file.number(), into.data(), into.size())) < 0) {
        if (errno != EINTR) fail_with_errno(name, "read");
    }
    return static_cast<std::size_t>(count);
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
