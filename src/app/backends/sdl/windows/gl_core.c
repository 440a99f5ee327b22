#include "app/graphics/windows/gl_core.h"

#include "app/backends/sdl/system.h"

#include <string.h>

#define DEFINE_GL(type, name) type name;
FOR_GL_FUNCTIONS(DEFINE_GL)

void system_choose_gl(void)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
}

bool system_load_gl(void)
{
#define ENTRY(type, name) {#name, &(name)},
    static const struct {
        const char *name;
        void *pointer;
    } functions[] = {FOR_GL_FUNCTIONS(ENTRY)};
    for (int i = 0; i < COUNT_OF(functions); i++) {
        void *address = SDL_GL_GetProcAddress(functions[i].name);
        if (!address) {
            SDL_SetError("the driver lacks %s", functions[i].name);
            return false;
        }
        memcpy(functions[i].pointer, &address, sizeof address);
    }
    return true;
}
