#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

// Whole files in and out. Both throw Failure.
namespace graze {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

[[nodiscard]] std::string read_file(const std::string& path, std::size_t limit = max_file_bytes);

// For Graze's own files, such as settings: `save_files` with nothing to compare. For a user's, see
// os/save.hpp.
void write_file(const std::string& path, std::string_view bytes);
void write_files(const std::map<std::string, std::string>& files);

/// A cheap hint that a file may have changed. All zero for one that is not there.
using FileStamp = std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::int64_t>;
[[nodiscard]] FileStamp stamp_of(const std::string& path);

/// An open file descriptor, closed with its owner.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    [[nodiscard]] int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// A file that is read in pieces, and may still be growing.
class PlainFile {
public:
    /// Throws Failure, also for a pipe or a device.
    explicit PlainFile(const std::string& path);

    /// When it was opened.
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Differs once another file has taken its name.
    [[nodiscard]] std::uint64_t identity() const { return identity_; }
    /// Fewer bytes at the end of the file.
    [[nodiscard]] std::string read_at(std::size_t offset, std::size_t count) const;

private:
    Descriptor file_;
    std::size_t size_ = 0;
    std::uint64_t identity_ = 0;
};

/// Throws a Failure that gives the system's reason for the call that just failed.
[[noreturn]] void fail_with_errno(const std::string& path, std::string_view attempt);

}  // namespace graze
