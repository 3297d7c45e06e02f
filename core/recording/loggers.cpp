#include "recording/loggers.hpp"

#include <algorithm>
#include <array>

#include "base/embedded_file.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_loggers();

std::string_view Logger::source() const {
    return std::ranges::find(embedded_loggers(), file, &EmbeddedFile::name)->bytes;
}

std::span<const Logger> loggers() {
    static constexpr auto all = std::to_array<Logger>({{"c", "C", "graze_recorder.h"},
                                                       {"cpp", "C++", "graze_recorder.hpp"},
                                                       {"csharp", "C#", "GrazeRecorder.cs"},
                                                       {"gdscript", "GDScript", "graze_recorder.gd"},
                                                       {"go", "Go", "graze_recorder.go"},
                                                       {"java", "Java", "GrazeRecorder.java"},
                                                       {"javascript", "JavaScript", "graze_recorder.js"},
                                                       {"lua", "Lua", "graze_recorder.lua"},
                                                       {"python", "Python", "graze_recorder.py"},
                                                       {"rust", "Rust", "graze_recorder.rs"},
                                                       {"typescript", "TypeScript", "graze_recorder.ts"}});
    return all;
}

}  // namespace graze
