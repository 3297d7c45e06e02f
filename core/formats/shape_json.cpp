#include "formats/shape_json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/object_reader.hpp"
#include "geometry/transform.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

class ItemReader : private ObjectReader {
public:
    ItemReader(const MarkupNode& json, const Source& source, std::string_view unnamed)
        : ObjectReader(json, source, unnamed) {}

    Item read(RoleKey role_key) {
        item_.name = text("name");
        name_shape(item_.name);
        item_.shape = shape();
        if (const MarkupNode* move = take("move", MarkupNode::Kind::array, "a pair [dx, dy]"))
            item_.move = pair(*move, "\"move\"");
        item_.layer = text("layer");
        item_.hidden = flag("hidden");
        item_.locked = flag("locked");
        if (const MarkupNode* solid = json_.member("solid", source_);
            solid != nullptr && solid->kind != MarkupNode::Kind::null)
            item_.solid = flag("solid");
        if (role_key != RoleKey::users_own) read_role(role_key == RoleKey::strict);
        item_.extras = Extras{other_members(json_, taken())};
        return std::move(item_);
    }

private:
    std::string text(std::string_view key) {
        const MarkupNode* value = take(key, MarkupNode::Kind::string, "text in quotes");
        if (value == nullptr) return {};
        if (value->text.size() > max_name_bytes) {
            fail(*value, fmt::format("\"{}\" is longer than the limit of {} bytes", key, max_name_bytes));
        }
        return value->text;
    }

    bool flag(std::string_view key) {
        const MarkupNode* value = take(key, MarkupNode::Kind::boolean, "true or false");
        return value != nullptr && value->text == "true";
    }

    void read_role(bool is_strict) {
        const auto is_role = [](const MarkupNode& each) {
            return is_spelling_of(each.key, "role") && role_named(each.text);
        };
        if (!is_strict && std::ranges::count_if(json_.children, is_role) != 1) return;
        const MarkupNode* value = take("role", MarkupNode::Kind::string, "text in quotes");
        if (value == nullptr) return;
        item_.role = role_named(value->text);
        if (!item_.role)
            fail(*value, fmt::format("the role {} is not one of {}", in_quotes(value->text), role_list()));
    }

    Shape shape() {
        const MarkupNode* type = take("type", MarkupNode::Kind::string, "text in quotes");
        if (type == nullptr) fail(json_, "\"type\" is missing; it is one of " + type_list());
        const std::optional<Shape> blank = shape_of_type(folded(trimmed(type->text)));
        if (!blank)
            fail(*type, fmt::format("the type {} is not one of {}", in_quotes(type->text), type_list()));

        Shape result = blank.value_or(Point{});
        if (std::holds_alternative<Rect>(result)) result = RotatedRect{};
        read_numbers(result);
        if (const auto* rect = std::get_if<RotatedRect>(&result)) return plain_if_upright(*rect);
        return points_of(result).empty() ? result : with_points(result, points(result));
    }

    void read_numbers(Shape& shape) {
        for (const Field& field : fields_of(shape)) {
            if (field.in_points) continue;
            const MarkupNode* value = take(field.key, MarkupNode::Kind::number, "a number");
            if (value == nullptr && field.key == "angle") continue;
            if (value == nullptr)
                fail(json_,
                     fmt::format("the {} needs \"{}\" ({})", type_name(shape), field.key, field.meaning));
            if (const std::string problem = field_problem(field, value->number); !problem.empty())
                fail(*value, problem);
            *field.value = value->number;
        }
    }

    std::vector<Vec2> points(const Shape& blank) {
        const MarkupNode* list = take("points", MarkupNode::Kind::array, "a list of [x, y] pairs");
        if (list == nullptr)
            fail(json_, fmt::format("the {} needs \"points\", a list of [x, y] pairs", type_name(blank)));
        const std::size_t count = list->children.size();
        const std::size_t fewest = points_of(blank).size();
        const bool takes_more =
            std::holds_alternative<Polygon>(blank) || std::holds_alternative<Polyline>(blank);
        if (count < fewest || (count > fewest && !takes_more)) {
            fail(*list, fmt::format("a {} needs {}{} points, but this has {}", type_name(blank),
                                    takes_more ? "at least " : "", fewest, count));
        }
        if (count > max_points) fail(*list, fmt::format("more than the limit of {} points", max_points));
        // Other tools count points from an x, y or turn them by an angle. Ignoring that would misplace the
        // shape.
        for (const char* key : {"x", "y", "angle"}) {
            const MarkupNode* stray = json_.member(key, source_);
            if (stray == nullptr || stray->kind != MarkupNode::Kind::number || stray->number == 0) continue;
            fail(*stray, fmt::format("a {} has no \"{}\": give its points in scene coordinates",
                                     type_name(blank), key));
        }
        std::vector<Vec2> all;
        all.reserve(count);
        for (const MarkupNode& point : list->children)
            all.push_back(pair(point, fmt::format("point {}", all.size() + 1)));
        return all;
    }

