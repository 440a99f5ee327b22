# Writes a file's bytes as C: cmake -DINPUT=... -DOUTPUT=... -DNAME=... -DSYSTEM=... -P
file(SIZE "${INPUT}" size)
if(SYSTEM STREQUAL "Linux" AND NOT INPUT MATCHES "[\"\\\\]")
    # The assembler reads megabytes at once, where the compiler takes seconds.
    set(array [[__asm__(".pushsection .rodata\n.balign 32\n.globl @NAME@\n.type @NAME@, %object\n"
        "@NAME@: .incbin \"@INPUT@\"\n.byte 0\n.size @NAME@, . - @NAME@\n.popsection");]])
    string(CONFIGURE "${array}" array @ONLY)
elseif(SYSTEM STREQUAL "Windows" AND NOT INPUT MATCHES "[\"\\\\]")
    set(array [[__asm__(".section .rdata,\"dr\"\n.balign 32\n.globl @NAME@\n"
        "@NAME@: .incbin \"@INPUT@\"\n.byte 0\n.text");]])
    string(CONFIGURE "${array}" array @ONLY)
else()
    # One string compiles many times faster than a list of numbers.
    file(READ "${INPUT}" bytes HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
    set(array "const char ${NAME}[] = \"${bytes}\";")
endif()
file(WRITE "${OUTPUT}" "#include <stddef.h>\n${array}\nconst size_t ${NAME}_size = ${size};\n")
