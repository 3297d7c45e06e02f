# graze_embed(TARGET FUNCTION FILE...) compiles files into TARGET. They are listed, in order, by
#     std::span<const EmbeddedFile> graze::FUNCTION();
# The assembler's .incbin does it in milliseconds, where a byte array of a font takes many seconds.
function(graze_embed target function)
    set(blobs "")
    set(entries "")
    set(index 0)
    if(WIN32)
        # Its assembler keeps no stack of sections, and its symbols have no visibility.
        set(enter ".section .rdata,\"dr\"")
        set(leave .text)
        set(hidden "")
    else()
        set(enter ".pushsection .rodata")
        set(leave .popsection)
        set(hidden "__attribute__((visibility(\"hidden\"))) ")
    endif()
    foreach(file IN LISTS ARGN)
        get_filename_component(name ${file} NAME)
        set(symbol graze_${function}_${index})
        math(EXPR index "${index} + 1")
        if(EMSCRIPTEN)
            # Its Clang is new enough for #embed.
            string(APPEND blobs "static const unsigned char ${symbol}[] = {\n#embed \"${file}\"\n};\n")
            string(APPEND entries
                "        {\"${name}\", {reinterpret_cast<const char*>(${symbol}), sizeof ${symbol}}},\n")
            continue()
        endif()
        string(APPEND blobs
            "asm(R\"(${enter}\n${symbol}:\n.incbin \"${file}\"\n${symbol}_end:\n${leave})\");\n"
            "extern \"C\" ${hidden}const char ${symbol}[], ${symbol}_end[];\n")
        string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    endforeach()

    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "base/embedded_file.hpp"
@blobs@
namespace graze {
std::span<const EmbeddedFile> @function@() {
    static const EmbeddedFile files[] = {
@entries@    };
    return files;
}
}
]])
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
    if(EMSCRIPTEN)
        set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-c23-extensions)
    endif()
    target_sources(${target} PRIVATE ${source})
endfunction()
