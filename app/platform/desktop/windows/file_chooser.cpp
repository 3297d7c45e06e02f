// Windows' own Open and Save dialogs.
#include <fmt/format.h>

#include <array>

#include "platform/desktop/system_chooser.hpp"
#include "platform/desktop/windows/com_pointer.hpp"

// After windows.h, which it needs.
#include <shobjidl.h>

// GLFW's header for this would bring in OpenGL's.
extern "C" HWND glfwGetWin32Window(GLFWwindow* window);

namespace graze {
namespace {

/// For a timer, which is called with no pointer of its own.
thread_local IFileDialog* shown_dialog = nullptr;
thread_local const std::atomic<bool>* wants_closing = nullptr;

void CALLBACK close_if_wanted(HWND /*window*/, UINT /*message*/, UINT_PTR /*timer*/, DWORD /*time*/) {
    if (*wants_closing) shown_dialog->Close(HRESULT_FROM_WIN32(ERROR_CANCELLED));
}

void describe_request(IFileDialog& dialog, const ChooserRequest& request) {
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    // Graze asks about replacing a file itself, once the name has its whole ending.
    dialog.SetOptions((options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR) & ~DWORD{FOS_OVERWRITEPROMPT});
    dialog.SetTitle(to_wide(request.title).c_str());

    const std::wstring patterns = to_wide(fmt::format("*{}", fmt::join(request.endings, ";*")));
    const std::array<COMDLG_FILTERSPEC, 2> kinds{
        {{request.endings.size() == 1 ? patterns.c_str() : L"Files that fit", patterns.c_str()},
         {L"All files", L"*.*"}}};
    dialog.SetFileTypes(kinds.size(), kinds.data());
    if (!request.name.empty()) dialog.SetFileName(to_wide(request.name).c_str());
    ComPtr<IShellItem> folder;
    if (SUCCEEDED(
            SHCreateItemFromParsingName(to_wide(request.folder).c_str(), nullptr, IID_PPV_ARGS(&folder))))
        dialog.SetFolder(folder.Get());
}

FileChoice show_dialog(const ChooserRequest& request, const std::atomic<bool>& closing) {
    constexpr UINT ms_between_looks = 100;
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(request.is_saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog))))
        return {FileChoice::Outcome::unavailable};
    describe_request(*dialog.Get(), request);

    shown_dialog = dialog.Get();
    wants_closing = &closing;
    const UINT_PTR timer = SetTimer(nullptr, 0, ms_between_looks, close_if_wanted);
    const HRESULT shown =
        dialog->Show(reinterpret_cast<HWND>(request.parent));  // NOLINT(performance-no-int-to-ptr)
    KillTimer(nullptr, timer);
    if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {FileChoice::Outcome::cancelled};

    ComPtr<IShellItem> item;
    wchar_t* path = nullptr;
    if (FAILED(shown) || FAILED(dialog->GetResult(&item)) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &path)))
        return {FileChoice::Outcome::unavailable};
    FileChoice choice{FileChoice::Outcome::chosen, from_wide(path)};
    CoTaskMemFree(path);
    return choice;
}

}  // namespace

std::uintptr_t native_window(GLFWwindow* window) {
    return reinterpret_cast<std::uintptr_t>(glfwGetWin32Window(window));
}

bool may_have_chooser() { return true; }

FileChoice run_chooser(const ChooserRequest& request, const std::atomic<bool>& closing) {
    if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)))
        return {FileChoice::Outcome::unavailable};
    FileChoice choice = show_dialog(request, closing);
    CoUninitialize();
    return choice;
}

}  // namespace graze
