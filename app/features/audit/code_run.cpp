#include "features/audit/code_run.hpp"

namespace graze {

CodeRun::CodeRun(const SavedCode& saved, Scheduling scheduling, std::shared_ptr<const LevelSolids> over)
    : scheduling_(scheduling), over_(std::move(over)) {
    auditing_.emplace([this, saved](Progress& progress) { return run_audit(saved, progress); }, scheduling);
}

CodeRun::Result CodeRun::run_audit(const SavedCode& saved, Progress& progress) {
    Result done{saved.load()};
    RunningCode& code = code_.emplace(done.code, saved.request(), RunOptions{&cancelled_, saved.adapter});
    done.binding = code.binding();
    if (saved.adapter.empty()) done.adapter = adapter_source(done.binding);
    done.report = code.audit({.progress = &progress,
                              .on_fault =
                                  [this](const Finding& finding) {
                                      const std::lock_guard lock(found_mutex_);
                                      found_.push_back(finding);
                                  },
                              .over = over_});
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
    if (replies.frames && std::exchange(awaits_frames_, false)) frames = std::move(replies.frames);
    if (replies.verdict) verdict = std::move(replies.verdict);
    if (replies.ulp_view) ulp_view = std::move(replies.ulp_view);
    if (replies.judgement) judgement = std::move(replies.judgement);
    if (map && std::exchange(map_awaits_spots_, false)) map->take(replies.spots);
}

void CodeRun::ask_frames(FramesWanted wanted) {
    awaits_frames_ = true;
    probing_.emplace(
        [this, wanted = std::move(wanted)](Progress&) {
            return code_ ? CodeReplies{.frames = wanted.run(code_->answerer())} : CodeReplies();
        },
        scheduling_);
}

void CodeRun::drop_frames() {
    awaits_frames_ = false;
    frames.reset();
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
        const CodePair& pair = *wishes.pair;
        DisagreementMap::Subject subject{{},     pair.moving, pair.fixed, pair.swapped,
                                         camera, pair.move,   pair.solids};
        if (wishes.maps_ends) subject.move.reset(), subject.start = position(pair.moving);
        const bool is_new = map->aim(std::move(subject), 2);
        map_awaits_spots_ = map_awaits_spots_ && !is_new;
    }
    if (is_busy()) return;

    CodeQuestions questions{.pair = wishes.pair, .spots_are_ends = wishes.maps_ends};
    questions.wants_verdict = wishes.pair && std::exchange(verdict_for_, wishes.pair) != wishes.pair;
    questions.wants_ulps = wishes.pair && wishes.ulps && std::exchange(ulps_for_, wishes.pair) != wishes.pair;
    // Few enough that a drag's next question does not wait long behind them.
    const std::size_t spots_in_a_batch = 2000 / query_of(result->report.query).effort();
    if (map) questions.spots = map->next_spots(spots_in_a_batch);
    map_awaits_spots_ = !questions.spots.empty();
    if (wishes.judged && judged_for_ != std::pair(revision, *wishes.judged)) {
        judged_for_.emplace(revision, *wishes.judged);
        auto& shapes = questions.shapes_to_judge.emplace();
        for (const ShapeId id : *wishes.judged) shapes.emplace_back(id, scene.at(id).shape);
    }
    if (questions.is_empty()) return;
    probing_.emplace([this, questions, &query = query_of(result->report.query)](
                         Progress&) { return code_ ? reply_to(questions, *code_, query) : CodeReplies(); },
                     scheduling_);
}

}  // namespace graze
