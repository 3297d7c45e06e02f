#include "platform/web/page_window.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/web/page.hpp"
#include "features/lessons/format/results.hpp"
#include "markup/json.hpp"
#include "workbench/links.hpp"

namespace graze {
namespace {

/// `name` is a KeyboardEvent's, or the upper-case character.
Key key_named(std::string_view name) {
    constexpr std::array<std::string_view, 16> names{
        "Escape",    "Enter",   "Tab",    "Backspace", "Insert", "Delete", "ArrowRight", "ArrowLeft",
        "ArrowDown", "ArrowUp", "PageUp", "PageDown",  "Home",   "End",    "F1",         "F2"};
    if (name.size() == 1) return Key{name[0]};
    const auto place = static_cast<int>(std::ranges::find(names, name) - names.begin());
    return place < std::ssize(names) ? Key{static_cast<int>(Key::escape) + place} : Key::none;
}

/// The page's own dialog, in site/file_dialog.js.
class PageChooser final : public SystemChooser {
public:
    PageChooser(const FileDialog& dialog, std::string& last_opened)
        : last_opened_(last_opened), is_saving_(dialog.browser.purpose() == FileBrowser::Purpose::save) {
        const FileBrowser& browser = dialog.browser;
        // Homework is saved at every try, and downloaded when it is finished.
        is_download_ = is_saving_ && !browser.typed.ends_with(results_extension);
        ask_page(is_saving_ ? "chooseName" : "chooseFile",
                 {dialog.title, fmt::format("{}", fmt::join(browser.endings(), " ")), browser.folder(),
                  browser.typed, is_download_ ? "download" : ""});
    }
    PageChooser(const PageChooser&) = delete;
    PageChooser& operator=(const PageChooser&) = delete;
    ~PageChooser() override { ask_page("closeChooser"); }

    std::optional<FileChoice> poll() override {
        const std::optional<std::string> answer = ask_page("choice");
        if (!answer) return std::nullopt;
        if (*answer == "kept") return FileChoice{FileChoice::Outcome::unavailable};
        if (answer->empty()) return FileChoice{FileChoice::Outcome::cancelled};
        if (!is_saving_) last_opened_ = *answer;
        return FileChoice{FileChoice::Outcome::chosen, *answer, is_download_};
    }

private:
    std::string& last_opened_;
    bool is_saving_;
    bool is_download_ = false;
};

}  // namespace

double PageWindow::time() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::unique_ptr<SystemChooser> PageWindow::open_chooser(const FileDialog& dialog) {
    return std::make_unique<PageChooser>(dialog, last_opened);
}

void PageWindow::take_events(Workbench& workbench, const Bounds& canvas) {
    while (const std::optional<std::string> line = ask_page("nextEvent"))
        take_event(*line, workbench, canvas);
}

void PageWindow::take_event(const std::string& line, Workbench& workbench, const Bounds& canvas) {
    using Kind = InputEvent::Kind;
    is_active_ = true;
    const Source source{"an event", line};
    const MarkupNode json = parse_json(source);
    const auto text = [&](std::string_view key) {
        const MarkupNode* member = json.member(key, source);
        return member != nullptr ? member->text : "";
    };
    const auto number = [&](std::string_view key) {
        const MarkupNode* member = json.member(key, source);
        return member != nullptr ? member->number : 0;
    };
    const std::string kind = text("kind");
    const Vec2 place{number("x"), number("y")};
    const auto push = [&](Kind which, char32_t character = 0) {
        events_.push({which,
                      {text("ctrl") == "true", text("shift") == "true", text("alt") == "true"},
                      place,
                      static_cast<Button>(std::clamp(static_cast<int>(number("button")), 0, 2)),
                      key_named(text("key")),
                      text("down") == "true",
                      character});
    };
    constexpr std::array<std::pair<std::string_view, Kind>, 7> inputs{{{"move", Kind::move},
                                                                       {"button", Kind::button},
                                                                       {"wheel", Kind::wheel},
                                                                       {"key", Kind::key},
                                                                       {"repeat", Kind::key_repeat},
                                                                       {"modifiers", Kind::modifiers},
                                                                       {"blur", Kind::focus_lost}}};
    for (const auto& [name, which] : inputs) {
        if (kind == name) return push(which);
    }
    if (kind == "text") {
        for (const char32_t character : to_code_points(text("text"))) push(Kind::text, character);
    } else if (kind == "size") {
        size_ = place;
        scale_ = number("scale");
    } else if (kind == "view") {
        Vec2 about = place - canvas.min;
        if (workbench.y_runs_up()) about.y = workbench.camera.size.y - about.y;
        workbench.camera.pan({number("dx"), number("dy") * workbench.downwards()});
        if (number("zoom") != 1) workbench.camera.zoom_about(about, number("zoom"));
    } else if (kind == "file") {
        dropped_ = last_opened = text("text");
    } else if (kind == "link") {
        last_opened = text("text");
        open_link(workbench, last_opened);
    } else if (kind == "warning") {
        workbench.warn(printable(text("text")));
    }
}

void PageWindow::describe(const Workbench& workbench, const Bounds& canvas) const {
    const Dialogs& dialogs = workbench.dialogs;
    const Vec2 origin = canvas.min + workbench.camera.to_screen(Vec2{});
    const std::string news = dialogs.question
                                 ? fmt::format("{}. {}", dialogs.question->title, dialogs.question->text)
                                 : workbench.notice.text;
    const bool is_covered = dialogs.is_open() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId |
                                                                            ImGuiPopupFlags_AnyPopupLevel);
    ask_page(
        "describe",
        {fmt::format(R"({{"title": {}, "news": {}, "cursor": {}, "isTyping": {}, "isCovered": {}, )"
                     R"("isLight": {}, "canvas": [{}, {}, {}, {}], "origin": [{}, {}], "zoom": {}}})",
                     json_string(title_), json_string(news), static_cast<int>(cursor_),
                     ImGui::GetIO().WantTextInput, is_covered, workbench.settings.light_theme, canvas.min.x,
                     canvas.min.y, canvas.max.x, canvas.max.y, origin.x, origin.y, workbench.camera.scale)});
}

}  // namespace graze
