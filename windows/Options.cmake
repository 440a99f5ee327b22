# Windows 10, with C99's printf and the POSIX names that mingw-w64 has.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN _POSIX_C_SOURCE=200809L
                        _USE_MATH_DEFINES __USE_MINGW_ANSI_STDIO=1)

# Bit fields pack as on Linux. And here GCC spills AVX registers with aligned moves
# onto a stack that it has not aligned (its bug 54412).
add_compile_options(-mno-ms-bitfields -Wa,-muse-unaligned-vector-move)

# No DLLs to ship; and as much stack for each thread as Linux gives.
add_link_options(-static LINKER:--stack,8388608,--no-insert-timestamp)
