/* The one copy of stb_truetype's code. It is given only our own fonts. */
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
