#pragma once

#include "code/binding/binding.hpp"
#include "scene/scene.hpp"

namespace graze {

inline constexpr std::size_t max_pasted_bytes = std::size_t{256} << 10;

/// The code that a document audits, and what the user has said about it. It never holds leave to run.
struct SavedCode {
    /// The path of an open file. While there is one, `text` waits unused.
    std::string file;
    std::string text;
    // Each of the rest is empty to leave it to Graze.
    std::string language;
    std::string function;
    std::string pair;
    std::string query;
    std::string adapter;
    std::vector<std::pair<std::string, std::string>> binds;

    [[nodiscard]] bool has_code() const;
    [[nodiscard]] BindingRequest request() const;
    /// Reads the file, if there is one. Throws Failure.
    [[nodiscard]] UserCode load() const;

    friend bool operator==(const SavedCode&, const SavedCode&) = default;
};

// It is one member of the scene's extras. So it is saved, undone and recovered with the rest, and a release
// that knows nothing of it still opens the file and keeps it.

/// The member as the file has it; empty if there is none.
[[nodiscard]] std::string_view code_member_of(const Scene& scene);
/// Values of the wrong type are passed over.
[[nodiscard]] SavedCode saved_code_in(const Scene& scene);
void put_saved_code(Scene& scene, const SavedCode& code);

}  // namespace graze
