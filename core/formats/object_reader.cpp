#include "formats/object_reader.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace graze {

ObjectReader::ObjectReader(const MarkupNode& json, const Source& source, std::string_view subject)
    : json_(json), source_(source), subject_(subject) {
    if (json.kind != MarkupNode::Kind::object)
        fail(json, "expected an object with a \"type\", but found " + json.description());
}

void ObjectReader::fail(const MarkupNode& place, std::string_view cause) const {
    const std::string subject =
        shape_name_.empty() ? std::string(subject_) : "shape " + in_quotes(shape_name_);
    source_.fail(place.begin, fmt::format("{}: {}", subject, cause));
}

const MarkupNode* ObjectReader::take(std::string_view key, MarkupNode::Kind kind, std::string_view expected) {
    const MarkupNode* value = json_.member(key, source_);
    if (value == nullptr) return nullptr;
    taken_.push_back(value);
    if (value->kind == MarkupNode::Kind::null) return nullptr;
    if (value->kind != kind)
        fail(*value, fmt::format("\"{}\" must be {}, but is {}", key, expected, value->description()));
    return value;
}

const MarkupNode& ObjectReader::needed(std::string_view key, MarkupNode::Kind kind,
                                       std::string_view expected) {
    const MarkupNode* value = take(key, kind, expected);
    if (value == nullptr) fail(json_, fmt::format("\"{}\" is missing; it is {}", key, expected));
    return *value;
}

}  // namespace graze
