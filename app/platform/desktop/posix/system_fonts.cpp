#include "platform/desktop/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <string_view>

namespace graze {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

/// Every installed font, the system's preferred sans-serif ones first.
FontSet fonts_by_preference() {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    return {FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

std::string_view text_property(FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text)
                                                                         : "";
}

bool flag_property(FcPattern* font, const char* property) {
    FcBool flag = FcFalse;
    return FcPatternGetBool(font, property, 0, &flag) == FcResultMatch && flag == FcTrue;
}

/// ImGui reads plain TrueType and OpenType outlines, and nothing else.
bool is_readable(FcPattern* font) {
    const std::string_view file = text_property(font, FC_FILE);
    return flag_property(font, FC_OUTLINE) && !flag_property(font, FC_COLOR) &&
           !flag_property(font, FC_VARIABLE) &&
           (file.ends_with(".ttf") || file.ends_with(".otf") || file.ends_with(".ttc"));
}

}  // namespace

std::optional<SystemFont> system_font_for(char32_t character) {
    constexpr int first_variable_instance = 1 << 16;
    static const FontSet fonts = fonts_by_preference();
    for (int place = 0; fonts && place < fonts->nfont; ++place) {
        FcPattern* const font = fonts->fonts[place];
        FcCharSet* characters = nullptr;
        int index = 0;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (characters != nullptr && FcCharSetHasChar(characters, character) == FcTrue && is_readable(font) &&
            index < first_variable_instance) {
            return SystemFont{std::string(text_property(font, FC_FILE)), index};
        }
    }
    return std::nullopt;
}

}  // namespace graze
