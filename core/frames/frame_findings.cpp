#include "frames/frame_findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "frames/frame_data.hpp"
#include "frames/spar.hpp"
#include "levels/aseprite/sprite_frames.hpp"
#include "numeric/number_text.hpp"
#include "scene/role_words.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

/// A box is far off the art past this share of the art's longer side, and past this many pixels.
constexpr double off_art_share = 0.15;
constexpr double off_art_pixels = 2;
/// Less than this is only the rounding of a scene's numbers.
constexpr double least_feet_move = 0.05;
/// With more hitboxes than this on a frame, skips are not looked for: it is a pattern of bullets.
constexpr std::size_t most_skipping_boxes = 64;

bool has_word_starting(std::string_view name, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(words_in_name(name), [&](const std::string& word) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
    });
}

bool is_often_invulnerable(std::string_view name) {
    return has_word_starting(
        name, {"dodg",    "roll",  "dash",  "backdash", "evade",   "invul",   "invinc",   "die",   "dying",
               "dead",    "death", "hurt",  "hit",      "damage",  "stagger", "stun",     "knock", "ko",
               "getup",   "wake",  "spawn", "respawn",  "appear",  "vanish",  "teleport", "intro", "win",
               "victory", "parry", "block", "guard",    "destroy", "explo"});
}

bool is_often_off_the_ground(std::string_view name) {
    return has_word_starting(name, {"jump",  "fall",  "air",      "fly",  "flip",  "leap",   "hop",  "swim",
                                    "climb", "hang",  "ledge",    "wall", "knock", "launch", "dive", "float",
                                    "glide", "hover", "uppercut", "die",  "death", "dead"});
}

double gap_between(const Bounds& a, const Bounds& b) {
    return length({std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}),
                   std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0})});
}

class FrameChecker {
public:
    FrameChecker(const FrameArt& art, ArtBounds& known)
        : art_(art), scene_(art.scene), book_(*art.scene.flipbook()), known_(known) {}

    FrameReport run() {
        survey();
        for (index_ = 0; index_ < book_.animations.size(); ++index_) {
            if (has_kind(BoxKind::hurt)) find_bare_frames();
            find_boxes_off_art();
            if (!book_.glides && !animation().is_listing) find_skips();
            if (usual_floor_) find_moving_feet(*usual_floor_);
        }
        if (sprite_of(art_.level) != nullptr && !scene_.setup().frames.keys_only) find_held_hitboxes();
        say_what_was_checked();
        add_unchecked();
        std::ranges::stable_sort(report_.findings, {},
                                 [](const FrameFinding& each) { return each.lint.severity; });
        return std::move(report_);
    }

private:
    [[nodiscard]] const Animation& animation() const { return book_.animations[index_]; }
    [[nodiscard]] bool has_kind(BoxKind kind) const { return counts_.at(static_cast<std::size_t>(kind)) > 0; }
    [[nodiscard]] std::string box_name(std::uint32_t track) const {
        return in_quotes(book_.tracks[track].item.name);
    }
    [[nodiscard]] std::string where(const std::vector<std::size_t>& steps) const {
        const std::string frames = frames_text(book_, animation(), steps);
        return !book_.has_rest_pose && index_ + 1 == book_.animations.size()
                   ? frames
                   : frames + " of " + in_quotes(animation().name);
    }

    const std::optional<Bounds>& art_on(std::uint32_t frame) {
        if (!known_.contains(frame)) known_[frame] = art_.opaque_bounds(frame);
        has_art_ = has_art_ || known_[frame];
        return known_[frame];
    }

    /// Where animations share a frame, the first speaks for it.
    bool is_first_look(std::string_view rule, std::uint32_t frame, std::uint32_t other = 0) {
        return looked_at_.emplace(rule, frame, other).second;
    }

    void survey() {
        std::map<double, std::size_t> floors;
        for (std::uint32_t frame = 0; frame < book_.frames.size(); ++frame) {
            for (const FrameBox& box : book_.frames[frame].boxes)
                ++counts_.at(static_cast<std::size_t>(kind_of(book_.tracks[box.track], scene_.setup())));
            if (const std::optional<Bounds> body = bounds_of_kind(scene_, frame, BoxKind::push))
                ++floors[body->max.y];
            for (const FrameBox& box : boxes_of_kind(scene_, frame, BoxKind::hurt))
                hurt_track_ = hurt_track_.value_or(box.track);
        }
        if (!floors.empty())
            usual_floor_ =
                std::ranges::max_element(floors, {}, [](const auto& each) { return each.second; })->first;
    }

