#include "recording/frame_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "os/encoding.hpp"
#include "os/growing_file.hpp"

namespace graze {
namespace {

const MarkupNode* given(const MarkupNode& object, std::string_view key, const Source& source) {
    const MarkupNode* value = object.member(key, source);
    return value != nullptr && value->kind != MarkupNode::Kind::null ? value : nullptr;
}

LoggedShape logged_shape(const MarkupNode& json, const Source& source, std::size_t number) {
    Item item = read_item(json, source, fmt::format("shape {}", number));
    if (item.name.empty()) {
        source.fail(json.begin,
                    fmt::format("shape {} needs a \"name\", by which later frames know it", number));
    }
    if (!item.role && item.solid) item.role = *item.solid ? Role::solid : Role::trigger;
    return {std::move(item.name),
            std::move(item.shape),
            given(json, "move", source) != nullptr ? std::optional(item.move) : std::nullopt,
            item.role,
            std::move(item.layer),
            fmt::format("{}", fmt::join(item.extras->members, ", "))};
}

const std::vector<MarkupNode>& list_in(const MarkupNode& json, std::string_view key, const Source& source) {
    static const std::vector<MarkupNode> none;
    const MarkupNode* list = given(json, key, source);
    if (list == nullptr) return none;
    // Lua's JSON libraries write an empty list as {}.
    if (list->kind == MarkupNode::Kind::array ||
        (list->kind == MarkupNode::Kind::object && list->children.empty()))
        return list->children;
    source.fail(list->begin, fmt::format("\"{}\" must be a list, but is {}", key, list->description()));
}

FrameLine frame_in(const MarkupNode& json, const Source& source) {
    const std::vector<const MarkupNode*> used{json.member("frame", source), json.member("shapes", source),
                                              json.member("gone", source), json.member("y_up", source)};
    if (used[0] == nullptr && used[1] == nullptr && used[2] == nullptr)
        source.fail(json.begin, R"(expected a frame, like {"frame": 12, "shapes": [...]})");
    FrameLine frame;
    if (const MarkupNode* number = given(json, "frame", source)) {
        if (number->kind != MarkupNode::Kind::number || number->number != std::floor(number->number) ||
            std::abs(number->number) > max_frame_number) {
            source.fail(number->begin,
                        "\"frame\" must be a whole number up to 9e15, but is " + number->description());
        }
        frame.number = static_cast<std::int64_t>(number->number);
    }
    if (const MarkupNode* y_up = given(json, "y_up", source)) {
        if (y_up->kind != MarkupNode::Kind::boolean)
            source.fail(y_up->begin, "\"y_up\" must be true or false, but is " + y_up->description());
        frame.y_up = y_up->text == "true";
    }
    for (const MarkupNode& shape : list_in(json, "shapes", source))
        frame.shapes.push_back(logged_shape(shape, source, frame.shapes.size() + 1));
    for (const MarkupNode& gone : list_in(json, "gone", source)) {
        if (gone.kind != MarkupNode::Kind::string)
            source.fail(gone.begin, "\"gone\" must list names in quotes, but has " + gone.description());
        frame.gone.push_back(gone.text);
    }
    frame.values = fmt::format("{}", fmt::join(other_members(json, used), ", "));
    return frame;
}

}  // namespace

std::optional<FrameLine> read_frame_line(TextLine line, const std::string& file) {
    if (line.too_long) {
        throw Failure({file, line.number, 1,
                       fmt::format("the line is longer than the limit of {} MiB; lines may share a \"frame\"",
                                   max_frame_line_bytes >> 20)});
    }
    const std::string text = decode_text(std::move(line.bytes), file, line.number);
    if (trimmed(text).empty() || trimmed(text).starts_with("//")) return std::nullopt;
    const Source source{file, text, line.number};
    return frame_in(parse_json(source), source);
}

std::vector<Property> listed_values(std::string_view values) {
    const std::string text = fmt::format("{{{}}}", values);
    const MarkupNode json = parse_json({{}, text});
    std::vector<Property> listed;
    listed.reserve(json.children.size());
    for (const MarkupNode& member : json.children) listed.push_back({member.key, json_text(member)});
    return listed;
}

LogKind kind_of_line(const TextLine& line) {
    bool has_a = false, has_b = false, has_frame = false, has_shapes = false;
    const std::string text = decode_leniently(line.bytes);
    (void)find_outer_key({{}, text}, [&](std::string_view key) {
        has_a = has_a || is_spelling_of(key, "a");
        has_b = has_b || is_spelling_of(key, "b");
        has_frame = has_frame || is_spelling_of(key, "frame");
        return has_shapes = is_spelling_of(key, "shapes");
    });
    if (has_shapes) return LogKind::frames;
    if (has_a && has_b) return LogKind::cases;
    return has_frame && !has_a && trimmed(text).ends_with('}') ? LogKind::frames : LogKind::unknown;
}

LogKind kind_of_log(const std::string& path) {
    constexpr std::size_t most_lines = 1000;
    GrowingFile file(path);
    LogKind kind = LogKind::unknown;
    std::size_t lines = 0;
    const auto look = [&](const TextLine& line, bool /*unfinished*/) {
        if (kind == LogKind::unknown && ++lines <= most_lines) kind = kind_of_line(line);
        return false;
    };
    do {
        file.read_more([] {}, look);
    } while (kind == LogKind::unknown && lines < most_lines && file.is_behind());
    return kind;
}

}  // namespace graze
