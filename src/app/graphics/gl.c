#include "app/graphics/gl.h"

static void attach(GLuint program, GLenum kind, const char *source, char *log,
                   int size)
{
    const char *parts[] = {SHADER_VERSION "precision highp float;\n", source};
    GLuint shader = glCreateShader(kind);
    GLint compiled = 0;
    glShaderSource(shader, 2, parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        glGetShaderInfoLog(shader, size, NULL, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint gl_program(const char *vertex, const char *fragment, struct error *error)
{
    char log[256] = "";
    GLuint program = glCreateProgram();
    GLint linked = 0;
    attach(program, GL_VERTEX_SHADER, vertex, log, sizeof log);
    attach(program, GL_FRAGMENT_SHADER, fragment, log, sizeof log);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        error_format(error, "a shader was refused: %s", log);
        glDeleteProgram(program);
        return 0;
    }
    return program;
}

const void *gl_offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

void gl_attribute(GLuint location, int count, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                          gl_offset(offset));
}

GLuint gl_texture(GLint wrap)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}
