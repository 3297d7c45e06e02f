#include "platform/web/session.hpp"

#include <algorithm>
#include <utility>

#include "base/web/page.hpp"
#include "features/files/open_commands.hpp"
#include "features/lessons/format/lesson.hpp"
#include "workbench/links.hpp"

namespace graze {
namespace {

std::string recalled(std::string_view key) { return ask_page("recall", {key}).value_or(""); }

void reopen(Workbench& workbench, const std::string& file) {
    try {
        if (!file.empty()) open_at_start(workbench, {file, recalled("level")});
    } catch (const Failure& failure) {
        cancel_opening(workbench);
        workbench.warn(failure.what());
    }
}

void resume_lesson_titled(Workbench& workbench, const std::string& title, const std::string& last_opened) {
    for (const ActionGroup& group : workbench.actions.groups()) {
        const auto found = std::ranges::find(group.actions, title, &Action::label);
        if (group.menu == "Learn" && found != group.actions.end()) return run_action(workbench, *found);
    }
    if (last_opened.ends_with(lesson_extension)) return open_file(workbench, last_opened);
    if (is_link(last_opened) && last_opened.find("&lesson=") != std::string::npos)
        return open_link(workbench, last_opened);
    show_workspace(workbench, Workspace::learn);
}

}  // namespace

TabSession session_of(const Workbench& workbench, const std::string& last_opened) {
    const Document& own = workbench.own_document();
    return {own.path(),
            own.level() && own.level()->level_names.size() > 1 ? own.level()->level_name : "",
            workbench.staging ? workbench.staging->title : "",
            last_opened,
            workbench.view.workspace,
            std::string(workbench.view.panel)};
}

void keep_session(const TabSession& session) {
    ask_page("remember", {"file", session.file, "level", session.level, "lesson", session.lesson, "opened",
                          session.last_opened, "workspace",
                          std::to_string(static_cast<int>(session.workspace)), "panel", session.panel});
}

std::string resume_session(Workbench& workbench) {
    start(workbench, {});
    if (!recalled("erased").empty()) {
        workbench.say("All that this browser kept is erased.");
        ask_page("remember", {"erased", ""});
    }
    std::string link = ask_page("link").value_or("");
    const std::string file = recalled("file");
    std::string last_opened = recalled("opened");
    // The only question at the start is whether to recover. After a reload, nobody needs asking.
    const bool has_own_work = ask_page("hasOwnWork") && workbench.dialogs.question;
    if (has_own_work) {
        answer(workbench, 0);
        if (!workbench.dialogs.question) workbench.say("Your unsaved work is back.");
    } else if (!file.empty() || !link.empty()) {
        if (std::exchange(workbench.dialogs.question, {}))
            workbench.warn("Unsaved work from another tab is waiting: File → Recover unsaved work.");
        reopen(workbench, file);
    }
    const std::string lesson = recalled("lesson");
    const bool has_resumed = has_own_work || !file.empty() || !lesson.empty();
    if (!link.empty() && (link != recalled("link") || !has_resumed)) {
        cancel_opening(workbench);
        open_link(workbench, link);
        return link;
    }
    if (workbench.dialogs.is_open()) return last_opened;
    if (!lesson.empty()) {
        resume_lesson_titled(workbench, lesson, last_opened);
    } else if (const std::string workspace = recalled("workspace"); !workspace.empty()) {
        const Notice notice = workbench.notice;
        if (const std::string panel = recalled("panel"); is_link_panel(panel)) run_action(workbench, panel);
        show_workspace(workbench, static_cast<Workspace>(std::clamp(workspace[0] - '0', 0, 2)));
        workbench.notice = notice;
    }
    return last_opened;
}

}  // namespace graze
