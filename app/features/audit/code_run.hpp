#pragma once

#include <mutex>

#include "base/job.hpp"
#include "features/audit/code_probe.hpp"
#include "features/audit/saved_code.hpp"

namespace graze {

/// The user's code, built and audited in the background, and then kept alive to answer for the canvas.
/// Making one runs the code. Destroying it ends the child.
class CodeRun {
public:
    /// A mover is tried on the level `over`, if there is one.
    CodeRun(const SavedCode& saved, Scheduling scheduling, std::shared_ptr<const LevelSolids> over = {});
    CodeRun(const CodeRun&) = delete;
    CodeRun& operator=(const CodeRun&) = delete;
    ~CodeRun() { cancelled_ = true; }

    /// Takes in whatever has been answered. Never waits.
    void poll();
    [[nodiscard]] bool is_busy() const { return auditing_ || probing_; }
    [[nodiscard]] bool is_auditing() const { return auditing_.has_value(); }
    /// From 0, while it is being built, to 1.
    [[nodiscard]] double progress() const { return auditing_ ? auditing_->progress() : 1; }

    struct Result {
        UserCode code;
        Binding binding;
        /// As Graze writes it for that binding; empty if the user's own was used.
        std::string adapter;
        AuditReport report;
        /// For each fault.
        std::vector<std::vector<RanLine>> lines;
    };
    /// Empty until the audit has ended, and if it failed.
    std::optional<Result> result;
    std::optional<Diagnostic> failure;
    /// Counterexamples that were found while the audit goes on.
    std::vector<Finding> early_faults;

    /// What the canvas and the inspector would like to show.
    struct Wishes {
        std::optional<CodePair> pair;
        bool map = false;
        /// The map is of where the move ends.
        bool maps_ends = false;
        bool ulps = false;
        /// The shapes to highlight, if that is wanted.
        std::optional<std::vector<ShapeId>> judged;
    };
    /// Asks for whatever of them is out of date, unless it is busy. Until the answer, what is stale stays.
    void follow(const Wishes& wishes, const Scene& scene, std::uint64_t revision, const Camera& camera);

    /// Only while it is not busy. The answer comes in `frames`.
    void ask_frames(FramesWanted wanted);
    /// Forgets any that have been asked for.
    void drop_frames();

    std::optional<std::vector<MoverFrame>> frames;
    std::optional<CodeVerdict> verdict;
    std::optional<DisagreementMap> map;
    std::optional<UlpView> ulp_view;
    std::optional<Judgement> judgement;

private:
    [[nodiscard]] Result run_audit(const SavedCode& saved, Progress& progress);
    void drop_what_is_unwanted(const Wishes& wishes, const Scene& scene);
    void take(CodeReplies replies);

    Scheduling scheduling_;
    std::shared_ptr<const LevelSolids> over_;
    std::atomic<bool> cancelled_ = false;
    /// Only the job under way may touch it.
    std::optional<RunningCode> code_;
    std::mutex found_mutex_;
    std::vector<Finding> found_;
    // What the last questions were about.
    std::optional<CodePair> verdict_for_;
    std::optional<CodePair> ulps_for_;
    std::optional<std::pair<std::uint64_t, std::vector<ShapeId>>> judged_for_;
    /// False once the map has been aimed anew, so that spots under way belong to another.
    bool map_awaits_spots_ = false;
    bool awaits_frames_ = false;
    // Last, so that they have ended before the rest is destroyed.
    std::optional<Job<Result>> auditing_;
    std::optional<Job<CodeReplies>> probing_;
};

}  // namespace graze
