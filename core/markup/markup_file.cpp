#include "markup/markup_file.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "markup/godot_text.hpp"
#include "numeric/number_text.hpp"
#include "os/encoding.hpp"

namespace graze {
namespace {

constexpr std::array<std::string_view, 2> cell_lists{"data", "intGridCsv"};

bool is_wide(const MarkupNode& raw) {
    return raw.kind == MarkupNode::Kind::object && raw.children.size() > 64;
}

}  // namespace

MarkupFile::MarkupFile(std::string name, std::string content)
    : path(std::move(name)),
      bytes(std::move(content)),
      text(decode_for_editing(bytes, path)),
      is_xml(trimmed(text).starts_with('<')) {
    root = is_xml                ? parse_xml(source())
           : is_godot_text(text) ? parse_godot_text(source())
                                 : parse_json_packed(source(), cell_lists, "layerInstances");
    index(root);
}

void MarkupFile::index(const MarkupNode& parent) const {
    for (const MarkupNode& child : parent.children) index(child);
    for (std::size_t place = 0; is_wide(parent) && place < parent.children.size(); ++place) {
        const auto [entry, is_new] =
            places_.try_emplace({parent.begin, folded(trimmed(parent.children[place].key))}, place);
        if (!is_new && entry->second != place) entry->second.reset();
    }
}

const MarkupNode* MarkupFile::member(const MarkupNode& parent, std::string_view key) const {
    const MarkupNode* found = stored_member(parent, key);
    if (found == nullptr || !is_folded(*found)) return found;
    auto whole = unfolded_.find(found->begin);
    if (whole == unfolded_.end()) {
        whole = unfolded_.emplace(found->begin, unfold_json(source(), cell_lists, *found)).first;
        index(whole->second);
    }
    return &whole->second;
}

void MarkupFile::forget_levels() const { unfolded_.clear(); }

const MarkupNode* MarkupFile::stored_member(const MarkupNode& parent, std::string_view key) const {
    if (!is_wide(parent)) return parent.member(key, source());
    const auto found = places_.find({parent.begin, folded(key)});
    if (found == places_.end()) return nullptr;
    return found->second ? &parent.children[*found->second] : parent.member(key, source());
}

MarkupRef MarkupRef::operator[](std::string_view key) const {
    const MarkupNode* found = raw == nullptr ? nullptr : file->member(*raw, key);
    return {file, found != nullptr && found->kind == MarkupNode::Kind::null ? nullptr : found};
}

std::vector<MarkupRef> MarkupRef::items() const {
    std::vector<MarkupRef> all;
    if (raw == nullptr) return all;
    if (raw->kind != MarkupNode::Kind::array)
        fail(fmt::format("\"{}\" must be a list, but is {}", printable(raw->key), raw->description()));
    all.reserve(raw->children.size());
    for (const MarkupNode& child : raw->children) all.push_back({file, &child});
    return all;
}

std::vector<MarkupRef> MarkupRef::list(std::string_view key,
                                       std::initializer_list<std::string_view> tags) const {
    if (raw == nullptr || !file->is_xml) return (*this)[key].items();
    std::vector<MarkupRef> all;
    for (const MarkupNode& child : raw->children) {
        const auto is_tag = [&](std::string_view tag) { return is_spelling_of(child.key, tag); };
        if (child.kind == MarkupNode::Kind::object && std::ranges::any_of(tags, is_tag))
            all.push_back({file, &child});
    }
    return all;
}

std::string MarkupRef::text(std::string_view key, const std::string& fallback) const {
    const MarkupRef value = (*this)[key];
    if (value &&
        (value.raw->kind == MarkupNode::Kind::array || value.raw->kind == MarkupNode::Kind::object)) {
        value.fail(fmt::format("\"{}\" must be text, but is {}", key, value.raw->description()));
    }
    return value ? value.raw->text : fallback;
}

std::string MarkupRef::word(std::string_view key) const { return folded(trimmed(text(key))); }

double MarkupRef::number() const {
    const std::optional<double> value = raw->kind == MarkupNode::Kind::number   ? raw->number
                                        : raw->kind == MarkupNode::Kind::string ? parse_number(raw->text)
                                                                                : std::nullopt;
    const std::string what = raw->key.empty() ? "this" : in_quotes(raw->key);
    if (!value) fail(fmt::format("{} must be a number, but is {}", what, raw->description()));
    if (std::abs(*value) > max_magnitude) fail(what + " is beyond the limit of 1e18");
    return *value;
}

double MarkupRef::number(std::string_view key, double fallback) const {
    const MarkupRef value = (*this)[key];
    return value ? value.number() : fallback;
}

double MarkupRef::size(std::string_view key, double fallback) const {
    const double value = number(key, fallback);
    if (value < 0)
        (*this)[key].fail(fmt::format("\"{}\" is {}, but a size cannot be negative", key, full_text(value)));
    return value;
}

std::int64_t MarkupRef::whole(std::string_view key, std::int64_t fallback, std::int64_t least,
                              std::int64_t most) const {
    const MarkupRef node = (*this)[key];
    if (!node && fallback < least) fail(fmt::format("\"{}\" is missing", key));
    if (!node) return fallback;
    const double value = node.number();
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
        node.fail(fmt::format("\"{}\" is {}, but must be a whole number within the limits of {} and {}", key,
                              full_text(value), least, most));
    }
    return static_cast<std::int64_t>(value);
}

bool MarkupRef::flag(std::string_view key, bool fallback) const {
    const std::string value = word(key);
    if (value.empty()) return fallback;
    if (value != "true" && value != "false" && value != "0" && value != "1")
        (*this)[key].fail(fmt::format("\"{}\" must be true or false", key));
    return value == "true" || value == "1";
}

Vec2 MarkupRef::pair(std::string_view key, Vec2 fallback) const {
    const MarkupRef value = (*this)[key];
    if (!value) return fallback;
    const std::vector<MarkupRef> parts = value.items();
    if (parts.size() != 2) value.fail(fmt::format("\"{}\" must be two numbers", key));
    return {parts[0].number(), parts[1].number()};
}

}  // namespace graze
