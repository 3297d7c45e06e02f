#include "formats/setup_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <map>

#include "base/text.hpp"
#include "formats/flipbook_json.hpp"
#include "formats/player_json.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// The members of one object, each taken with a check of its kind.
class Members {
public:
    Members(const MarkupNode& object, const Source& source) : object_(object), source_(source) {
        expect(object, MarkupNode::Kind::object, "an object");
    }

    void expect(const MarkupNode& value, MarkupNode::Kind kind, std::string_view what) const {
        if (value.kind != kind)
            source_.fail(value.begin,
                         fmt::format("in \"setup\": expected {}, but found {}", what, value.description()));
    }
    const MarkupNode* take(std::string_view key, MarkupNode::Kind kind, std::string_view what) {
        const MarkupNode* value = used_.emplace_back(object_.member(key, source_));
        if (value == nullptr || value->kind == MarkupNode::Kind::null) return nullptr;
        expect(*value, kind, what);
        return value;
    }
    std::string text(std::string_view key) {
        const MarkupNode* value = take(key, MarkupNode::Kind::string, "text in quotes");
        return value == nullptr ? "" : value->text;
    }
    std::optional<bool> flag(std::string_view key) {
        const MarkupNode* value = take(key, MarkupNode::Kind::boolean, "true or false");
        return value == nullptr ? std::nullopt : std::optional(value->text == "true");
    }
    void amount(std::string_view key, double& into, double least) {
        const MarkupNode* value = take(key, MarkupNode::Kind::number, "a number");
        if (value == nullptr) return;
        if (value->number < least || value->number > max_magnitude)
            source_.fail(value->begin, fmt::format("\"{}\" must be from {} to 1e18", key, full_text(least)));
        into = value->number;
    }
    const std::vector<MarkupNode>& list(std::string_view key) {
        static const std::vector<MarkupNode> none;
        const MarkupNode* value = take(key, MarkupNode::Kind::array, "a list");
        return value == nullptr ? none : value->children;
    }
    [[nodiscard]] std::vector<std::string> others() const { return other_members(object_, used_); }

private:
    const MarkupNode& object_;
    const Source& source_;
    std::vector<const MarkupNode*> used_;
};

Layer read_layer(const MarkupNode& json, const Source& source) {
    Members members(json, source);
    Layer layer{members.text("name")};
    if (const MarkupNode* colour = members.take("colour", MarkupNode::Kind::string, "a colour")) {
        layer.colour = parse_colour(colour->text);
        if (!layer.colour)
            source.fail(colour->begin,
                        "a colour is written like \"#58b4ee\", but this is " + colour->description());
    }
    layer.solid = members.flag("solid");
    layer.boxes = members.flag("boxes").value_or(false);
    layer.other_members = members.others();
    return layer;
}

