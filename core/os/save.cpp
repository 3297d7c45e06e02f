#include "os/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "os/draft.hpp"
#include "os/journal.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return a == b || fs::equivalent(a, b, ignored) || real_path(a) == real_path(b);
}

Diagnostic changed_files_message(const Fingerprints& changed) {
    std::vector<std::string> names;
    names.reserve(changed.size());
    for (const auto& each : changed) names.push_back(printable(each.first));
    return {{},
            0,
            0,
            fmt::format("nothing was saved: something else has written {} since Graze read {}",
                        fmt::join(names, " and "), names.size() == 1 ? "it" : "them")};
}

void refuse_changed_files(const FileContents& files, const FilesRead& inputs) {
    std::set<fs::path> targets;
    for (const auto& each : files) targets.insert(real_path(each.first));
    Fingerprints changed;
    for (const auto& [path, then] : inputs.read) {
        if (!targets.contains(real_path(path))) continue;
        if (Fingerprint now = fingerprint_of_file(path); now != then && !now.empty())
            changed[path] = std::move(now);
    }
    if (!changed.empty()) throw ChangedOnDisk(std::move(changed));
}

void publish(const std::string& path, const Replacement& replacement) {
    const std::string problem = replace_file(replacement.draft, replacement.target);
    if (!problem.empty()) throw Failure({path, 0, 0, "cannot save: " + problem});
}

void replace_one(const FileContents& files, const FilesRead& inputs, const Replacement& replacement) {
    const auto& [path, bytes] = *files.begin();
    Draft draft(path, replacement.draft, bytes);
    // As late as can be, because other programs take no lock.
    refuse_changed_files(files, inputs);
    draft.appear();
    publish(path, replacement);
}

void replace_several(const FileContents& files, const FilesRead& inputs, const std::string& stem,
                     std::vector<Replacement>& replacements) {
    // Every byte is on the disk, the old ones too, before any file is replaced. What is left needs no space.
    auto replacement = replacements.begin();
    for (const auto& [path, bytes] : files) {
        Draft(path, replacement->draft, bytes).appear();
        replacement->after = fingerprint(bytes);
        if (std::error_code ignored; fs::exists(path, ignored)) {
            const std::string old = read_file(path);
            Draft(path, replacement->backup(), old).appear();
            replacement->before = fingerprint(old);
        }
        ++replacement;
    }
    write_journals(stem, replacements);
    refuse_changed_files(files, inputs);
    try {
        replacement = replacements.begin();
        for (const auto& each : files) publish(each.first, *replacement++);
    } catch (const Failure&) {
        undo_replacements(replacements);
        throw;
    }
}

}  // namespace

Fingerprint fingerprint(std::string_view bytes) {
    return fmt::format("{}-{:016x}", bytes.size(), stable_hash(bytes));
}

Fingerprint fingerprint_of_file(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) ? fingerprint(read_file(path)) : Fingerprint();
}

bool FilesRead::contains(const std::string& path) const {
    return std::ranges::any_of(read, [&](const auto& each) { return is_same_file(each.first, path); }) ||
           std::ranges::any_of(linked, [&](const std::string& each) { return is_same_file(each, path); });
}

void FilesRead::note_saved(const FileContents& files) {
    std::map<fs::path, Fingerprint> saved;
    for (const auto& [path, bytes] : files) read[path] = saved[real_path(path)] = fingerprint(bytes);
    for (auto& [path, content] : read) {
        if (const auto found = saved.find(real_path(path)); found != saved.end()) content = found->second;
    }
}

void FilesRead::accept(const Fingerprints& changed) {
    for (const auto& [path, now] : changed) read[path] = now;
}

ChangedOnDisk::ChangedOnDisk(Fingerprints now)
    : Failure(changed_files_message(now)), changed(std::move(now)) {}

void save_files(const FileContents& files, const FilesRead& inputs) {
    const std::string stem = new_save_stem();
    std::set<fs::path> folders;
    std::vector<Replacement> replacements;
    for (const auto& each : files) {
        const fs::path target = real_path(each.first);
        if (folders.insert(target.parent_path()).second) settle_interrupted_save(target.string());
        replacements.push_back(
            {target, target.parent_path() / fmt::format("{}.{}", stem, replacements.size())});
    }
    const FolderLocks locks(folders);
    try {
        files.size() == 1 ? replace_one(files, inputs, replacements.front())
                          : replace_several(files, inputs, stem, replacements);
    } catch (...) {
        clear_save(stem, replacements);
        throw;
    }
    clear_save(stem, replacements);
}

void redo_if_overtaken(const std::function<void()>& edit) {
    constexpr int most_tries = 1000;
    for (int tries = 1;; ++tries) {
        try {
            return edit();
        } catch (const ChangedOnDisk&) {
            if (tries == most_tries) throw;
        }
    }
}

void write_output(const std::string& path, std::string_view bytes, const FilesRead& inputs) {
    if (inputs.contains(path))
        throw Failure({path, 0, 0, "this is a file of the level or scene itself; choose another name"});
    write_file(path, bytes);
}

void write_file(const std::string& path, std::string_view bytes) {
    write_files({{path, std::string(bytes)}});
}

void write_files(const FileContents& files) { save_files(files, {}); }

}  // namespace graze