    [[nodiscard]] Vec2 pair(const MarkupNode& value, std::string_view what) const {
        if (const std::string problem = pair_problem(value); !problem.empty())
            fail(value, fmt::format("{} {}", what, problem));
        return {value.children[0].number, value.children[1].number};
    }

    Item item_;
};

}  // namespace

Item read_item(const MarkupNode& json, const Source& source, std::string_view unnamed, RoleKey role_key) {
    return ItemReader(json, source, unnamed).read(role_key);
}

std::string pair_problem(const MarkupNode& value) {
    const auto is_number = [](const MarkupNode& part) { return part.kind == MarkupNode::Kind::number; };
    if (value.kind != MarkupNode::Kind::array || value.children.size() != 2 ||
        !std::ranges::all_of(value.children, is_number)) {
        return "must be two numbers in brackets, like [3, -4]";
    }
    return is_valid(Point{value.children[0].number, value.children[1].number})
               ? ""
               : "is beyond the limit of 1e18";
}

std::string pair_json(Vec2 value, std::string_view comma) {
    return fmt::format("[{}{}{}]", full_text(value.x), comma, full_text(value.y));
}

std::string item_json(const Item& item) {
    std::string text = "{";
    if (!item.name.empty()) text += fmt::format("\"name\": {}, ", json_string(item.name));
    text += fmt::format("\"type\": \"{}\"", type_name(item.shape));
    const std::vector<Vec2> points = points_of(item.shape);
    for (const Vec2& point : points)
        text.append(&point == points.data() ? ", \"points\": [" : ", ").append(pair_json(point));
    if (!points.empty()) text += ']';
    // Two points stand in for the list, which is written already.
    Shape shape = points.size() > 2 ? with_points(item.shape, {{}, {}}) : item.shape;
    for (const Field& field : fields_of(shape)) {
        if (field.in_points || (field.key == "angle" && *field.value == 0)) continue;
        text.append(", \"").append(field.key).append("\": ").append(full_text(*field.value));
    }
    if (item.move != Vec2{}) text += ", \"move\": " + pair_json(item.move);
    if (!item.layer.empty()) text += ", \"layer\": " + json_string(item.layer);
    if (item.solid) text += fmt::format(", \"solid\": {}", *item.solid);
    if (item.role) text += fmt::format(", \"role\": \"{}\"", name(*item.role));
    if (item.hidden) text += ", \"hidden\": true";
    if (item.locked) text += ", \"locked\": true";
    for (const std::string& member : item.extras->members)
        text.append(", ").append(item.role ? kept_member(member, {"role"}) : member);
    return text + '}';
}

std::string contact_members(const Contact& found) {
    return fmt::format(R"("verdict":"{}","distance":{},"normal":{}{})", name(found.verdict),
                       full_text(found.distance), pair_json(found.normal, ","),
                       found.depth_is_bound ? R"(,"depth_is_bound":true)" : "");
}

std::vector<std::string> other_members(const MarkupNode& object, const std::vector<const MarkupNode*>& used) {
    std::vector<std::string> members;
    for (const MarkupNode& member : object.children) {
        if (std::ranges::find(used, &member) != used.end()) continue;
        members.push_back(fmt::format("{}: {}", json_string(member.key), json_text(member)));
    }
    return members;
}

std::string kept_member(const std::string& member, std::initializer_list<std::string_view> keys) {
    const std::string_view key = std::string_view(member).substr(1, member.find('"', 1) - 1);
    const bool is_taken =
        std::ranges::any_of(keys, [&](std::string_view each) { return is_spelling_of(key, each); });
    return is_taken ? "\"own_" + member.substr(1) : member;
}

}  // namespace graze
