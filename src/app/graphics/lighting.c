#include "app/graphics/lighting.h"

/* Gives the light that is scattered, and in `a` the light that is mirrored. */
#define LIGHT                                                                  \
    "uniform vec3 finish;\n"                                                   \
    "const vec3 KEY = vec3(-0.42, 0.84, -0.35);\n"                             \
    "vec4 light_at(vec3 n, vec3 sight, vec2 pool) {\n"                         \
    "  float facing = max(dot(n, sight), 0.0);\n"                              \
    "  vec3 r = 2.0 * facing * n - sight;\n"                                   \
    "  float lamp = max(dot(r, KEY), 0.0);\n"                                  \
    "  float lamp4 = lamp * lamp; lamp4 *= lamp4;\n"                           \
    "  float lamp16 = lamp4 * lamp4; lamp16 *= lamp16;\n"                      \
    "  float spot = smoothstep(0.962, 0.995, lamp);\n"                         \
    "  float edge = 1.0 - facing; edge *= edge; edge *= edge;\n"               \
    "  vec3 light = vec3(0.78, 0.74, 0.66) * max(dot(n, KEY), 0.0)\n"          \
    "    + vec3(0.19, 0.20, 0.23) * (1.05 + 0.45 * n.y + 0.45 * n.z);\n"       \
    "  light *= 1.1 - 0.17 * dot(pool, pool);\n"                               \
    "  vec3 glint = abs(fract(r * 1.7 + r.yzx * 0.9) - 0.5);\n"                \
    "  light *= mix(vec3(1), 0.25 + 2.2 * glint.x + 0.7 * glint, finish.z);\n" \
    "  light *= 1.0 + finish.y * (1.3 * lamp4 - 0.45);\n"                      \
    "  return vec4(light, finish.x * (0.012 * lamp4 + 0.06 * lamp16\n"         \
    "    + 0.26 * spot * finish.x + 0.22 * edge * max(r.y + 0.5, 0.0)));\n"    \
    "}\n"

#define PLACE                                                                  \
    "layout(location = 0) in vec3 at;\n"                                       \
    "layout(location = 1) in vec3 in_normal;\n"                                \
    "layout(location = 2) in vec2 in_pattern;\n"                               \
    "uniform mat4 to_clip, to_table;\n"                                        \
    "uniform vec3 eye;\n"                                                      \
    "uniform float reach;\n"                                                   \
    "out vec3 grain;\n"                                                        \
    "void place(out vec3 n, out vec3 sight, out vec2 pool) {\n"                \
    "  vec4 p = to_table * vec4(at, 1);\n"                                     \
    "  gl_Position = to_clip * p;\n"                                           \
    "  grain = vec3(in_pattern, at.y);\n"                                      \
    "  n = mat3(to_table) * in_normal;\n"                                      \
    "  sight = normalize(eye - p.xyz);\n"                                      \
    "  pool = p.xz / reach + vec2(0.25, 0.2);\n"                               \
    "}\n"

/* Colours are squared on the way in and rooted on the way out, for gamma. */
#define SHADE                                                                  \
    "uniform sampler2D pattern;\n"                                             \
    "uniform vec3 colours[4];\n"                                               \
    "in vec3 grain;\n"                                                         \
    "out vec4 result;\n"                                                       \
    "void shade(vec4 light) {\n"                                               \
    "  float t = textureLod(pattern, grain.xy, 0.0).r;\n"                      \
    "  vec3 base = mix(mix(colours[2], colours[3], t),\n"                      \
    "                  mix(colours[0], colours[1], t),\n"                      \
    "                  clamp(1.0 + 22.0 * grain.z, 0.0, 1.0));\n"              \
    "  base *= base;\n"                                                        \
    "  vec3 tint = mix(vec3(1.0, 0.96, 0.9), 2.0 * base, finish.y);\n"         \
    "  result = vec4(sqrt(max(base * light.rgb + tint * light.a, 0.0)), 1);\n" \
    "}\n"

static const char fine_vertex[] =
    PLACE "out vec3 normal, sight;\n"
          "out vec2 pool;\n"
          "void main() { place(normal, sight, pool); }\n";

static const char fine_fragment[] = LIGHT SHADE
    "in vec3 normal, sight;\n"
    "in vec2 pool;\n"
    "void main() { shade(light_at(normalize(normal), sight, pool)); }\n";

static const char rough_vertex[] =
    LIGHT PLACE "out vec4 light;\n"
                "void main() {\n"
                "  vec3 normal, sight;\n"
                "  vec2 pool;\n"
                "  place(normal, sight, pool);\n"
                "  light = light_at(normal, sight, pool);\n"
                "}\n";

static const char rough_fragment[] =
    "uniform vec3 finish;\n" SHADE "in vec4 light;\n"
    "void main() { shade(light); }\n";

GLuint lighting_program(bool fine, struct error *error)
{
    return fine ? gl_program(fine_vertex, fine_fragment, error)
                : gl_program(rough_vertex, rough_fragment, error);
}
