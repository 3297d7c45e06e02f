#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "code/binding/user_code.hpp"
#include "features/audit/code_colours.hpp"

// The first byte picks the language. The spans must lie in the text, in order.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    static const auto languages = graze::language_names();
    const std::size_t choice = data[0] % (languages.size() + 1);
    const std::string code(data + 1, data + size);
    std::size_t done = 0;
    for (const graze::CodeSpan& span :
         graze::colour_spans(code, choice < languages.size() ? languages[choice].id : "")) {
        if (span.begin < done || span.end <= span.begin || span.end > code.size()) std::abort();
        done = span.end;
    }
    return 0;
}
