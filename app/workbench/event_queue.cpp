#include "workbench/event_queue.hpp"

#include <algorithm>

namespace graze {

using Kind = InputEvent::Kind;

void EventQueue::push(const InputEvent& event) {
    // When frames are slow, a held key must not go on acting after it is let go.
    const auto is_repeat = [](const InputEvent& each) { return each.kind == Kind::key_repeat; };
    if (!is_repeat(event) || std::ranges::none_of(events_, is_repeat)) events_.push_back(event);
}

std::vector<InputEvent> EventQueue::take_frame() {
    std::vector<InputEvent> frame;
    while (!events_.empty()) {
        const Kind kind = events_.front().kind;
        const bool runs = kind == Kind::move || kind == Kind::wheel || kind == Kind::text;
        if (!frame.empty() && (!runs || frame.back().kind != kind)) break;
        frame.push_back(events_.front());
        events_.pop_front();
    }
    return frame;
}

}  // namespace graze
