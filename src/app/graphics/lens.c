#include "app/graphics/lens.h"

#include <cglm/struct.h>

static const float DISTANCE = 5.2F; /* in half widths */

struct point lens_to_screen(const struct lens *lens, vec3s place)
{
    vec4s clip = glms_mat4_mulv(lens->to_clip, glms_vec4(place, 1));
    return (struct point){(1 + clip.x / clip.w) * lens->canvas.width / 2,
                          (1 - clip.y / clip.w) * lens->canvas.height / 2};
}

static struct rect outline_of(const struct lens *lens, float half_width)
{
    struct point least = {INFINITY, INFINITY};
    struct point most = {-INFINITY, -INFINITY};
    for (int i = 0; i < 8; i++) {
        vec3s corner = {{i & 1 ? half_width : -half_width,
                         i & 2 ? 0.1F : -0.09F * half_width,
                         i & 4 ? half_width : -half_width}};
        struct point at = lens_to_screen(lens, corner);
        least = (struct point){fminf(least.x, at.x), fminf(least.y, at.y)};
        most = (struct point){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
    }
    return (struct rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

struct lens lens_fit(struct orbit camera, float half_width, struct rect area,
                     struct canvas canvas)
{
    float distance = DISTANCE * half_width;
    vec3s away = {{sinf(camera.yaw), 0, cosf(camera.yaw)}};
    struct lens lens = {
        .eye = glms_vec3_scale(away, distance * cosf(camera.pitch)),
        .canvas = canvas};
    lens.eye.y = distance * sinf(camera.pitch);
    vec3s up = {
        {-away.x, 1, -away.z}}; /* which serves from straight above too */
    lens.to_clip =
        glms_mat4_mul(glms_perspective(0.5F, canvas.width / canvas.height,
                                       distance / 2, 2 * distance),
                      glms_lookat(lens.eye, glms_vec3_zero(), up));

    /* Scale and slide the picture, which leaves its perspective alone. */
    struct rect outline = outline_of(&lens, half_width);
    float scale = camera.zoom *
                  fmaxf(0.01F, fminf(area.w / outline.w, area.h / outline.h));
    struct point from = centre_of(outline);
    struct point to = centre_of(area);
    mat4s fit = glms_scale_make((vec3s){{scale, scale, 1}});
    fit.m30 =
        2 * to.x / canvas.width - 1 - scale * (2 * from.x / canvas.width - 1);
    fit.m31 =
        1 - 2 * to.y / canvas.height - scale * (1 - 2 * from.y / canvas.height);
    lens.to_clip = glms_mat4_mul(fit, lens.to_clip);
    /* In steps, so that a zoom does not fill the atlas with every size. */
    lens.density =
        16 * ceilf(scale * outline.w * canvas.density / (2 * half_width) / 16);
    return lens;
}

struct point lens_to_board(const struct lens *lens, struct point at)
{
    vec4s clip = {{2 * at.x / lens->canvas.width - 1,
                   1 - 2 * at.y / lens->canvas.height, 0, 1}};
    vec4s far = glms_mat4_mulv(glms_mat4_inv(lens->to_clip), clip);
    vec3s ray = glms_vec3_sub(glms_vec3_divs(glms_vec3(far), far.w), lens->eye);
    float reach = lens->eye.y / fmaxf(-ray.y, 1e-4F);
    return (struct point){lens->eye.x + reach * ray.x,
                          lens->eye.z + reach * ray.z};
}

mat4s lens_plane(const struct lens *lens, float height)
{
    mat4s plane = {
        {{1, 0, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 0}, {0, height, 0, 1}}};
    return glms_mat4_mul(lens->to_clip, plane);
}
