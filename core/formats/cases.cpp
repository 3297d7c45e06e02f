#include "formats/cases.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "os/encoding.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

std::optional<Case> read_case(TextLine line, const std::string& file) {
    if (line.too_long) {
        throw Failure({file, line.number, 1,
                       fmt::format("the line is longer than the limit of {} MiB", max_line_bytes >> 20)});
    }
    const std::string text = decode_text(std::move(line.bytes), file, line.number);
    if (trimmed(text).empty() || trimmed(text).starts_with("//")) return std::nullopt;

    const Source source{file, text, line.number};
    MarkupNode json = parse_json(source);
    const auto shape = [&](const char* key) {
        const MarkupNode* value = json.member(key, source);
        if (value == nullptr) source.fail(json.begin, fmt::format("a case needs \"{}\", a shape", key));
        Shape read = read_item(*value, source, fmt::format("shape \"{}\"", key)).shape;
        if (const std::string why = why_unanswered(read); !why.empty())
            source.fail(value->begin, fmt::format("shape \"{}\" {}", key, why));
        return read;
    };
    Case result{shape("a"), shape("b")};
    if (const MarkupNode* move = json.member("move", source);
        move != nullptr && move->kind != MarkupNode::Kind::null) {
        if (const std::string problem = pair_problem(*move); !problem.empty())
            source.fail(move->begin, "\"move\" " + problem);
        result.move = Vec2{move->children[0].number, move->children[1].number};
    }
    result.json = std::move(json);
    return result;
}

}  // namespace graze
