#include "os/child_process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <random>

#include "base/diagnostic.hpp"
#include "os/windows/programs.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

constexpr DWORD pipe_bytes = 65536;
/// Graze's own exit code for a child that it has stopped for writing too much.
constexpr DWORD file_too_large = 0xE0475A01;

/// Graze's end of a pipe, which never waits. Windows' nameless pipes cannot do that.
class PipeEnd {
public:
    /// `direction` is PIPE_ACCESS_INBOUND or PIPE_ACCESS_OUTBOUND.
    explicit PipeEnd(DWORD direction) : done_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
        std::random_device random;
        const std::wstring name = to_wide(fmt::format(R"(\\.\pipe\graze-{:08x}{:08x})", random(), random()));
        own_ = owned_handle(
            CreateNamedPipeW(name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const DWORD access = direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                                              : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
        if (own_)
            other = owned_handle(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
        if (!other || !done_) fail_with_error("a pipe", "make");
        request_.hEvent = done_.get();
    }
    PipeEnd(const PipeEnd&) = delete;
    ~PipeEnd() { close(); }

    void close() {
        DWORD count = 0;
        if (std::exchange(is_busy_, false)) {
            // The system writes to `request_` and `buffer_` until it says that it has stopped.
            CancelIoEx(own_.get(), &request_);
            GetOverlappedResult(own_.get(), &request_, &count, TRUE);
        }
        own_.reset();
    }

    /// Appends what has come, with "\n" line ends. False if there was nothing.
    bool read(std::string& into) {
        if (own_ && !is_busy_) {
            buffer_.resize(pipe_bytes);
            note_start(ReadFile(own_.get(), buffer_.data(), pipe_bytes, nullptr, &request_));
        }
        const DWORD count = finish();
        std::remove_copy(buffer_.begin(), buffer_.begin() + count, std::back_inserter(into), '\r');
        return count > 0;
    }

    /// Takes all of `queued`, unless the last is still on its way.
    void write(std::string& queued) {
        finish();
        if (!own_) queued.clear();
        if (is_busy_ || queued.empty()) return;
        buffer_ = std::exchange(queued, {});
        note_start(
            WriteFile(own_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &request_));
        finish();
    }

    [[nodiscard]] bool is_busy() const { return is_busy_; }
    [[nodiscard]] HANDLE done() const { return done_.get(); }

    /// The child's end.
    Handle other;

private:
    void note_start(BOOL is_finished) {
        is_busy_ = is_finished || GetLastError() == ERROR_IO_PENDING;
        if (!is_busy_) close();
    }

    /// How many bytes the request has moved, if it is over.
    DWORD finish() {
        DWORD count = 0;
        if (!is_busy_) return 0;
        const bool succeeded = GetOverlappedResult(own_.get(), &request_, &count, FALSE);
        is_busy_ = !succeeded && GetLastError() == ERROR_IO_INCOMPLETE;
        if (!succeeded && !is_busy_) close();
        return succeeded ? count : 0;
    }

    Handle own_;
    Handle done_;
    OVERLAPPED request_{};
    std::string buffer_;
    bool is_busy_ = false;
};

/// The system ends all that is in it when its handle closes, however Graze ends.
Handle job_for(const ChildSetup& setup) {
    Handle job = owned_handle(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash is an answer, and must not wait behind a dialog.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              (setup.memory_bytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    limits.ProcessMemoryLimit = setup.memory_bytes;
    if (!job ||
        !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        fail_with_error(setup.command.at(0), "start");
    return job;
}

/// It is in `job` from its first moment, and inherits nothing but its three standard `streams`.
Handle start_in_job(const ChildSetup& setup, ProgramCall call, HANDLE job, std::array<HANDLE, 3> streams) {
    // PROC_THREAD_ATTRIBUTE_JOB_LIST, which MinGW 10 lacks.
    constexpr DWORD_PTR job_list = 0x2000D;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<char> room(size);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];
    auto* const list = start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    const std::size_t distinct = streams[1] == streams[2] ? 2 : 3;
    const std::wstring folder = to_wide(setup.folder);
    // Children inherit this, and then report a crash or a missing DLL by their exit code alone.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

    PROCESS_INFORMATION started{};
    const bool has_started =
        InitializeProcThreadAttributeList(list, 2, 0, &size) &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                  distinct * sizeof(HANDLE), nullptr, nullptr) &&
        UpdateProcThreadAttribute(list, 0, job_list, &job, sizeof job, nullptr, nullptr) &&
        CreateProcessW(call.program.c_str(), call.line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                       call.environment.data(), folder.empty() ? nullptr : folder.c_str(), &start.StartupInfo,
                       &started);
    const DWORD error = GetLastError();
    DeleteProcThreadAttributeList(list);
    if (!has_started) fail_with_error(setup.command[0], "start", error);
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

bool has_file_over(const std::string& folder, std::size_t bytes) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (static_cast<std::size_t>(std::get<1>(stamp_of(entry->path().string()))) > bytes) return true;
    }
    return false;
}

}  // namespace

struct ChildProcess::State {
    using Clock = std::chrono::steady_clock;

