#include "app/graphics/stage.h"

#include "app/graphics/lighting.h"
#include "app/graphics/markings.h"
#include "app/graphics/meshes.h"
#include "app/graphics/patterns.h"

#include <cglm/struct.h>
#include <stdlib.h>
#include <string.h>

enum { SIZES = MAX_BOARD_SIZE / 2 + 1 };

/* Which way shadows fall, for each unit of height. */
static const struct point SHADOW = {0.5F, 0.42F};

struct board_renderer {
    struct paint *paint;
    const struct fonts *fonts;
    GLuint programs[2]; /* rough and fine */
    GLuint program;     /* the one in use */
    /* Made when first needed. */
    GLuint patterns[PATTERN_COUNT];
    struct theme meshed; /* that the meshes were made for */
    const struct theme *theme;
    struct mesh pieces[2]; /* coarse and fine */
    struct mesh men[2];
    struct mesh frames[SIZES];
    struct mesh fields[SIZES];
};

struct board_renderer *stage_create(struct paint *paint,
                                    const struct fonts *fonts,
                                    struct error *error)
{
    struct board_renderer *stage = calloc(1, sizeof *stage);
    if (!stage) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    stage->paint = paint;
    stage->fonts = fonts;
    stage->programs[false] = lighting_program(false, error);
    stage->programs[true] = lighting_program(true, error);
    if (!stage->programs[false] || !stage->programs[true]) {
        stage_destroy(stage);
        return NULL;
    }
    return stage;
}

static void drop_meshes(struct board_renderer *stage)
{
    for (int fine = 0; fine < 2; fine++) {
        mesh_free(&stage->pieces[fine]);
        mesh_free(&stage->men[fine]);
    }
    for (int i = 0; i < SIZES; i++) {
        mesh_free(&stage->frames[i]);
        mesh_free(&stage->fields[i]);
    }
}

void stage_destroy(struct board_renderer *stage)
{
    if (stage) {
        drop_meshes(stage);
        glDeleteTextures(PATTERN_COUNT, stage->patterns);
        glDeleteProgram(stage->programs[false]);
        glDeleteProgram(stage->programs[true]);
        free(stage);
    }
}

float board_half_width(int size)
{
    return (float)size / 2 + frame_width(size);
}

static GLint uniform(const struct board_renderer *stage, const char *name)
{
    return glGetUniformLocation(stage->program, name);
}

static void use_material(struct board_renderer *stage,
                         const struct board_view *view,
                         const struct surface_material *top,
                         const struct surface_material *bottom)
{
    const struct colour colours[] = {top->colour, top->grain, bottom->colour,
                                     bottom->grain};
    vec3s plain[4];
    for (int i = 0; i < 4; i++) {
        plain[i] = (vec3s){{colours[i].r, colours[i].g, colours[i].b}};
    }
    paint_flush(stage->paint);
    if (!stage->patterns[top->pattern]) {
        stage->patterns[top->pattern] = pattern_texture(top->pattern);
    }
    glBindTexture(GL_TEXTURE_2D, stage->patterns[top->pattern]);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glUseProgram(stage->program);
    glUniformMatrix4fv(uniform(stage, "to_clip"), 1, GL_FALSE,
                       view->lens.to_clip.raw[0]);
    glUniformMatrix4fv(uniform(stage, "to_table"), 1, GL_FALSE,
                       glms_mat4_identity().raw[0]);
    glUniform3fv(uniform(stage, "eye"), 1, view->lens.eye.raw);
    glUniform1f(uniform(stage, "reach"), board_half_width(view->size));
    glUniform3fv(uniform(stage, "colours"), 4, (const float *)plain);
    glUniform3f(uniform(stage, "finish"), top->gloss, top->metal, top->fire);
}

static void draw_board_shadow(struct board_renderer *stage,
                              const struct board_view *view)
{
    float reach = board_half_width(view->size);
    paint_on_plane(stage->paint,
                   lens_plane(&view->lens, -frame_depth(view->size)),
                   view->lens.density);
    struct point centre = {0.035F * reach, 0.035F * reach};
    paint_shape(stage->paint,
                &(struct shape){square_round(centre, reach), 0.1F * reach,
                                stage->theme->shadow, .blur = 0.11F * reach,
                                .hollow = 0.2F * reach});
}

static float height_of(const struct theme *theme, const struct board_view *view,
                       const struct piece *piece)
{
    return (view->style == BOARD_GRID ? theme->profile.points[0].y
                                      : MAN_HEIGHT / 2) *
               piece->scale +
           piece->lift;
}

