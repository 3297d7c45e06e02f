#pragma once

#include <array>
#include <map>
#include <set>

#include "canvas/drawing.hpp"
#include "widgets/imgui_compat.hpp"

namespace graze {

struct SystemFont {
    std::string path;
    /// Which face of a collection.
    int index = 0;

    friend auto operator<=>(const SystemFont&, const SystemFont&) = default;
};

/// The embedded faces at the current scale, filled out from the system's fonts as users' text needs it.
class Fonts {
public:
    /// Finds an installed font that has a character. It may be null.
    std::function<std::optional<SystemFont>(char32_t)> system_font_for;

    /// Call between frames. Rebuilds the faces if the scale has changed or new characters have been seen.
    void update(double scale);

    /// Notes any characters of `text` that the faces lack, to be there from the next frame.
    void require(std::string_view text);
    [[nodiscard]] bool wants_update() const { return !unplaced_.empty(); }

    [[nodiscard]] ImFont* font(Face face) const { return faces_.at(static_cast<std::size_t>(face)); }
    [[nodiscard]] float size(Face face) const;

private:
    struct Fallback {
        std::string bytes;
        std::vector<ImWchar> ranges;
    };

    bool build();

    std::array<ImFont*, 7> faces_{};
    double scale_ = 0;
    std::set<char32_t> seen_;
    std::set<char32_t> unplaced_;
    /// Characters beyond the usual ranges that the embedded fonts may have.
    std::vector<ImWchar> extra_ranges_;
    std::map<SystemFont, Fallback> fallbacks_;
};

}  // namespace graze
