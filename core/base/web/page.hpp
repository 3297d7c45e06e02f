#pragma once

#include <chrono>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// The one way from C++ to the page's JavaScript. app/platform/web/site/main.js lists the requests.
namespace graze {

using PageArguments = std::initializer_list<std::string_view>;

/// Empty if the page has no answer, or none yet.
std::optional<std::string> ask_page(const char* request, PageArguments arguments = {});

/// Asks until there is an answer. Throws Failure if the thread's work is cancelled.
std::string wait_for_answer(const char* request, PageArguments arguments = {});

/// Whether this browser can suspend WebAssembly. If not, there are no threads and nothing may wait.
[[nodiscard]] bool can_wait();

/// Lets the page and the other threads run, until one of them has news or for `patience`.
void wait_for_page(std::chrono::milliseconds patience);

}  // namespace graze
