// pugixml does the parsing, and this adds the places of attributes and of the ends of elements.
#include "markup/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/text.hpp"

namespace graze {
namespace {

class XmlTree {
public:
    explicit XmlTree(const Source& source) : source_(source) {}

    MarkupNode element(const pugi::xml_node& node, std::size_t depth) {
        const std::string_view text = source_.text;
        MarkupNode tree{.kind = MarkupNode::Kind::object,
                        .key = node.name(),
                        .begin = static_cast<std::size_t>(node.offset_debug()) - 1};
        if (depth > max_markup_depth)
            source_.fail(tree.begin,
                         fmt::format("nested deeper than the limit of {} levels", max_markup_depth));

        std::size_t at = tree.begin;
        for (const pugi::xml_attribute& attribute : node.attributes()) {
            const std::size_t quote = text.find_first_of("\"'", at);
            at = text.find(text[quote], quote + 1) + 1;
            tree.children.push_back(
                {MarkupNode::Kind::string, 0, attribute.value(), attribute.name(), {}, quote + 1, at - 1});
        }
        at = text.find('>', at) + 1;
        const bool is_empty = text[at - 2] == '/';
        for (const pugi::xml_node& child : node.children()) {
            if (child.type() == pugi::node_element)
                at = tree.children.emplace_back(element(child, depth + 1)).end;
            tree.text += child.value();
        }
        tree.end = is_empty ? at : end_tag_end(at);
        return tree;
    }

private:
    /// `at` is past the last child element.
    [[nodiscard]] std::size_t end_tag_end(std::size_t at) const {
        const std::string_view text = source_.text;
        while (text[(at = text.find('<', at)) + 1] != '/') {
            at = text.find(text.substr(at).starts_with("<!--") ? "-->"
                           : text[at + 1] == '?'               ? "?>"
                                                               : "]]>",
                           at + 2);
            if (at == std::string_view::npos)
                source_.fail(text.size(), "not valid XML: a declaration inside an element");
        }
        return text.find('>', at) + 1;
    }

    const Source& source_;
};

}  // namespace

MarkupNode parse_xml(const Source& source) {
    const auto values = std::ranges::count(source.text, '<') + std::ranges::count(source.text, '=');
    if (static_cast<std::size_t>(values) > max_markup_values)
        source.fail(0, fmt::format("more than the limit of {} XML tags and attributes", max_markup_values));
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(source.text.data(), source.text.size(),
                                                               pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        source.fail(std::min(static_cast<std::size_t>(result.offset), source.text.size()),
                    "not valid XML: " + folded(result.description()));
    const pugi::xml_node root = document.document_element();
    if (const pugi::xml_node second = root.next_sibling(); second.type() == pugi::node_element) {
        source.fail(static_cast<std::size_t>(second.offset_debug()),
                    "not valid XML: a second element after the first has ended");
    }
    return XmlTree(source).element(root, 1);
}

std::size_t start_tag_end(std::string_view text, const MarkupNode& element) {
    std::size_t at = element.begin;
    for (const MarkupNode& child : element.children)
        at = child.kind == MarkupNode::Kind::string ? child.end : at;
    return text.find('>', at) + 1;
}

}  // namespace graze
