#include <fmt/core.h>

#include <filesystem>

#include "os/child_process.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"
#include "os/windows/win32.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

std::string built_program(const std::string& name) {
    const std::wstring own =
        filled_by([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
    return path_from(parent_folder(from_wide(own)), name);
}

std::string test_child() { return built_program("graze_test_child.exe"); }

void step(ChildProcess& child) { REQUIRE(child.exchange(std::chrono::milliseconds(20))); }

void run_to_end(ChildProcess& child) {
    child.close_input();
    while (child.exchange(std::chrono::milliseconds(20))) {
    }
}

std::string output_of(const ChildSetup& setup) {
    ChildProcess child(setup);
    run_to_end(child);
    return child.output;
}

std::string ending_of(const ChildSetup& setup) {
    ChildProcess child(setup);
    run_to_end(child);
    return child.ending();
}

/// Waits for the child that "parent" starts.
Handle grandchild_in(const TempFolder& folder, ChildProcess& child) {
    while (!folder.read("id").ends_with('\n')) step(child);
    return Handle(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(folder.read("id"))));
}

class WithVariable {
public:
    WithVariable(const std::string& name, const std::string& value)
        : name_(to_wide(name)), old_(to_wide(environment_variable(name))) {
        SetEnvironmentVariableW(name_.c_str(), to_wide(value).c_str());
    }
    ~WithVariable() { SetEnvironmentVariableW(name_.c_str(), old_.c_str()); }

private:
    std::wstring name_, old_;
};

TEST_CASE("arguments and variables reach a child as text") {
    ChildSetup setup{{test_child(), "echo"}};
    std::string wanted;
    for (const char* word : {"", "a b", "\"", R"(a\"b)", R"(C:\two words\)", R"(\\x\\)", "%PATH%", "a&b|c>d^",
                             "*", "two\nlines", "壁 📦"}) {
        setup.command.emplace_back(word);
        wanted += fmt::format("[{}]\n", word);
    }
    CHECK(output_of(setup) == wanted);
    CHECK(output_of({.command = {test_child(), "variable", "PATH"}, .environment = {{"Path", "壁"}}}) ==
          "[壁]\n");
    CHECK(output_of({.command = {test_child(), "variable", "TEMP"}, .environment = {{"TMPDIR", "x"}}}) ==
          "[x]\n");
}

TEST_CASE("a batch file gets its arguments as text, or is refused") {
    const TempFolder folder;
    std::filesystem::copy_file(test_child(), folder / "child.exe");
    folder.write("tool.cmd", "@child.exe echo %*\r\n");
    CHECK(output_of({{"./tool", "a b", "c&d"}, folder.path()}) == "[a b]\n[c&d]\n");
    for (const char* word : {"%PATH%", "\"&dir", "a\nb"})
        CHECK(has(failure_of([&] { output_of({{"./tool", word}, folder.path()}); }), "cannot be given"));
}

TEST_CASE("more than a pipe holds goes to a child and back") {
    ChildProcess child({.command = {test_child(), "copy"}, .merge_errors = false});
    std::string sent;
    for (int line = 0; line < 50'000; ++line) sent += fmt::format("{}\n", line);
    child.send(sent);
    run_to_end(child);
    CHECK(bool(child.output == sent));
    CHECK(child.errors == "done");
    CHECK(child.succeeded());
}

TEST_CASE("a child's end is named") {
    CHECK(ending_of({{test_child(), "crash", "C0000005"}}) == "access violation");
    CHECK(ending_of({{test_child(), "crash", "C0000094"}}) ==
          "whole-number division by zero, or its overflow");
    CHECK(ending_of({shell_command("exit 3")}) == "exit status 3");
    CHECK(ending_of({shell_command("no-such-program")}) == "exit status 127");
    const TempFolder folder;
    CHECK(ending_of({.command = {test_child(), "fill"}, .folder = folder.path(), .file_bytes = 4000}) ==
          "file size limit exceeded");
}

TEST_CASE("a busy child's processor time is counted") {
    ChildProcess child({{test_child(), "spin"}});
    while (child.processor_seconds() < 0.2) step(child);
}

TEST_CASE("a child's own children end with it") {
    const TempFolder folder;
    Handle grandchild;
    {
        ChildProcess child({{test_child(), "parent", folder / "id"}});
        grandchild = grandchild_in(folder, child);
        CHECK(WaitForSingleObject(grandchild.get(), 0) == WAIT_TIMEOUT);
    }
    CHECK(WaitForSingleObject(grandchild.get(), 60'000) == WAIT_OBJECT_0);
}

TEST_CASE("no child outlives a Graze that is killed") {
    const TempFolder folder;
    std::filesystem::copy_file(test_child(), folder / "child.exe");
    // Started without a job of the test's, so that only Graze's own can end the children.
    std::wstring line = LR"(graze audit --pair rect-rect --run ".\child.exe parent id")";
    STARTUPINFOW start{};
    start.cb = sizeof start;
    PROCESS_INFORMATION started{};
    for (const char* program : {"graze.exe", "graze.com"}) {
        std::filesystem::remove(folder / "id");
        REQUIRE(CreateProcessW(to_wide(built_program(program)).c_str(), line.data(), nullptr, nullptr, FALSE,
                               0, nullptr, to_wide(folder.path()).c_str(), &start, &started));
        const Handle graze(started.hProcess), thread(started.hThread);
        while (!folder.read("id").ends_with('\n'))
            REQUIRE(WaitForSingleObject(graze.get(), 20) == WAIT_TIMEOUT);
        const Handle grandchild(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(folder.read("id"))));
        TerminateProcess(graze.get(), 1);
        CHECK(WaitForSingleObject(grandchild.get(), 60'000) == WAIT_OBJECT_0);
    }
}

TEST_CASE("programs are found by their Windows names, and never in the current folder") {
    const TempFolder folder;
    const std::string advert = folder.write("Microsoft/WindowsApps/python3.exe", "");
    const std::string script = folder.write("bin/tsc.cmd", "");
    folder.write("bin/tsc", "#!/bin/sh");
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(parent_folder(folder.write("download/gcc.exe", "")));
    const WithVariable path("PATH", fmt::format(R"({};;.;"{}")", parent_folder(advert), folder / "bin"));
    CHECK(find_program("tsc") == script);
    CHECK(!find_program("gcc"));
    CHECK(find_program("python3") == advert);
    const std::string python = folder.write("bin/python.exe", "");
    CHECK(find_program("python3") == python);
    std::filesystem::current_path(before);
}

TEST_CASE("a scratch folder clears away those of a Graze that was killed, and no others") {
    const TempFolder folder;
    const WithVariable temporary("TMP", folder.path());
    const std::string abandoned = folder.write("graze-run-0123456789abcdef/deep/code.c", "");
    const std::string other = folder.write("graze-run-notes/mine.txt", "");
    {
        const ScratchFolder first;
        first.write("kept", "1");
        const ScratchFolder second;
        CHECK(read_file(first.path() + "/kept") == "1");
    }
    CHECK(!std::filesystem::exists(abandoned));
    CHECK(std::filesystem::exists(other));
    CHECK(folder.file_count() == 1);
}

}  // namespace
}  // namespace graze
