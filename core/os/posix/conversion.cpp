#include "os/conversion.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <array>
#include <cstdint>
#include <limits>

#include "base/diagnostic.hpp"

namespace graze {

std::string_view code_page_named(const std::string& label) {
    UErrorCode status = U_ZERO_ERROR;
    const char* const standard = ucnv_getStandardName(label.c_str(), "IANA", &status);
    const std::string_view name = standard == nullptr ? "" : standard;
    return name == "ISO_8859-1:1987" || name == "windows-1252" ? name : "";
}

ConvertedText convert_text(std::string_view bytes, std::string_view from, std::string_view to,
                           OnBadBytes on_bad_bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer reader(ucnv_open(std::string(from).c_str(), &status));
    const icu::LocalUConverterPointer writer(ucnv_open(std::string(to).c_str(), &status));
    ucnv_setToUCallBack(
        reader.getAlias(),
        on_bad_bytes == OnBadBytes::stop ? UCNV_TO_U_CALLBACK_STOP : UCNV_TO_U_CALLBACK_SUBSTITUTE, nullptr,
        nullptr, nullptr, &status);
    ucnv_setFromUCallBack(writer.getAlias(), UCNV_FROM_U_CALLBACK_ESCAPE, UCNV_ESCAPE_XML_DEC, nullptr,
                          nullptr, &status);
    if (U_FAILURE(status) != 0)
        throw Failure({{}, 0, 0, fmt::format("ICU cannot convert {} to {}", from, to)});

    ConvertedText result;
    std::array<UChar, 1024> pivot{};
    std::array<char, 4096> block{};
    UChar* pivot_from = pivot.data();
    UChar* pivot_to = pivot.data();
    const char* const first = bytes.empty() ? "" : bytes.data();
    const char* next = first;
    do {
        status = U_ZERO_ERROR;
        char* filled = block.data();
        ucnv_convertEx(writer.getAlias(), reader.getAlias(), &filled, block.data() + block.size(), &next,
                       first + bytes.size(), pivot.data(), &pivot_from, &pivot_to,
                       pivot.data() + pivot.size(),
                       /*reset=*/0, /*flush=*/1, &status);
        result.bytes.append(block.data(), filled);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    result.is_whole = U_SUCCESS(status) != 0;
    return result;
}

bool is_surely_utf8(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    if (text.size() <= std::numeric_limits<std::int32_t>::max())
        u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
    return status == U_BUFFER_OVERFLOW_ERROR;
}

}  // namespace graze
