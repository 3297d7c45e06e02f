#include "levels/godot/text_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "markup/godot_text.hpp"

namespace graze::godot {

Spelling::Spelling(const MarkupFile& file) : is_old_(engine_version(file) == 3) {
    const std::size_t end = file.text.find('\n');
    line_end_ = end != std::string::npos && end > 0 && file.text[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string Spelling::number(double value) {
    // Inverse transforms leave noise in the last digits, which shows beside zero.
    const double tidy = std::clamp(std::round(value * 1e7) / 1e7, -1e38, 1e38) + 0.0;
    return fmt::format("{}", static_cast<float>(tidy));
}

std::string Spelling::scalar(double value) {
    const std::string text = number(value);
    return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

std::string Spelling::string(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) result.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
    return result + '"';
}

std::string Spelling::call(std::string_view name, const std::string& arguments) const {
    return fmt::format("{0}({1}{2}{1})", name, is_old_ ? " " : "", arguments);
}

std::string Spelling::list(const std::string& elements) const {
    return fmt::format("[{0}{1}{0}]", is_old_ ? " " : "", elements);
}

std::string Spelling::vector(Vec2 value) const {
    return call("Vector2", number(value.x) + ", " + number(value.y));
}

std::string Spelling::points(const std::vector<Vec2>& all) const {
    std::string numbers;
    for (const Vec2 point : all)
        numbers += fmt::format("{}{}, {}", numbers.empty() ? "" : ", ", number(point.x), number(point.y));
    return call(is_old_ ? "PoolVector2Array" : "PackedVector2Array", numbers);
}

std::string Spelling::class_of(const Form& form) const {
    switch (form.kind) {
        case Form::Kind::rect: return "RectangleShape2D";
        case Form::Kind::circle: return "CircleShape2D";
        case Form::Kind::capsule: return "CapsuleShape2D";
        case Form::Kind::segment: return "SegmentShape2D";
        case Form::Kind::concave: return "ConcavePolygonShape2D";
        case Form::Kind::ray: return is_old_ ? "RayShape2D" : "SeparationRayShape2D";
        case Form::Kind::boundary: return is_old_ ? "LineShape2D" : "WorldBoundaryShape2D";
        default: return "ConvexPolygonShape2D";
    }
}

std::vector<WrittenMember> Spelling::properties_of(const Form& form) const {
    const Vec2 size = form.size;
    switch (form.kind) {
        case Form::Kind::rect: return {{is_old_ ? "extents" : "size", vector(size * (is_old_ ? 0.5 : 1))}};
        case Form::Kind::circle: return {{"radius", scalar(size.x)}};
        case Form::Kind::capsule:
            return {{"radius", scalar(size.x)}, {"height", scalar(size.y - (is_old_ ? 2 * size.x : 0))}};
        case Form::Kind::segment: return {{"a", vector(form.points[0])}, {"b", vector(form.points[1])}};
        case Form::Kind::convex: return {{"points", points(form.points)}};
        case Form::Kind::concave: return {{"segments", points(form.points)}};
        case Form::Kind::ray: return {{"length", scalar(size.y)}};
        case Form::Kind::boundary:
            return {{"normal", vector(size)}, {is_old_ ? "d" : "distance", scalar(form.distance)}};
        default: return {{"polygon", points(form.points)}};
    }
}

void TextEdits::replace(const MarkupRef& value, const std::string& text) {
    const std::string line = "value = " + text;
    const MarkupNode parsed = parse_godot_text({{}, line});
    const MarkupNode& wanted = parsed.children[0].children[1];
    const auto replace_part = [&](const MarkupNode& old, const MarkupNode& now) {
        const bool is_same = old.kind == MarkupNode::Kind::number && now.kind == old.kind &&
                             Spelling::number(old.number) == Spelling::number(now.number);
        if (!is_same)
            patch(*value.file).replace(old.begin, old.end, line.substr(now.begin, now.end - now.begin));
    };
    const std::vector<MarkupNode>& parts = value.raw->children;
    if (parts.empty() || parts.size() != wanted.children.size() || value.raw->text != wanted.text)
        return replace_part(*value.raw, wanted);
    for (std::size_t at = 0; at < parts.size(); ++at) replace_part(parts[at], wanted.children[at]);
}

void TextEdits::add_line(const MarkupFile& file, std::size_t offset, const std::string& line) {
    // A comment stays with its line, but a value may begin on it and run on.
    const std::size_t next = std::min(file.text.find_first_not_of(" \t", offset), file.text.size());
    const std::size_t end =
        file.text[next] == ';' ? std::min(file.text.find_first_of("\r\n", next), file.text.size()) : offset;
    patch(file).replace(end, end, spelling(file).line_end() + line);
}

void TextEdits::set(const MarkupRef& section, const std::string& key, const std::string& text) {
    if (const MarkupRef old = entry(section, key)) return replace(old, text);
    // Godot writes a node's place first.
    const MarkupRef position = entry(section, "position");
    const std::size_t heading_end = section.raw->children.front().end;
    add_line(*section.file,
             key == "position"   ? heading_end
             : key == "rotation" ? (position ? position.raw->end : heading_end)
                                 : section.raw->end,
             key + " = " + text);
}

void TextEdits::remove_property(const MarkupRef& value) {
    const std::string& text = value.file->text;
    const std::size_t line = text.find_last_of("\r\n", text.rfind('=', value.raw->begin));
    if (line != text.npos)
        patch(*value.file).replace(text.find_last_not_of("\r\n", line) + 1, value.raw->end, "");
}

void TextEdits::remove_section(const MarkupRef& section) {
    const std::size_t begin = section.file->text.find_last_not_of(" \t\r\n", section.raw->begin - 1) + 1;
    patch(*section.file).replace(begin, section.raw->end, "");
}

void TextEdits::set_form(const MarkupRef& section, const Form& old, const Form& form) {
    const Spelling& spell = spelling(*section.file);
    if (form.kind == Form::Kind::rect && entry(section, "extents") && !entry(section, "size"))
        return set(section, "extents", spell.vector(form.size * 0.5));
    const std::vector<WrittenMember> before = spell.properties_of(old);
    const std::vector<WrittenMember> after = spell.properties_of(form);
    for (std::size_t at = 0; at < after.size(); ++at) {
        // In Godot 4 one of a capsule's numbers may have come from the other, and must now be stated.
        const bool was_implied =
            form.kind == Form::Kind::capsule && !spell.is_old() && old.size.y == 2 * old.size.x;
        if (after[at] != before[at] || was_implied) set(section, after[at].first, after[at].second);
    }
}

std::string TextEdits::new_id(const MarkupFile& file, const std::string& type) {
    const auto [found, is_new] = ids_.try_emplace(&file);
    auto& [taken, number] = found->second;
    for (const MarkupRef& section : is_new ? sections_of(file) : std::vector<MarkupRef>()) {
        if (section.raw->key == "sub_resource") taken.insert(text_of(attribute(section, "id")));
    }
    const bool is_old = spelling(file).is_old();
    while (true) {
        const std::string id = is_old ? std::to_string(++number) : fmt::format("{}_g{:04}", type, ++number);
        if (!taken.contains(id)) return is_old ? id : Spelling::string(id);
    }
}

std::string TextEdits::add_shape(const MarkupRef& user, const Form& form) {
    const Spelling& spell = spelling(*user.file);
    const std::string type = spell.class_of(form);
    const std::string id = new_id(*user.file, type);
    std::string text = fmt::format("[sub_resource type=\"{}\" id={}]{}", type, id, spell.line_end());
    for (const auto& [key, value] : spell.properties_of(form))
        text += fmt::format("{} = {}{}", key, value, spell.line_end());
    patch(*user.file).replace(user.raw->begin, user.raw->begin, text + spell.line_end());
    return spell.call("SubResource", id);
}

void TextEdits::add_section(const MarkupRef& section, const std::string& heading,
                            const std::vector<WrittenMember>& properties) {
    const std::string& line_end = spelling(*section.file).line_end();
    std::string text = line_end + heading;
    for (const auto& [key, value] : properties) text += fmt::format("{}{} = {}", line_end, key, value);
    add_line(*section.file, section.raw->end, text);
}

}  // namespace graze::godot
