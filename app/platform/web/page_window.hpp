#pragma once

#include <chrono>
#include <string_view>
#include <utility>

#include "shell/platform.hpp"
#include "workbench/workbench.hpp"

namespace graze {

// The page keeps what is in these two between visits.
inline constexpr std::string_view kept_files_folder = "/files";
inline constexpr std::string_view kept_state_folder = "/graze";

/// The page's canvas, with its WebGL context.
class PageWindow final : public Platform {
public:
    /// Takes all that has happened on the page. What is not plain input acts on `workbench` at once.
    void take_events(Workbench& workbench, const Bounds& canvas);
    /// For the page's touch, wheel and keyboard handling, and for screen readers.
    void describe(const Workbench& workbench, const Bounds& canvas) const;

    /// The last link or file that was opened, by any means.
    std::string last_opened;

    [[nodiscard]] Vec2 size() const override { return size_; }
    [[nodiscard]] double content_scale() const override { return scale_; }
    [[nodiscard]] double time() const override;
    [[nodiscard]] const char* shader_version() const override { return "#version 300 es"; }

    [[nodiscard]] EventQueue& events() override { return events_; }
    bool take_activity() override { return std::exchange(is_active_, false); }
    bool take_close_request() override { return false; }
    std::optional<std::string> take_dropped_file() override { return std::exchange(dropped_, std::nullopt); }

    void show_frame() override {}
    void set_title(const std::string& title) override { title_ = title; }
    void set_cursor(Cursor cursor) override { cursor_ = cursor; }
    [[nodiscard]] std::optional<SystemFont> font_for(char32_t /*character*/) const override { return {}; }
    [[nodiscard]] std::unique_ptr<SystemChooser> open_chooser(const FileDialog& dialog) override;

private:
    void take_event(const std::string& line, Workbench& workbench, const Bounds& canvas);

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Vec2 size_{800, 600};
    double scale_ = 1;
    EventQueue events_;
    std::optional<std::string> dropped_;
    std::string title_;
    Cursor cursor_ = Cursor::arrow;
    bool is_active_ = true;
};

}  // namespace graze
