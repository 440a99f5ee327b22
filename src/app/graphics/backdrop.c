#include "app/graphics/backdrop.h"

#include "base/rng.h"

/* The light changes slowly across the screen, so it is worked out only at the
 * corners of a grid, 48 by 20. */
enum { GRID_VERTICES = 6 * 48 * 20 };

static const char vertex_source[] =
    "uniform vec3 glow, ground;\n"
    "uniform vec3 water;\n" /* the strength of the rays, time, aspect */
    "out vec3 colour;\n"
    "void main() {\n"
    "  int cell = gl_VertexID / 6, corner = gl_VertexID % 6;\n"
    "  corner = corner < 3 ? corner : 6 - corner;\n"
    "  vec2 at = vec2(cell % 48 + corner % 2, cell / 48 + corner / 2) / "
    "vec2(48, 20);\n"
    "  gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0, 1);\n"
    "  vec2 from = at - (water.x > 0.0 ? vec2(0.42, -0.15) : vec2(0.4, 0.4));\n"
    "  float light = exp(-dot(from, from) * (water.x > 0.0 ? 2.2 : 4.0));\n"
    "  float way = from.x * water.z / (from.y + 0.9);\n"
    "  light *= 1.0 + water.x * sin(13.0 * way + 0.21 * water.y)\n"
    "                         * sin(5.3 * way - 0.13 * water.y + 1.0);\n"
    "  colour = mix(ground, glow, light);\n"
    "}\n";

/* A little noise hides the steps of a dark gradient. */
static const char fragment_source[] =
    "in vec3 colour;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));\n"
    "  result = vec4(colour + (noise - 0.5) / 255.0, 1);\n"
    "}\n";

bool backdrop_create(struct backdrop *backdrop, struct error *error)
{
    glGenVertexArrays(1, &backdrop->array);
    backdrop->program = gl_program(vertex_source, fragment_source, error);
    return backdrop->program != 0;
}

void backdrop_destroy(struct backdrop *backdrop)
{
    glDeleteVertexArrays(1, &backdrop->array);
    glDeleteProgram(backdrop->program);
}

static float between(struct rng *rng, float least, float most)
{
    return blend(least, most, (float)rng_unit(rng));
}

static struct point anywhere(struct rng *rng, struct canvas canvas)
{
    float x = between(rng, 0, canvas.width);
    return (struct point){x, between(rng, 0, canvas.height)};
}

static void draw_sprinkles(struct paint *paint, const struct theme *theme,
                           struct canvas canvas)
{
    const struct colour colours[] = {theme->accent, theme->frame.grain,
                                     theme->field.colour, theme->mark,
                                     theme->panel};
    struct rng rng = {3};
    for (int i = 0; (float)i < canvas.width * canvas.height / 9000; i++) {
        struct point at = anywhere(&rng, canvas);
        paint_shape(paint,
                    &(struct shape){{at.x, at.y, i % 4 ? 22 : 8, i % 4 ? 7 : 8},
                                    4,
                                    faded(colours[i % COUNT_OF(colours)], 0.3F),
                                    .angle = between(&rng, 0, PI)});
    }
}

static void draw_sparkles(struct paint *paint, const struct theme *theme,
                          struct canvas canvas)
{
    struct rng rng = {5};
    for (int i = 0; (float)i < canvas.width * canvas.height / 12000; i++) {
        struct point at = anywhere(&rng, canvas);
        float size = between(&rng, 3, 11);
        struct colour colour = faded(i % 3 ? theme->accent : theme->text,
                                     between(&rng, 0.1F, 0.4F));
        if (i % 5 == 0) {
            paint_shape(paint,
                        &(struct shape){square_round(at, 3 * size), 3 * size,
                                        faded(colour, 0.16F), .blur = 5});
            continue;
        }
        for (int arm = 0; arm < 2; arm++) {
            paint_shape(paint, &(struct shape){square_round(at, size), size,
                                               colour, .blur = size,
                                               .angle = PI / 2 * (float)arm,
                                               .squash = 0.88F});
        }
    }
}

/* Crosses the screen, and comes round again after a stretch out of sight. */
static void draw_swimmer(struct paint *paint, enum creature creature,
                         struct rng *rng, struct backdrop_moment moment,
                         struct colour colour)
{
    bool shark = creature == CREATURE_SHARK;
    float length =
        shark ? fminf(380, 0.6F * moment.canvas.width) : between(rng, 28, 68);
    float lap = moment.canvas.width + 2.5F * length;
    float speed = shark ? 30 : between(rng, 0.3F, 0.7F) * length;
    float start = shark ? 1.15F * length : between(rng, 0, lap);
    float x = fmodf(start + speed * moment.seconds, lap) - length;
    float y =
        (shark ? 0.03F : between(rng, 0.03F, 0.94F)) * moment.canvas.height +
        10 * sinf(0.4F * moment.seconds + start);
    struct rect rect = {x, y, length, length / 2};
    if (!shark && rng_below(rng, 2)) {
        rect = (struct rect){moment.canvas.width - x, y, -length, length / 2};
    }
    paint_creature(paint, creature, rect,
                   moment.seconds * (shark ? 2.0F : 6.0F) + start, colour);
}

static void draw_sea_life(struct paint *paint, const struct theme *theme,
                          struct backdrop_moment moment)
{
    struct rng rng = {11};
    /* In the dark, things are seen by their own pale light. */
    draw_swimmer(paint, CREATURE_SHARK, &rng, moment,
                 colour_blend(faded(theme->deep_ground, 0.5F),
                              faded(theme->quiet, 0.13F),
                              ease(2 * moment.depth - 0.6F)));
    for (int i = 0; (float)i < 16 - 8 * moment.depth; i++) {
        draw_swimmer(
            paint, CREATURE_FISH, &rng, moment,
            faded(i % 4 ? theme->quiet : theme->accent, i % 2 ? 0.2F : 0.32F));
    }
    rng = (struct rng){13};
    for (int i = 0; i < 18; i++) {
        struct point at = anywhere(&rng, moment.canvas);
        float radius = between(&rng, 2, 6);
        at.y = moment.canvas.height + 10 -
               fmodf(at.y + 7 * radius * moment.seconds,
                     moment.canvas.height + 20);
        at.x += 5 * sinf(moment.seconds + (float)i);
        paint_outline(paint, square_round(at, radius), radius, 1,
                      faded(theme->text, 0.2F));
    }
}

void backdrop_draw(const struct backdrop *backdrop, struct paint *paint,
                   const struct theme *theme, struct backdrop_moment moment)
{
    bool sea = theme->scenery == SCENERY_SEA;
    float depth = sea ? moment.depth : 0;
    struct colour glow = colour_blend(theme->glow, theme->deep_glow, depth);
    struct colour ground =
        colour_blend(theme->ground, theme->deep_ground, depth);
    GLuint program = backdrop->program;
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "glow"), glow.r, glow.g, glow.b);
    glUniform3f(glGetUniformLocation(program, "ground"), ground.r, ground.g,
                ground.b);
    glUniform3f(glGetUniformLocation(program, "water"), sea ? 0.26F : 0,
                moment.seconds, moment.canvas.width / moment.canvas.height);
    glBindVertexArray(backdrop->array);
    glDrawArrays(GL_TRIANGLES, 0, GRID_VERTICES);
    if (sea) {
        draw_sea_life(paint, theme, moment);
    } else if (theme->scenery == SCENERY_SPRINKLES) {
        draw_sprinkles(paint, theme, moment.canvas);
    } else if (theme->scenery == SCENERY_SPARKLES) {
        draw_sparkles(paint, theme, moment.canvas);
    }
}
