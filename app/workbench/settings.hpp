#pragma once

#include <string>
#include <vector>

namespace graze {

inline constexpr double least_text_scale = 0.8;
inline constexpr double greatest_text_scale = 2;
inline constexpr double least_grid_size = 1e-9;
inline constexpr double greatest_grid_size = 1e9;

inline constexpr double least_pace = 1e-9;
inline constexpr double greatest_pace = 1e18;

/// The settings that a lesson lays its own over.
struct SceneSettings {
    bool snap_to_grid = true;
    double grid_size = 8;
    bool snap_to_contact = true;
    bool show_construction = true;
    bool show_map = true;
    /// Of the game that a sweep is set against: scene units a second, and frames a second.
    double speed = 2400;
    double frame_rate = 60;
    // For play mode.
    bool gravity = false;
    bool naive_push = false;

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

/// What Graze remembers between runs. Sizes are in interface points.
struct Settings {
    /// The user's own. Use Workbench::scene_settings, which may be a lesson's.
    SceneSettings own;
    bool light_theme = false;
    double text_scale = 1;
    bool show_names = true;
    bool show_ulps = false;
    bool show_frame_time = false;
    bool y_up = false;
    bool offers_course = true;
    double art_opacity = 1;
    /// How far Grow and Shrink move an outline.
    double grow_by = 1;

    double list_width = 220;
    double inspector_width = 410;
    double table_height = 186;
    double column_width = 340;
    /// The bottom panel's height while it shows a formula.
    double formula_height = 250;
    /// For each lesson that has been begun, its key and the steps done. Newest first.
    std::vector<std::string> lesson_progress;
    /// The results files of the assignments that have been begun. Newest first.
    std::vector<std::string> results_files;
    std::vector<std::string> model_files;
    /// Newest first.
    std::vector<std::string> recent_files;
    /// Where Graze's site is, for the links that are copied. It may be empty.
    std::string site_address;

    // A member of either struct, for tables that list both.
    template <class T>
    T& operator[](T Settings::*member) {
        return this->*member;
    }
    template <class T>
    T& operator[](T SceneSettings::*member) {
        return own.*member;
    }

    void note_recent(const std::string& path);

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A missing file gives the defaults, and a value of the wrong kind its default.
/// Throws Failure if the file is there and is not JSON.
[[nodiscard]] Settings load_settings(const std::string& path);

/// Writes what differs between `before` and `now`, and keeps what another Graze has saved meanwhile.
/// Makes the folder if need be. Throws Failure.
void save_settings(const std::string& path, const Settings& now, const Settings& before = {});

}  // namespace graze