    PipeEnd input{PIPE_ACCESS_OUTBOUND}, output{PIPE_ACCESS_INBOUND}, errors{PIPE_ACCESS_INBOUND};
    Handle job, process;
    std::optional<DWORD> status;
    std::string queued;
    bool closing = false;
    bool is_unknown_command = false;
    std::string folder;
    std::size_t file_bytes = 0;
    Clock::time_point next_look;

    void write_queued() {
        input.write(queued);
        if (closing && queued.empty() && !input.is_busy()) input.close();
    }

    /// Windows has no limit on the size of a file, so those in the child's folder are looked at.
    void limit_files() {
        if (file_bytes == 0 || folder.empty() || Clock::now() < next_look) return;
        if (has_file_over(folder, file_bytes)) TerminateJobObject(job.get(), file_too_large);
        next_look = Clock::now() + std::chrono::milliseconds(100);
    }
};

ChildProcess::ChildProcess(const ChildSetup& setup) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.job = job_for(setup);
    ProgramCall call = call_for(setup);
    state.is_unknown_command = call.is_unknown_command;
    state.folder = setup.folder;
    state.file_bytes = setup.file_bytes;
    const PipeEnd& for_errors = setup.merge_errors ? state.output : state.errors;
    state.process = start_in_job(setup, std::move(call), state.job.get(),
                                 {state.input.other.get(), state.output.other.get(), for_errors.other.get()});
    for (PipeEnd* pipe : {&state.input, &state.output, &state.errors}) pipe->other.reset();
}

ChildProcess::~ChildProcess() {
    constexpr DWORD longest_wait_ms = 5000;
    TerminateJobObject(state_->job.get(), 1);
    // Its files cannot be removed until it has gone.
    WaitForSingleObject(state_->process.get(), longest_wait_ms);
}

void ChildProcess::send(std::string_view bytes) { state_->queued += bytes; }

void ChildProcess::close_input() { state_->closing = true; }

bool ChildProcess::exchange(std::chrono::milliseconds patience) {
    State& state = *state_;
    const auto transfer = [&] {
        state.write_queued();
        const bool got_output = state.output.read(output);
        return state.errors.read(errors) || got_output;
    };
    bool got_any = transfer();
    if (!got_any) {
        std::vector<HANDLE> waits{state.process.get()};
        for (const PipeEnd* pipe : {&state.input, &state.output, &state.errors}) {
            if (pipe->is_busy()) waits.push_back(pipe->done());
        }
        WaitForMultipleObjects(static_cast<DWORD>(waits.size()), waits.data(), FALSE,
                               static_cast<DWORD>(patience.count()));
        got_any = transfer();
    }
    if (state.status) return got_any;
    state.limit_files();
    if (DWORD code = 0; !got_any && WaitForSingleObject(state.process.get(), 0) == WAIT_OBJECT_0) {
        GetExitCodeProcess(state.process.get(), &code);
        state.status = code;
    }
    return true;
}

double ChildProcess::processor_seconds() const {
    FILETIME started{}, ended{}, kernel{}, user{};
    if (!GetProcessTimes(state_->process.get(), &started, &ended, &kernel, &user)) return 0;
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
    };
    return seconds(kernel) + seconds(user);
}

bool ChildProcess::succeeded() const { return state_->status == 0U; }

std::string ChildProcess::ending() const {
    constexpr DWORD command_not_found = 9009;
    const DWORD status = state_->status.value_or(0);
    // cmd.exe has no one status for a command that it cannot find. Other shells give 127.
    if (status == command_not_found || (status == 1 && state_->is_unknown_command)) return "exit status 127";
    switch (status) {
        case STATUS_ACCESS_VIOLATION: return "access violation";
        case STATUS_INTEGER_DIVIDE_BY_ZERO:
        case STATUS_INTEGER_OVERFLOW: return "whole-number division by zero, or its overflow";
        case STATUS_STACK_OVERFLOW: return "stack overflow";
        case STATUS_ILLEGAL_INSTRUCTION: return "illegal instruction";
        case STATUS_STACK_BUFFER_OVERRUN: return "aborted";
        case STATUS_DLL_NOT_FOUND: return "a DLL that it needs is missing";
        case file_too_large: return "file size limit exceeded";
        default:
            return status < 0x10000 ? fmt::format("exit status {}", status)
                                    : fmt::format("exit status {:#X}", status);
    }
}

}  // namespace graze
