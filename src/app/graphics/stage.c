#include "app/graphics/stage.h"

#include "app/graphics/lighting.h"
#include "app/graphics/meshes.h"
#include "app/graphics/patterns.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIZES = MAX_BOARD_SIZE / 2 + 1 };

/* Which way shadows fall, for each unit of height. */
static const struct point SHADOW = {0.5F, 0.42F};

struct stage {
    struct paint *paint;
    const struct fonts *fonts;
    GLuint programs[2]; /* rough and fine */
    GLuint program;     /* the one in use */
    /* Made when first needed. */
    GLuint patterns[PATTERN_COUNT];
    const struct theme *theme;
    struct mesh pieces[2]; /* coarse and fine */
    struct mesh frames[SIZES];
    struct mesh fields[SIZES];
};

struct stage *stage_create(struct paint *paint, const struct fonts *fonts,
                           struct error *error)
{
    struct stage *stage = calloc(1, sizeof *stage);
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

static void drop_meshes(struct stage *stage)
{
    mesh_free(&stage->pieces[0]);
    mesh_free(&stage->pieces[1]);
    for (int i = 0; i < SIZES; i++) {
        mesh_free(&stage->frames[i]);
        mesh_free(&stage->fields[i]);
    }
}

void stage_destroy(struct stage *stage)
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

static GLint uniform(const struct stage *stage, const char *name)
{
    return glGetUniformLocation(stage->program, name);
}

static void use_material(struct stage *stage, const struct board_view *view,
                         const struct material *top,
                         const struct material *bottom)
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

static void draw_board_shadow(struct stage *stage,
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

static void draw_markings(struct stage *stage, const struct board_view *view)
{
    const struct theme *theme = stage->theme;
    struct paint *paint = stage->paint;
    float half = (float)view->size / 2;
    paint_on_plane(paint, lens_plane(&view->lens, 0), view->lens.density);
    for (int cell = 0; theme->chequer.a > 0 && cell < view->size * view->size;
         cell++) {
        if ((cell / view->size + cell) % 2) {
            paint_rect(paint, square_round(cell_centre(view->size, cell), 0.5F),
                       0, theme->chequer);
        }
    }
    if (view->lit_cell != NO_CELL) {
        struct rect lit =
            square_round(cell_centre(view->size, view->lit_cell), 0.49F);
        paint_rect(paint, lit, 0, faded(theme->mark, 0.3F));
        paint_outline(paint, lit, 0, 0.035F, faded(theme->mark, 0.9F));
    }
    for (int i = 1; i < view->size; i++) {
        float at = (float)i - half - 0.013F;
        paint_rect(paint, (struct rect){at, -half, 0.026F, 2 * half}, 0,
                   theme->lines);
        paint_rect(paint, (struct rect){-half, at, 2 * half, 0.026F}, 0,
                   theme->lines);
    }
    for (int i = 0; view->size >= 8 && i < 4; i++) {
        struct point star = {i & 1 ? half - 2 : 2 - half,
                             i & 2 ? half - 2 : 2 - half};
        paint_circle(paint, star, 0.06F, theme->lines);
    }
    /* The frame shades the field on the side of the light. */
    const struct rect rims[] = {{-half, -half - 0.1F, 2 * half, 0.16F},
                                {-half - 0.1F, -half, 0.17F, 2 * half}};
    for (int i = 0; i < COUNT_OF(rims); i++) {
        paint_shape(paint,
                    &(struct shape){rims[i], 0, faded(theme->shadow, 0.8F),
                                    .blur = 0.1F});
    }
}

static void draw_labels(struct stage *stage, const struct board_view *view)
{
    struct type type = {FACE_BOLD, 0.5F * frame_width(view->size),
                        stage->theme->labels};
    float rail = (float)view->size / 2 + 0.46F * frame_width(view->size);
    paint_on_plane(stage->paint, lens_plane(&view->lens, FRAME_HEIGHT + 0.01F),
                   view->lens.density);
    for (int i = 0; i < view->size; i++) {
        char letter[2] = {(char)('a' + i)};
        char number[12];
        float along = cell_centre(view->size, i).x;
        snprintf(number, sizeof number, "%d", i + 1);
        paint_text(
            stage->paint, &type,
            (struct point){along - fonts_width(stage->fonts, &type, letter) / 2,
                           rail + 0.3F * type.size},
            letter);
        paint_text(
            stage->paint, &type,
            (struct point){-rail - fonts_width(stage->fonts, &type, number) / 2,
                           along + 0.36F * type.size},
            number);
    }
}

static float height_of(const struct theme *theme, const struct piece *piece)
{
    return theme->profile.points[0].y * piece->scale + piece->lift;
}

static void draw_piece_shadows(struct stage *stage,
                               const struct board_view *view)
{
    paint_on_plane(stage->paint, lens_plane(&view->lens, 0),
                   view->lens.density);
    for (const struct piece *piece = view->pieces;
         piece < view->pieces + view->piece_count; piece++) {
        float height = height_of(stage->theme, piece);
        float radius = PIECE_RADIUS * piece->scale;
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

static void draw_pieces(struct stage *stage, const struct board_view *view,
                        bool fine)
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
            (vec3s){{piece->at.x, height_of(theme, piece), piece->at.y}});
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

void stage_draw(struct stage *stage, const struct theme *theme,
                const struct board_view *view, bool fine)
{
    int index = view->size / 2;
    paint_flush(stage->paint);
    if (stage->theme != theme) {
        drop_meshes(stage);
        stage->theme = theme;
    }
    if (!stage->frames[index].array) {
        stage->frames[index] = mesh_of_frame(theme, view->size);
        stage->fields[index] = mesh_of_field(view->size);
    }
    stage->program = stage->programs[fine];
    /* Solids first, so that no pixel under them is shaded. */
    draw_pieces(stage, view, fine);
    use_material(stage, view, &theme->frame, &theme->frame);
    mesh_draw(&stage->frames[index]);
    glDepthMask(GL_FALSE);
    paint_under_solids(stage->paint, true);
    draw_board_shadow(stage, view);
    use_material(stage, view, &theme->field, &theme->field);
    mesh_draw(&stage->fields[index]);
    draw_markings(stage, view);
    draw_piece_shadows(stage, view);
    if (view->labelled) {
        draw_labels(stage, view);
    }
    paint_under_solids(stage->paint, false);
    glDepthMask(GL_TRUE);
    paint_on_screen(stage->paint, view->lens.canvas);
}
