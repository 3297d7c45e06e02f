#include "formats/cases.hpp"

#include <fmt/core.h>

#include "formats/encoding.hpp"
#include "formats/shape_json.hpp"
#include "scene/text.hpp"

namespace graze {

std::optional<Case> read_case(TextLine line, const std::string& file) {
    if (line.too_long) {
        throw Failure({file, line.number, 1,
                       fmt::format("the line is longer than the limit of {} MiB", max_line_bytes >> 20)});
    }
    const std::string text = decode_text(std::move(line.bytes), file, line.number);
    if (trimmed(text).empty() || trimmed(text).starts_with("//")) return std::nullopt;

    const Source source{file, text, line.number};
    Json json = parse_json(source);
    const auto shape = [&](const char* key) {
        const Json* value = json.member(key, source);
        if (value == nullptr) source.fail(json.begin, fmt::format("a case needs \"{}\", a shape", key));
        return read_item(*value, source, fmt::format("shape \"{}\"", key)).shape;
    };
    const Shape a = shape("a");
    const Shape b = shape("b");
    return Case{a, b, std::move(json)};
}

}  // namespace graze
