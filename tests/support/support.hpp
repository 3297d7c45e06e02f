#pragma once

#include <doctest/doctest.h>

#include <graze/contact.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace graze {

doctest::String toString(Verdict verdict);
doctest::String toString(Vec2 v);
doctest::String toString(const Shape& shape);

/// Seeded, and the same on every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    /// From `low` to `high`, both included.
    int whole(int low, int high);
    double real(double low, double high);
    /// Whole multiples of `unit` near `origin`, zero sizes included, so that ties are common.
    Shape shape(double unit = 1, double origin = 0, int spread = 6);
    /// Of any type, on whole multiples of `unit`. Polygons are simple, and often concave.
    Shape any_shape(double unit = 1, int spread = 6);
    /// A pair at one of many scales, from subnormal to near the limit.
    std::pair<Shape, Shape> awkward_pair();

private:
    std::uint64_t next();
    std::uint64_t state_;
};

/// A new folder, removed with its owner.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string operator/(std::string_view name) const;
    std::string write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    [[nodiscard]] std::size_t file_count() const;

private:
    std::string path_;
};

/// The message of the Failure that `attempt` throws, or "no failure".
std::string failure_of(const std::function<void()>& attempt);

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace graze
