// app/platform/web/site/encodings.js does the work, with the browser's TextDecoder.
#include "os/conversion.hpp"

#include "base/web/page.hpp"

namespace graze {

std::string_view code_page_named(const std::string& label) {
    const std::optional<std::string> name = ask_page("codePageNamed", {label});
    return !name ? "" : *name == "windows-1252" ? "windows-1252" : "ISO_8859-1:1987";
}

ConvertedText convert_text(std::string_view bytes, std::string_view from, std::string_view to,
                           OnBadBytes on_bad_bytes) {
    std::string text =
        ask_page("convertText", {bytes, from, to, on_bad_bytes == OnBadBytes::stop ? "stop" : ""}).value();
    // The last byte says whether that is all of it.
    const bool is_whole = text.back() != 0;
    text.pop_back();
    return {std::move(text), is_whole};
}

bool is_surely_utf8(std::string_view /*text*/) { return false; }

}  // namespace graze
