#include "net/served_game.h"

#include "base/clock.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdarg.h>

static bool replace_player(struct served_game *served, const struct game *game,
                           struct player_options options, struct error *error)
{
    struct player *player = catalogue_create_player(
        game, served->service->player_name, &options, error);
    if (player) {
        player_destroy(served->player);
        served->player = player;
        served->players_game = game;
        served->options = options;
    }
    return player != NULL;
}

bool served_set_options(struct served_game *served,
                        struct player_options options, struct error *error)
{
    return replace_player(served, served->players_game, options, error);
}

bool served_resume(struct served_game *served, struct record *record,
                   struct error *error)
{
    const struct engine_service *service = served->service;
    const struct game *game = record->start.game;
    if (catalogue_family_of(game) != catalogue_family_of(service->game)) {
        record_free(record);
        return FAIL(error, "this engine does not play %s", game->title);
    }
    if (game != served->players_game &&
        !replace_player(served, game,
                        served->player ? served->options : service->options,
                        error)) {
        record_free(record);
        return false;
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

struct input_watch {
    struct line_reader *input;
    double last_look;
    bool is_over;
};

static bool is_called(void *context)
{
    struct input_watch *watch = context;
    double now = clock_now();
    if (!watch->is_over && now - watch->last_look >= SECONDS_BETWEEN_LOOKS) {
        watch->last_look = now;
        watch->is_over =
            line_reader_holds(watch->input, "") || watch->input->ended;
    }
    return watch->is_over;
}

void served_ponder(struct served_game *served, struct line_reader *input,
                   const struct action *given)
{
    struct input_watch watch = {input, -INFINITY};
    struct game_state state = served->table.cursor.state;
    struct player_report report;
    struct error unused; /* the next command will meet it again */
    if (!served->service->ponders || is_called(&watch) ||
        (given && !game_play(&state, given, &unused)) ||
        game_turn(&state) == SEAT_NONE) {
        return;
    }
    struct game_view view = game_view(&state, game_turn(&state));
    struct player_request request = {.view = &view,
                                     .start = &view,
                                     .purpose = PLAYER_ANALYSE,
                                     .depth = ENDLESS_DEPTH,
                                     .should_stop = is_called,
                                     .context = &watch};
    served->player->move(served->player, &request, &report, &unused);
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
    struct text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    served->service->say(served->service->context, text_string(&line));
    text_free(&line);
}
