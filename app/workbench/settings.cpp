#include "workbench/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>
#include <variant>

#include "formats/link.hpp"
#include "markup/json.hpp"
#include "numeric/number_text.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"
#include "os/save.hpp"

namespace graze {
namespace {

constexpr std::size_t most_recent_files = 10;
constexpr std::size_t most_paths = 500;

template <class T>
using Member = std::variant<T Settings::*, T SceneSettings::*>;

template <class T>
T& value_of(Settings& settings, const Member<T>& member) {
    return std::visit([&](auto which) -> T& { return settings[which]; }, member);
}

struct Switch {
    const char* key;
    Member<bool> member;
};

struct Amount {
    const char* key;
    Member<double> member;
    double least;
    double greatest;
};

constexpr std::array switches{Switch{"light_theme", &Settings::light_theme},
                              Switch{"snap_to_grid", &SceneSettings::snap_to_grid},
                              Switch{"snap_to_contact", &SceneSettings::snap_to_contact},
                              Switch{"show_construction", &SceneSettings::show_construction},
                              Switch{"show_names", &Settings::show_names},
                              Switch{"show_map", &SceneSettings::show_map},
                              Switch{"show_ulps", &Settings::show_ulps},
                              Switch{"show_frame_time", &Settings::show_frame_time},
                              Switch{"y_up", &Settings::y_up},
                              Switch{"offers_course", &Settings::offers_course},
                              Switch{"gravity", &SceneSettings::gravity},
                              Switch{"naive_push", &SceneSettings::naive_push}};

constexpr std::array amounts{
    Amount{"text_scale", &Settings::text_scale, least_text_scale, greatest_text_scale},
    Amount{"grid_size", &SceneSettings::grid_size, least_grid_size, greatest_grid_size},
    Amount{"art_opacity", &Settings::art_opacity, 0, 1},
    Amount{"grow_by", &Settings::grow_by, least_pace, greatest_pace},
    Amount{"speed", &SceneSettings::speed, least_pace, greatest_pace},
    Amount{"frame_rate", &SceneSettings::frame_rate, least_pace, greatest_pace},
    Amount{"list_width", &Settings::list_width, 0, 4000},
    Amount{"inspector_width", &Settings::inspector_width, 0, 4000},
    Amount{"column_width", &Settings::column_width, 0, 4000},
    Amount{"table_height", &Settings::table_height, 0, 4000},
    Amount{"formula_height", &Settings::formula_height, 0, 4000}};

struct Paths {
    const char* key;
    std::vector<std::string> Settings::*member;
};

constexpr std::array path_lists{
    Paths{"lesson_progress", &Settings::lesson_progress}, Paths{"results_files", &Settings::results_files},
    Paths{"model_files", &Settings::model_files}, Paths{"recent_files", &Settings::recent_files}};

Settings merged(Settings before, Settings ours, Settings theirs) {
    const auto merge = [&](const auto& table) {
        for (const auto& entry : table) {
            if (value_of(ours, entry.member) == value_of(before, entry.member))
                value_of(ours, entry.member) = value_of(theirs, entry.member);
        }
    };
    merge(switches);
    merge(amounts);
    if (ours.site_address == before.site_address) ours.site_address = theirs.site_address;
    for (const Paths& entry : path_lists) {
        std::vector<std::string>& list = ours.*entry.member;
        const auto is_new = [&](const std::string& item) {
            return std::ranges::count(before.*entry.member, item) == 0;
        };
        const std::vector<std::string> kept = std::exchange(list, {});
        std::ranges::copy_if(kept, std::back_inserter(list), is_new);
        for (const std::string& item : theirs.*entry.member) {
            const bool was_dropped = !is_new(item) && std::ranges::count(kept, item) == 0;
            if (!was_dropped && std::ranges::count(list, item) == 0) list.push_back(item);
        }
    }
    return ours;
}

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
    const MarkupNode root = parse_json(source);
    for (const Switch& entry : switches) {
        const MarkupNode* value = root.member(entry.key, source);
        if (value != nullptr && value->kind == MarkupNode::Kind::boolean)
            value_of(settings, entry.member) = value->text == "true";
    }
    for (const Amount& entry : amounts) {
        const MarkupNode* value = root.member(entry.key, source);
        if (value == nullptr || value->kind != MarkupNode::Kind::number) continue;
        value_of(settings, entry.member) = std::clamp(value->number, entry.least, entry.greatest);
    }
    if (const MarkupNode* site = root.member("site_address", source);
        site != nullptr && site_address_problem(site->text).empty())
        settings.site_address = site->text;
    for (const Paths& entry : path_lists) {
        const MarkupNode* list = root.member(entry.key, source);
        for (std::size_t index = 0; list != nullptr && index < std::min(list->children.size(), most_paths);
             ++index) {
            if (list->children[index].kind == MarkupNode::Kind::string)
                (settings.*entry.member).push_back(list->children[index].text);
        }
    }
    return settings;
}

void save_settings(const std::string& path, const Settings& now, const Settings& before) {
    const FilesRead basis{{{path, fingerprint_of_file(path)}}};
    const Settings theirs = basis.read.at(path).empty() ? before : load_settings(path);
    Settings settings = theirs == before ? now : merged(before, now, theirs);
    std::string text = "{\n";
    for (const Switch& entry : switches)
        text += fmt::format("  \"{}\": {},\n", entry.key, value_of(settings, entry.member));
    for (const Amount& entry : amounts)
        text += fmt::format("  \"{}\": {},\n", entry.key, full_text(value_of(settings, entry.member)));
    text += fmt::format("  \"site_address\": {},\n", json_string(settings.site_address));
    for (const Paths& entry : path_lists) {
        std::string list;
        for (const std::string& file : settings.*entry.member)
            list.append(list.empty() ? "" : ", ").append(json_string(file));
        text += fmt::format("  \"{}\": [{}]{}\n", entry.key, list, &entry == &path_lists.back() ? "" : ",");
    }
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    save_files({{path, text + "}\n"}}, basis);
}

}  // namespace graze
