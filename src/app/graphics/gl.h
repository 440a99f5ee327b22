/* OpenGL ES 3, which is WebGL 2 in a browser. Use only what OpenGL 3.3 has too,
 * for Windows. */
#ifndef PARLOUR_APP_GRAPHICS_GL_H
#define PARLOUR_APP_GRAPHICS_GL_H

#include "base/error.h"

#include <stddef.h>

#ifdef _WIN32
#include "app/graphics/windows/gl_core.h"
#define SHADER_VERSION "#version 330 core\n"
#else
#include <GLES3/gl3.h>
#define SHADER_VERSION "#version 300 es\n"
#endif

/* The sources have no version line. 0 on failure. */
GLuint gl_program(const char *vertex, const char *fragment,
                  struct error *error);

/* A place in the bound buffer, in the form that GL takes. */
const void *gl_offset(size_t bytes);

/* Describes `count` floats at `offset` in each vertex of the bound buffer. */
void gl_attribute(GLuint location, int count, size_t stride, size_t offset);

/* Makes and binds a smooth texture. */
GLuint gl_texture(GLint wrap);

#endif
