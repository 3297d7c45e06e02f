#pragma once

#include "features/audit/code_run.hpp"
#include "os/file_io.hpp"

namespace graze {

/// What parsing tells of some code. Making one runs nothing.
struct CodeStudy {
    explicit CodeStudy(SavedCode from = {});

    SavedCode saved;
    UserCode code;
    std::vector<FunctionInfo> functions;
    std::optional<Binding> binding;
    /// Empty unless the binding is whole.
    std::string adapter;
    std::optional<Diagnostic> problem;
    /// The project's files that were read with it, as they were then.
    std::vector<std::pair<std::string, FileStamp>> other_files;
};

/// The document's real code: what has been read from it, and the run that the user asked for.
class CodeBench {
public:
    static constexpr std::string_view judge_id = "my code";
    enum class Page { result, binding, adapter, play };

    /// Follows the scene's code. Any change to it ends the run. Returns whether it is still being read.
    bool update(const Scene& scene, Scheduling scheduling);
    /// The one way in which code comes to run. The user has asked for it.
    void start_run(Scheduling scheduling, std::shared_ptr<const LevelSolids> over = {});
    /// Reads an open file again if it, or one that it uses, has been saved. If it was allowed to run, runs it
    /// again.
    bool watch_file(Scheduling scheduling);
    /// Ends the run, and the leave to run again.
    void stop();

    [[nodiscard]] const SavedCode& saved() const { return saved_; }
    /// It lags a little behind `saved`.
    [[nodiscard]] const CodeStudy& study() const { return study_; }
    /// The one that ran, or else the proposal. Null if there is neither.
    [[nodiscard]] const Binding* binding() const;
    /// What keeps the code from being read or run; null if nothing does.
    [[nodiscard]] const Diagnostic* problem() const;
    [[nodiscard]] bool runs_on_save() const { return runs_on_save_; }

    /// Brings a line of the code into sight.
    void point_at(std::size_t line, bool lit = true) { pointer = {line, lit, pointer.times + 1}; }

    std::unique_ptr<CodeRun> run;
    /// The run's end has not been shown yet.
    bool awaits_result = false;
    Page page = Page::result;
    /// The map is of where a move ends, and not of where it starts.
    bool maps_ends = false;
    /// A fault on the level that the canvas shows, and the selection when it was chosen.
    std::optional<std::pair<Finding, std::vector<ShapeId>>> shown_place;
    /// The code of the last scene that had any, to offer in one that has none.
    SavedCode earlier;

    MoverSession session;
    std::optional<ShapeId> steered;
    std::size_t followed_frame = 0;
    /// For a project that has no player of its own. Empty until the user has chosen.
    std::optional<bool> has_gravity;
    bool replays_after_run = false;

    struct LinePointer {
        std::size_t line = 0;
        bool is_lit = false;
        unsigned times = 0;
    } pointer;

private:
    std::string member_;
    SavedCode saved_;
    FileStamp stamp_;
    bool runs_on_save_ = false;
    std::shared_ptr<const LevelSolids> over_;
    bool is_study_stale_ = false;
    CodeStudy study_;
    std::optional<Job<CodeStudy>> studying_;
};

}  // namespace graze
