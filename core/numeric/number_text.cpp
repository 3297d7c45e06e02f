#include "numeric/number_text.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "numeric/decimal.hpp"

namespace graze {

std::string full_text(double value) {
    if (value == 0) return "0";
    const bool plain = std::abs(value) >= 1e-5 && std::abs(value) < 1e16;
    std::array<char, 40> buffer{};
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {buffer.data(), written.ptr};
}

std::string short_text(double value, int digits) {
    // Most numbers in a table of tiles are whole, and need no rationals.
    if (std::abs(value) < 1e15 && value == std::floor(value))
        return std::to_string(static_cast<long long>(value));
    if (std::abs(value) < 1e15) return decimal_text(value, digits);
    // Written out, a rounded result this large would show digits that mean nothing.
    std::array<char, 40> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                         std::chars_format::general, digits)
                               .ptr};
}

std::string short_text(Vec2 value, int digits) {
    return std::string("(").append(short_text(value.x, digits)).append(", ") + short_text(value.y, digits) +
           ")";
}

std::optional<double> parse_number(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) return std::nullopt;
    text = text.substr(first, text.find_last_not_of(" \t") - first + 1);

    double sign = 1;
    for (const std::string_view prefix : {"+", "-", "−"}) {
        if (!text.starts_with(prefix)) continue;
        sign = prefix == "+" ? 1 : -1;
        text.remove_prefix(prefix.size());
        break;
    }
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, value);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(value) || std::signbit(value)) {
        return std::nullopt;
    }
    return sign * value;
}

}  // namespace graze
