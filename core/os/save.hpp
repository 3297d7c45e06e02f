#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

// The one guard that every write goes through. All of it throws Failure.
namespace graze {

/// Stands for a file's content: plain ASCII, the same in every run, and empty for a file that is not there.
using Fingerprint = std::string;
[[nodiscard]] Fingerprint fingerprint(std::string_view bytes);
[[nodiscard]] Fingerprint fingerprint_of_file(const std::string& path);

/// By path.
using Fingerprints = std::map<std::string, Fingerprint>;
using FileContents = std::map<std::string, std::string>;

/// The files that a piece of work was made from.
struct FilesRead {
    /// What each held when it was read. One that was looked for and not found has an empty fingerprint.
    Fingerprints read;
    /// Those that it refers to and never writes, such as art.
    std::set<std::string> linked;

    /// Whether `path` is one of either kind, however it is spelled or linked to.
    [[nodiscard]] bool contains(const std::string& path) const;
    /// Takes `files` as what is on the disk, after they have been saved.
    void note_saved(const FileContents& files);
    /// Lets the next save replace these versions, as the user has agreed to. A later change stops it again.
    void accept(const Fingerprints& changed);
};

/// Something else has written files since they were read.
class ChangedOnDisk : public Failure {
public:
    explicit ChangedOnDisk(Fingerprints now);

    /// Every such file, and what it holds now.
    Fingerprints changed;
};

/// Writes edits back: all of `files` or, after a failure, none. Follows links and keeps permissions.
/// Throws ChangedOnDisk if any of them differs from `inputs.read`; one that has been deleted is made again.
/// Saves by other Graze processes wait their turn.
void save_files(const FileContents& files, const FilesRead& inputs);

/// Runs an edit that reads its files and saves them, and again for as long as another program saves first.
void redo_if_overtaken(const std::function<void()>& edit);

/// Writes something that was made from `inputs`, such as a figure, and refuses to replace any of them.
void write_output(const std::string& path, std::string_view bytes, const FilesRead& inputs);

/// Call before reading `path`. Finishes or undoes a save in its folder that was cut short, and clears away
/// its drafts. A file that has been changed since is left as it is. Never fails.
void settle_interrupted_save(const std::string& path);

}  // namespace graze
