#include "app/features/endings/endings.h"

#include "base/json.h"

#include <stdio.h>

extern const struct screen endings_screen;

static void show_list(struct endings *endings)
{
    endings->at_table = false;
    drilling_stop(endings);
    show_screen(endings->shell, &endings_screen);
}

void show_ending(struct endings *endings, struct drill drill)
{
    show_list(endings);
    endings->drill = drill;
    drilling_start(endings);
    ui_focus(endings->ui, "board");
}

static void toolbar(void *context, struct rect bar)
{
    struct endings *endings = context;
    struct ui *ui = endings->ui;
    bool is_over = endings->phase == DRILL_OVER;
    struct rect last = cut_right(&bar, TOUCH, GAP);
    struct rect first = column_of(bar, 0, 2, GAP);
    struct rect second = column_of(bar, 1, 2, GAP);
    bool slipped = endings->news.mood == MOOD_WRONG;
    if (BUTTON(ui, first, "undo", tr("Undo"), ICON_UNDO,
               slipped ? LOOK_ACCENT : LOOK_PLAIN)) {
        drilling_undo(endings);
    }
    if (!is_over && (BUTTON(ui, second, "hint", tr("Hint"), ICON_HINT) ||
                     ui_take_key(ui, 'h'))) {
        drilling_hint(endings);
    }
    if (is_over && BUTTON(ui, second, "onward", tr("More endings"), ICON_NONE,
                          slipped ? LOOK_PLAIN : LOOK_ACCENT)) {
        show_list(endings);
    }
    if (BUTTON(ui, last, "again", NULL, ICON_AGAIN, LOOK_PLAIN,
               tr("Once more"))) {
        show_ending(endings, endings->drill);
    }
}

static void drill_page(struct endings *endings)
{
    const struct drill *drill = &endings->drill;
    struct phrase game = game_title(game_named(drill->ending->game));
    struct phrase goal = drill_goal_words(drill);
    if (endings->phase != DRILL_OVER) {
        goal = FILLED("{1}\n{2}", goal.text,
                      drill_standing_words(drill, endings->forecast).text);
    }
    if (exercise_page(
            endings->tabletop,
            &(struct exercise){tr(drill->ending->title), game.text, goal.text,
                               tr(drill->ending->advice), &endings->news,
                               endings->phase == DRILL_OVER, toolbar, endings,
                               address_on_show(endings->shell)})) {
        show_list(endings);
    }
}

static void run(void *context)
{
    struct endings *endings = context;
    (endings->at_table ? drill_page : ending_list_page)(endings);
}

/* The path is "ENDING" or "ENDING/SIDE". */
static void enter(void *context, const struct screen_args *args)
{
    struct endings *endings = context;
    char name[32] = "";
    char side[8] = "";
    int parts = sscanf(args->path, "%31[^/]/%7s", name, side);
    const struct classic_ending *ending = classic_ending_named(name);
    if (!ending) {
        show_list(endings);
        return;
    }
    bool first_is_light = seat_is_light(game_named(ending->game), 0);
    int seat = string_same(side, "white") != first_is_light;
    show_ending(endings,
                (struct drill){ending, parts > 1 ? seat : ending->seat});
}

static struct screen_address address(const void *context)
{
    const struct endings *endings = context;
    const struct drill *drill = &endings->drill;
    char path[64] = "";
    if (endings->at_table) {
        snprintf(path, sizeof path, "%s/%s", drill->ending->name,
                 seat_is_light(game_named(drill->ending->game), drill->seat)
                     ? "white"
                     : "black");
    }
    return address_of("endings", path);
}

static int depth(const void *context)
{
    const struct endings *endings = context;
    return endings->at_table;
}

static void leave(void *context)
{
    struct endings *endings = context;
    endings->at_table = false;
    drilling_stop(endings);
}

static double update(void *context)
{
    struct endings *endings = context;
    return endings->at_table && !endings->ui->hidden ? drilling_update(endings)
                                                     : INFINITY;
}

static void probe(const void *context, struct text *json)
{
    static const char *const phases[] = {"asking", "thinking", "replying",
                                         "over"};
    const struct endings *endings = context;
    if (endings->at_table) {
        json_begin_object(json, "ending");
        json_string(json, "phase", phases[endings->phase]);
        json_integer(json, "plies", endings->forecast.plies);
        json_string(json, "news", endings->news.words.text);
        json_end_object(json);
    }
}

static void open_endings(void *context, const struct services *services)
{
    *(struct endings *)context = (struct endings){
        services->shell,  services->ui,   services->sounds,  services->remarks,
        services->engine, services->play, services->tabletop};
}

const struct screen endings_screen = {
    "endings",          sizeof(struct endings), open_endings,   run,
    .enter = enter,     .address = address,     .depth = depth, .leave = leave,
    .holds_work = true, .update = update,       .probe = probe};
