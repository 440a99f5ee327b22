#include "app/features/repertoire/repertoires.h"

#include "base/json.h"
#include "coach/repertoire/merging.h"

#include <stdlib.h>

extern const struct screen repertoire_screen;

static void turn_to(struct repertoires *all, enum repertoire_page page)
{
    all->page = page;
    all->scroll = (struct scroll){0};
    show_screen(all->shell, &repertoire_screen);
}

static void drop_checks(struct repertoires *all)
{
    valuer_stop(&all->valuer);
    valuation_free(&all->valuation);
    gap_search_free(&all->gaps);
    repertoire_drill_free(&all->drill);
    all->gaps_serial = all->games_serial = -1;
}

void repertoires_show_list(struct repertoires *all)
{
    drop_checks(all);
    repertoire_close(&all->repertoire);
    rewards_refresh(all->rewards);
    repertoire_list_refresh(all);
    turn_to(all, REPERTOIRE_LIST);
}

void repertoires_take_seat(struct repertoires *all, int seat)
{
    struct error error;
    drop_checks(all);
    all->seat = seat;
    all->standing =
        repertoire_standing(&all->repertoire, seat, &all->rewards->ledger);
    if (!repertoire_begin_valuation(&all->repertoire, seat, &all->valuation,
                                    &error)) {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    }
}

void repertoires_show_one(struct repertoires *all, const char *name)
{
    struct record record = {0};
    struct error error;
    all->name = phrase_of(name);
    drop_checks(all);
    repertoire_close(&all->repertoire);
    if (repertoire_load(rewards_store(), all->name.text, &record, &error) &&
        repertoire_open(&all->repertoire, &record, &error)) {
        repertoires_take_seat(all, repertoire_usual_seat(&all->repertoire));
        turn_to(all, REPERTOIRE_ONE);
        ui_focus(all->ui, "drill");
    } else {
        repertoires_show_list(all);
        show_notice(
            all->shell, tr("Cannot open the repertoire"),
            phrase_of_error(repertoire_path(all->name.text).text, &error).text);
    }
    record_free(&record);
}

void repertoires_open_line(struct repertoires *all, int node,
                           const struct action *move)
{
    struct record copy = {0};
    struct record_cursor at = record_cursor_at(&all->repertoire.record, node);
    struct error error;
    if (record_copy(&copy, &all->repertoire.record, &error) &&
        record_set_tag(&copy, TAG_REPERTOIRE, all->name.text, &error) &&
        (!move || record_play(&copy, &at, move, &error))) {
        open_screen_with(
            all->shell, "analysis",
            (struct screen_args){.record = &copy, .node = at.node});
    } else {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    }
    record_free(&copy);
}

/* The path is a repertoire's name. A record is for saving as one. */
static void enter(void *context, const struct screen_args *args)
{
    struct repertoires *all = context;
    struct record lines = {0};
    struct error error;
    bool exists = false;
    repertoires_show_list(all);
    struct phrase name =
        repertoire_name_in(text_string(&all->listing), args->path, &exists);
    if (args->record && lines_merge(&lines, args->record, &error)) {
        const char *origin = record_tag(args->record, TAG_REPERTOIRE);
        repertoire_offer(all, &lines, origin ? origin : "");
    } else if (args->record) {
        show_trouble(all->shell,
                     TR("That could not be done: {1}", error.message));
    } else if (exists) {
        repertoires_show_one(all, name.text);
    }
    record_free(&lines);
}

static void run(void *context)
{
    struct repertoires *all = context;
    static void (*const pages[])(struct repertoires *) = {
        repertoire_list_page, repertoire_page, repertoire_drill_page};
    if (all->page == REPERTOIRE_DRILL &&
        (!all->play->open || all->play->serial != all->table_serial)) {
        all->page = REPERTOIRE_ONE; /* another screen has had the table */
    }
    pages[all->page](all);
}

static double update(void *context)
{
    struct repertoires *all = context;
    if (!is_showing(all->shell, "repertoire") || all->ui->hidden ||
        all->page == REPERTOIRE_LIST) {
        return INFINITY;
    }
    return all->page == REPERTOIRE_DRILL ? repertoire_drill_update(all)
                                         : repertoire_checks_update(all);
}

static struct screen_address address(const void *context)
{
    const struct repertoires *all = context;
    return address_of_name("repertoire",
                           all->page == REPERTOIRE_LIST ? "" : all->name.text);
}

static int depth(const void *context)
{
    const struct repertoires *all = context;
    return (int)all->page;
}

static void leave(void *context)
{
    struct repertoires *all = context;
    valuer_stop(&all->valuer);
    all->games_serial = -1; /* more may be played meanwhile */
}

static void close_repertoires(void *context)
{
    struct repertoires *all = context;
    valuation_free(&all->valuation);
    gap_search_free(&all->gaps);
    repertoire_drill_free(&all->drill);
    search_results_free(&all->among);
    search_results_free(&all->named);
    repertoire_close(&all->repertoire);
    record_free(&all->incoming);
    text_free(&all->listing);
    free(all->listed);
    free(all->own_games);
}

static void probe(const void *context, struct text *json)
{
    static const char *const pages[] = {"list", "one", "drill"};
    static const char *const steps[] = {"asking", "showing", "over"};
    const struct repertoires *all = context;
    if (!is_showing(all->shell, "repertoire")) {
        return;
    }
    json_begin_object(json, "repertoire");
    json_string(json, "page", pages[all->page]);
    json_integer(json, "listed", all->listed_count);
    json_integer(json, "nodes", all->repertoire.record.node_count);
    json_integer(json, "due", all->standing.due);
    json_integer(json, "unchecked",
                 all->valuation.wanted - all->valuation.done);
    json_integer(json, "gaps", all->gaps.is_finished ? all->gaps.count : -1);
    json_integer(json, "games", all->own_game_count);
    json_string(json, "step", steps[all->step]);
    json_string(json, "news", all->news.words.text);
    json_end_object(json);
}

static void open_repertoires(void *context, const struct services *services)
{
    *(struct repertoires *)context =
        (struct repertoires){services->shell,
                             services->ui,
                             services->sounds,

                             services->play,
                             services->tabletop,
                             services->rewards,
                             services->archive,
                             {services->shell, services->engine}};
}

const struct screen repertoire_screen = {"repertoire",
                                         sizeof(struct repertoires),
                                         open_repertoires,
                                         run,
                                         .close = close_repertoires,
                                         .enter = enter,
                                         .address = address,
                                         .depth = depth,
                                         .leave = leave,
                                         .holds_work = true,
                                         .update = update,
                                         .take = repertoire_take_file,
                                         .take_files = repertoire_take_files,
                                         .catch_up = repertoire_catch_up,
                                         .probe = probe};
