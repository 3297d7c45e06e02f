#include "widgets/fonts.hpp"

#include <cmath>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "os/file_io.hpp"

namespace graze {

/// Text, strong and mono.
std::span<const EmbeddedFile> embedded_fonts();

namespace {

struct FaceDesign {
    std::size_t file;
    double points;
};

constexpr std::size_t text_file = 0;
constexpr std::size_t strong_file = 1;
constexpr std::size_t mono_file = 2;

/// In the order of Face.
constexpr std::array<FaceDesign, 7> designs{{{text_file, 17},
                                             {strong_file, 17},
                                             {text_file, 16},
                                             {strong_file, 14},
                                             {strong_file, 22},
                                             {mono_file, 18},
                                             {mono_file, 16}}};

/// Latin-1, and the punctuation, arrows, maths and marks that Graze itself writes.
constexpr std::array<ImWchar, 25> usual_ranges{
    0x20,   0xFF,   0x2013, 0x2026, 0x2190, 0x2193, 0x21AA, 0x21AA, 0x2212, 0x221A, 0x2248, 0x2248, 0x2260,
    0x2265, 0x25A1, 0x25A1, 0x26A0, 0x26A0, 0x2713, 0x2713, 0x2717, 0x2717, 0xFFFD, 0xFFFD, 0};

/// Keeps the font texture within what any graphics card takes.
constexpr std::size_t most_extra_characters = 3000;
constexpr char32_t last_drawable = 0xFFFF;

bool is_usual(char32_t character) {
    for (std::size_t index = 0; usual_ranges.at(index) != 0; index += 2) {
        if (character >= usual_ranges.at(index) && character <= usual_ranges.at(index + 1)) return true;
    }
    return character < 0x20;
}

void add_to_ranges(std::vector<ImWchar>& ranges, char32_t character) {
    if (ranges.empty()) ranges.push_back(0);
    ranges.insert(ranges.end() - 1, 2, static_cast<ImWchar>(character));
}

ImFont* add_font(std::string_view bytes, float size, const ImWchar* ranges, bool merge, int index = 0) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.FontNo = index;
    config.OversampleH = 2;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()), size, &config, ranges);
}

}  // namespace

float Fonts::size(Face face) const {
    return static_cast<float>(std::round(designs.at(static_cast<std::size_t>(face)).points * scale_));
}

void Fonts::require(std::string_view text) {
    if (character_count(text) == text.size()) return;
    for (const char32_t character : to_code_points(text)) {
        if (is_usual(character) || character > last_drawable || seen_.size() == most_extra_characters)
            continue;
        if (!seen_.insert(character).second) continue;
        unplaced_.insert(character);
    }
}

void Fonts::update(double scale) {
    if (scale == scale_ && !wants_update()) return;
    scale_ = scale;
    // ImGui points into the ranges, so they may change only once it has let go.
    compat::release_font_texture();
    for (const char32_t character : std::exchange(unplaced_, {})) {
        add_to_ranges(extra_ranges_, character);
        const std::optional<SystemFont> found =
            system_font_for != nullptr ? system_font_for(character) : std::nullopt;
        if (!found) continue;
        try {
            if (!fallbacks_.contains(*found)) fallbacks_[*found] = {read_file(found->path)};
            add_to_ranges(fallbacks_[*found].ranges, character);
        } catch (const Failure&) {
            // The character shows as a placeholder, as it would with no font.
        }
    }
    if (build()) return;
    ImGui::GetIO().Fonts->Clear();
    fallbacks_.clear();
    build();
}

bool Fonts::build() {
    const std::span<const EmbeddedFile> files = embedded_fonts();
    for (std::size_t index = 0; index < designs.size(); ++index) {
        const float pixels = size(static_cast<Face>(index));
        const std::size_t own = designs.at(index).file;
        faces_.at(index) = add_font(files[own].bytes, pixels, usual_ranges.data(), false);
        // The first font that has a character supplies it.
        add_font(files[own == mono_file ? text_file : mono_file].bytes, pixels, usual_ranges.data(), true);
        if (!extra_ranges_.empty()) add_font(files[own].bytes, pixels, extra_ranges_.data(), true);
        for (const auto& [font, fallback] : fallbacks_)
            add_font(fallback.bytes, pixels, fallback.ranges.data(), true, font.index);
    }
    return compat::build_font_texture();
}

}  // namespace graze
