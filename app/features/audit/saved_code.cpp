#include "features/audit/saved_code.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "markup/json.hpp"

namespace graze {
namespace {

constexpr std::string_view code_member_start = "\"audited_code\":";

constexpr std::array<std::pair<std::string_view, std::string SavedCode::*>, 7> code_keys{
    {{"file", &SavedCode::file},
     {"language", &SavedCode::language},
     {"function", &SavedCode::function},
     {"pair", &SavedCode::pair},
     {"query", &SavedCode::query},
     {"text", &SavedCode::text},
     {"adapter", &SavedCode::adapter}}};

}  // namespace

bool SavedCode::has_code() const { return !file.empty() || !trimmed(text).empty(); }

BindingRequest SavedCode::request() const {
    BindingRequest asked{function, operand_pair_named(pair), binds};
    if (const auto* found = std::ranges::find(query_names, query); found != query_names.end())
        asked.query = static_cast<QueryKind>(found - query_names.begin());
    return asked;
}

UserCode SavedCode::load() const {
    return file.empty() ? pasted_code(text, language) : load_code(file, language);
}

std::string_view code_member_of(const Scene& scene) {
    for (const std::string& member : scene.extras().members) {
        if (member.starts_with(code_member_start)) return member;
    }
    return {};
}

SavedCode saved_code_in(const Scene& scene) {
    SavedCode code;
    const std::string_view member = code_member_of(scene);
    if (member.empty()) return code;
    const MarkupNode object = parse_json({"audited_code", member.substr(code_member_start.size())});
    for (const MarkupNode& child : object.children) {
        for (const auto& [key, field] : code_keys) {
            if (child.key == key && child.kind == MarkupNode::Kind::string) code.*field = child.text;
        }
        if (child.key != "bind" || child.kind != MarkupNode::Kind::object) continue;
        for (const MarkupNode& bind : child.children) code.binds.emplace_back(bind.key, bind.text);
    }
    return code;
}

void put_saved_code(Scene& scene, const SavedCode& code) {
    std::vector<std::string> members;
    for (const auto& [key, field] : code_keys) {
        if (!(code.*field).empty())
            members.push_back(fmt::format("\"{}\": {}", key, json_string(code.*field)));
    }
    std::vector<std::string> binds;
    binds.reserve(code.binds.size());
    for (const auto& [input, value] : code.binds)
        binds.push_back(json_string(input) + ": " + json_string(value));
    if (!binds.empty()) members.push_back(fmt::format("\"bind\": {{{}}}", fmt::join(binds, ", ")));

    Extras extras = scene.extras();
    std::erase_if(extras.members,
                  [](const std::string& member) { return member.starts_with(code_member_start); });
    if (!members.empty())
        extras.members.push_back(fmt::format("{} {{{}}}", code_member_start, fmt::join(members, ", ")));
    scene.set_extras(std::move(extras));
}

}  // namespace graze
