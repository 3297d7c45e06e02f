#pragma once

#include <map>
#include <set>

#include "markup/markup_file.hpp"

namespace graze {

/// A key and its value, as it is written in the file's format.
using WrittenMember = std::pair<std::string, std::string>;

/// Changes to the text of one file that leave every other byte as it is. What is added follows the spacing of
/// its neighbours.
class Patch {
public:
    explicit Patch(const MarkupFile& file) : file_(file) {}

    [[nodiscard]] bool is_xml() const { return file_.is_xml; }
    /// `text` as a value in this format.
    [[nodiscard]] std::string quoted(std::string_view text) const;

    void replace(std::size_t begin, std::size_t end, std::string text) {
        edits_.push_back({begin, end, std::move(text)});
    }
    /// Sets a member or an attribute, adding it if need be.
    void set(const MarkupRef& node, const std::string& key, const std::string& value);
    /// `parent` is a JSON list or an XML element.
    void remove(const MarkupNode& parent, const MarkupNode& child) { lists_[&parent].removed.insert(&child); }
    void append(const MarkupNode& parent, std::string child) {
        lists_[&parent].added.push_back(std::move(child));
    }

    /// Into a JSON list, before the child `place`.
    void insert(const MarkupNode& list, std::size_t place, const std::string& child);

    /// A new element or object for `parent`. An element may have `content`, which is indented.
    [[nodiscard]] std::string composed(const MarkupNode* parent, std::string_view tag,
                                       const std::vector<WrittenMember>& members,
                                       const std::vector<std::string>& content = {}) const;

    [[nodiscard]] std::string text() const { return text_between(0, file_.text.size()); }
    /// For a patch that changes nothing outside `part`.
    [[nodiscard]] std::string text_of(const MarkupNode& part) const {
        return text_between(part.begin, part.end);
    }

private:
    struct Edit {
        std::size_t begin, end;
        std::string text;
    };
    struct ListChange {
        std::set<const MarkupNode*> removed;
        std::vector<std::string> added;
    };

    [[nodiscard]] std::string text_between(std::size_t begin, std::size_t end) const;
    /// The white space that ends at `offset`.
    [[nodiscard]] std::string space_before(std::size_t offset) const;
    /// What comes between the children of a JSON list or object, and between a key and its value.
    [[nodiscard]] std::pair<std::string, std::string> separators_of(const MarkupNode& parent) const;
    void change_json_list(const MarkupNode& parent, const ListChange& change, std::vector<Edit>& edits) const;
    void change_xml_children(const MarkupNode& parent, const ListChange& change,
                             std::vector<Edit>& edits) const;

    const MarkupFile& file_;
    std::vector<Edit> edits_;
    std::map<const MarkupNode*, ListChange> lists_;
};

/// Numbers that are nearer than this count as unchanged: turning and shifting leave noise in the last digits.
[[nodiscard]] bool nearly_same(double a, double b);
[[nodiscard]] inline bool nearly_same(Vec2 a, Vec2 b) {
    return nearly_same(a.x, b.x) && nearly_same(a.y, b.y);
}
/// The fewest digits that are `nearly_same`.
[[nodiscard]] std::string tidy_text(double value);

}  // namespace graze