    FrameFinding& add(std::string_view rule, const std::vector<std::size_t>& steps,
                      std::optional<std::uint32_t> track, Vec2 place, std::string message, bool is_note) {
        const auto first = static_cast<std::uint32_t>(steps.front());
        std::uint32_t last = first;
        while (last + 1 - first < steps.size() && steps[last + 1 - first] == last + 1) ++last;
        return report_.findings.emplace_back(FrameFinding{
            .lint = {.rule = rule,
                     .place = place,
                     .message = std::move(message),
                     .key = fmt::format("{} | {} | {} | {}", rule,
                                        track && rule != "no-hurtbox" ? book_.tracks[*track].item.name : "",
                                        animation().name, frames_text(book_, animation(), steps)),
                     .severity = is_note || animation().is_listing ? Severity::note : Severity::fault},
            .at = Playhead{index_, first, last},
            .track = track});
    }

    void find_bare_frames() {
        const std::vector<std::uint32_t>& frames = animation().frames;
        std::vector<std::size_t> bare, covered;
        for (std::size_t step = 0; step < frames.size(); ++step) {
            if (bounds_of_kind(scene_, frames[step], BoxKind::hurt)) {
                covered.push_back(step);
            } else if (is_first_look("no-hurtbox", frames[step])) {
                bare.push_back(step);
            }
        }
        // Nobody is there to be hit on a blank frame.
        if (art_on(book_.animations[standing_pose(book_).animation].frames.front()))
            std::erase_if(bare, [&](std::size_t step) { return !art_on(frames[step]); });
        if (bare.empty()) return;
        FrameFinding& finding = add(
            "no-hurtbox", bare, hurt_track_, centre_of(art_on(frames[bare.front()]).value_or(Bounds{})),
            covered.empty() && !animation().is_listing
                ? fmt::format("{} has no hurtbox at all, so nothing can hit it.", in_quotes(animation().name))
                : fmt::format("There is no hurtbox on {}, so nothing can hit it there.", where(bare)),
            covered.empty() || is_often_invulnerable(animation().name));
        if (covered.empty()) return;
        const auto source_for = [&](std::size_t step) {
            const auto after = std::ranges::lower_bound(covered, step);
            return frames[after == covered.begin() ? *after : *(after - 1)];
        };
        const std::uint32_t track =
            boxes_of_kind(scene_, source_for(bare.front()), BoxKind::hurt).front().track;
        finding.track = track;
        finding.mend_label = fmt::format("Copy {} from the frame beside", box_name(track));
        for (const std::size_t step : bare) {
            if (const Shape* shape = book_.frames[source_for(step)].box(track))
                finding.mend[frames[step]] = *shape;
        }
    }

    void find_boxes_off_art() {
        struct Stray {
            std::vector<std::size_t> steps;
            double gap = 0;
            Vec2 place;
        };
        std::map<std::uint32_t, Stray> strays;
        for (std::size_t step = 0; step < animation().frames.size(); ++step) {
            const std::uint32_t frame = animation().frames[step];
            if (!is_first_look("off-art", frame)) continue;
            for (const FrameBox& box : book_.frames[frame].boxes) {
                if (kind_of(book_.tracks[box.track], scene_.setup()) == BoxKind::other) continue;
                const std::optional<Bounds>& pixels = art_on(frame);
                if (!pixels) continue;
                const Vec2 size = pixels->max - pixels->min;
                const double gap = gap_between(*pixels, bounds(box.shape));
                if (gap <= std::max(off_art_pixels, off_art_share * std::max(size.x, size.y))) continue;
                Stray& stray =
                    strays.try_emplace(box.track, Stray{.place = centre_of(bounds(box.shape))}).first->second;
                stray.steps.push_back(step);
                stray.gap = std::max(stray.gap, gap);
            }
        }
        for (const auto& [track, stray] : strays) {
            add("off-art", stray.steps, track, stray.place,
                fmt::format("{} is {}{} away from the art on {}.", box_name(track),
                            stray.steps.size() > 1 ? "up to " : "", short_text(stray.gap, 3),
                            where(stray.steps)),
                false);
        }
    }

    /// The actor's size, if one is set; or else that of the character's own smallest hurtbox, or of `hit`.
    [[nodiscard]] Vec2 target_size(std::uint32_t frame, const Shape& hit) const {
        const std::string& actor = scene_.setup().lint.actor;
        if (const std::size_t times = actor.find_first_of("xX"); times != std::string::npos) {
            const Vec2 size{parse_number(actor.substr(0, times)).value_or(0),
                            parse_number(actor.substr(times + 1)).value_or(0)};
            if (std::min(size.x, size.y) > 0) return size;
        }
        std::optional<Vec2> least;
        for (const FrameBox& box : boxes_of_kind(scene_, frame, BoxKind::hurt)) {
            const Vec2 size = bounds(box.shape).max - bounds(box.shape).min;
            if (!least || size.x * size.y < least->x * least->y) least = size;
        }
        return least.value_or(bounds(hit).max - bounds(hit).min);
    }

