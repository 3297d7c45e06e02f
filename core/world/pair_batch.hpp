#pragma once

#include <array>
#include <functional>
#include <span>
#include <utility>

#include "geometry/classic_verdict.hpp"
#include "geometry/prepared_shape.hpp"
#include "world/float_boxes.hpp"
#include "world/prefetch.hpp"

namespace graze {

using TakePairs = std::function<bool(std::span<const Pair>)>;

/// Two boxes that meet: as their tags, or as the indices of their shapes.
struct BoxMeeting {
    std::uint32_t a, b;
};

inline constexpr std::size_t pair_batch_size = 512;

class MeetingList {
public:
    /// Without a branch: these conditions are hard to guess.
    void add_if(bool is_wanted, BoxMeeting meeting) {
        meetings_[count_] = meeting;
        count_ += is_wanted ? 1 : 0;
    }
    [[nodiscard]] std::span<const BoxMeeting> all() const { return {meetings_.data(), count_}; }

private:
    std::size_t count_ = 0;
    std::array<BoxMeeting, pair_batch_size> meetings_;
};

/// Gives the exact verdicts of a batch of candidates, and hands over those that meet.
class PairBatch {
public:
    PairBatch(const ShapeList& shapes, const TakePairs& take) : shapes_(shapes), take_(take) {}

    void add(ShapeId a, ShapeId b, Verdict verdict) {
        found_[count_] = {std::min(a, b), std::max(a, b), verdict};
        count_ += verdict == Verdict::separate ? 0 : 1;
    }
    /// Adds `count` pairs, for the caller to write. There is room for eight.
    Pair* extend(std::size_t count) { return &found_[std::exchange(count_, count_ + count)]; }
    /// Each is two tags of boxes, the greater first.
    void test_tagged(std::span<const BoxMeeting> pairs) {
        MeetingList rects;
        MeetingList circle_and_rect;
        MeetingList circles;
        for (const auto& [a, b] : pairs) {
            const BoxMeeting ids{a & FloatBox::index_bits, b & FloatBox::index_bits};
            prefetch(shapes_[ids.a]);
            prefetch(shapes_[ids.b]);
            const std::uint32_t first = a >> FloatBox::kind_shift;
            const std::uint32_t second = b >> FloatBox::kind_shift;
            if (first == FloatBox::any) test_any(ids.a, ids.b);
            rects.add_if(first == FloatBox::rect, ids);
            circle_and_rect.add_if(first == FloatBox::circle && second != FloatBox::circle, ids);
            circles.add_if(first == FloatBox::circle && second == FloatBox::circle, ids);
        }
        test<Rect, Rect>(rects);
        test<Circle, Rect>(circle_and_rect);
        test<Circle, Circle>(circles);
    }
    void test_any(ShapeId a, ShapeId b) {
        add(a, b, unchecked_verdict(outlines_.of(a, shapes_[a]), outlines_.of(b, shapes_[b])));
    }

    [[nodiscard]] bool is_full() const { return count_ == pair_batch_size; }
    /// False once the taker has had enough.
    bool flush() { return take_(std::span(found_).first(std::exchange(count_, 0))); }

private:
    template <class A, class B>
    [[gnu::flatten]] void test(const MeetingList& pairs) {
        for (const auto& [a, b] : pairs.all())
            add(a, b, classic_verdict(std::get<A>(shapes_[a]), std::get<B>(shapes_[b])));
    }

    ShapeList shapes_;
    const TakePairs& take_;
    LongOutlines outlines_;
    std::array<Pair, pair_batch_size> found_;
    std::size_t count_ = 0;
};

}  // namespace graze
