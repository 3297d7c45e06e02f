#include <cstddef>
#include <cstdint>
#include <string>

#include "base/diagnostic.hpp"
#include "code/runner/runner.hpp"

// The first byte picks the language. Code is read and bound, and its call is written, but nothing is run.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    static const auto languages = graze::language_names();
    try {
        const graze::UserCode code =
            graze::pasted_code(std::string(data + 1, data + size), languages[data[0] % languages.size()].id);
        const graze::Binding binding = graze::propose_bindings(code, {})[0];
        if (binding.unbound.empty()) static_cast<void>(graze::adapter_source(binding));
    } catch (const graze::Failure&) {
        return 0;
    }
    return 0;
}
