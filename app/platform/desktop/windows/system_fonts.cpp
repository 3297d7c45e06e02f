#include "platform/desktop/system_fonts.hpp"

#include <vector>

#include "platform/desktop/windows/com_pointer.hpp"

// After windows.h, which it needs.
#include <dwrite.h>

namespace graze {
namespace {

/// Chinese, Japanese and Korean share characters and draw them differently, so the user's own comes first.
const wchar_t* family_of_own_language() {
    const LANGID language = GetUserDefaultUILanguage();
    if (PRIMARYLANGID(language) == LANG_JAPANESE) return L"Yu Gothic UI";
    if (PRIMARYLANGID(language) == LANG_KOREAN) return L"Malgun Gothic";
    const bool is_traditional = PRIMARYLANGID(language) == LANG_CHINESE &&
                                SUBLANGID(language) != SUBLANG_CHINESE_SIMPLIFIED &&
                                SUBLANGID(language) != SUBLANG_CHINESE_SINGAPORE;
    return is_traditional ? L"Microsoft JhengHei UI" : L"Microsoft YaHei UI";
}

/// The regular face of every installed family, those of Windows' own interface first.
std::vector<ComPtr<IDWriteFont>> fonts_by_preference() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> installed;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory), &factory)) ||
        FAILED(factory->GetSystemFontCollection(&installed)))
        return {};

    std::vector<ComPtr<IDWriteFont>> fonts;
    const auto add_family = [&](UINT32 index) {
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        if (SUCCEEDED(installed->GetFontFamily(index, &family)) &&
            SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                                   DWRITE_FONT_STYLE_NORMAL, &font)) &&
            !font->IsSymbolFont())
            fonts.push_back(font);
    };
    for (const wchar_t* name : {L"Segoe UI", family_of_own_language(), L"Yu Gothic UI", L"Malgun Gothic",
                                L"Nirmala UI", L"Leelawadee UI", L"Segoe UI Symbol"}) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        if (SUCCEEDED(installed->FindFamilyName(name, &index, &exists)) && exists) add_family(index);
    }
    for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) add_family(index);
    return fonts;
}

bool has_table(IDWriteFontFace& face, UINT32 tag) {
    const void* bytes = nullptr;
    UINT32 size = 0;
    void* context = nullptr;
    BOOL exists = FALSE;
    if (FAILED(face.TryGetFontTable(tag, &bytes, &size, &context, &exists)) || !exists) return false;
    face.ReleaseFontTable(context);
    return true;
}

/// Empty unless it is on the disk, with the plain TrueType or OpenType outlines that ImGui reads.
std::optional<SystemFont> readable_file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 file_count = 1, key_size = 0, length = 0;
    const void* key = nullptr;
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&file_count, &file)) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local)) || FAILED(local->GetFilePathLengthFromKey(key, key_size, &length)))
        return std::nullopt;
    std::wstring path(length, L'\0');
    if (FAILED(local->GetFilePathFromKey(key, key_size, path.data(), length + 1)) ||
        !(has_table(*face.Get(), DWRITE_MAKE_OPENTYPE_TAG('g', 'l', 'y', 'f')) ||
          has_table(*face.Get(), DWRITE_MAKE_OPENTYPE_TAG('C', 'F', 'F', ' '))))
        return std::nullopt;
    return SystemFont{from_wide(path), static_cast<int>(face->GetIndex())};
}

}  // namespace

std::optional<SystemFont> system_font_for(char32_t character) {
    static const std::vector<ComPtr<IDWriteFont>> fonts = fonts_by_preference();
    for (const ComPtr<IDWriteFont>& font : fonts) {
        BOOL has_it = FALSE;
        if (FAILED(font->HasCharacter(character, &has_it)) || !has_it) continue;
        if (std::optional<SystemFont> found = readable_file_of(*font.Get())) return found;
    }
    return std::nullopt;
}

}  // namespace graze
