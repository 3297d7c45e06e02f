#include "formats/link.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::string_view link_mark = "#graze";
/// RFC 4648's alphabet for addresses.
constexpr std::string_view link_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

[[noreturn]] void refuse_link(std::string cause) { throw Failure({.cause = std::move(cause)}); }

[[noreturn]] void refuse_short_link() {
    refuse_link(
        "The link is cut short. Mail and chat programs often cut long links: copy all of it, or ask "
        "for the file.");
}

[[noreturn]] void refuse_large_link() {
    refuse_link(
        fmt::format("It is too large for a link, which holds up to {} MB in {} characters. Send the "
                    "file instead.",
                    max_link_bytes >> 20, count_text(max_link_characters)));
}

std::string to_link_digits(std::string_view bytes) {
    std::string digits;
    std::uint32_t held = 0;
    int count = 0;
    for (const char byte : bytes) {
        held = held << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) digits += link_digits[held >> (count - 6) & 63];
    }
    if (count > 0) digits += link_digits[held << (6 - count) & 63];
    return digits;
}

/// It stops at anything else, such as the full stop of a sentence.
std::string from_link_digits(std::string_view digits) {
    std::string bytes;
    std::uint32_t held = 0;
    int count = 0;
    for (const char digit : digits.substr(0, digits.find_first_not_of(link_digits))) {
        held = held << 6 | static_cast<std::uint32_t>(link_digits.find(digit));
        count += 6;
        if (count >= 8) bytes += static_cast<char>(held >> (count -= 8));
    }
    return bytes;
}

std::string unpacked_link(std::string packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string text;
    std::array<char, 16384> block{};
    int status = inflateInit(&stream);
    while (status == Z_OK && text.size() <= max_link_bytes) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(block.data(), block.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (text.size() > max_link_bytes) refuse_large_link();
    if (status == Z_BUF_ERROR) refuse_short_link();
    if (status != Z_STREAM_END) refuse_link("The link is damaged: some of its characters have been changed.");
    return text;
}

/// Undoes what mail does to a link: line breaks, and escapes such as %3D.
std::string as_written(std::string_view fragment) {
    std::string plain;
    for (std::size_t at = 0; at < fragment.size(); ++at) {
        auto code = static_cast<unsigned char>(fragment[at]);
        if (unsigned char escaped = 0; code == '%' && at + 2 < fragment.size()) {
            const char* const digits = &fragment[at + 1];
            if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
                code = escaped;
                at += 2;
            }
        }
        if (code > ' ') plain += static_cast<char>(code);
    }
    return plain;
}

std::optional<std::pair<std::size_t, std::size_t>> pair_in_link(std::string_view value) {
    std::pair<std::size_t, std::size_t> pair;
    const char* const end = value.data() + value.size();
    const auto first = std::from_chars(value.data(), end, pair.first);
    if (first.ec != std::errc() || first.ptr == end) return std::nullopt;
    if (std::from_chars(first.ptr + 1, end, pair.second).ec != std::errc()) return std::nullopt;
    return pair;
}

}  // namespace

bool is_link_panel(std::string_view id) { return id == "formula" || id == "code" || id == "motion"; }

bool is_link(std::string_view address) {
    const std::string_view text = trimmed(address);
    const std::size_t mark = text.find(link_mark);
    return mark != std::string_view::npos && mark == text.find('#') &&
           (mark == 0 || site_address_problem(text.substr(text.starts_with('<') ? 1 : 0, mark - 1)).empty());
}

SharedLink read_link(std::string_view address) {
    if (!is_link(address)) refuse_link("This is not a link from Graze: it has no \"#graze=\" in it.");
    const std::string_view written = address.substr(address.find('#') + 1);
    if (written.size() > max_link_characters) refuse_large_link();
    const std::string fragment = as_written(written);
    SharedLink link;
    // The content comes last, so that any cut is noticed. Unknown keys are for newer releases.
    for (std::string_view rest = fragment; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find('&'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        const std::string_view key = part.substr(0, part.find('='));
        const std::string_view value = part.substr(std::min(key.size() + 1, part.size()));
        if (key == "graze" && value != "1" && !value.empty())
            refuse_link("The link was made by a newer Graze than this one.");
        if (key == "pair") link.pair = pair_in_link(value);
        if (key == "panel" && is_link_panel(value)) link.panel = value;
        if (key != "scene" && key != "lesson") continue;
        link.kind = key == "scene" ? SharedLink::Kind::scene : SharedLink::Kind::lesson;
        link.text = unpacked_link(from_link_digits(value));
        return link;
    }
    refuse_short_link();
}

std::string link_address(std::string_view site, const SharedLink& link) {
    if (link.text.size() > max_link_bytes) refuse_large_link();
    uLongf size = compressBound(static_cast<uLong>(link.text.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(link.text.data()), static_cast<uLong>(link.text.size()),
                  Z_BEST_COMPRESSION) != Z_OK)
        refuse_large_link();
    packed.resize(size);

    std::string fragment = fmt::format("{}=1", link_mark);
    if (link.pair) fragment += fmt::format("&pair={}-{}", link.pair->first, link.pair->second);
    if (!link.panel.empty()) fragment += "&panel=" + link.panel;
    fragment += fmt::format("&{}={}", link.kind == SharedLink::Kind::scene ? "scene" : "lesson",
                            to_link_digits(packed));
    if (fragment.size() > max_link_characters) refuse_large_link();
    return std::string(site.substr(0, site.find('#'))) + fragment;
}

std::string site_address_problem(std::string_view site) {
    const std::string start = folded(site.substr(0, 8));
    if (!start.starts_with("http://") && !start.starts_with("https://"))
        return "An address starts with https:// or http://.";
    const bool has_space = std::ranges::any_of(site, [](unsigned char c) { return c <= ' '; });
    return has_space ? "An address has no spaces in it." : "";
}

}  // namespace graze
