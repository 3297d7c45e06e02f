#pragma once

#include "base/job.hpp"
#include "document/document.hpp"
#include "os/system.hpp"

namespace graze {

/// What a recovery copy is made from. It is cheap to take, and safe to read on another thread.
struct Snapshot {
    explicit Snapshot(const Document& document);

    Scene scene;
    std::string path;
    std::shared_ptr<const Level> level;
    Fingerprints read;
    /// The level's files that have been saved since it was opened.
    std::set<std::string> saved;
};

/// A copy of unsaved work on disk, and the lock that says that its editor is still running.
/// The system drops the lock however the editor ends, so a copy without one is lost work.
class RecoveryCopy {
public:
    /// Takes the lock. Empty if another editor holds it.
    [[nodiscard]] static std::optional<RecoveryCopy> claim(const std::string& stem);

    [[nodiscard]] std::string scene_path() const { return stem_ + ".graze.json"; }
    /// The file that the work belongs to; empty if it never had one.
    [[nodiscard]] std::string original_path() const;
    // For a level, the copy is the files as a save would write them, and the shapes that those cannot hold.
    // Both throw Failure.
    void write(const Snapshot& work) const;
    [[nodiscard]] Document read() const;
    void discard() const;

private:
    RecoveryCopy(std::string stem, LockFile lock) : stem_(std::move(stem)), lock_(std::move(lock)) {}

    /// What the file held when the work was last in step with it.
    [[nodiscard]] Fingerprint basis_of(const std::string& path) const;

    std::string stem_;
    LockFile lock_;
};

/// Keeps this editor's recovery copy in step with its document, and finds those that others left.
class Recovery {
public:
    /// With an empty `folder`, nothing is kept.
    explicit Recovery(std::string folder = {}, Scheduling scheduling = Scheduling::thread)
        : folder_(std::move(folder)), scheduling_(scheduling) {}

    /// Call whenever the document may have changed. A large scene is not copied after every edit; then this
    /// returns how long to wait before calling again. Throws Failure, once for each change.
    std::optional<std::chrono::duration<double>> update(const Document& document, bool at_once = false);
    void discard();

    /// The newest work that an editor left behind, preferring work on `path`.
    [[nodiscard]] std::optional<RecoveryCopy> find_lost_work(const std::string& path) const;

private:
    std::string folder_;
    Scheduling scheduling_;
    std::optional<RecoveryCopy> own_;
    /// A large scene is written in the background.
    std::optional<Job<bool>> writing_;
    std::uint64_t copied_revision_ = 0;
    std::chrono::steady_clock::time_point next_copy_;
};

}  // namespace graze
