#include "os/file_io.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <deque>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/diagnostic.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_too_large(const std::string& path, std::size_t limit) {
    throw Failure({path, 0, 0, fmt::format("the file is larger than the limit of {} MiB", limit >> 20)});
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path link_target(fs::path path) {
    constexpr int longest_chain = 40;
    std::error_code error;
    for (int hop = 0; hop < longest_chain && fs::is_symlink(path, error); ++hop) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

mode_t new_file_mode() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/// The new bytes of a file, complete on the disk beside it, and removed again unless they are published.
class Draft {
public:
    Draft(const std::string& path, std::string_view bytes)
        : path_(path),
          target_(link_target(path)),
          folder_(target_.has_parent_path() ? target_.parent_path() : ".") {
        struct stat old {};
        const bool exists = stat(target_.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode))
            throw Failure({path, 0, 0, "cannot save: it is not a plain file"});
        // A rename would replace a read-only file without complaint.
        if (exists && access(target_.c_str(), W_OK) != 0) fail_with_errno(path, "save");

        name_ = folder_ / ".graze-save-XXXXXX";
        const Descriptor file(mkstemp(name_.data()));
        if (!file) fail_with_errno(path, "save");
        // Some file systems have no owners or modes, and that is no reason to lose the save.
        if (exists) std::ignore = fchown(file.number(), old.st_uid, old.st_gid);
        fchmod(file.number(), exists ? old.st_mode & 07777 : new_file_mode());
        if (write_all(file.number(), bytes) && fsync(file.number()) == 0) return;
        const int reason = errno;
        unlink(name_.c_str());
        errno = reason;
        fail_with_errno(path, "save");
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (!name_.empty()) unlink(name_.c_str());
    }

    void publish() {
        if (rename(name_.c_str(), target_.c_str()) != 0) fail_with_errno(path_, "save");
        name_.clear();
        const Descriptor listing(open(folder_.c_str(), O_RDONLY | O_CLOEXEC));
        if (listing) fsync(listing.number());
    }
    void withdraw() const { unlink(target_.c_str()); }

private:
    std::string path_;
    fs::path target_;
    fs::path folder_;
    std::string name_;
};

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

void write_file(const std::string& path, std::string_view bytes) {
    Draft draft(path, bytes);
    draft.publish();
}

void write_files(const std::map<std::string, std::string>& files) {
    // Every byte is on the disk, the old ones too, before any file is replaced. What is left needs no space.
    std::deque<Draft> drafts;
    std::deque<std::optional<Draft>> ways_back;
    for (const auto& [path, bytes] : files) {
        drafts.emplace_back(path, bytes);
        std::optional<Draft>& way_back = ways_back.emplace_back();
        if (drafts.size() < files.size() && access(path.c_str(), F_OK) == 0)
            way_back.emplace(path, read_file(path));
    }
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        try {
            drafts[index].publish();
        } catch (const Failure&) {
            while (index-- > 0) {
                std::optional<Draft>& way_back = ways_back[index];
                way_back ? way_back->publish() : drafts[index].withdraw();
            }
            throw;
        }
    }
}

FileStamp stamp_of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

}  // namespace graze
