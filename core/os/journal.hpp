#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "os/save.hpp"

// What lets a save of several files outlast a kill. Only os/ uses it.
//
// Before the first rename, each folder of the save gets a journal of its own files, with their new and their
// old bytes beside it. A journal cannot name a file in another folder, only that folder's journal, so one
// that comes with a download has no power outside it.
namespace graze {

struct Replacement {
    std::filesystem::path target;
    /// Beside the target.
    std::filesystem::path draft;
    Fingerprint before;
    Fingerprint after;

    /// Holds the old bytes, if there were any.
    [[nodiscard]] std::filesystem::path backup() const { return draft.string() + ".old"; }
};

/// The names of one save's files start with `stem`, and then a dot.
[[nodiscard]] std::string new_save_stem();

// The caller holds the folders' locks. The first throws Failure.
void write_journals(const std::string& stem, const std::vector<Replacement>& replacements);
/// Puts back the old bytes of each file that still has the new ones.
void undo_replacements(const std::vector<Replacement>& replacements);
/// Removes the journals, drafts and backups.
void clear_save(const std::string& stem, const std::vector<Replacement>& replacements);

}  // namespace graze
