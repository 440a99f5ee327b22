/* The drill at the table. A move is left on show for a moment; then comes the
 * opponent's reply, the next line, or the same position again. */
#include "app/features/repertoire/repertoires.h"

#include "base/clock.h"
#include "coach/analysis/notebook.h"
#include "coach/collection/adapter.h"

/* Seconds, once the pieces are still. */
static const double BREATH = 0.45;

static void enter_step(struct repertoires *all, enum drill_step step)
{
    all->step = step;
    all->since = clock_now();
    all->play->practice.movers = step == STEP_ASKING ? 1U << all->seat : 0;
    all->standing = step == STEP_OVER
                        ? repertoire_standing(&all->repertoire, all->seat,
                                              &all->rewards->ledger)
                        : all->standing;
    all->ui->dirty = true;
}

/* Whether one move of the repertoire's leads from the table to a node. */
static bool is_reply(const struct repertoires *all, int node)
{
    const struct record *record = &all->repertoire.record;
    const struct collection_adapter *adapter =
        collection_adapter_for(record->start.game);
    if (node == RECORD_ROOT) {
        return false;
    }
    struct record_cursor before =
        record_cursor_at(record, record->nodes[node].parent);
    return adapter->key(&before.state) ==
           adapter->key(&all->play->table.cursor.state);
}

static void ask(struct repertoires *all)
{
    const struct record *record = &all->repertoire.record;
    int node = repertoire_drill_node(&all->drill);
    struct record_cursor cursor;
    struct error unused; /* memory has run out, which ends the drill */
    if (node != RECORD_NONE && is_reply(all, node) &&
        practice_play(all->play, &record->nodes[node].action)) {
        enter_step(all, STEP_ASKING);
    } else if (node != RECORD_NONE &&
               notebook_retrace(
                   &(struct notebook){*record, record_cursor_at(record, node)},
                   &all->play->table.record, &cursor, &unused)) {
        practice_go_to(all->play, cursor.node);
        enter_step(all, STEP_ASKING);
    } else {
        enter_step(all, STEP_OVER);
        exercise_say(all->tabletop, &all->news, MOOD_RIGHT,
                     repertoire_drill_summary(&all->drill).text);
        sounds_play(all->sounds, SOUND_WIN, 0);
        ui_focus(all->ui, "onward");
    }
}

static void take_move(void *context, const struct action *move)
{
    struct repertoires *all = context;
    struct phrase words;
    bool is_right = repertoire_drill_try(&all->drill, move, &words);
    rewards_explain(all->rewards);
    exercise_say(all->tabletop, &all->news, is_right ? MOOD_RIGHT : MOOD_WRONG,
                 words.text);
    if (!is_right) {
        sounds_play(all->sounds, SOUND_REFUSE, 0);
    }
    enter_step(all, STEP_SHOWING);
}

static void hint(void *context)
{
    struct repertoires *all = context;
    const struct record_node *nodes = all->repertoire.record.nodes;
    if (all->step == STEP_ASKING) {
        int node = repertoire_drill_node(&all->drill);
        play_put_back(all->play);
        all->play->has_hint = true;
        all->play->hint = nodes[nodes[node].first_child].action;
        exercise_say(all->tabletop, &all->news, MOOD_PLAIN,
                     repertoire_drill_hint(&all->drill).text);
        rewards_explain(all->rewards);
    }
}

void repertoire_start_drill(struct repertoires *all, bool has_everything)
{
    struct record record = {0};
    struct record_cursor cursor;
    struct error error;
    rewards_refresh(all->rewards);
    if (!repertoire_drill_begin(&all->drill, &all->repertoire, all->seat,
                                &all->rewards->ledger, has_everything,
                                &error) ||
        !record_begin(&record, &all->repertoire.record.start, &cursor,
                      &error)) {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
        return;
    }
    valuer_stop(&all->valuer);
    start_practice(all->shell, &record,
                   (struct practice){.near_seat = all->seat,
                                     .context = all,
                                     .moved = take_move,
                                     .hint = hint});
    all->table_serial = all->play->serial;
    all->page = REPERTOIRE_DRILL;
    all->news = (struct exercise_news){0};
    show_screen(all->shell, screen_on_show(all->shell));
    ui_focus(all->ui, "board");
    ask(all);
}

double repertoire_drill_update(struct repertoires *all)
{
    if (all->step != STEP_SHOWING || all->play->serial != all->table_serial) {
        return INFINITY;
    }
    double wait = fmax(all->play->still_at, all->since) + BREATH - clock_now();
    if (wait <= 0) {
        ask(all);
    }
    return fmax(wait, 0);
}

static void end_drill(struct repertoires *all)
{
    enter_step(all, STEP_OVER);
    all->page = REPERTOIRE_ONE;
    show_screen(all->shell, screen_on_show(all->shell));
    ui_focus(all->ui, "drill");
}

static void toolbar(void *context, struct rect bar)
{
    struct repertoires *all = context;
    if (all->step == STEP_OVER) {
        if (BUTTON(all->ui, bar, "onward", tr("Done"), .look = LOOK_ACCENT)) {
            end_drill(all);
        }
    } else if (BUTTON(all->ui, bar, "hint", tr("Show the move"), ICON_HINT) ||
               ui_take_key(all->ui, 'h')) {
        hint(all);
    }
}

void repertoire_drill_page(struct repertoires *all)
{
    const struct repertoire_drill *drill = &all->drill;
    const struct record *record = &all->repertoire.record;
    bool is_over = all->step == STEP_OVER;
    struct phrase place =
        TR_WITH("{1} of {2}",
                DIGITS(drill->at < drill->count ? drill->at + 1 : drill->count),
                DIGITS(drill->count));
    struct phrase goal = is_over
                             ? drill_standing_summary(all->standing)
                             : TR_WITH("{1}: what does your repertoire play?",
                                       seat_colour(record, all->seat));
    if (exercise_page(all->tabletop,
                      &(struct exercise){
                          all->name.text, place.text, goal.text,
                          tr("A move that you miss comes back at the end, and "
                             "tomorrow."),
                          &all->news, false, toolbar, all})) {
        end_drill(all);
    }
}
