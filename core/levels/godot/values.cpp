#include "levels/godot/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

#include "base/text.hpp"

namespace graze::godot {

std::vector<MarkupRef> sections_of(const MarkupFile& file) { return MarkupRef{&file, &file.root}.items(); }

int engine_version(const MarkupFile& file) {
    const MarkupRef heading{&file, &file.root.children.front()};
    const MarkupRef format = attribute(heading, "format");
    if (!format) heading.fail("the heading gives no format, so Godot 3 cannot be told from Godot 4");
    const double number = format.number();
    if (number != 2 && number != 3 && number != 4) {
        format.fail(fmt::format("format {} is {}; Graze reads 2 (Godot 3), and 3 and 4 (Godot 4)",
                                printable(format.raw->text), number < 2 ? "from Godot 2" : "unknown"));
    }
    return number == 2 ? 3 : 4;
}

MarkupRef entry(const MarkupRef& holder, std::string_view key) {
    if (!holder || holder.raw->kind != MarkupNode::Kind::object) return {};
    const std::vector<MarkupNode>& children = holder.raw->children;
    constexpr std::size_t most_searched = 64;
    if (children.size() > most_searched) {
        const MarkupNode* found = holder.file->member(*holder.raw, key);
        return found != nullptr && found->key == key ? MarkupRef{holder.file, found} : MarkupRef();
    }
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
        if (child->key == key) return {holder.file, &*child};
    }
    return {};
}

MarkupRef attribute(const MarkupRef& section, std::string_view key) {
    return entry({section.file, &section.raw->children.front()}, key);
}

std::string text_of(const MarkupRef& value) {
    if (!value) return {};
    const MarkupNode& node = *value.raw;
    if (node.kind == MarkupNode::Kind::array)
        return node.text == "NodePath" && node.children.size() == 1 ? node.children[0].text : "";
    return is_null(value) ? "" : node.text;
}

bool is_null(const MarkupRef& value) { return !value || value.raw->kind == MarkupNode::Kind::null; }

std::vector<double> numbers_of(const MarkupRef& value) {
    const auto number = [&](const MarkupNode& node) {
        if (node.kind != MarkupNode::Kind::number || !(std::abs(node.number) <= max_magnitude)) {
            MarkupRef{value.file, &node}.fail(
                fmt::format("{} must hold numbers within the limit of 1e18, but has {}",
                            value.raw->key.empty() ? "this" : in_quotes(value.raw->key), node.description()));
        }
        return node.number;
    };
    if (value.raw->kind != MarkupNode::Kind::array) return {number(*value.raw)};
    std::vector<double> all;
    for (const MarkupNode& child : value.raw->children) {
        if (child.kind != MarkupNode::Kind::array) all.push_back(number(child));
        // A plain list of vectors.
        for (const MarkupNode& part : child.children) all.push_back(number(part));
    }
    return all;
}

std::optional<std::int64_t> take_index(std::string_view& key, std::string_view start) {
    if (!key.starts_with(start)) return std::nullopt;
    std::int32_t index = 0;
    const char* const end = key.data() + key.size();
    const auto read = std::from_chars(key.data() + start.size(), end, index);
    if (read.ec != std::errc() || (read.ptr != end && *read.ptr != '/' && *read.ptr != ':'))
        return std::nullopt;
    key = read.ptr == end ? std::string_view() : std::string_view(read.ptr + 1, end);
    return index;
}

const PosedValue* Properties::posed(std::string_view key) const {
    if (pose_ == nullptr || pose_->empty()) return nullptr;
    const auto found = pose_->find({owner_, std::string(key)});
    return found == pose_->end() ? nullptr : &found->second;
}

MarkupRef Properties::home(std::string_view key) const {
    for (auto section = sections_.rbegin(); section != sections_.rend(); ++section) {
        if (entry(*section, key)) return *section;
    }
    return {};
}

MarkupRef Properties::find(std::string_view key) const {
    const PosedValue* value = posed(key);
    const MarkupRef found = value != nullptr && value->key ? value->key : entry(home(key), key);
    return is_null(found) ? MarkupRef() : found;
}

std::vector<double> Properties::numbers(std::string_view key, std::vector<double> fallback) const {
    if (const MarkupRef value = find(key)) {
        std::vector<double> stated = numbers_of(value);
        if (!fallback.empty() && stated.size() != fallback.size()) {
            value.fail(fmt::format("\"{}\" must have {}, but has {}", printable(key),
                                   counted(fallback.size(), "number"), stated.size()));
        }
        fallback = std::move(stated);
    }
    const PosedValue* value = posed(key);
    for (std::size_t at = 0; value != nullptr && at < std::min(value->numbers.size(), fallback.size());
         ++at) {
        if (!std::isnan(value->numbers[at])) fallback[at] = value->numbers[at];
    }
    return fallback;
}

double Properties::number(std::string_view key, double fallback) const { return numbers(key, {fallback})[0]; }

std::int64_t Properties::whole(std::string_view key, std::int64_t fallback) const {
    return static_cast<std::int64_t>(
        std::clamp(std::floor(number(key, static_cast<double>(fallback))), -0x1p31, 0x1p32 - 1));
}

bool Properties::flag(std::string_view key, bool fallback) const {
    const MarkupRef value = find(key);
    if (!value) return fallback;
    if (value.raw->kind == MarkupNode::Kind::number) return value.raw->number != 0;
    if (value.raw->kind != MarkupNode::Kind::boolean)
        value.fail(fmt::format("\"{}\" must be true or false", printable(key)));
    return value.raw->text == "true";
}

Vec2 Properties::vector(std::string_view key, Vec2 fallback) const {
    const std::vector<double> both = numbers(key, {fallback.x, fallback.y});
    return {both[0], both[1]};
}

std::vector<Vec2> Properties::points(std::string_view key) const {
    const std::vector<double> all = numbers(key);
    if (all.size() % 2 != 0) find(key).fail(fmt::format("\"{}\" has an x without a y", printable(key)));
    std::vector<Vec2> result;
    for (std::size_t at = 0; at < all.size(); at += 2) result.push_back({all[at], all[at + 1]});
    return result;
}

Bounds Properties::rect(std::string_view key) const {
    const std::vector<double> all = numbers(key, {0, 0, 0, 0});
    return {{all[0], all[1]}, {all[0] + all[2], all[1] + all[3]}};
}

Transform Properties::matrix(std::string_view key, const Transform& fallback) const {
    if (!has(key)) return fallback;
    const std::vector<double> all = numbers(key, {1, 0, 0, 1, 0, 0});
    return {{all[0], all[1]}, {all[2], all[3]}, {all[4], all[5]}};
}

}  // namespace graze::godot
