#include "features/lessons/file_choice.hpp"

#include "base/text.hpp"
#include "os/paths.hpp"

namespace graze {

void choose_new_file(Workbench& workbench, std::string title, const std::string& folder,
                     std::string_view name, std::string_view ending, FileCommand on_chosen) {
    // The file travels, so its name must do on any system.
    std::u32string letters = to_code_points(name);
    std::erase_if(letters, [](char32_t c) {
        return c < U' ' || std::u32string_view(U"/\\:*?\"<>|~").find(c) != std::u32string_view::npos;
    });
    letters = letters.substr(std::min(letters.find_first_not_of(U" .-"), letters.size()), 56);
    workbench.dialogs.file_dialog =
        FileDialog{std::move(title),
                   {FileBrowser::Purpose::save, folder, from_code_points(letters).append(ending), {ending}},
                   std::move(on_chosen)};
}

bool write_or_tell(Workbench& workbench, const std::string& path, std::string_view bytes,
                   const FilesRead& inputs) {
    try {
        write_output(path, bytes, inputs);
        return true;
    } catch (const Failure& failure) {
        workbench.dialogs.question = Question{"Nothing was saved", failure.what(), {{"OK"}}};
        return false;
    }
}

std::string folder_of_file(const std::string& path) { return parent_folder(full_path(path)); }

}  // namespace graze
