/* Windows links only OpenGL 1.1, so each function is a pointer into the driver.
 * OpenGL 3.3 has the same types and numbers as OpenGL ES 3. */
#ifndef PARLOUR_APP_GRAPHICS_WINDOWS_GL_CORE_H
#define PARLOUR_APP_GRAPHICS_WINDOWS_GL_CORE_H

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

/* All that the app calls. */
#define FOR_GL_FUNCTIONS(DO)                                                   \
    DO(PFNGLATTACHSHADERPROC, glAttachShader)                                  \
    DO(PFNGLBINDBUFFERPROC, glBindBuffer)                                      \
    DO(PFNGLBINDFRAMEBUFFERPROC, glBindFramebuffer)                            \
    DO(PFNGLBINDRENDERBUFFERPROC, glBindRenderbuffer)                          \
    DO(PFNGLBINDTEXTUREPROC, glBindTexture)                                    \
    DO(PFNGLBINDVERTEXARRAYPROC, glBindVertexArray)                            \
    DO(PFNGLBLENDFUNCPROC, glBlendFunc)                                        \
    DO(PFNGLBLITFRAMEBUFFERPROC, glBlitFramebuffer)                            \
    DO(PFNGLBUFFERDATAPROC, glBufferData)                                      \
    DO(PFNGLCHECKFRAMEBUFFERSTATUSPROC, glCheckFramebufferStatus)              \
    DO(PFNGLCLEARPROC, glClear)                                                \
    DO(PFNGLCOMPILESHADERPROC, glCompileShader)                                \
    DO(PFNGLCREATEPROGRAMPROC, glCreateProgram)                                \
    DO(PFNGLCREATESHADERPROC, glCreateShader)                                  \
    DO(PFNGLDELETEBUFFERSPROC, glDeleteBuffers)                                \
    DO(PFNGLDELETEFRAMEBUFFERSPROC, glDeleteFramebuffers)                      \
    DO(PFNGLDELETEPROGRAMPROC, glDeleteProgram)                                \
    DO(PFNGLDELETERENDERBUFFERSPROC, glDeleteRenderbuffers)                    \
    DO(PFNGLDELETESHADERPROC, glDeleteShader)                                  \
    DO(PFNGLDELETETEXTURESPROC, glDeleteTextures)                              \
    DO(PFNGLDELETEVERTEXARRAYSPROC, glDeleteVertexArrays)                      \
    DO(PFNGLDEPTHMASKPROC, glDepthMask)                                        \
    DO(PFNGLDISABLEPROC, glDisable)                                            \
    DO(PFNGLDRAWARRAYSPROC, glDrawArrays)                                      \
    DO(PFNGLDRAWELEMENTSPROC, glDrawElements)                                  \
    DO(PFNGLENABLEPROC, glEnable)                                              \
    DO(PFNGLENABLEVERTEXATTRIBARRAYPROC, glEnableVertexAttribArray)            \
    DO(PFNGLFRAMEBUFFERRENDERBUFFERPROC, glFramebufferRenderbuffer)            \
    DO(PFNGLFRAMEBUFFERTEXTURE2DPROC, glFramebufferTexture2D)                  \
    DO(PFNGLGENBUFFERSPROC, glGenBuffers)                                      \
    DO(PFNGLGENFRAMEBUFFERSPROC, glGenFramebuffers)                            \
    DO(PFNGLGENRENDERBUFFERSPROC, glGenRenderbuffers)                          \
    DO(PFNGLGENTEXTURESPROC, glGenTextures)                                    \
    DO(PFNGLGENVERTEXARRAYSPROC, glGenVertexArrays)                            \
    DO(PFNGLGENERATEMIPMAPPROC, glGenerateMipmap)                              \
    DO(PFNGLGETPROGRAMIVPROC, glGetProgramiv)                                  \
    DO(PFNGLGETSHADERINFOLOGPROC, glGetShaderInfoLog)                          \
    DO(PFNGLGETSHADERIVPROC, glGetShaderiv)                                    \
    DO(PFNGLGETSTRINGPROC, glGetString)                                        \
    DO(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation)                      \
    DO(PFNGLLINKPROGRAMPROC, glLinkProgram)                                    \
    DO(PFNGLPIXELSTOREIPROC, glPixelStorei)                                    \
    DO(PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC,                                \
       glRenderbufferStorageMultisample)                                       \
    DO(PFNGLSCISSORPROC, glScissor)                                            \
    DO(PFNGLSHADERSOURCEPROC, glShaderSource)                                  \
    DO(PFNGLTEXIMAGE2DPROC, glTexImage2D)                                      \
    DO(PFNGLTEXPARAMETERIPROC, glTexParameteri)                                \
    DO(PFNGLTEXSUBIMAGE2DPROC, glTexSubImage2D)                                \
    DO(PFNGLUNIFORM1FPROC, glUniform1f)                                        \
    DO(PFNGLUNIFORM3FPROC, glUniform3f)                                        \
    DO(PFNGLUNIFORM3FVPROC, glUniform3fv)                                      \
    DO(PFNGLUNIFORM4FPROC, glUniform4f)                                        \
    DO(PFNGLUNIFORMMATRIX4FVPROC, glUniformMatrix4fv)                          \
    DO(PFNGLUSEPROGRAMPROC, glUseProgram)                                      \
    DO(PFNGLVERTEXATTRIBPOINTERPROC, glVertexAttribPointer)                    \
    DO(PFNGLVIEWPORTPROC, glViewport)

#define DECLARE_GL(type, name) extern type name;
FOR_GL_FUNCTIONS(DECLARE_GL)

#endif