    /// One that lies midway, where no hitbox of the animation reaches and the character itself is not.
    [[nodiscard]] std::optional<Rect> missed_target(std::size_t step, const Shape& from,
                                                    const Shape& to) const {
        const std::uint32_t frame = animation().frames[step];
        if (self_crossing(to) || meets(from, to)) return std::nullopt;
        const Contact gap = contact(from, to);
        const Vec2 size = target_size(frame, from);
        const Vec2 corner = (gap.on_a + gap.on_b - size) * 0.5;
        const Rect target{corner.x, corner.y, size.x, size.y};
        if (!is_valid(target) || !passes_over(from, to, target)) return std::nullopt;
        const auto is_met = [&](std::uint32_t on, BoxKind kind) {
            return std::ranges::any_of(boxes_of_kind(scene_, on, kind),
                                       [&](const FrameBox& box) { return collides(box.shape, target); });
        };
        // A blow that goes on for long is judged by its nearer frames.
        constexpr std::size_t steps_each_way = 16;
        for (std::size_t other = step - std::min(step, steps_each_way);
             other < std::min(step + steps_each_way, animation().frames.size()); ++other) {
            if (is_met(animation().frames[other], BoxKind::hit)) return std::nullopt;
        }
        const BoxKind body = has_kind(BoxKind::push) ? BoxKind::push : BoxKind::hurt;
        const double axis = book_.axis;
        const bool changes_sides = (centre_of(bounds(from)).x - axis) * (centre_of(bounds(to)).x - axis) < 0;
        return is_met(frame, body) || (changes_sides && !has_kind(body)) ? std::nullopt
                                                                         : std::optional(target);
    }

    void find_skips() {
        const std::vector<std::uint32_t>& frames = animation().frames;
        for (std::size_t step = 1; step < frames.size(); ++step) {
            const std::vector<FrameBox> hits = boxes_of_kind(scene_, frames[step - 1], BoxKind::hit);
            if (hits.size() > most_skipping_boxes ||
                !is_first_look("skips", std::min(frames[step - 1], frames[step]),
                               std::max(frames[step - 1], frames[step])))
                continue;
            for (const FrameBox& from : hits) {
                const Shape* to = book_.frames[frames[step]].box(from.track);
                const std::optional<Rect> target =
                    to != nullptr ? missed_target(step, from.shape, *to) : std::nullopt;
                if (!target) continue;
                add("skips", {step - 1, step}, from.track, centre_of(bounds(*target)),
                    fmt::format(
                        "{} jumps a gap of {} between {}, so a target of {} by {} there is never hit.",
                        box_name(from.track), short_text(contact(from.shape, *to).distance, 3),
                        where({step - 1, step}), short_text(target->w, 4), short_text(target->h, 4)),
                    false)
                    .missed = target;
            }
        }
    }

    /// In a scene, a body that keeps its size while it moves is a lift or a door, and not a character's feet.
    [[nodiscard]] bool only_rides(const FrameBox& box) const {
        const std::optional<Item>& rest = book_.tracks[box.track].rest;
        if (!rest || has_kind(BoxKind::hurt)) return false;
        const Bounds now = bounds(box.shape);
        const Bounds was = bounds(rest->shape);
        return length((now.max - now.min) - (was.max - was.min)) < least_feet_move;
    }

    void find_moving_feet(double floor) {
        std::vector<std::size_t> steps;
        std::optional<FrameBox> lowest_first;
        std::map<std::uint32_t, Shape> mend;
        double worst = 0;
        for (std::size_t step = 0; step < animation().frames.size(); ++step) {
            const std::uint32_t frame = animation().frames[step];
            const std::vector<FrameBox> bodies = boxes_of_kind(scene_, frame, BoxKind::push);
            if (bodies.empty() || !is_first_look("feet-move", frame)) continue;
            const FrameBox lowest =
                std::ranges::max(bodies, {}, [](const FrameBox& box) { return bounds(box.shape).max.y; });
            const double drop = bounds(lowest.shape).max.y - floor;
            if (std::abs(drop) < least_feet_move || only_rides(lowest)) continue;
            steps.push_back(step);
            if (std::abs(drop) > std::abs(worst)) worst = drop;
            if (!lowest_first) lowest_first = lowest;
            if (lowest.track == lowest_first->track) mend[frame] = translated(lowest.shape, {0, -drop});
        }
        if (!lowest_first) return;
        const Bounds box = bounds(lowest_first->shape);
        FrameFinding& finding =
            add("feet-move", steps, lowest_first->track, {centre_of(box).x, box.max.y},
                fmt::format("The feet of {} {} by {} on {}, so the body {}.", box_name(lowest_first->track),
                            worst < 0 ? "rise" : "sink", short_text(std::abs(worst), 3), where(steps),
                            worst < 0 ? "leaves the floor and drops" : "is pushed out of the floor"),
                is_often_off_the_ground(animation().name));
        finding.mend = std::move(mend);
        finding.mend_label = "Move the box back onto the floor";
    }

