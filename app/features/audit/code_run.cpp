#include "features/audit/code_run.hpp"

namespace graze {

CodeRun::CodeRun(const SavedCode& saved, Scheduling scheduling) : scheduling_(scheduling) {
    auditing_.emplace([this, saved](Progress& progress) { return run_audit(saved, progress); }, scheduling);
}

CodeRun::Result CodeRun::run_audit(const SavedCode& saved, Progress& progress) {
    Result done{saved.load()};
    RunningCode& code = code_.emplace(done.code, saved.request(), RunOptions{&cancelled_, saved.adapter});
    done.binding = code.binding();
    if (saved.adapter.empty()) done.adapter = adapter_source(done.binding);
    done.report = code.audit({.progress = &progress, .on_fault = [this](const Finding& finding) {
                                  const std::lock_guard lock(found_mutex_);
                                  found_.push_back(finding);
                              }});
    done.lines = code.lines_for(done.report);
    return done;
}

void CodeRun::poll() {
    try {
        if (auditing_ && auditing_->poll()) result = auditing_->take();
        if (probing_ && probing_->poll()) {
            take(probing_->take());
            probing_.reset();
        }
    } catch (const Failure& error) {
        failure = error.diagnostic;
        probing_.reset();
    }
    if (result || failure) auditing_.reset();
    const std::lock_guard lock(found_mutex_);
    if (found_.size() != early_faults.size()) early_faults = found_;
}

void CodeRun::take(CodeReplies replies) {
    if (replies.verdict) verdict = std::move(replies.verdict);
    if (replies.ulp_view) ulp_view = std::move(replies.ulp_view);
    if (replies.judgement) judgement = std::move(replies.judgement);
    if (map && std::exchange(map_awaits_spots_, false)) map->take(replies.spots);
}

void CodeRun::drop_what_is_unwanted(const Wishes& wishes, const Scene& scene) {
    if (!wishes.pair) {
        verdict.reset();
        verdict_for_.reset();
    }
    if (!wishes.pair || !wishes.ulps) {
        ulp_view.reset();
        ulps_for_.reset();
    }
    if (!wishes.pair || !wishes.map) map.reset();
    if (!wishes.judged) {
        judgement.reset();
        judged_for_.reset();
    }
    if (!judgement) return;
    std::erase_if(judgement->shapes, [&](ShapeId id) { return scene.find(id) == nullptr; });
    std::erase_if(judgement->pairs, [&](const JudgedPair& each) {
        return scene.find(each.pair.a) == nullptr || scene.find(each.pair.b) == nullptr;
    });
}

void CodeRun::follow(const Wishes& wishes, const Scene& scene, std::uint64_t revision, const Camera& camera) {
    if (!result || failure) return drop_what_is_unwanted({}, scene);
    drop_what_is_unwanted(wishes, scene);
    // Each batch of code that hangs would take a second and tell nothing.
    const bool hangs = std::ranges::count(result->report.faults, Fault::hang, &Finding::fault) > 0;
    if (wishes.pair && wishes.map && !hangs) {
        if (!map) map.emplace();
        const bool is_new =
            map->aim({{}, wishes.pair->moving, wishes.pair->fixed, wishes.pair->swapped, camera}, 2);
        map_awaits_spots_ = map_awaits_spots_ && !is_new;
    }
    if (is_busy()) return;

    CodeQuestions questions{wishes.pair};
    questions.wants_verdict = wishes.pair && std::exchange(verdict_for_, wishes.pair) != wishes.pair;
    questions.wants_ulps = wishes.pair && wishes.ulps && std::exchange(ulps_for_, wishes.pair) != wishes.pair;
    // Few enough that a drag's next question does not wait long behind them.
    constexpr std::size_t spots_in_a_batch = 2000;
    if (map) questions.spots = map->next_spots(spots_in_a_batch);
    map_awaits_spots_ = !questions.spots.empty();
    if (wishes.judged && judged_for_ != std::pair(revision, *wishes.judged)) {
        judged_for_.emplace(revision, *wishes.judged);
        auto& shapes = questions.shapes_to_judge.emplace();
        for (const ShapeId id : *wishes.judged) shapes.emplace_back(id, scene.at(id).shape);
    }
    if (questions.is_empty()) return;
    probing_.emplace(
        [this, questions](Progress&) { return code_ ? reply_to(questions, *code_) : CodeReplies(); },
        scheduling_);
}

}  // namespace graze
