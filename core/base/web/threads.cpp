// Real threads need headers that most static hosts do not send. These take turns on the page's one thread,
// each with a stack of its own, through JavaScript Promise Integration. The linker puts them in the place of
// the three pthread functions that std::async waits with.
#include <cerrno>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/turns.hpp"
#include "base/web/page.hpp"

namespace graze {
namespace {

using TurnClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds longest_turn{8};
constexpr std::size_t thread_stack_bytes = std::size_t{2} << 20;

/// As the Itanium C++ ABI lays it out. The runtime has only one, so each thread takes its own along.
struct ExceptionState {
    void* caught = nullptr;
    unsigned uncaught = 0;
};

struct alignas(16) ThreadStack {
    std::byte bytes[thread_stack_bytes];
};

struct TurnTaker {
    void* (*run)(void*);
    void* argument;
    std::unique_ptr<ThreadStack> stack;
};

/// A thread cannot free the stack that it stands on, so it leaves it for the next.
std::vector<std::unique_ptr<ThreadStack>> spare_stacks;
/// Empty on the main thread, which never gives way unless it waits.
std::optional<TurnClock::time_point> turn_began;

std::string address_text(const void* address) {
    return std::to_string(reinterpret_cast<std::uintptr_t>(address));
}

}  // namespace

extern "C" {

void graze_suspend(int milliseconds);
ExceptionState* exception_state() asm("__cxa_get_globals");
std::uintptr_t stack_pointer() asm("emscripten_stack_get_current");
void set_stack_pointer(std::uintptr_t) asm("_emscripten_stack_restore");

int start_thread(void** id, const void*, void* (*run)(void*), void* argument) asm("__wrap_pthread_create");
int wait_for_signal(void*, void*) asm("__wrap_pthread_cond_wait");
int wait_for_signal_until(void*, void*, const void*) asm("__wrap_pthread_cond_timedwait");

int start_thread(void** id, const void* /*attributes*/, void* (*run)(void*), void* argument) {
    if (!can_wait()) return EAGAIN;
    if (spare_stacks.empty()) spare_stacks.emplace_back(new ThreadStack);
    auto* const thread = new TurnTaker{run, argument, std::move(spare_stacks.back())};
    spare_stacks.pop_back();
    *id = thread;
    ask_page("startThread", {address_text(thread), address_text(thread->stack.get() + 1)});
    return 0;
}

// Waking for no reason is allowed: the caller looks at its condition and its deadline again.
int wait_for_signal(void* /*condition*/, void* /*mutex*/) {
    wait_for_page(longest_turn);
    return 0;
}

int wait_for_signal_until(void* condition, void* mutex, const void* /*deadline*/) {
    return wait_for_signal(condition, mutex);
}

/// The page calls this on the thread's stack.
void graze_run_thread(void* address) {
    const std::unique_ptr<TurnTaker> thread(static_cast<TurnTaker*>(address));
    turn_began = TurnClock::now();
    thread->run(thread->argument);
    turn_began.reset();
    spare_stacks.push_back(std::move(thread->stack));
}
}

void wait_for_page(std::chrono::milliseconds patience) {
    const bool is_main = !std::exchange(turn_began, {});
    Progress* const progress = std::exchange(watching_progress(), nullptr);
    const ExceptionState exceptions = std::exchange(*exception_state(), {});
    const std::uintptr_t stack = stack_pointer();
    graze_suspend(static_cast<int>(patience.count()));
    set_stack_pointer(stack);
    *exception_state() = exceptions;
    watching_progress() = progress;
    if (!is_main) turn_began = TurnClock::now();
}

void give_way() {
    if (turn_began && TurnClock::now() - *turn_began > longest_turn) wait_for_page({});
}

}  // namespace graze
