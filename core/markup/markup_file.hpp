#pragma once

#include <map>
#include <memory>
#include <optional>

#include "graze/shapes.hpp"
#include "markup/json.hpp"
#include "markup/xml.hpp"
#include "os/file_io.hpp"

namespace graze {

/// A JSON or XML file, parsed, with its text kept for patching.
struct MarkupFile {
    /// Throws Failure.
    MarkupFile(std::string name, std::string content);
    /// A file that is not markup has an empty root, and its bytes as its text.
    struct Binary {};
    MarkupFile(std::string name, const std::string& content, Binary /*tag*/)
        : path(std::move(name)), bytes(content), text(content), is_xml(false), is_binary(true) {}

    std::string path;
    std::string bytes;
    std::string text;
    bool is_xml;
    bool is_binary = false;
    MarkupNode root;

    [[nodiscard]] Source source() const { return {path, text}; }
    /// As MarkupNode::member, but quick also in an element with very many children.
    [[nodiscard]] const MarkupNode* member(const MarkupNode& parent, std::string_view key) const;
    /// An LDtk project's levels are parsed only when they are asked for. This lets those go, and with them
    /// every MarkupRef into one.
    void forget_levels() const;

private:
    void index(const MarkupNode& parent) const;
    [[nodiscard]] const MarkupNode* stored_member(const MarkupNode& parent, std::string_view key) const;

    /// For wide objects: from where one begins and a folded key to the child's place, if just one has it.
    mutable std::map<std::pair<std::size_t, std::string>, std::optional<std::size_t>> places_;
    /// By where they begin.
    mutable std::map<std::size_t, MarkupNode> unfolded_;
};

/// A part of a MarkupFile, or none. Reading throws a Failure that gives the place.
struct MarkupRef {
    const MarkupFile* file = nullptr;
    const MarkupNode* raw = nullptr;

    explicit operator bool() const { return raw != nullptr; }
    /// None if it is absent or null.
    [[nodiscard]] MarkupRef operator[](std::string_view key) const;
    /// The elements of a JSON list.
    [[nodiscard]] std::vector<MarkupRef> items() const;
    /// In JSON the list `key`; in XML the children with one of `tags`.
    [[nodiscard]] std::vector<MarkupRef> list(std::string_view key,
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
        return file->source().at(raw->begin, std::move(cause));
    }
    [[noreturn]] void fail(std::string cause) const { throw Failure(at(std::move(cause))); }
};

}  // namespace graze
