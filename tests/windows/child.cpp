// A program for the tests to start. Its first argument says how to behave.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

namespace {

void write_as_utf8(const wchar_t* text) {
    static std::array<char, 4096> bytes;
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), bytes.size(), nullptr, nullptr);
    std::printf("[%s]\n", bytes.data());
}

/// Starts a copy of this program that sleeps, and writes its number to `file`.
void start_sleeper(const wchar_t* program, const wchar_t* file) {
    STARTUPINFOW start{};
    start.cb = sizeof start;
    PROCESS_INFORMATION started{};
    std::array<wchar_t, 16> line{L"child sleep"};
    CreateProcessW(program, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &start, &started);
    std::FILE* const out = _wfopen(file, L"w");
    std::fprintf(out, "%lu\n", started.dwProcessId);
    std::fclose(out);
}

}  // namespace

int wmain(int count, wchar_t** words) {
    const auto is = [&](const wchar_t* mode) { return std::wcscmp(words[1], mode) == 0; };
    if (is(L"echo")) {
        for (int index = 2; index < count; ++index) write_as_utf8(words[index]);
    } else if (is(L"variable")) {
        write_as_utf8(_wgetenv(words[2]));
    } else if (is(L"copy")) {
        for (int c = 0; (c = std::getchar()) != EOF;) std::putchar(c);
        std::fputs("done", stderr);
    } else if (is(L"crash")) {
        RaiseException(std::wcstoul(words[2], nullptr, 16), 0, 0, nullptr);
    } else if (is(L"spin")) {
        for (;;) GetTickCount();
    } else if (is(L"fill")) {
        std::FILE* const out = std::fopen("large", "w");
        std::fprintf(out, "%5000s", "");
        std::fclose(out);
    } else if (is(L"parent")) {
        start_sleeper(words[0], words[2]);
    }
    if (is(L"sleep") || is(L"fill") || is(L"parent")) Sleep(INFINITE);
    return 0;
}