static void draw_piece_shadows(struct board_renderer *stage,
                               const struct board_view *view)
{
    paint_on_plane(stage->paint, lens_plane(&view->lens, 0),
                   view->lens.density);
    for (const struct piece *piece = view->pieces;
         piece < view->pieces + view->piece_count; piece++) {
        float height = height_of(stage->theme, view, piece);
        bool is_piece =
            view->style == BOARD_GRID || stage->theme->men_are_pieces;
        float radius = PIECE_RADIUS * piece->scale *
                       (is_piece ? 1 - 0.7F * stage->theme->rib_depth : 1);
        struct point at = {piece->at.x + SHADOW.x * height,
                           piece->at.y + SHADOW.y * height};
        paint_shape(stage->paint,
                    &(struct shape){
                        square_round(at, radius), radius,
                        faded(stage->theme->shadow, 1.1F / (1 + piece->lift)),
                        .blur = 0.1F + 0.25F * piece->lift,
                        .angle = piece->heading,
                        .squash = 0.7F * (1 - fabsf(cosf(piece->turn)))});
    }
}

static void draw_pieces(struct board_renderer *stage,
                        const struct board_view *view, bool fine)
{
    const struct theme *theme = stage->theme;
    if (!stage->pieces[fine].array) {
        stage->pieces[fine] = mesh_of_piece(theme, fine);
    }
    use_material(stage, view, &theme->dark, &theme->light);
    GLint to_table = uniform(stage, "to_table");
    for (const struct piece *piece = view->pieces;
         piece < view->pieces + view->piece_count; piece++) {
        mat4s place = glms_translate_make(
            (vec3s){{piece->at.x, height_of(theme, view, piece), piece->at.y}});
        vec3s axis = {{sinf(piece->heading), 0, -cosf(piece->heading)}};
        place =
            glms_scale_uni(glms_rotate(place, piece->turn, axis), piece->scale);
        glUniformMatrix4fv(to_table, 1, GL_FALSE, place.raw[0]);
        if (fine || piece->lift > 0) {
            mesh_draw(&stage->pieces[fine]);
        } else {
            mesh_draw_face(&stage->pieces[fine], cosf(piece->turn) < 0);
        }
    }
}

static void draw_men(struct board_renderer *stage,
                     const struct board_view *view, bool light, bool fine)
{
    const struct theme *theme = stage->theme;
    struct surface_material material =
        light ? theme->light_men : theme->dark_men;
    material.pattern = PATTERN_WOOD;
    material.gloss = 0.8F;
    if (theme->men_are_pieces) {
        material = theme->dark;
        material.colour = light ? theme->light.colour : material.colour;
        material.grain = light ? theme->light.grain : material.grain;
    }
    if (!stage->men[fine].array) {
        stage->men[fine] = theme->men_are_pieces
                               ? mesh_of_piece_as_man(theme, fine)
                               : mesh_of_man(fine);
    }
    use_material(stage, view, &material, &material);
    GLint to_table = uniform(stage, "to_table");
    for (const struct piece *man = view->pieces;
         man < view->pieces + view->piece_count; man++) {
        if ((man->turn > 0) == light) {
            mat4s place = glms_translate_make((vec3s){
                {man->at.x, height_of(stage->theme, view, man), man->at.y}});
            place =
                glms_scale_uni(glms_rotate_y(place, man->heading), man->scale);
            glUniformMatrix4fv(to_table, 1, GL_FALSE, place.raw[0]);
            mesh_draw(&stage->men[fine]);
        }
    }
}

void stage_draw(struct board_renderer *stage, const struct theme *theme,
                const struct board_view *view, bool fine)
{
    int index = view->size / 2;
    theme = view->theme ? view->theme : theme;
    paint_flush(stage->paint);
    if (memcmp((const void *)&stage->meshed, (const void *)theme,
               sizeof *theme) != 0) {
        drop_meshes(stage);
        memcpy(&stage->meshed, theme, sizeof *theme);
    }
    stage->theme = theme;
    if (!stage->frames[index].array) {
        stage->frames[index] = mesh_of_frame(theme, view->size);
        stage->fields[index] = mesh_of_field(view->size);
    }
    stage->program = stage->programs[fine];
    /* Solids first, so that no pixel under them is shaded. */
    const struct surface_material *field =
        view->style == BOARD_GRID ? &theme->field : &theme->squares;
    if (view->style == BOARD_GRID) {
        draw_pieces(stage, view, fine);
    } else {
        draw_men(stage, view, false, fine);
        draw_men(stage, view, true, fine);
    }
    use_material(stage, view, &theme->frame, &theme->frame);
    mesh_draw(&stage->frames[index]);
    glDepthMask(GL_FALSE);
    paint_under_solids(stage->paint, true);
    draw_board_shadow(stage, view);
    use_material(stage, view, field, field);
    mesh_draw(&stage->fields[index]);
    markings_draw_field(stage->paint, theme, view);
    draw_piece_shadows(stage, view);
    if (view->labelled) {
        markings_draw_labels(stage->paint, stage->fonts, theme, view);
    }
    markings_draw_crowns(stage->paint, theme, view);
    paint_under_solids(stage->paint, false);
    glDepthMask(GL_TRUE);
    paint_on_screen(stage->paint, view->lens.canvas);
}
