#pragma once

#include <optional>
#include <string>

namespace graze {

struct SystemFont {
    std::string path;
    /// Which face of a collection.
    int index = 0;

    friend auto operator<=>(const SystemFont&, const SystemFont&) = default;
};

/// An installed outline font that has `character`, if there is one.
[[nodiscard]] std::optional<SystemFont> system_font_for(char32_t character);

}  // namespace graze
