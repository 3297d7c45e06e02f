#include "os/draft.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <map>
#include <thread>
#include <tuple>
#include <utility>

#include "base/diagnostic.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

Descriptor open_folder(const fs::path& folder) {
    return Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

/// The permissions that a draft starts with: one that replaces a private file is never open to others.
mode_t first_mode(const std::string& path) { return access(path.c_str(), F_OK) == 0 ? 0600 : 0666; }

}  // namespace

fs::path real_path(const std::string& path) {
    constexpr int longest_chain = 40;
    std::error_code error;
    fs::path end = fs::absolute(path, error);
    for (int hop = 0; hop < longest_chain && fs::is_symlink(end, error); ++hop)
        end = end.parent_path() / fs::read_symlink(end, error);
    const fs::path folder = fs::canonical(end.parent_path(), error);
    return error ? end : folder / end.filename();
}

std::string replace_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error ? error.message() : "";
}

void sync_folder(const fs::path& folder) {
    if (const Descriptor listing = open_folder(folder)) fsync(listing.number());
}

bool is_own_plain_file(const fs::path& path) {
    struct stat status {};
    return lstat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == geteuid();
}

Draft::Draft(std::string path, fs::path name, std::string_view bytes)
    : path_(std::move(path)), name_(std::move(name)), bytes_(bytes) {
#ifdef O_TMPFILE
    unnamed_ =
        Descriptor(open(name_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, first_mode(path_)));
#endif
    unnamed_ ? fill(unnamed_) : write_named();
}

void Draft::appear() {
    if (!unnamed_) return;
    const std::string self = fmt::format("/proc/self/fd/{}", unnamed_.number());
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW) != 0) write_named();
    unnamed_ = Descriptor();
}

void Draft::write_named() const {
    const Descriptor file(open(name_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, first_mode(path_)));
    if (!file) fail_with_errno(path_, "save");
    fill(file);
}

void Draft::fill(const Descriptor& file) const {
    if (struct stat old{}; stat(path_.c_str(), &old) == 0) {
        if (!S_ISREG(old.st_mode)) throw Failure({path_, 0, 0, "cannot save: it is not a plain file"});
        // A rename would replace a read-only file without complaint.
        if (access(path_.c_str(), W_OK) != 0) fail_with_errno(path_, "save");
        // Some file systems have no owners or modes, and that is no reason to lose the save.
        std::ignore = fchown(file.number(), old.st_uid, old.st_gid);
        fchmod(file.number(), old.st_mode & 07777);
    }
    if (!write_all(file.number(), bytes_) || fsync(file.number()) != 0) fail_with_errno(path_, "save");
}

FolderLocks::FolderLocks(const std::set<fs::path>& folders) {
    // Every process takes them in the same order, so that none waits for one that waits for it.
    std::map<std::pair<dev_t, ino_t>, std::pair<fs::path, Descriptor>> in_order;
    for (const fs::path& folder : folders) {
        Descriptor listing = open_folder(folder);
        if (struct stat status{}; listing && fstat(listing.number(), &status) == 0)
            in_order.try_emplace({status.st_dev, status.st_ino}, folder, std::move(listing));
    }
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    for (auto& each : in_order) {
        auto& [folder, listing] = each.second;
        // On a file system without locks the save goes ahead, and still compares each file.
        while (flock(listing.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            if (std::chrono::steady_clock::now() > deadline)
                throw Failure({folder, 0, 0, "cannot save: another program has kept this folder locked"});
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        held_.push_back(std::make_shared<Descriptor>(std::move(listing)));
    }
}

}  // namespace graze
