#pragma once

#include <map>
#include <memory>
#include <optional>

#include "graze/shapes.hpp"
#include "markup/json.hpp"
#include "os/file_io.hpp"

namespace graze {

/// One file of a level, parsed, with its text kept for patching.
/// XML has the same tree as JSON: an element is an object whose key is its tag and whose text is its content,
/// and an attribute is a string that spans what is between its quotes.
struct LevelFile {
    /// Throws Failure.
    LevelFile(std::string name, std::string content);

    std::string path;
    std::string bytes;
    std::string text;
    bool is_xml;
    Json root;

    [[nodiscard]] Source source() const { return {path, text}; }
    /// As Json::member, but quick also in an element with very many children.
    [[nodiscard]] const Json* member(const Json& parent, std::string_view key) const;

private:
    void index(const Json& parent);

    /// For wide objects: from where one begins and a folded key to the child's place, if just one has it.
    std::map<std::pair<std::size_t, std::string>, std::optional<std::size_t>> places_;
};

[[nodiscard]] Json parse_xml(const Source& source);
/// Where the start tag of `element` ends: just after its `>`.
[[nodiscard]] std::size_t start_tag_end(std::string_view text, const Json& element);

/// A part of a LevelFile, or none. Reading throws a Failure that gives the place.
struct LevelNode {
    const LevelFile* file = nullptr;
    const Json* json = nullptr;

    explicit operator bool() const { return json != nullptr; }
    /// None if it is absent or null.
    [[nodiscard]] LevelNode operator[](std::string_view key) const;
    /// The elements of a JSON list.
    [[nodiscard]] std::vector<LevelNode> items() const;
    /// In JSON the list `key`; in XML the children with one of `tags`.
    [[nodiscard]] std::vector<LevelNode> list(std::string_view key,
                                              std::initializer_list<std::string_view> tags) const;

    [[nodiscard]] std::string text(std::string_view key, const std::string& fallback = {}) const;
    /// In lower case, without outer spaces.
    [[nodiscard]] std::string word(std::string_view key) const;
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    /// Not negative.
    [[nodiscard]] double size(std::string_view key, double fallback = 0) const;
    [[nodiscard]] std::int64_t whole(std::string_view key, std::int64_t fallback, std::int64_t least,
                                     std::int64_t most) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    /// From `[x, y]`.
    [[nodiscard]] Vec2 pair(std::string_view key, Vec2 fallback = {}) const;

    [[nodiscard]] Diagnostic at(std::string cause) const {
        return file->source().at(json->begin, std::move(cause));
    }
    [[noreturn]] void fail(std::string cause) const { throw Failure(at(std::move(cause))); }
};

}  // namespace graze
