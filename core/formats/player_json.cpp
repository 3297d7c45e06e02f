#include "formats/player_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "scene/player_fields.hpp"

namespace graze {
namespace {

constexpr std::array player_switches{std::pair{"top_down", &PlayerPhysics::top_down},
                                     std::pair{"closed_sides", &PlayerPhysics::closed_sides}};

}  // namespace

PlayerPhysics read_player(const MarkupNode& json, const Source& source) {
    if (json.kind != MarkupNode::Kind::object)
        source.fail(json.begin, "\"player\" must be an object, but is " + json.description());
    std::vector<const MarkupNode*> known;
    const auto take = [&](std::string_view key, MarkupNode::Kind kind, std::string_view what) {
        const MarkupNode* value = known.emplace_back(json.member(key, source));
        if (value != nullptr && value->kind != kind)
            source.fail(value->begin, fmt::format("the player's \"{}\" must be {}, but is {}", key, what,
                                                  value->description()));
        return value;
    };
    PlayerPhysics player;
    if (const MarkupNode* actor = take("actor", MarkupNode::Kind::string, "text like \"12x16\""))
        player.actor = actor->text;
    for (const PlayerField& field : player_fields()) {
        const MarkupNode* value = take(field.key, MarkupNode::Kind::number, "a number");
        if (value == nullptr) continue;
        if (const std::string problem = field.problem(value->number); !problem.empty())
            source.fail(value->begin, fmt::format("the player's \"{}\" {}", field.key, problem));
        player.*field.number = value->number;
    }
    for (const auto& [key, flag] : player_switches) {
        if (const MarkupNode* value = take(key, MarkupNode::Kind::boolean, "true or false"))
            player.*flag = value->text == "true";
    }
    // A misspelt key would leave a default in its place, and so give wrong answers.
    for (const MarkupNode& member : json.children) {
        if (std::ranges::count(known, &member) == 0)
            source.fail(member.begin, fmt::format("the player has no setting {}", in_quotes(member.key)));
    }
    return player;
}

std::string player_json(const PlayerPhysics& player) {
    const PlayerPhysics usual;
    std::string text = "{\"actor\": " + json_string(player.actor);
    for (const PlayerField& field : player_fields()) {
        const bool is_basic = field.key == "run" || field.key == "jump" || field.key == "gravity";
        if (is_basic || player.*field.number != usual.*field.number)
            text += fmt::format(", \"{}\": {}", field.key, full_text(player.*field.number));
    }
    for (const auto& [key, flag] : player_switches) {
        if (player.*flag) text += fmt::format(", \"{}\": true", key);
    }
    return text + "}";
}

}  // namespace graze
