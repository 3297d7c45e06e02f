#include "levels/cells.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <charconv>

#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string from_base64(const MarkupRef& data) {
    std::array<int, 256> values{};
    for (std::size_t digit = 0; digit < base64_digits.size(); ++digit)
        values[static_cast<unsigned char>(base64_digits[digit])] = static_cast<int>(digit) + 1;
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char c : data.raw->text) {
        const int value = values[static_cast<unsigned char>(c)];
        if (value == 0 && std::string_view("= \t\r\n").find(c) == std::string_view::npos)
            data.fail("the tile data is not base64");
        if (value == 0) continue;
        bits = bits << 6 | static_cast<std::uint32_t>(value - 1);
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

/// Never unpacks more than `size` bytes, whatever the data claims.
std::string unpacked(const MarkupRef& data, const std::string& method, const std::string& packed,
                     std::size_t size) {
    std::string bytes(size, '\0');
    bool fits = false;
    if (method == "zstd") {
        fits = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    } else if (method == "zlib" || method == "gzip") {
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(size);
        constexpr int either_header = 32;
        fits = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
               inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
        inflateEnd(&stream);
    } else {
        data.fail(fmt::format("the compression {} is not one of zlib, gzip, zstd", in_quotes(method)));
    }
    if (!fits)
        data.fail(fmt::format("the {} data is damaged, or does not unpack to the layer's {}", method,
                              counted(size / 4, "cell")));
    return bytes;
}

void read_numbers(const MarkupRef& data, std::size_t most, std::vector<std::uint32_t>& cells) {
    const std::string& text = data.raw->text;
    if (!data.file->is_xml && !data.raw->children.empty())
        MarkupRef{data.file, &data.raw->children[0]}.fail("a cell must be a number");
    constexpr std::string_view between = ", \t\r\n";
    for (std::size_t at = text.find_first_not_of(between); at != std::string::npos && cells.size() <= most;
         at = text.find_first_not_of(between, at)) {
        const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), cells.emplace_back());
        if (error != std::errc() || (*end != 0 && between.find(*end) == std::string_view::npos)) {
            data.fail(fmt::format("cell {} is not a whole number from 0 to 4294967295", cells.size()));
        }
        at = static_cast<std::size_t>(end - text.data());
    }
}

}  // namespace

std::vector<std::uint32_t> read_cells(const MarkupRef& data, const MarkupRef& layer, std::size_t count) {
    std::vector<std::uint32_t> cells;
    const std::string encoding = layer.word("encoding");
    if (encoding == "base64") {
        std::string bytes = from_base64(data);
        if (const std::string method = layer.word("compression"); !method.empty())
            bytes = unpacked(data, method, bytes, 4 * count);
        cells.resize((bytes.size() + 3) / 4);
        for (std::size_t index = 0; index < bytes.size(); ++index)
            cells[index / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[index])} << 8 * (index % 4);
    } else if (encoding.empty() && data.file->is_xml) {
        for (const MarkupRef& tile : data.list({}, {"tile"}))
            cells.push_back(static_cast<std::uint32_t>(tile.whole("gid", 0, 0, 0xFFFFFFFF)));
    } else if (encoding.empty() || encoding == "csv") {
        read_numbers(data, count, cells);
    } else {
        data.fail(fmt::format("the encoding {} is neither csv nor base64", in_quotes(encoding)));
    }
    if (cells.size() != count)
        data.fail(fmt::format("the layer should have {}, but has {}", counted(count, "cell"),
                              cells.size() > count ? "more" : std::to_string(cells.size())));
    return cells;
}

std::string to_base64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        std::uint32_t bits = 0;
        for (std::size_t index = at; index < at + 3; ++index)
            bits = bits << 8 | (index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U);
        for (std::size_t digit = 0; digit < 4; ++digit)
            text += at + digit <= bytes.size() ? base64_digits[bits >> (18 - 6 * digit) & 63] : '=';
    }
    return text;
}

}  // namespace graze
