# 64-bit Windows 10 and later: Clang, with MinGW-w64's headers and libraries. GCC does not align Windows' stack
# for AVX, and GNU's archiver and linker take minutes over a layer.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triple x86_64-w64-mingw32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)
set(CMAKE_AR llvm-ar)
set(CMAKE_RANLIB llvm-ranlib)

# Of MinGW's two C++ libraries, only the "posix" one has std::thread. The other flags are as GCC built it.
execute_process(COMMAND ${triple}-g++-posix -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc)
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls -D__GXX_TYPEINFO_EQUALITY_INLINE=0 -nostdinc++")
string(APPEND CMAKE_CXX_FLAGS_INIT " -cxx-isystem ${gcc}/include/c++ -cxx-isystem ${gcc}/include/c++/${triple}")

# No runtime DLLs, and the stack that Linux gives, which the limits on nesting count on.
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-fuse-ld=lld -Qunused-arguments -static -L${gcc}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "${CMAKE_SHARED_LINKER_FLAGS_INIT} -pthread -Wl,--stack,8388608")
