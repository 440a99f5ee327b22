/* The game at the table, and its place among the saved games. */
#include "app/drivers/driver.h"

#include "app/drivers/saved_games.h"
#include "app/store/stored.h"
#include "base/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct unsaved_game {
    char name[STORED_NAME_SIZE];
    struct revision revision;
    struct record record;
    struct unsaved_game *next;
};

/* Puts what only the table knows into the record's tags. */
static bool update_tags(struct play *play, struct error *error)
{
    struct table *table = &play->table;
    bool timed = table_has_clocks(table) && play_awaits_person(play);
    double turn = timed ? round(10 * table_turn_seconds(table)) / 10 : 0;
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%.6g", turn);
    return ((turn == 0 && !record_tag(&table->record, "TurnSeconds")) ||
            record_set_tag(&table->record, "TurnSeconds", seconds, error)) &&
           hints_store(table, error);
}

static bool store_game(struct play *play, char *name, struct revision *revision,
                       struct record *record, struct error *error)
{
    enum save_result result = saved_game_store(name, revision, record, error);
    if (result == GAME_SAVED_APART) {
        remarks_add(play->remarks, REMARK_TROUBLE,
                    tr("This game went another way in another window. Both "
                       "are among your saved games."));
    }
    return result != GAME_NOT_SAVED;
}

void play_save(struct play *play)
{
    struct table *table = &play->table;
    struct error error;
    if (!play_can(play, CAN_SAVE) ||
        (!*play->name && table->record.node_count == 1)) {
        return;
    }

    if (!*play->name) {
        saved_game_new_name(table->record.start.game, play->name);
    }
    bool ok =
        update_tags(play, &error) &&
        store_game(play, play->name, &play->revision, &table->record, &error);
    if (!ok && !play->save_failed) {
        remarks_add(play->remarks, REMARK_TROUBLE,
                    TR("The game could not be saved: {1}", error.message));
    }
    hints_load(table);
    play->save_failed = !ok;
    play->saved_at = clock_now();
}

bool play_save_or_tell(struct play *play)
{
    play->save_failed = false;
    play_save(play);
    return !play->save_failed;
}

bool play_catch_up(struct play *play)
{
    struct stored_game stored = {0};
    struct revision last = play->revision;
    struct phrase name = phrase_of(play->name);
    struct error unused; /* then it stays as it is */
    if (!play_can(play, CAN_RESUME) || !*play->name ||
        !update_tags(play, &unused)) {
        return false;
    }
    bool is_behind = saved_game_compare(play->name, &last, &play->table.record,
                                        &stored) == SYNC_BEHIND;
    hints_load(&play->table);
    if (is_behind) {
        struct record_cursor end =
            record_cursor_at(&stored.game, stored.game.end);
        is_behind = game_check_all_seen(&end.state, &unused);
    }
    if (is_behind) {
        bool was_idle = play->is_idle;
        play->save_failed = false;
        play_open(play, &stored.game, name.text);
        update_tags(play, &unused);
        play->revision = revision_of(&play->table.record, &stored.file);
        play->is_idle =
            was_idle || !revision_has_same_moves(&last, &play->revision);
    }
    stored_game_free(&stored);
    return is_behind;
}

void play_hold_unsaved(struct play *play)
{
    struct unsaved_game *game = play->save_failed ? malloc(sizeof *game) : NULL;
    if (game) {
        *game = (struct unsaved_game){"", play->revision, play->table.record,
                                      play->unsaved};
        memcpy(game->name, play->name, sizeof game->name);
        play->table.record = (struct record){0};
        play->unsaved = game;
    }
}

static void let_go(struct unsaved_game **link)
{
    struct unsaved_game *game = *link;
    *link = game->next;
    record_free(&game->record);
    free(game);
}

void play_save_again(struct play *play)
{
    struct error told;
    for (struct unsaved_game **link = &play->unsaved; *link;) {
        struct unsaved_game *game = *link;
        if (store_game(play, game->name, &game->revision, &game->record,
                       &told)) {
            let_go(link);
        } else {
            link = &game->next;
        }
    }
    if (play->save_failed) {
        play_save(play);
    }
}

void play_finish(struct play *play)
{
    play_close(play);
    while (play->unsaved) {
        stored_rescue_game(&play->unsaved->record);
        let_go(&play->unsaved);
    }
}
