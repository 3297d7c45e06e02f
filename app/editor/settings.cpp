#include "editor/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "formats/encoding.hpp"
#include "formats/file_io.hpp"
#include "formats/json.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr std::size_t most_recent_files = 10;

struct Switch {
    const char* key;
    bool Settings::*member;
};

struct Amount {
    const char* key;
    double Settings::*member;
    double least;
    double greatest;
};

constexpr std::array switches{
    Switch{"light_theme", &Settings::light_theme}, Switch{"snap_to_grid", &Settings::snap_to_grid},
    Switch{"snap_to_contact", &Settings::snap_to_contact},
    Switch{"show_construction", &Settings::show_construction}, Switch{"show_names", &Settings::show_names}};

constexpr std::array amounts{
    Amount{"text_scale", &Settings::text_scale, least_text_scale, greatest_text_scale},
    Amount{"grid_size", &Settings::grid_size, least_grid_size, greatest_grid_size},
    Amount{"list_width", &Settings::list_width, 0, 4000},
    Amount{"inspector_width", &Settings::inspector_width, 0, 4000},
    Amount{"table_height", &Settings::table_height, 0, 4000}};

}  // namespace

void Settings::note_recent(const std::string& path) {
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), path);
    if (recent_files.size() > most_recent_files) recent_files.pop_back();
}

Settings load_settings(const std::string& path) {
    Settings settings;
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return settings;

    const std::string text = decode_text(read_file(path), path);
    const Source source{path, text};
    const Json root = parse_json(source);
    for (const Switch& entry : switches) {
        const Json* value = root.member(entry.key, source);
        if (value != nullptr && value->kind == Json::Kind::boolean)
            settings.*entry.member = value->text == "true";
    }
    for (const Amount& entry : amounts) {
        const Json* value = root.member(entry.key, source);
        if (value == nullptr || value->kind != Json::Kind::number) continue;
        settings.*entry.member = std::clamp(value->number, entry.least, entry.greatest);
    }
    if (const Json* recent = root.member("recent_files", source)) {
        for (auto file = recent->children.rbegin(); file != recent->children.rend(); ++file) {
            if (file->kind == Json::Kind::string) settings.note_recent(file->text);
        }
    }
    return settings;
}

void save_settings(const std::string& path, const Settings& settings) {
    std::string text = "{\n";
    for (const Switch& entry : switches)
        text += fmt::format("  \"{}\": {},\n", entry.key, settings.*entry.member);
    for (const Amount& entry : amounts)
        text += fmt::format("  \"{}\": {},\n", entry.key, full_text(settings.*entry.member));
    text += "  \"recent_files\": [";
    for (const std::string& file : settings.recent_files) {
        text.append(&file == &settings.recent_files.front() ? "" : ", ").append(json_string(file));
    }
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    write_file(path, text + "]\n}\n");
}

}  // namespace graze
