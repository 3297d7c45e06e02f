#include "code/languages/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/diagnostic.hpp"
#include "base/embedded_file.hpp"
#include "base/text.hpp"

namespace graze {
std::span<const EmbeddedFile> embedded_language_files();
}

namespace graze::usercode {
namespace {

using nlohmann::json;

/// Long text is written as a list of lines.
std::string text_in(const json& value) {
    if (value.is_string()) return value;
    return fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), "\n"));
}

std::string text_at(const json& object, const char* key) { return text_in(object.value(key, json(""))); }

std::vector<std::string> list_at(const json& object, const char* key) {
    return object.value(key, std::vector<std::string>{});
}

std::map<std::string, std::string, std::less<>> table_at(const json& object, const char* key) {
    std::map<std::string, std::string, std::less<>> table;
    const json entries = object.value(key, json::object());
    for (const auto& [names, value] : entries.items()) {
        for (const std::string& name : split(names, ' ')) table[name] = text_in(value);
    }
    return table;
}

std::vector<Rewrite> rewrites_in(const json& object, const char* key = "rewrites") {
    std::vector<Rewrite> rewrites;
    for (const json& parts : object.value(key, json::array()))
        rewrites.push_back({parts[0], parts[1], parts.size() > 2 ? parts[2] : json("")});
    return rewrites;
}

Toolchain read_toolchain(const json& object) {
    return {.needs = list_at(object, "needs"),
            .title = text_at(object, "title"),
            .version = list_at(object, "version"),
            .build = list_at(object, "build"),
            .run = list_at(object, "run"),
            .environment = object.value("environment", std::map<std::string, std::string>{}),
            .harness = list_at(object, "harness"),
            .rewrites = rewrites_in(object),
            .lacks_accessors = object.value("lacks_accessors", false),
            .lacks = text_at(object, "lacks"),
            .assumes = text_at(object, "assumes")};
}

EngineType read_engine_type(const json& object) {
    EngineType type{.name = text_at(object, "name"), .make = text_at(object, "make")};
    type.has_open_anchor = object.value("open_anchor", false);
    type.is_guess = object.value("guess", false);
    for (const std::string& parameter : split(text_at(object, "takes"), ',')) {
        const std::size_t gap = parameter.rfind(' ');
        type.parameters.emplace_back(parameter.substr(0, gap), parameter.substr(gap + 1));
    }
    for (const std::string& line : split(text_at(object, "members"), '\n')) {
        for (const std::string& member : split(line, ' ')) {
            const std::vector<std::string> parts = split(member, ':');
            type.members[parts[0]] = parts.size() > 1 ? parts[1] : "";
        }
    }
    return type;
}

Engine read_engine(const json& object) {
    Engine engine{.title = text_at(object, "title"),
                  .file = text_at(object, "file"),
                  .imports = text_at(object, "imports"),
                  .probe = list_at(object, "probe"),
                  .flags = list_at(object, "flags"),
                  .real_prefix = text_at(object, "real_prefix"),
                  .prefix = text_at(object, "prefix"),
                  .rewrites = rewrites_in(object)};
    for (const json& type : object.value("types", json::array()))
        engine.types.push_back(read_engine_type(type));
    return engine;
}

json language_json(const std::string& id) {
    json own = json::parse(language_file(id + ".json"), nullptr, true, true);
    if (!own.contains("extends")) return own;
    json merged = language_json(own["extends"]);
    merged.merge_patch(own);
    return merged;
}

Language read_language(const std::string& id) {
    const json object = language_json(id);
    const std::vector<std::string> traits = list_at(object, "traits");
    Language language{.id = id,
                      .title = text_at(object, "title"),
                      .aliases = list_at(object, "aliases"),
                      .endings = list_at(object, "endings"),
                      .install = text_at(object, "install"),
                      .respellings = rewrites_in(object, "respellings"),
                      .rewrites = rewrites_in(object),
                      .traits = {traits.begin(), traits.end()},
                      .texts = table_at(object, "templates"),
                      .preludes = table_at(object, "preludes"),
                      .helpers = table_at(object, "helpers")};
    language.texts.merge(table_at(object, "patterns"));
    for (const json& one : object.at("toolchains")) language.toolchains.push_back(read_toolchain(one));
    for (const json& one : object.value("engines", json::array()))
        language.engines.push_back(read_engine(one));
    for (const json& one : object.value("wrappers", json::array())) {
        language.wrappers.push_back({text_at(one, "before"), text_at(one, "after"), list_at(one, "when")});
    }
    return language;
}

}  // namespace

bool EngineType::has_field(std::string_view field) const {
    return std::ranges::any_of(parameters, [&](const auto& parameter) { return parameter.second == field; });
}

std::string_view Language::text(std::string_view key) const {
    const auto found = texts.find(key);
    return found == texts.end() ? std::string_view() : found->second;
}

bool Language::finds(std::string_view key, std::string_view subject) const {
    return is_found(text(key), subject);
}

std::span<const Language> languages() {
    static const std::vector<Language> all = [] {
        std::vector<Language> read;
        for (const EmbeddedFile& file : embedded_language_files()) {
            if (!file.name.ends_with(".json")) continue;
            read.push_back(read_language(std::string(file.name.substr(0, file.name.find('.')))));
        }
        return read;
    }();
    return all;
}

const Language& language_named(std::string_view name) {
    const std::string wanted = folded(trimmed(name));
    std::vector<std::string> ids;
    for (const Language& language : languages()) {
        const bool is_alias = std::ranges::count(language.aliases, wanted) > 0;
        if (wanted == language.id || wanted == folded(language.title) || is_alias) return language;
        ids.push_back(language.id);
    }
    throw Failure({.cause = fmt::format("{} is not a language that Graze runs. Those are {}", in_quotes(name),
                                        fmt::join(ids, ", "))});
}

std::string_view language_file(std::string_view name) {
    for (const EmbeddedFile& file : embedded_language_files()) {
        if (file.name == name) return file.bytes;
    }
    throw std::logic_error(fmt::format("no language has a file called {}", name));
}

}  // namespace graze::usercode
