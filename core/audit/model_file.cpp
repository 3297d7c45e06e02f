#include "audit/model_file.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/text.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"

namespace graze {

Model load_model(const std::string& path) {
    constexpr std::size_t max_model_bytes = std::size_t{1} << 20;
    const std::string text = decode_text(read_file(path, max_model_bytes), path);
    return read_model({path, text});
}

Model find_model(const std::string& id_or_path) {
    std::string ids;
    for (const Model& model : built_in_models()) {
        if (model.id == folded(trimmed(id_or_path))) return model;
        ids.append(ids.empty() ? "" : ", ").append(model.id);
    }
    if (std::error_code ignored; std::filesystem::exists(id_or_path, ignored)) return load_model(id_or_path);
    throw Failure(
        {{}, 0, 0, fmt::format("{} is neither a model file nor one of {}", in_quotes(id_or_path), ids)});
}

}  // namespace graze
