// OpenGL 3 on the desktop, and WebGL 2 in a page.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
constexpr const char* kShaderVersion = "#version 300 es";
#else
#include <GL/gl.h>
constexpr const char* kShaderVersion = "#version 130";
#endif
