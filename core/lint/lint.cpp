#include "lint/lint.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "lint/rules.hpp"
#include "numeric/number_text.hpp"
#include "scene/contacts.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

/// "12x16"
std::optional<Shape> box_named(const std::string& text) {
    const std::size_t times = text.find_first_of("xX");
    const double width = parse_number(text.substr(0, times)).value_or(-1);
    const double height = times == std::string::npos ? -1 : parse_number(text.substr(times + 1)).value_or(-1);
    const Shape box = Rect{0, 0, width, height};
    return is_valid(box) ? std::optional(box) : std::nullopt;
}

}  // namespace

void Linter::enqueue(ShapeId id) {
    if (id >= is_queued_.size()) is_queued_.resize(id + 1);
    if (!is_queued_[id]) queue_.push_back(id);
    is_queued_[id] = true;
}

void Linter::find_actor() {
    const std::string& name = scene_.setup().lint.actor;
    actor_id_.reset();
    actor_.reset();
    actor_problem_.clear();
    if (name.empty()) return;
    scene_.for_each([&](ShapeId id, const Item& item) {
        if (!actor_id_ && !self_crossing(item.shape) && scene_.label(id) == name) actor_id_ = id;
    });
    actor_ = actor_id_ ? placed_at(scene_.at(*actor_id_).shape, {}) : box_named(name);
    if (!actor_)
        actor_problem_ =
            fmt::format("the actor {} is neither a shape's name nor a size like 12x16", in_quotes(name));
}

void Linter::follow(const Scene& scene, const ContactSet& set) {
    Scene before = std::exchange(scene_, scene);
    const Setup& setup = scene.setup();
    bool starts_over = !std::exchange(has_started_, true) || before.setup().lint != setup.lint ||
                       before.setup().layers != setup.layers || before.setup().apart != setup.apart;
    bool actor_changed = starts_over;
    scene.for_each_change(before, [&](ShapeId id, const Item*, const Item* now) {
        actor_changed = actor_changed || id == actor_id_ ||
                        (now != nullptr && !now->name.empty() && now->name == setup.lint.actor);
    });
    if (actor_changed) {
        const std::optional<Shape> old = actor_;
        find_actor();
        starts_over = starts_over || old != actor_;
    }
    if (starts_over) {
        list_ = {};
        before = {};
    }
    const double reach = Survey::reach_for(setup.lint, actor_);
    scene.for_each_change(before, [&](ShapeId id, const Item* old, const Item* now) {
        if (id >= is_solid_.size()) is_solid_.resize(id + 1);
        is_solid_[id] = now != nullptr && id != actor_id_ && is_solid(*now, setup);
        enqueue(id);
        // Its findings may name a shape that is gone, so they cannot wait their turn.
        list_.set(id, {});
        for (const Item* item : {old, now}) {
            if (item == nullptr || starts_over) continue;
            set.tree().visit(inflated(bounds(item->shape), reach), [&](ShapeId near, const Bounds&) {
                if (now == nullptr) list_.set(near, {});
                enqueue(near);
                return true;
            });
        }
    });
}

bool Linter::work(const ContactSet& set, std::size_t count) {
    const Survey survey{scene_, set, is_solid_, actor_, level_name_};
    for (; count > 0 && !queue_.empty(); --count) {
        const ShapeId id = queue_.back();
        queue_.pop_back();
        is_queued_[id] = false;
        list_.set(id, set.contains(id) ? findings_of(survey, id) : std::vector<LintFinding>());
    }
    return !queue_.empty();
}

std::vector<LintFinding> lint(const Scene& scene, const std::string& level_name) {
    const ContactSet set = contacts_of(scene, {.with_hidden = true});
    Linter linter(level_name);
    linter.follow(scene, set);
    if (!linter.actor_problem().empty()) throw Failure({{}, 0, 0, linter.actor_problem()});
    linter.work(set, scene.size());
    std::vector<LintFinding> found;
    for (const FindingList::Row& row : linter.findings()) {
        if (!scene.setup().ignores(row.finding->key)) found.push_back(*row.finding);
    }
    return found;
}

}  // namespace graze
