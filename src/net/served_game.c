#include "net/served_game.h"

#include "table/catalogue.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

bool served_resume(struct served_game *served, struct record *record,
                   struct error *error)
{
    const struct engine_service *service = served->service;
    const struct game *game = record->start.game;
    if (catalogue_family_of(game) != catalogue_family_of(service->game)) {
        record_free(record);
        return FAIL(error, "this engine does not play %s", game->title);
    }
    if (game != served->players_game) {
        struct player *player = catalogue_create_player(
            game, service->player_name, &service->options, error);
        if (!player) {
            record_free(record);
            return false;
        }
        player_destroy(served->player);
        served->player = player;
        served->players_game = game;
    }
    table_close(&served->table);
    table_resume(&served->table, record);
    return true;
}

bool served_start_at(struct served_game *served, const struct game_state *start,
                     struct error *error)
{
    struct record record = {0};
    struct record_cursor cursor;
    return record_begin(&record, start, &cursor, error) &&
           served_resume(served, &record, error);
}

bool served_start(struct served_game *served, const struct game *game,
                  struct error *error)
{
    struct game_state start;
    return game_start(&start, game, 0, NULL, error) &&
           served_start_at(served, &start, error);
}

void served_close(struct served_game *served)
{
    table_close(&served->table);
    player_destroy(served->player);
    text_free(&served->line);
}

char *served_next_line(struct served_game *served)
{
    enum line_status status = LINE_NOT_YET;
    while (status == LINE_NOT_YET) {
        status =
            line_reader_next(served->service->input, INFINITY, &served->line);
    }
    return status == LINE_READ ? text_editable(&served->line) : NULL;
}

void served_say(const struct served_game *served, const char *format, ...)
{
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    served->service->say(served->service->context, line);
}
