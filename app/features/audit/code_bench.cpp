#include "features/audit/code_bench.hpp"

namespace graze {

CodeStudy::CodeStudy(SavedCode from) : saved(std::move(from)) {
    if (!saved.has_code()) return;
    try {
        code = saved.load();
        functions = functions_in(code);
        const Binding& proposal = binding.emplace(propose_bindings(code, saved.request()).front());
        for (std::string& path : other_files_of(proposal))
            other_files.emplace_back(std::move(path), FileStamp{});
        for (auto& [path, stamp] : other_files) stamp = stamp_of(path);
        if (proposal.unbound.empty()) adapter = adapter_source(proposal);
    } catch (const Failure& failure) {
        problem = failure.diagnostic;
    }
}

bool CodeBench::update(const Scene& scene, Scheduling scheduling) {
    if (const std::string_view member = code_member_of(scene); member != member_) {
        member_ = member;
        const SavedCode before = std::exchange(saved_, saved_code_in(scene));
        // Leave was given for the code, the binding and the adapter as they were.
        if (saved_ != before) stop();
        if (before.has_code()) earlier = before;
        stamp_ = stamp_of(saved_.file);
        pointer.is_lit = false;
        is_study_stale_ = true;
    }
    if (!studying_ && std::exchange(is_study_stale_, false))
        studying_.emplace([saved = saved_](Progress&) { return CodeStudy(saved); }, scheduling);
    if (studying_ && studying_->poll()) {
        const CodeStudy before = std::exchange(study_, studying_->take());
        studying_.reset();
        const bool is_another =
            before.saved.file != study_.saved.file || before.saved.function != study_.saved.function;
        if (is_another && study_.binding) point_at(study_.binding->function.first_line, false);
    }
    return studying_ || is_study_stale_;
}

void CodeBench::start_run(Scheduling scheduling, std::shared_ptr<const LevelSolids> over) {
    over_ = std::move(over);
    run.reset();
    run = std::make_unique<CodeRun>(saved_, scheduling, over_);
    runs_on_save_ = !saved_.file.empty();
    // Someone who is playing wants to see whether the fix holds.
    replays_after_run = page == Page::play && session.can_replay() && !over_;
    awaits_result = true;
    pointer.is_lit = false;
    shown_place.reset();
    if (!replays_after_run) page = Page::result;
}

bool CodeBench::watch_file(Scheduling scheduling) {
    if (saved_.file.empty()) return false;
    const auto was_saved = [](const std::string& path, FileStamp& stamp) {
        const FileStamp now = stamp_of(path);
        // Some editors save by taking the file away for a moment.
        return now != FileStamp{} && std::exchange(stamp, now) != now;
    };
    bool has_changed = was_saved(saved_.file, stamp_);
    for (auto& [path, stamp] : study_.other_files) has_changed = was_saved(path, stamp) || has_changed;
    if (!has_changed) return false;
    is_study_stale_ = true;
    if (runs_on_save_) start_run(scheduling, page == Page::play ? nullptr : over_);
    return true;
}

void CodeBench::stop() {
    run.reset();
    shown_place.reset();
    runs_on_save_ = awaits_result = replays_after_run = false;
}

const Binding* CodeBench::binding() const {
    if (run && run->result) return &run->result->binding;
    return study_.binding ? &*study_.binding : nullptr;
}

const Diagnostic* CodeBench::problem() const {
    if (run) return run->failure ? &*run->failure : nullptr;
    return study_.problem ? &*study_.problem : nullptr;
}

}  // namespace graze
