#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

// Whole files in and out. Both throw Failure.
namespace graze {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

[[nodiscard]] std::string read_file(const std::string& path, std::size_t limit = max_file_bytes);

/// Replaces the file in one step, so that a failure or a crash leaves the old one whole.
/// Follows links and keeps the file's permissions.
void write_file(const std::string& path, std::string_view bytes);

/// The same for several paths and their bytes: after a failure, all are as they were.
void write_files(const std::map<std::string, std::string>& files);

/// Changes when a file does. All zero for one that is not there.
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

/// Throws a Failure that gives the system's reason for the call that just failed.
[[noreturn]] void fail_with_errno(const std::string& path, std::string_view attempt);

}  // namespace graze
