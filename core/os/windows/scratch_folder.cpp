#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "base/diagnostic.hpp"
#include "os/child_process.hpp"
#include "os/draft.hpp"
#include "os/windows/win32.hpp"

// Nothing can run when Graze is killed. So beside each folder is a marker that the system deletes then, and
// the next Graze clears away the folders that have none.
namespace graze {
namespace {

constexpr std::wstring_view scratch_prefix = L"graze-run-";
constexpr std::size_t scratch_digits = 16;
constexpr std::wstring_view marker_ending = L".in-use";

std::vector<std::wstring> names_matching(const std::wstring& pattern) {
    std::vector<std::wstring> names;
    WIN32_FIND_DATAW entry{};
    HANDLE search = FindFirstFileW(pattern.c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) return names;
    do {
        const std::wstring_view name = entry.cFileName;
        if (name != L"." && name != L"..") names.emplace_back(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

/// Unlike MinGW's remove_all, it does not follow a link out of the folder.
void remove_tree(const std::wstring& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) return;
    const std::wstring inside = path + L'\\';
    if ((attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) ==
        FILE_ATTRIBUTE_DIRECTORY) {
        for (const std::wstring& name : names_matching(inside + L'*')) remove_tree(inside + name);
    }
    if (!DeleteFileW(path.c_str())) RemoveDirectoryW(path.c_str());
}

void clear_abandoned_folders(const std::wstring& parent) {
    for (const std::wstring& name : names_matching(parent + std::wstring(scratch_prefix) + L'*')) {
        const bool is_ours = name.size() == scratch_prefix.size() + scratch_digits &&
                             name.find_first_not_of(L"0123456789abcdef", scratch_prefix.size()) == name.npos;
        const std::wstring folder = parent + name;
        if (is_ours && names_matching(folder + std::wstring(marker_ending)).empty()) remove_tree(folder);
    }
}

}  // namespace

struct ScratchFolder::State {
    Handle marker;
};

ScratchFolder::ScratchFolder() : state_(std::make_unique<State>()) {
    std::wstring parent = filled_by([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
    // Some toolchains cannot open a path in another script, and the short form is plain ASCII.
    std::wstring plain =
        filled_by([&](wchar_t* text, DWORD size) { return GetShortPathNameW(parent.c_str(), text, size); });
    if (!plain.empty()) parent = std::move(plain);
    clear_abandoned_folders(parent);

    std::random_device random;
    path_ = fmt::format("{}{}{:08x}{:08x}", from_wide(parent), from_wide(scratch_prefix), random(), random());
    state_->marker = owned_handle(CreateFileW(to_wide(path_).append(marker_ending).c_str(), GENERIC_WRITE, 0,
                                              nullptr, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (!state_->marker || !CreateDirectoryW(to_wide(path_).c_str(), nullptr)) fail_with_error(path_, "make");
}

ScratchFolder::~ScratchFolder() { remove_tree(to_wide(path_)); }

void ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    const std::string path = fmt::format(R"({}\{})", path_, name);
    const std::filesystem::path partial = path + ".partial";
    std::ofstream file(partial, std::ios::binary);
    file << bytes;
    file.close();
    if (!file) fail_with_errno(path, "write");
    if (const std::string problem = replace_file(partial, path); !problem.empty())
        throw Failure({path, 0, 0, "cannot write: " + problem});
}

}  // namespace graze
