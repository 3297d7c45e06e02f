#include "formats/annotation_json.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/object_reader.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

class AnnotationReader : private ObjectReader {
public:
    AnnotationReader(const MarkupNode& json, const Source& source, std::string_view subject)
        : ObjectReader(json, source, subject) {}

    Annotation read() {
        const MarkupNode& type = needed("type", MarkupNode::Kind::string, R"("label" or "arrow")");
        const std::string kind = folded(trimmed(type.text));
        if (kind != "label" && kind != "arrow")
            fail(type, fmt::format("the type {} is neither label nor arrow", in_quotes(type.text)));
        Annotation result =
            kind == "label" ? Annotation::label({coordinate("x"), coordinate("y")}, {}) : arrow();
        if (kind == "label" || json_.member("text", source_) != nullptr) {
            const MarkupNode& text = needed("text", MarkupNode::Kind::string, "text in quotes");
            if (text.text.size() > max_annotation_bytes)
                fail(text,
                     fmt::format("\"text\" is longer than the limit of {} bytes", max_annotation_bytes));
            if (kind == "label" && trimmed(text.text).empty()) fail(text, "a label's \"text\" is empty");
            result.text = text.text;
        }
        result.other_members = other_members(json_, taken());
        return result;
    }

private:
    double coordinate(std::string_view key) {
        const MarkupNode& value = needed(key, MarkupNode::Kind::number, "a number");
        if (!is_valid(Point{value.number, 0}))
            fail(value, fmt::format("\"{}\" is beyond the limit of 1e18", key));
        return value.number;
    }

    Annotation arrow() {
        const MarkupNode& list = needed("points", MarkupNode::Kind::array, "a list of two [x, y] pairs");
        if (list.children.size() != 2)
            fail(list, fmt::format("an arrow needs 2 points, but this has {}", list.children.size()));
        const auto end = [&](std::size_t place) {
            const MarkupNode& pair = list.children[place];
            if (const std::string problem = pair_problem(pair); !problem.empty())
                fail(pair, fmt::format("point {} {}", place + 1, problem));
            return Vec2{pair.children[0].number, pair.children[1].number};
        };
        const Vec2 tail = end(0);
        return Annotation::arrow(tail, end(1));
    }
};

}  // namespace

std::vector<Annotation> read_annotations(const MarkupNode& list, const Source& source) {
    if (list.kind != MarkupNode::Kind::array)
        source.fail(list.begin, "\"annotations\" must be a list, but is " + list.description());
    if (list.children.size() > max_annotations)
        source.fail(list.begin, fmt::format("more than the limit of {} annotations", max_annotations));
    std::vector<Annotation> all;
    all.reserve(list.children.size());
    for (const MarkupNode& json : list.children)
        all.push_back(AnnotationReader(json, source, fmt::format("annotation {}", all.size() + 1)).read());
    return all;
}

std::string annotations_member(const Scene& scene) {
    std::string lines;
    for (const Annotation& each : scene.annotations()) {
        lines += lines.empty() ? "    " : ",\n    ";
        lines += each.is_arrow() ? fmt::format(R"({{"type": "arrow", "points": [{}, {}])",
                                               pair_json(each.from), pair_json(each.to))
                                 : fmt::format(R"({{"type": "label", "x": {}, "y": {})",
                                               full_text(each.from.x), full_text(each.from.y));
        if (!each.text.empty()) lines.append(", \"text\": ").append(json_string(each.text));
        for (const std::string& member : each.other_members) lines.append(", ").append(member);
        lines += '}';
    }
    return lines.empty() ? "" : fmt::format("  \"annotations\": [\n{}\n  ],\n", lines);
}

}  // namespace graze
