// graze.com. Windows' shells neither wait for a window program nor take its exit status, and they try the
// ending .com before .exe. So "graze" at a prompt runs this console program, which runs graze.exe and waits
// for it.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    constexpr int could_not_start = 2;
    constexpr std::size_t ending_length = 3;
    static std::array<wchar_t, 32768> program;
    const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
    if (length <= ending_length) return could_not_start;
    std::wmemcpy(&program[length - ending_length], L"exe", ending_length);

    // Whatever ends this program then ends Graze too.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    // The command line goes on as it came, so nothing is quoted twice.
    if (!CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                        &start, &started)) {
        std::fputs("graze: cannot start graze.exe, which must be in the same folder as graze.com\n", stderr);
        return could_not_start;
    }
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = could_not_start;
    GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
