/* OpenGL that draws nothing. It reads the ends of what it is handed, for the
 * sanitizers to judge. */
#include "app/graphics/gl.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-inconsistent-*) */

#define IDLE(name, ...)                                                        \
    void name(__VA_ARGS__)                                                     \
    {                                                                          \
    }
#define NAMES(name)                                                            \
    void name(GLsizei count, GLuint *names)                                    \
    {                                                                          \
        while (count > 0) {                                                    \
            names[--count] = 1;                                                \
        }                                                                      \
    }

IDLE(glAttachShader, GLuint program, GLuint shader)
IDLE(glBindBuffer, GLenum target, GLuint buffer)
IDLE(glBindFramebuffer, GLenum target, GLuint framebuffer)
IDLE(glBindRenderbuffer, GLenum target, GLuint renderbuffer)
IDLE(glBindTexture, GLenum target, GLuint texture)
IDLE(glBindVertexArray, GLuint array)
IDLE(glBlendFunc, GLenum sfactor, GLenum dfactor)
IDLE(glBlitFramebuffer, GLint srcX0, GLint srcY0, GLint srcX1, GLint srcY1,
     GLint dstX0, GLint dstY0, GLint dstX1, GLint dstY1, GLbitfield mask,
     GLenum filter)
IDLE(glClear, GLbitfield mask)
IDLE(glCompileShader, GLuint shader)
IDLE(glDeleteBuffers, GLsizei n, const GLuint *buffers)
IDLE(glDeleteFramebuffers, GLsizei n, const GLuint *framebuffers)
IDLE(glDeleteProgram, GLuint program)
IDLE(glDeleteRenderbuffers, GLsizei n, const GLuint *renderbuffers)
IDLE(glDeleteShader, GLuint shader)
IDLE(glDeleteTextures, GLsizei n, const GLuint *textures)
IDLE(glDeleteVertexArrays, GLsizei n, const GLuint *arrays)
IDLE(glDepthMask, GLboolean flag)
IDLE(glDisable, GLenum cap)
IDLE(glDrawArrays, GLenum mode, GLint first, GLsizei count)
IDLE(glDrawElements, GLenum mode, GLsizei count, GLenum type,
     const void *indices)
IDLE(glEnable, GLenum cap)
IDLE(glEnableVertexAttribArray, GLuint index)
IDLE(glFramebufferRenderbuffer, GLenum target, GLenum attachment,
     GLenum renderbuffertarget, GLuint renderbuffer)
IDLE(glFramebufferTexture2D, GLenum target, GLenum attachment, GLenum textarget,
     GLuint texture, GLint level)
IDLE(glGenerateMipmap, GLenum target)
IDLE(glGetShaderInfoLog, GLuint shader, GLsizei bufSize, GLsizei *length,
     GLchar *infoLog)
IDLE(glLinkProgram, GLuint program)
IDLE(glPixelStorei, GLenum pname, GLint param)
IDLE(glRenderbufferStorageMultisample, GLenum target, GLsizei samples,
     GLenum internalformat, GLsizei width, GLsizei height)
IDLE(glScissor, GLint x, GLint y, GLsizei width, GLsizei height)
IDLE(glShaderSource, GLuint shader, GLsizei count, const GLchar *const *string,
     const GLint *length)
IDLE(glTexParameteri, GLenum target, GLenum pname, GLint param)
IDLE(glTexStorage2D, GLenum target, GLsizei levels, GLenum internalformat,
     GLsizei width, GLsizei height)
IDLE(glUniform1f, GLint location, GLfloat v0)
IDLE(glUniform3f, GLint location, GLfloat v0, GLfloat v1, GLfloat v2)
IDLE(glUniform3fv, GLint location, GLsizei count, const GLfloat *value)
IDLE(glUniform4f, GLint location, GLfloat v0, GLfloat v1, GLfloat v2,
     GLfloat v3)
IDLE(glUniformMatrix4fv, GLint location, GLsizei count, GLboolean transpose,
     const GLfloat *value)
IDLE(glUseProgram, GLuint program)
IDLE(glVertexAttribPointer, GLuint index, GLint size, GLenum type,
     GLboolean normalized, GLsizei stride, const void *pointer)
IDLE(glViewport, GLint x, GLint y, GLsizei width, GLsizei height)

NAMES(glGenBuffers)
NAMES(glGenFramebuffers)
NAMES(glGenRenderbuffers)
NAMES(glGenTextures)
NAMES(glGenVertexArrays)

static void read_ends(const volatile char *bytes, ptrdiff_t count)
{
    if (bytes && count > 0) {
        (void)bytes[0];
        (void)bytes[count - 1];
    }
}

void glBufferData(GLenum target, GLsizeiptr size, const void *data,
                  GLenum usage)
{
    read_ends(data, size);
}

void glTexSubImage2D(GLenum target, GLint level, GLint x, GLint y,
                     GLsizei width, GLsizei height, GLenum format, GLenum type,
                     const void *pixels)
{
    read_ends(pixels, (ptrdiff_t)width * height * (format == GL_RGBA ? 4 : 1));
}

void glTexImage2D(GLenum target, GLint level, GLint stored, GLsizei width,
                  GLsizei height, GLint border, GLenum format, GLenum type,
                  const void *pixels)
{
    glTexSubImage2D(target, level, 0, 0, width, height, format, type, pixels);
}

GLenum glCheckFramebufferStatus(GLenum target)
{
    return GL_FRAMEBUFFER_COMPLETE;
}

GLuint glCreateProgram(void)
{
    return 1;
}

GLuint glCreateShader(GLenum type)
{
    return 1;
}

void glGetProgramiv(GLuint program, GLenum name, GLint *value)
{
    *value = GL_TRUE;
}

void glGetShaderiv(GLuint shader, GLenum name, GLint *value)
{
    *value = GL_TRUE;
}

const GLubyte *glGetString(GLenum name)
{
    return (const GLubyte *)"nothing";
}

GLint glGetUniformLocation(GLuint program, const GLchar *name)
{
    return 0;
}
/* NOLINTEND(misc-unused-parameters, readability-inconsistent-*) */
