// Any bytes as the files that Graze keeps in a project: its roles, and the journal of a save.

#include <fmt/core.h>

#include <cstdint>
#include <filesystem>
#include <fstream>

#include "levels/project_roles.hpp"
#include "os/encoding.hpp"
#include "os/system.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace graze;
    namespace fs = std::filesystem;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    try {
        const std::string text = decode_text(bytes, "roles");
        (void)read_roles_file({"roles", text});
    } catch (const Failure&) {
        // Refused, with a message.
    }

    const fs::path top = fs::temp_directory_path() / fmt::format("graze-fuzz-{}", process_id());
    fs::create_directories(top / "project");
    std::ofstream(top / "outside") << "mine";
    std::ofstream(top / "project/.graze-save-1.1") << "theirs";
    std::ofstream(top / "project/.graze-save-1.journal") << bytes;
    settle_interrupted_save(top / "project/map");
    if (read_file(top / "outside") != "mine") __builtin_trap();
    fs::remove_all(top);
    return 0;
}
