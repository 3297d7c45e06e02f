#include "markup/patch.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Stands for a line end and the indentation of its place, in new XML. No file can contain it.
constexpr char new_line = '\0';

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string result;
    for (const char c : text) result += c == new_line ? line_end : std::string_view(&c, 1);
    return result;
}

}  // namespace

bool nearly_same(double a, double b) { return std::abs(a - b) <= 1e-10 + 1e-15 * std::abs(a); }

std::string tidy_text(double value) {
    for (double unit = 1; unit < 1e11; unit *= 10) {
        const double rounded = std::round(value * unit) / unit;
        if (nearly_same(value, rounded)) return full_text(rounded);
    }
    return full_text(value);
}

std::string Patch::quoted(std::string_view text) const {
    return is_xml() ? xml_escaped(text) : json_string(text);
}

std::string Patch::space_before(std::size_t offset) const {
    const std::size_t start = file_.text.find_last_not_of(" \t\r\n", offset - 1) + 1;
    std::string space = file_.text.substr(start, offset - start);
    // Of several line ends, the last: blank lines are no part of the pattern.
    const std::size_t line = space.rfind('\n');
    return line == std::string::npos ? space
                                     : space.substr(line > 0 && space[line - 1] == '\r' ? line - 1 : line);
}

std::pair<std::string, std::string> Patch::separators_of(const MarkupNode& parent) const {
    const std::vector<MarkupNode>& children = parent.children;
    if (children.empty()) return {", ", ": "};
    const std::size_t from = children.size() > 1 ? children[children.size() - 2].end : parent.begin + 1;
    std::string between =
        (children.size() > 1 ? "" : ",") + file_.text.substr(from, children.back().begin - from);
    // Comments are not to be copied.
    if (between.find('/') != std::string::npos) return {", ", ": "};
    return {between.substr(0, between.find('"')), between.substr(between.rfind('"') + 1)};
}

void Patch::set(const MarkupRef& node, const std::string& key, const std::string& value) {
    if (const MarkupNode* old = node.raw->member(key, file_.source()))
        return replace(old->begin, old->end, value);
    if (!is_xml()) return append(*node.raw, json_string(key) + separators_of(*node.raw).second + value);
    std::size_t at = node.raw->begin + 1 + node.raw->key.size();
    for (const MarkupNode& child : node.raw->children)
        at = child.kind == MarkupNode::Kind::string ? child.end + 1 : at;
    replace(at, at, fmt::format(" {}=\"{}\"", key, value));
}

void Patch::insert(const MarkupNode& list, std::size_t place, const std::string& child) {
    if (place == list.children.size()) return append(list, child);
    replace(list.children[place].begin, list.children[place].begin, child + separators_of(list).first);
}

std::string Patch::composed(const MarkupNode* parent, std::string_view tag,
                            const std::vector<WrittenMember>& members,
                            const std::vector<std::string>& content) const {
    if (is_xml()) {
        std::string text = fmt::format("<{}", tag);
        for (const auto& [key, value] : members) text += fmt::format(" {}=\"{}\"", key, value);
        if (content.empty()) return text + "/>";
        text += '>';
        const std::string deeper{new_line, ' '};
        for (const std::string& child : content) text.append(deeper).append(with_line_ends(child, deeper));
        return text + fmt::format("{}</{}>", new_line, tag);
    }
    const MarkupNode* model =
        parent == nullptr || parent->children.empty() ? nullptr : &parent->children.back();
    if (model != nullptr && (model->kind != MarkupNode::Kind::object || model->children.empty()))
        model = nullptr;
    const auto [comma, colon] = separators_of(model != nullptr ? *model : MarkupNode{});
    std::string text = "{";
    if (model != nullptr) text += space_before(file_.text.find('"', model->begin));
    for (const WrittenMember& member : members)
        text.append(&member == members.data() ? "" : comma)
            .append(json_string(member.first))
            .append(colon)
            .append(member.second);
    return text + (model != nullptr ? space_before(model->end - 1) : "") + "}";
}

void Patch::change_json_list(const MarkupNode& parent, const ListChange& change,
                             std::vector<Edit>& edits) const {
    const std::vector<MarkupNode>& children = parent.children;
    const bool keeps_some = change.removed.size() < children.size();
    std::string added;
    for (const std::string& each : change.added)
        added.append(keeps_some || !added.empty() ? separators_of(parent).first : "").append(each);
    if (!keeps_some) {
        const bool is_inside_only = children.empty() || added.empty();
        return edits.push_back({is_inside_only ? parent.begin + 1 : children.front().begin,
                                is_inside_only ? parent.end - 1 : children.back().end, added});
    }
    bool follows_kept = false;
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (!change.removed.contains(&children[index])) {
            follows_kept = true;
        } else {
            edits.push_back(follows_kept ? Edit{children[index - 1].end, children[index].end}
                                         : Edit{children[index].begin, children[index + 1].begin});
        }
    }
    edits.push_back({children.back().end, children.back().end, added});
}

void Patch::change_xml_children(const MarkupNode& parent, const ListChange& change,
                                std::vector<Edit>& edits) const {
    for (const MarkupNode* child : change.removed)
        edits.push_back({child->begin - space_before(child->begin).size(), child->end});
    if (change.added.empty()) return;

    const bool has_elements =
        !parent.children.empty() && parent.children.back().kind == MarkupNode::Kind::object;
    const std::string own_space = space_before(parent.begin);
    const std::string space = has_elements ? space_before(parent.children.back().begin)
                                           : own_space + (own_space.empty() ? "" : " ");
    std::string added;
    for (const std::string& each : change.added) added.append(space).append(with_line_ends(each, space));
    const std::size_t at = has_elements ? parent.children.back().end : start_tag_end(file_.text, parent);
    if (at != parent.end) return edits.push_back({at, at, added});
    edits.push_back({at - 2, at, fmt::format(">{}{}</{}>", added, own_space, parent.key)});
}

std::string Patch::text_between(std::size_t begin, std::size_t end) const {
    std::vector<Edit> edits = edits_;
    for (const auto& [parent, change] : lists_)
        is_xml() ? change_xml_children(*parent, change, edits) : change_json_list(*parent, change, edits);
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
    std::string text;
    for (const Edit& edit : edits) {
        // An edit within something that has been removed.
        if (edit.begin < begin) continue;
        text.append(file_.text, begin, edit.begin - begin).append(edit.text);
        begin = edit.end;
    }
    return text.append(file_.text, begin, end - begin);
}

}  // namespace graze
