/* A repertoire's weak moves by the engine, and its gaps by the database. */
#include "app/features/repertoire/repertoires.h"

#include "base/clock.h"
#include "coach/preparation/opening_tree.h"
#include "coach/preparation/wording.h"

enum { MOST_WEAK_MOVES = 100 };

/* Seconds of searching between two frames. */
static const double SLICE = 0.03;

void weak_move_list(struct repertoires *all, struct rect *area)
{
    const struct valuation *valuation = &all->valuation;
    const struct record *record = &all->repertoire.record;
    int count = 0;
    int pressed = RECORD_NONE;
    valuer_progress(&all->valuer, all->ui, area, valuation);
    for (int node = RECORD_ROOT;
         valuation->values && count < MOST_WEAK_MOVES &&
         (node = node_after(record, node)) != RECORD_NONE;) {
        if (valuation_is_weak(valuation, node) &&
            line_row(all->ui, area, numbered_key("weak.", count++).text, record,
                     node, "", weakness_words(valuation, node).text)) {
            pressed = record->nodes[node].parent;
        }
    }
    if (count == 0 && valuation->done == valuation->wanted) {
        ui_text(all->ui, area, STYLE_QUIET,
                tr("The engine finds no weak move in it."), 0);
    }
    if (pressed != RECORD_NONE) {
        repertoires_open_line(all, pressed, NULL);
    }
}

/* The years and the event count, and no player: all are opponents here. */
static void begin_gaps(struct repertoires *all)
{
    struct search_query chosen = archive_query(all->archive);
    struct error error;
    all->gaps_serial = all->archive->serial;
    gap_search_begin(&all->gaps, &all->repertoire, all->seat);
    if (!collection_search(
            &all->archive->collection,
            (struct search_query){.event = chosen.event, .years = chosen.years},
            &all->among, &error)) {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    }
}

void gap_list(struct repertoires *all, struct rect *area)
{
    struct ui *ui = all->ui;
    const struct record *record = &all->repertoire.record;
    const struct gap_search *search = &all->gaps;
    const struct gap *pressed = NULL;
    if (!archive_want(all->archive, record->start.game)) {
        ui_text(ui, area, STYLE_QUIET, tr("Opening the database…"), 0);
        return;
    }
    if (!archive_has_games_of(all->archive, record->start.game)) {
        archive_invitation(
            all->archive, area,
            tr("Open a file of games, to see what opponents play "
               "that has no answer here."));
        return;
    }
    if (all->gaps_serial != all->archive->serial) {
        begin_gaps(all);
    }
    struct phrase source =
        TR_WITH("{1} · {2}", all->archive->entry.name,
                TR_COUNT("{1} game", "{1} games", search->games).text);
    if (search->is_finished) {
        ui_text(ui, area, STYLE_SMALL, source.text, GUTTER);
    } else {
        ui_wake_in(ui, 0);
        progress_row(ui, area, source.text,
                     (float)search->at.node / (float)record->node_count);
    }
    for (int i = 0; i < search->count; i++) {
        const struct gap *gap = &search->gaps[i];
        if (line_row(ui, area, numbered_key("gap.", i).text, record, gap->node,
                     move_words(record, gap->node, &gap->played.move).text,
                     gap_words(search, gap).text)) {
            pressed = gap;
        }
    }
    if (search->is_finished && search->count == 0) {
        ui_text(ui, area, STYLE_QUIET, tr("These games show no gap in it."), 0);
    }
    if (pressed) {
        repertoires_open_line(all, pressed->node, &pressed->played.move);
    }
}

double repertoire_checks_update(struct repertoires *all)
{
    struct gap_search *search = &all->gaps;
    struct error error;
    valuer_drive(&all->valuer, &all->valuation);
    if (all->gaps_serial != all->archive->serial || search->is_finished) {
        return INFINITY;
    }
    double until = clock_now() + SLICE;
    do {
        if (!gap_search_step(search, &all->archive->collection, &all->among,
                             &error)) {
            show_trouble(all->shell,
                         TR("That could not be done: {1}", error.message));
        }
    } while (!search->is_finished && clock_now() < until);
    all->ui->dirty = true;
    return 0;
}
