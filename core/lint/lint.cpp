#include "lint/lint.hpp"

#include <fmt/format.h>

#include <map>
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

bool is_guessed_prop(const Item& item, const Setup& setup) {
    return item.facts && item.facts->is_prop && override_for(item, setup) == nullptr &&
           !setup.layer(item.layer).solid;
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
                       before.setup().layers != setup.layers || before.setup().apart != setup.apart ||
                       before.setup().roles != setup.roles ||
                       (before.flipbook() == nullptr) != (scene.flipbook() == nullptr);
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
        roles_.clear();
        is_terrain_.clear();
        solids_ = terrain_ = 0;
    }
    const std::pair had(solids_, terrain_);
    const double reach = Survey::reach_for(setup.lint, actor_);
    scene.for_each_change(before, [&](ShapeId id, const Item* old, const Item* now) {
        if (id >= roles_.size()) {
            roles_.resize(id + 1, Role::trigger);
            is_terrain_.resize(id + 1);
        }
        solids_ -= blocks(roles_[id]) ? 1 : 0;
        terrain_ -= is_terrain_[id] ? 1 : 0;
        roles_[id] = now != nullptr && id != actor_id_ ? role_of(*now, setup) : Role::trigger;
        is_terrain_[id] = now != nullptr && blocks(roles_[id]) && !is_guessed_prop(*now, setup);
        solids_ += blocks(roles_[id]) ? 1 : 0;
        terrain_ += is_terrain_[id] ? 1 : 0;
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
    if (starts_over || had != std::pair(solids_, terrain_) || !level_.slips.empty())
        list_.set(FindingList::whole_scene, findings_of_whole());
}

std::vector<LintFinding> Linter::findings_of_whole() const {
    std::vector<LintFinding> found = unchecked();
    if (level_.slips.empty()) return found;
    std::map<std::uint32_t, ShapeId> objects;
    scene_.for_each([&](ShapeId id, const Item& item) {
        if (item.origin.kind == Origin::Kind::object) objects[item.origin.index] = id;
    });
    for (const FormatSlip& slip : level_.slips) {
        LintFinding& finding =
            found.emplace_back(LintFinding{.rule = slip.rule,
                                           .place = {slip.x, slip.y},
                                           .message = slip.message,
                                           .key = fmt::format("{} | {}", slip.rule, slip.key),
                                           .severity = slip.is_note ? Severity::note : Severity::fault});
        if (!slip.object || !objects.contains(*slip.object)) continue;
        finding.shapes = {objects.at(*slip.object)};
        finding.place = centre_of(bounds(scene_.at(finding.shapes[0]).shape));
    }
    return found;
}

bool Linter::is_character() const {
    return scene_.flipbook() != nullptr && solids_ == 0 && level_.likely_layers.empty();
}

std::vector<LintFinding> Linter::unchecked() const {
    std::vector<LintFinding> found;
    const auto add = [&](const std::string& cause, std::string message) {
        found.push_back(
            {.rule = "unchecked",
             .message = std::move(message),
             .key = "unchecked | " + cause + (level_.name.empty() ? "" : " | in " + level_.name)});
    };
    for (const std::string& cause : level_.unread)
        add(cause, fmt::format("Part of the level is unread: {}.", cause));
    const bool lacks_terrain = solids_ == 0 || (terrain_ == 0 && !level_.likely_layers.empty());
    if (!lacks_terrain || is_character() || (!found.empty() && level_.likely_layers.empty())) return found;

    std::string message = solids_ == 0
                              ? "No solids were found, so nothing was checked."
                              : fmt::format("No terrain was found, only {}.", counted(solids_, "solid prop"));
    for (const std::string& layer : level_.likely_layers)
        message += (&layer == level_.likely_layers.data() ? " Likely layers: " : ", ") + in_quotes(layer);
    add("no solids", level_.likely_layers.empty() ? message : message + ".");
    found.back().likely_layers = level_.likely_layers;
    return found;
}

bool Linter::work(const ContactSet& set, std::size_t count) {
    check(set, count, nullptr);
    return !queue_.empty();
}

void Linter::finish(const ContactSet& set) { check(set, queue_.size(), &list_); }

void Linter::check(const ContactSet& set, std::size_t count, const FindingList* settled) {
    const Survey survey{scene_, set, roles_, actor_, level_.name, with_fixes_, settled};
    for (; count > 0 && !queue_.empty(); --count) {
        const ShapeId id = queue_.back();
        queue_.pop_back();
        is_queued_[id] = false;
        list_.set(id, set.contains(id) ? findings_of(survey, id) : std::vector<LintFinding>());
    }
}

std::vector<LintFinding> lint(const Scene& scene, const LevelNotes& level, bool with_fixes) {
    const ContactSet set = contacts_of(scene, {.with_hidden = true});
    Linter linter(level, with_fixes);
    linter.follow(scene, set);
    if (!linter.actor_problem().empty()) throw Failure({{}, 0, 0, linter.actor_problem()});
    linter.finish(set);
    std::vector<LintFinding> found;
    found.reserve(linter.findings().size());
    for (const FindingList::Row& row : linter.findings()) {
        if (!scene.setup().ignores(row.finding->key)) found.push_back(*row.finding);
    }
    return found;
}

}  // namespace graze