    /// A slice that an attack switches on, and that only lingers through the whole of a later tag.
    void find_held_hitboxes() {
        std::set<std::uint32_t> reported;
        for (index_ = 0; index_ + 1 < book_.animations.size(); ++index_) {
            const std::vector<std::uint32_t>& frames = animation().frames;
            const std::uint32_t first = std::ranges::min(frames);
            if (first == 0) continue;
            for (const FrameBox& box : boxes_of_kind(scene_, first - 1, BoxKind::hit)) {
                const auto is_held = [&](std::uint32_t frame) {
                    const Shape* own = book_.frames[frame].box(box.track);
                    return own != nullptr && *own == box.shape;
                };
                // One that never changes is a body that hurts on contact.
                if (is_painted(book_.tracks[box.track]) || is_held(0) ||
                    !std::ranges::all_of(frames, is_held) || !reported.insert(box.track).second)
                    continue;
                add("stays-on", {0}, box.track, centre_of(bounds(box.shape)),
                    fmt::format("{} is left on from frame {}, all through {}. If the game uses a slice only "
                                "on frames with a key, say so in the Boxes tab.",
                                box_name(box.track), first - 1, in_quotes(animation().name)),
                    true);
            }
        }
    }

    [[nodiscard]] bool has_solids() const {
        bool found = false;
        scene_.for_each([&](ShapeId, const Item& item) { found = found || is_solid(item, scene_.setup()); });
        return found;
    }

    void add_unchecked() {
        // A scene with a rest pose is also linted as a level, so it is unchecked only if neither has any
        // work.
        if (book_.has_rest_pose && (report_.rules_checked > 0 || has_solids())) return;
        const auto add_cause = [&](const std::string& cause, std::string message) {
            report_.findings.insert(
                report_.findings.begin(),
                {{.rule = "unchecked", .message = std::move(message), .key = "unchecked | " + cause}});
        };
        if (!has_kind(BoxKind::hit) && !has_kind(BoxKind::hurt) && !has_kind(BoxKind::push))
            add_cause("no boxes",
                      has_kind(BoxKind::other)
                          ? "No box is named like a hitbox, a hurtbox or a pushbox, so nothing was checked."
                          : "The sprite has no boxes, so nothing was checked.");
        else if (!has_art_)
            add_cause("no art", "The art is missing or blank, so no box was checked against it.");
        if (book_.has_rest_pose) return;
        for (const std::string& cause :
             art_.level != nullptr ? art_.level->unread : std::vector<std::string>())
            add_cause(cause, fmt::format("The boxes may be wrong: {}.", cause));
    }

    void say_what_was_checked() {
        std::vector<std::string> done, lacking;
        const auto note = [&](bool has, const char* rule, const char* needs) {
            (has ? done : lacking).emplace_back(has ? rule : needs);
        };
        note(has_kind(BoxKind::hurt), "missing hurtboxes", "hurtbox");
        note(has_art_, "boxes off the art", "art under a box");
        if (!has_kind(BoxKind::hit)) lacking.emplace_back("hitbox");
        if (has_kind(BoxKind::hit) && !book_.glides) done.emplace_back("hitboxes that skip");
        note(has_kind(BoxKind::push), "feet that move", "pushbox");
        report_.rules_checked = done.size();
        report_.checked = fmt::format(
            "{}{}",
            done.empty() ? "No frame was checked."
                         : fmt::format("Checked {} for {}.", counted(book_.frames.size(), "frame"),
                                       fmt::join(done, ", ")),
            lacking.empty() ? "" : fmt::format(" There is no {}.", fmt::join(lacking, ", no ")));
    }

    const FrameArt& art_;
    const Scene& scene_;
    const Flipbook& book_;
    ArtBounds& known_;
    std::uint32_t index_ = 0;
    std::array<std::size_t, all_box_kinds.size()> counts_{};
    std::optional<std::uint32_t> hurt_track_;
    std::optional<double> usual_floor_;
    bool has_art_ = false;
    std::set<std::tuple<std::string_view, std::uint32_t, std::uint32_t>> looked_at_;
    FrameReport report_;
};

}  // namespace

FrameReport check_frames(const FrameArt& art, ArtBounds& known) { return FrameChecker(art, known).run(); }

}  // namespace graze
