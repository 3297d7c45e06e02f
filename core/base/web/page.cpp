#include "base/web/page.hpp"

#include "base/diagnostic.hpp"
#include "base/turns.hpp"

// In app/platform/web/bridge.js.
extern "C" {
void graze_pass(const char* bytes, std::size_t size);
/// The size of the answer, or -1.
int graze_ask(const char* request);
void graze_take_answer(char* into);
}

namespace graze {

std::optional<std::string> ask_page(const char* request, PageArguments arguments) {
    for (const std::string_view argument : arguments) graze_pass(argument.data(), argument.size());
    const int size = graze_ask(request);
    if (size < 0) return std::nullopt;
    std::string answer(static_cast<std::size_t>(size), '\0');
    graze_take_answer(answer.data());
    return answer;
}

std::string wait_for_answer(const char* request, PageArguments arguments) {
    for (;; wait_for_page(std::chrono::milliseconds(50))) {
        if (std::optional<std::string> answer = ask_page(request, arguments)) return std::move(*answer);
        if (!can_wait() || (watching_progress() != nullptr && watching_progress()->cancelled))
            throw Failure({.cause = "cancelled"});
    }
}

bool can_wait() {
    static const bool can = ask_page("canWait").has_value();
    return can;
}

}  // namespace graze
