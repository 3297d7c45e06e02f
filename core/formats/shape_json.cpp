#include "formats/shape_json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "scene/text.hpp"

namespace graze {
namespace {

class ItemReader {
public:
    ItemReader(const Json& json, const Source& source, std::string_view unnamed)
        : json_(json), source_(source), unnamed_(unnamed) {}

    Item read() {
        if (json_.kind != Json::Kind::object) {
            fail(json_, fmt::format("expected an object with a \"type\", but found {}", json_.description()));
        }
        item_.name = text("name");
        item_.shape = shape();
        item_.layer = text("layer");
        item_.hidden = flag("hidden");
        item_.locked = flag("locked");
        item_.extras.members = other_members(json_, used_);
        return std::move(item_);
    }

private:
    [[noreturn]] void fail(const Json& place, std::string_view cause) const {
        source_.fail(place.begin, fmt::format("{}: {}",
                                              item_.name.empty() ? std::string(unnamed_)
                                                                 : "shape " + in_quotes(item_.name),
                                              cause));
    }

    /// The member `key`, or null if it is absent or null.
    const Json* take(std::string_view key, Json::Kind kind, std::string_view expected) {
        const Json* value = json_.member(key, source_);
        if (value == nullptr) return nullptr;
        used_.push_back(value);
        if (value->kind == Json::Kind::null) return nullptr;
        if (value->kind != kind)
            fail(*value, fmt::format("\"{}\" must be {}, but is {}", key, expected, value->description()));
        return value;
    }

    std::string text(std::string_view key) {
        const Json* value = take(key, Json::Kind::string, "text in quotes");
        if (value == nullptr) return {};
        if (value->text.size() > max_name_bytes) {
            fail(*value, fmt::format("\"{}\" is longer than the limit of {} bytes", key, max_name_bytes));
        }
        return value->text;
    }

    bool flag(std::string_view key) {
        const Json* value = take(key, Json::Kind::boolean, "true or false");
        return value != nullptr && value->text == "true";
    }

    Shape shape() {
        const Json* type = take("type", Json::Kind::string, "text in quotes");
        if (type == nullptr) fail(json_, "\"type\" is missing; it is one of " + type_list());
        const std::optional<Shape> blank = shape_of_type(folded(trimmed(type->text)));
        if (!blank)
            fail(*type, fmt::format("the type {} is not one of {}", in_quotes(type->text), type_list()));

        Shape result = blank.value_or(Point{});
        for (const Field& field : fields_of(result)) {
            const Json* value = take(field.key, Json::Kind::number, "a number");
            if (value == nullptr)
                fail(json_,
                     fmt::format("a {} needs \"{}\" ({})", type_name(result), field.key, field.meaning));
            if (const std::string problem = field_problem(field, value->number); !problem.empty())
                fail(*value, problem);
            *field.value = value->number;
        }
        if (std::holds_alternative<Rect>(result)) {
            const Json* angle = take("angle", Json::Kind::number, "a number");
            if (angle != nullptr && angle->number != 0)
                fail(*angle, "a rect with an \"angle\" is not supported");
        }
        return result;
    }

    const Json& json_;
    const Source& source_;
    std::string_view unnamed_;
    std::vector<const Json*> used_;
    Item item_;
};

}  // namespace

Item read_item(const Json& json, const Source& source, std::string_view unnamed) {
    return ItemReader(json, source, unnamed).read();
}

std::string item_json(const Item& item) {
    std::string text = "{";
    if (!item.name.empty()) text += fmt::format("\"name\": {}, ", json_string(item.name));
    text += fmt::format("\"type\": \"{}\"", type_name(item.shape));
    Shape shape = item.shape;
    for (const Field& field : fields_of(shape))
        text += fmt::format(", \"{}\": {}", field.key, full_text(*field.value));
    if (!item.layer.empty()) text += ", \"layer\": " + json_string(item.layer);
    if (item.hidden) text += ", \"hidden\": true";
    if (item.locked) text += ", \"locked\": true";
    for (const std::string& member : item.extras.members) text.append(", ").append(member);
    return text + '}';
}

std::string contact_members(const Contact& found) {
    return fmt::format(R"("verdict":"{}","distance":{},"normal":[{},{}])", name(found.verdict),
                       full_text(found.distance), full_text(found.normal.x), full_text(found.normal.y));
}

std::vector<std::string> other_members(const Json& object, const std::vector<const Json*>& used) {
    std::vector<std::string> members;
    for (const Json& member : object.children) {
        if (std::ranges::find(used, &member) != used.end()) continue;
        members.push_back(fmt::format("{}: {}", json_string(member.key), json_text(member)));
    }
    return members;
}

}  // namespace graze
