# Writes a file's bytes as C: cmake -DINPUT=... -DOUTPUT=... -DNAME=... -P
# One string compiles many times faster than a list of numbers.
file(SIZE "${INPUT}" size)
file(READ "${INPUT}" bytes HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
file(WRITE "${OUTPUT}"
     "#include <stddef.h>\n"
     "const char ${NAME}[] = \"${bytes}\";\n"
     "const size_t ${NAME}_size = ${size};\n")
