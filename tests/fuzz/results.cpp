// Any bytes as a student's results: refused with a Failure, or written and read back the same.

#include "features/lessons/format/results.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace graze;
    StudentResults results;
    try {
        results = read_results("results", {reinterpret_cast<const char*>(data), size});
    } catch (const Failure&) {
        return 0;
    }
    const std::string written = results_json(results);
    if (results_json(read_results("results", written)) != written) __builtin_trap();
    return 0;
}
