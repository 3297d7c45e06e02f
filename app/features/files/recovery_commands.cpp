#include "features/files/recovery_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/files/files_feature.hpp"
#include "features/files/save_commands.hpp"

namespace graze {

namespace {

void recover(Workbench& workbench, const RecoveryCopy& copy) {
    try {
        replace_document(workbench, copy.read());
        workbench.document.mark_modified();
        // The old copy goes only once a new one is on disk.
        workbench.feature<FilesFeature>().recovery.discard();
        workbench.feature<FilesFeature>().recovery.update(workbench.document, true);
        copy.discard();
        workbench.say("Recovered. It is not saved yet: press Ctrl+S.");
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
    look_for_lost_work(workbench);
}

}  // namespace

void look_for_lost_work(Workbench& workbench) {
    auto& files = workbench.feature<FilesFeature>();
    files.has_lost_work = files.recovery.find_lost_work({}).has_value();
}

void mention_lost_work(Workbench& workbench) {
    const std::string& path = workbench.document.path();
    std::optional<std::string> lost_from;
    if (const auto lost = workbench.feature<FilesFeature>().recovery.find_lost_work(path))
        lost_from = lost->original_path();
    workbench.feature<FilesFeature>().has_lost_work = lost_from.has_value();
    if (!lost_from) return;
    if (path.empty() || lost_from == path) return offer_lost_work(workbench);
    workbench.warn("Unsaved work on another scene is waiting: File → Recover unsaved work.");
}

void offer_lost_work(Workbench& workbench) {
    std::optional<RecoveryCopy> found =
        workbench.feature<FilesFeature>().recovery.find_lost_work(workbench.document.path());
    workbench.feature<FilesFeature>().has_lost_work = found.has_value();
    if (!found) return workbench.say("There is no unsaved work to recover.");

    const auto copy = std::make_shared<RecoveryCopy>(std::move(*found));
    const std::string original = copy->original_path();
    const Command take = [copy](Workbench& w) { recover(w, *copy); };
    const Command discard = [copy](Workbench& w) {
        copy->discard();
        look_for_lost_work(w);
    };
    workbench.dialogs.question =
        Question{"Recover unsaved work?",
                 fmt::format("Graze ended before your changes to {} were saved.",
                             original.empty() ? "an untitled scene" : printable(original)),
                 {{"Recover", [take](Workbench& w) { when_safe_to_leave(w, take); }},
                  {"Discard", discard},
                  {"Later"}}};
}

std::optional<double> keep_recovery_copy(Workbench& workbench) {
    if (workbench.wants_to_quit) return std::nullopt;
    try {
        if (const auto wait = workbench.feature<FilesFeature>().recovery.update(workbench.own_document()))
            return wait->count();
    } catch (const Failure& failure) {
        workbench.warn(fmt::format("No recovery copy, so save often. {}", failure.what()));
    }
    return std::nullopt;
}

}  // namespace graze
