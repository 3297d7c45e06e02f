#include "levels/cells.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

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
        // Some exporters write 1 as 1.0.
        double value = -1;
        const char* const end = std::from_chars(&text[at], text.data() + text.size(), value).ptr;
        if (!(value >= 0 && value <= 0xFFFFFFFF) || value != std::floor(value) ||
            (*end != 0 && between.find(*end) == std::string_view::npos))
            data.fail(fmt::format("cell {} is not a whole number from 0 to 4294967295", cells.size() + 1));
        cells.push_back(static_cast<std::uint32_t>(value));
        at = static_cast<std::size_t>(end - text.data());
    }
}

std::string compressed(const std::string& bytes, std::string_view method) {
    constexpr std::size_t room_for_header = 64;
    std::string packed(std::max<std::size_t>(ZSTD_compressBound(bytes.size()),
                                             compressBound(static_cast<uLong>(bytes.size()))) +
                           room_for_header,
                       '\0');
    if (method == "zstd") {
        packed.resize(
            ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT));
        return packed;
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    constexpr int gzip_header = 16;
    constexpr int usual_memory = 8;
    const bool is_done = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                      MAX_WBITS + (method == "gzip" ? gzip_header : 0), usual_memory,
                                      Z_DEFAULT_STRATEGY) == Z_OK &&
                         deflate(&stream, Z_FINISH) == Z_STREAM_END;
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    if (!is_done) throw std::bad_alloc();
    return packed;
}

/// What is between the brackets, the quotes or the tags of `data`.
std::pair<std::size_t, std::size_t> inside_of(const MarkupRef& data) {
    const std::string& text = data.file->text;
    if (!data.file->is_xml) return {data.raw->begin + 1, data.raw->end - 1};
    return {start_tag_end(text, *data.raw), text.rfind("</", data.raw->end - 1)};
}

/// Where each number is written. Comments and character references may have digits too.
std::vector<std::pair<std::size_t, std::size_t>> number_places(const MarkupRef& data) {
    const std::string_view text = data.file->text;
    constexpr std::array<std::array<std::string_view, 2>, 5> asides{
        {{"<!--", "-->"}, {"<?", "?>"}, {"&", ";"}, {"/*", "*/"}, {"//", "\n"}}};
    std::vector<std::pair<std::size_t, std::size_t>> places;
    auto [at, end] = inside_of(data);
    while (at < end) {
        std::size_t next = at + 1;
        if (is_digit(text[at]) || text[at] == '-' || text[at] == '.') {
            next = text.find_first_not_of("0123456789.eE+-", at);
            places.emplace_back(at, next);
        }
        for (const auto& [opener, closer] : asides) {
            if (text.substr(at).starts_with(opener))
                next = std::min(text.find(closer, at + opener.size()), end) + closer.size();
        }
        at = next;
    }
    return places;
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

void write_cells(const CellLayer::Block& block, const MarkupRef& layer,
                 const std::map<std::size_t, std::uint32_t>& values, Patch& patch) {
    const MarkupRef& data = block.data;
    const std::string encoding = layer.word("encoding");
    if (encoding.empty() && data.file->is_xml) {
        const std::vector<MarkupRef> tiles = data.list({}, {"tile"});
        for (const auto& [place, value] : values) patch.set(tiles[place], "gid", std::to_string(value));
        return;
    }
    const auto places =
        encoding == "base64" ? std::vector<std::pair<std::size_t, std::size_t>>() : number_places(data);
    if (places.size() == block.values.size()) {
        for (const auto& [place, value] : values)
            patch.replace(places[place].first, places[place].second, std::to_string(value));
        return;
    }
    std::vector<std::uint32_t> all = block.values;
    for (const auto& [place, value] : values) all[place] = value;
    const auto [begin, end] = inside_of(data);
    const std::string_view old = trimmed(std::string_view(data.file->text).substr(begin, end - begin));
    const auto from = static_cast<std::size_t>(old.data() - data.file->text.data());
    // Tiled escapes slashes in JSON.
    const bool escapes = !data.file->is_xml && old.find("\\/") != std::string_view::npos;
    std::string text;
    for (const char c : encoding == "base64" ? packed_cells(all, layer.word("compression"))
                                             : fmt::format("{}", fmt::join(all, ","))) {
        if (c == '/' && escapes) text += '\\';
        text += c;
    }
    patch.replace(from, from + old.size(), std::move(text));
}

std::string packed_cells(const std::vector<std::uint32_t>& cells, std::string_view compression) {
    std::string bytes;
    bytes.reserve(4 * cells.size());
    for (const std::uint32_t cell : cells) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(cell >> shift);
    }
    return to_base64(compression.empty() ? bytes : compressed(bytes, compression));
}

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
