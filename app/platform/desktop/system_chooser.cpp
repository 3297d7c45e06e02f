#include "platform/desktop/system_chooser.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "os/system.hpp"

namespace graze {
namespace {

class ThreadedChooser final : public SystemChooser {
public:
    explicit ThreadedChooser(ChooserRequest request) {
        std::packaged_task<FileChoice()> task(
            [asked = std::move(request), closing = closing_] { return run_chooser(asked, *closing); });
        answer_ = task.get_future();
        // Never joined: to close, a dialog may need its parent's thread to go on taking messages.
        std::thread(std::move(task)).detach();
    }
    ~ThreadedChooser() override { *closing_ = true; }

    std::optional<FileChoice> poll() override {
        if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
        return answer_.get();
    }

private:
    std::shared_ptr<std::atomic<bool>> closing_ = std::make_shared<std::atomic<bool>>(false);
    std::future<FileChoice> answer_;
};

}  // namespace

std::unique_ptr<SystemChooser> open_system_chooser(const FileDialog& dialog, GLFWwindow* window) {
    if (environment_variable("GRAZE_FILE_DIALOG") == "own" || !may_have_chooser()) return nullptr;
    const FileBrowser& browser = dialog.browser;
    return std::make_unique<ThreadedChooser>(
        ChooserRequest{dialog.title,
                       browser.purpose() == FileBrowser::Purpose::save,
                       browser.folder(),
                       browser.typed,
                       {browser.endings().begin(), browser.endings().end()},
                       native_window(window)});
}

}  // namespace graze
