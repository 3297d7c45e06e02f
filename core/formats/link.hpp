#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// A scene or a lesson after the # of an address, as docs/web.md describes it.
namespace graze {

inline constexpr std::size_t max_link_characters = 500'000;
/// Unpacked.
inline constexpr std::size_t max_link_bytes = std::size_t{4} << 20;

struct SharedLink {
    enum class Kind { scene, lesson };

    Kind kind = Kind::scene;
    /// What a file of that kind would hold.
    std::string text;
    /// The shapes to inspect, by their places in the scene.
    std::optional<std::pair<std::size_t, std::size_t>> pair;
    /// The panel to show: "formula", "code" or "motion". It may be empty.
    std::string panel;

    friend bool operator==(const SharedLink&, const SharedLink&) = default;
};

[[nodiscard]] bool is_link_panel(std::string_view id);

/// Whether it starts as a link does. It may still be damaged.
[[nodiscard]] bool is_link(std::string_view address);

// Both throw Failure. `site` may be empty.
[[nodiscard]] SharedLink read_link(std::string_view address);
[[nodiscard]] std::string link_address(std::string_view site, const SharedLink& link);

/// Why links cannot start with `site`; empty if they can.
[[nodiscard]] std::string site_address_problem(std::string_view site);

}  // namespace graze
