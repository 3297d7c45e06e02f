#pragma once

#include <string>
#include <string_view>

namespace graze {

/// ImGui edits 16-bit characters, and would destroy an emoji. On its way into a text box each such character
/// is swapped for one from the private-use area, and on its way out it is swapped back.
class StandIns {
public:
    [[nodiscard]] char32_t hide(char32_t character);
    [[nodiscard]] std::string hide(std::string_view text);
    [[nodiscard]] std::string restore(std::string_view text) const;

private:
    std::u32string hidden_;
};

}  // namespace graze
