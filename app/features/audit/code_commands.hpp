#pragma once

#include "features/audit/code_bench.hpp"
#include "workbench/workbench.hpp"

// Commands for the user's real code. Only `run_code` and `run_formula_as_code` run it.
namespace graze {

[[nodiscard]] const CodeBench& code_bench(const Workbench& workbench);
[[nodiscard]] CodeBench& code_bench(Workbench& workbench);
[[nodiscard]] std::vector<std::string_view> source_endings();

void show_code_panel(Workbench& workbench);
/// One undo step. `goes_on` joins it to the one before.
void change_code(Workbench& workbench, const std::string& label,
                 const std::function<void(SavedCode&)>& change, bool goes_on = false);
void set_pasted_code(Workbench& workbench, const std::string& text, bool goes_on = false);
/// Takes text that was pasted on the canvas into the Code panel. False if it does not look like a function.
bool paste_code(Workbench& workbench, const std::string& text);
void open_code_file(Workbench& workbench, const std::string& path);
void choose_code_file(Workbench& workbench);
/// Goes back to the pasted code or, with `as_copy`, makes the file's text the pasted code.
void close_code_file(Workbench& workbench, bool as_copy);
/// The code of the last scene, for this one.
void use_earlier_code(Workbench& workbench);
/// Empty for the likeliest. The binding and the adapter belonged to the last one, so they go.
void choose_function(Workbench& workbench, const std::string& function);
void choose_code_pair(Workbench& workbench, OperandPair pair);
void choose_code_query(Workbench& workbench, QueryKind query);
/// An empty `value` leaves the input to Graze again.
void bind_input(Workbench& workbench, const std::string& input, const std::string& value);
/// An empty `source` gives the adapter back to Graze.
void set_adapter(Workbench& workbench, const std::string& source, bool goes_on = false);

[[nodiscard]] bool can_run_code(const Workbench& workbench);
void run_code(Workbench& workbench);
/// For a formula that is beyond the reader.
void run_formula_as_code(Workbench& workbench);

/// Puts the case on the canvas, and the code's answer to it in the inspector.
void show_code_finding(Workbench& workbench, const Finding& finding);
void add_pair_for_code(Workbench& workbench);
// `index` counts the last audit's faults.
void copy_code_fault(Workbench& workbench, std::size_t index);
void copy_code_test(Workbench& workbench, std::size_t index);

/// Whether it is the real code, and not a formula or an engine, that the canvas and the inspector speak of.
[[nodiscard]] bool is_code_in_view(const Workbench& workbench);
/// Brings the bench up to date with the scene and the view, without waiting for anything.
WakeIn advance_code_work(Workbench& workbench);

}  // namespace graze
