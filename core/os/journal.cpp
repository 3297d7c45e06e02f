#include "os/journal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <tuple>

#include "os/draft.hpp"
#include "os/paths.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// A journal is this, then records of four fields. Each field ends in a zero byte, which no path holds.
constexpr std::string_view journal_heading = "graze save journal 1\n";
constexpr std::size_t max_journal_bytes = std::size_t{16} << 20;

struct Journal {
    /// All those of the save.
    std::set<fs::path> folders;
    std::vector<Replacement> replacements;
};

fs::path journal_path(const fs::path& folder, const std::string& stem) {
    return folder / (stem + ".journal");
}

std::set<fs::path> folders_of(const std::vector<Replacement>& replacements) {
    std::set<fs::path> folders;
    for (const Replacement& each : replacements) folders.insert(each.target.parent_path());
    return folders;
}

std::string record(std::string_view a, std::string_view b, std::string_view c = {}, std::string_view d = {}) {
    return fmt::format("{1}{0}{2}{0}{3}{0}{4}{0}", '\0', a, b, c, d);
}

fs::path folder_at(const fs::path& from, const std::string& way) {
    return parent_folder(tidy_path(path_from(from.string(), way + "/any")));
}

bool is_plain_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(fs::symlink_status(path, ignored));
}

bool is_bare_name(const std::string& name) { return !name.empty() && fs::path(name).filename() == name; }

/// Throws Failure for one that is not there, or that this user's Graze did not write.
Journal read_journal(const fs::path& folder, const std::string& stem) {
    const fs::path path = journal_path(folder, stem);
    const auto refuse = [&] { throw Failure({path.string(), 0, 0, "this is not the journal of a save"}); };
    if (!is_own_plain_file(path)) refuse();
    const std::string bytes = read_file(path.string(), max_journal_bytes);
    if (!bytes.starts_with(journal_heading)) refuse();

    std::size_t at = journal_heading.size();
    const auto next_field = [&] {
        const std::size_t end = bytes.find('\0', at);
        if (end == std::string::npos) refuse();
        std::string field = bytes.substr(at, end - at);
        at = end + 1;
        return field;
    };
    Journal journal{{folder}};
    while (at < bytes.size()) {
        const std::string draft = next_field(), name = next_field();
        const Fingerprint before = next_field(), after = next_field();
        if (draft.empty()) {
            journal.folders.insert(folder_at(folder, name));
            continue;
        }
        if (!is_bare_name(draft) || !draft.starts_with(stem + '.') || !is_bare_name(name)) refuse();
        journal.replacements.push_back({folder / name, folder / draft, before, after});
    }
    return journal;
}

bool holds(const fs::path& path, const Fingerprint& content) {
    std::error_code ignored;
    if (content.empty()) return !fs::exists(fs::symlink_status(path, ignored));
    return is_plain_file(path) && fingerprint_of_file(path.string()) == content;
}

void finish_or_undo(const std::vector<Replacement>& replacements) {
    const auto is_waiting = [](const Replacement& each) { return is_plain_file(each.draft); };
    if (std::ranges::all_of(replacements, is_waiting) || std::ranges::none_of(replacements, is_waiting))
        return;
    const bool can_finish = std::ranges::all_of(replacements, [&](const Replacement& each) {
        if (is_waiting(each)) return holds(each.target, each.before) && holds(each.draft, each.after);
        return each.before == each.after || !holds(each.target, each.before);
    });
    if (!can_finish) return undo_replacements(replacements);
    for (const Replacement& each : replacements) {
        if (!is_waiting(each)) continue;
        if (std::string problem = replace_file(each.draft, each.target); !problem.empty())
            throw Failure({each.target.string(), 0, 0, std::move(problem)});
    }
}

void settle_journal(const fs::path& folder, const std::string& stem) {
    std::set<fs::path> folders = read_journal(folder, stem).folders;
    // Journals are written before the first rename and removed after the last, so with one missing there is
    // nothing to finish.
    const auto drop_those_without_journal = [&] {
        return std::erase_if(
            folders, [&](const fs::path& each) { return !is_own_plain_file(journal_path(each, stem)); });
    };
    { const FolderLocks wait_for_a_running_save({folder}); }
    std::size_t missing = drop_those_without_journal();
    const FolderLocks locks(folders);
    missing += drop_those_without_journal();

    std::vector<Replacement> replacements;
    for (const fs::path& each : folders) {
        for (Replacement& replacement : read_journal(each, stem).replacements)
            replacements.push_back(std::move(replacement));
    }
    if (missing == 0) finish_or_undo(replacements);
    clear_save(stem, replacements);
}

/// Each file in `folder` that a save made for itself, and the stem of that save.
std::map<fs::path, std::string> files_of_saves(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(draft_prefix)) files[entry.path()] = name.substr(0, name.find('.', 1));
    }
    return files;
}

}  // namespace

std::string new_save_stem() {
    std::random_device random;
    return fmt::format("{}{:08x}{:08x}", draft_prefix, random(), random());
}

void write_journals(const std::string& stem, const std::vector<Replacement>& replacements) {
    const std::set<fs::path> folders = folders_of(replacements);
    for (const fs::path& folder : folders) {
        std::string bytes(journal_heading);
        for (const fs::path& other : folders) {
            if (other != folder) bytes += record({}, relative_path(folder.string(), other.string()));
        }
        for (const Replacement& each : replacements) {
            if (each.target.parent_path() != folder) continue;
            bytes += record(each.draft.filename().string(), each.target.filename().string(), each.before,
                            each.after);
        }
        const fs::path path = journal_path(folder, stem);
        Draft(path.string(), path, bytes).appear();
        sync_folder(folder);
    }
}

void undo_replacements(const std::vector<Replacement>& replacements) {
    for (const Replacement& each : replacements) {
        if (is_plain_file(each.draft) || !holds(each.target, each.after)) continue;
        std::error_code ignored;
        if (each.before.empty()) {
            fs::remove(each.target, ignored);
        } else if (holds(each.backup(), each.before)) {
            std::ignore = replace_file(each.backup(), each.target);
        }
    }
}

void clear_save(const std::string& stem, const std::vector<Replacement>& replacements) {
    std::error_code ignored;
    const std::set<fs::path> folders = folders_of(replacements);
    for (const fs::path& folder : folders) sync_folder(folder);
    // Journals go first: to a journal, a draft that is gone has been renamed.
    for (const fs::path& folder : folders) fs::remove(journal_path(folder, stem), ignored);
    for (const Replacement& each : replacements) {
        fs::remove(each.draft, ignored);
        fs::remove(each.backup(), ignored);
    }
}

void settle_interrupted_save(const std::string& path) {
    const fs::path folder = real_path(path).parent_path();
    try {
        const std::map<fs::path, std::string> found = files_of_saves(folder);
        if (found.empty()) return;
        for (const auto& [file, stem] : found) {
            if (file == journal_path(folder, stem) && is_own_plain_file(file)) settle_journal(folder, stem);
        }
        const FolderLocks lock({folder});
        for (const auto& [file, stem] : files_of_saves(folder)) {
            if (is_plain_file(file) && !fs::exists(journal_path(folder, stem))) fs::remove(file);
        }
    } catch (const std::runtime_error&) {
        // A folder that cannot be tidied, such as a read-only one, can still be read.
    }
}

}  // namespace graze