std::string layer_json(const Layer& layer) {
    std::vector<std::string> members{"\"name\": " + json_string(layer.name)};
    if (layer.colour) members.push_back(fmt::format(R"("colour": "#{:06x}")", *layer.colour));
    if (layer.solid) members.push_back(fmt::format("\"solid\": {}", *layer.solid));
    if (layer.boxes) members.emplace_back("\"boxes\": true");
    members.insert(members.end(), layer.other_members.begin(), layer.other_members.end());
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

template <class T>
void sort_without_repeats(std::vector<T>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

std::optional<std::uint32_t> parse_colour(std::string_view text) {
    text = trimmed(text);
    std::uint32_t rgb = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
        return std::nullopt;
    return rgb;
}

std::vector<RoleOverride> read_overrides(const MarkupNode& list, const Source& source) {
    if (list.kind != MarkupNode::Kind::array)
        source.fail(list.begin, "\"roles\" must be a list, but is " + list.description());
    std::map<RoleScope, std::optional<Role>> roles;
    for (const MarkupNode& each : list.children) {
        std::vector<RoleScope> scopes;
        for (const RoleScope::Kind kind : all_scope_kinds) {
            const MarkupNode* scope = each.member(name(kind), source);
            if (scope != nullptr && !scope->text.empty()) scopes.push_back({kind, scope->text});
        }
        const MarkupNode* role = each.member("role", source);
        if (scopes.size() != 1 || role == nullptr)
            source.fail(each.begin,
                        R"(this needs a "role" and one of "shape", "tile", "class", "value" or "layer")");
        if (!role_named(role->text) && folded(trimmed(role->text)) != "art")
            source.fail(role->begin,
                        fmt::format("the role {} is not one of {}, art", in_quotes(role->text), role_list()));
        if (!roles.emplace(scopes.front(), role_named(role->text)).second)
            source.fail(each.begin, fmt::format("the {} {} is given twice", name(scopes.front().kind),
                                                in_quotes(scopes.front().name)));
    }
    std::vector<RoleOverride> sorted;
    sorted.reserve(roles.size());
    for (const auto& [scope, role] : roles) sorted.push_back({scope, role});
    return sorted;
}

std::string override_json(const RoleOverride& each) {
    return fmt::format(R"({{"{}": {}, "role": "{}"}})", name(each.scope.kind), json_string(each.scope.name),
                       each.role ? name(*each.role) : "art");
}

Setup read_setup(const MarkupNode& json, const Source& source, int version) {
    Members members(json, source);
    Setup setup;
    for (const MarkupNode& layer : members.list("layers")) setup.layers.push_back(read_layer(layer, source));
    std::ranges::stable_sort(setup.layers, {}, &Layer::name);
    if (const auto twice = std::ranges::adjacent_find(setup.layers, {}, &Layer::name);
        twice != setup.layers.end()) {
        source.fail(json.begin, fmt::format("the layer {} is given twice", in_quotes(twice->name)));
    }
    for (const MarkupNode& pair : members.list("apart")) {
        if (pair.kind != MarkupNode::Kind::array || pair.children.size() != 2)
            source.fail(pair.begin, "\"apart\" lists pairs of layer names");
        for (const MarkupNode& name : pair.children)
            members.expect(name, MarkupNode::Kind::string, "a layer's name");
        setup.apart.emplace_back(std::minmax(pair.children[0].text, pair.children[1].text));
    }
    sort_without_repeats(setup.apart);

    setup.image = members.text("image");
    if (const MarkupNode* place = members.take("image_at", MarkupNode::Kind::array, "a pair [x, y]")) {
        if (const std::string problem = pair_problem(*place); !problem.empty())
            source.fail(place->begin, "\"image_at\" " + problem);
        setup.image_at = {place->children[0].number, place->children[1].number};
    }
    members.amount("image_scale", setup.image_scale, 1e-9);

    members.amount("min_gap", setup.lint.min_gap, 0);
    setup.lint.actor = members.text("actor");
    members.amount("speed", setup.lint.speed, 0);
    members.amount("fps", setup.lint.frame_rate, 1e-9);
    for (const MarkupNode& key : members.list("ignored")) {
        members.expect(key, MarkupNode::Kind::string, "text in quotes");
        setup.ignored.push_back(key.text);
    }
    sort_without_repeats(setup.ignored);
    if (const MarkupNode* roles =
            version > 1 ? members.take("roles", MarkupNode::Kind::array, "a list") : nullptr)
        setup.roles = read_overrides(*roles, source);
    if (const MarkupNode* player =
            version > 1 ? members.take("player", MarkupNode::Kind::object, "an object") : nullptr)
        setup.player = read_player(*player, source);
    if (version > 1) setup.start = members.text("start");
    if (const MarkupNode* boxes =
            version > 1 ? members.take("frame_boxes", MarkupNode::Kind::object, "an object") : nullptr)
        setup.frames = read_frame_choices(*boxes, source);
    setup.other_members = members.others();
    return setup;
}

std::string setup_member(const Setup& setup, int version) {
    std::vector<std::string> members;
    const auto add_list = [&](std::string_view key, const auto& values, const auto& write) {
        std::vector<std::string> lines;
        lines.reserve(values.size());
        for (const auto& value : values) lines.push_back(write(value));
        if (!lines.empty())
            members.push_back(fmt::format("\"{}\": [\n      {}\n    ]", key, fmt::join(lines, ",\n      ")));
    };
    const auto add_number = [&](std::string_view key, double value, double usual) {
        if (value != usual) members.push_back(fmt::format("\"{}\": {}", key, full_text(value)));
    };
    const Setup usual;
    add_list("layers", setup.layers, layer_json);
    add_list("apart", setup.apart, [](const auto& pair) {
        return fmt::format("[{}, {}]", json_string(pair.first), json_string(pair.second));
    });
    if (!setup.image.empty()) members.push_back("\"image\": " + json_string(setup.image));
    if (setup.image_at != Vec2{}) members.push_back("\"image_at\": " + pair_json(setup.image_at));
    add_number("image_scale", setup.image_scale, usual.image_scale);
    add_number("min_gap", setup.lint.min_gap, usual.lint.min_gap);
    if (!setup.lint.actor.empty()) members.push_back("\"actor\": " + json_string(setup.lint.actor));
    add_number("speed", setup.lint.speed, usual.lint.speed);
    add_number("fps", setup.lint.frame_rate, usual.lint.frame_rate);
    add_list("ignored", setup.ignored, json_string);
    add_list("roles", setup.roles, override_json);
    if (setup.player) members.push_back("\"player\": " + player_json(*setup.player));
    if (!setup.start.empty()) members.push_back("\"start\": " + json_string(setup.start));
    if (setup.frames != usual.frames)
        members.push_back("\"frame_boxes\": " + frame_choices_json(setup.frames));
    for (const std::string& member : setup.other_members)
        members.push_back(version > 1 ? kept_member(member, {"roles", "player", "start", "frame_boxes"})
                                      : member);
    return members.empty() ? ""
                           : fmt::format("  \"setup\": {{\n    {}\n  }},\n", fmt::join(members, ",\n    "));
}

}  // namespace graze
