/* The search in the open database, and the games that it finds. */
#include "app/study/archive.h"

#include <string.h>

struct search_query archive_query(const struct archive *archive)
{
    static const enum result_choice results[2][4] = {
        {ANY_RESULT, BLACK_WON, DRAWN, WHITE_WON},
        {ANY_RESULT, PLAYER_WON, DRAWN, PLAYER_LOST}};
    const struct archive_filters *filters = &archive->filters;
    bool is_named = *string_skip_space(archive->player.text);
    return (struct search_query){is_named ? archive->player.text : NULL,
                                 .event = filters->event,
                                 .years = filters->years,
                                 .colour =
                                     is_named ? filters->colour : EITHER_COLOUR,
                                 .result = results[is_named][filters->result],
                                 .means_one_player = archive->is_picked};
}

void archive_set_player(struct archive *archive, const char *name)
{
    text_field_set(&archive->player, name, FIELD_SIZE);
    archive->is_picked = false;
    archive->serial++;
}

bool archive_player_field(struct archive *archive, struct rect rect,
                          const char *placeholder)
{
    struct ui *ui = archive->ui;
    struct phrase before = phrase_of(archive->player.text);
    bool entered = ui_text_field(ui, rect, &archive->player, placeholder);
    ui->has_field &= !ui->inert; /* a browser would lay it over the dialog */
    if (strcmp(before.text, archive->player.text) != 0) {
        archive->is_picked = false;
        archive->serial++;
    }
    return entered;
}

void archive_open_game(struct archive *archive, struct search_match match)
{
    struct record record = {0};
    struct error error;
    if (!collection_record(&archive->collection, match.index, match.symmetry,
                           &record, &error)) {
        show_trouble(archive->shell,
                     TR("That could not be done: {1}", error.message));
    } else if (!scene_of(record.start.game)->setting_up) {
        open_record(archive->shell, true, &record, NULL, &error);
    } else {
        int node = RECORD_ROOT;
        for (int ply = 0; ply < match.ply && node != record.end;
             ply += record.nodes[node].action.kind == ACTION_MOVE) {
            node = record_next(&record, node);
        }
        open_screen_with(archive->shell, "analysis",
                         (struct screen_args){.record = &record, .node = node});
    }
    record_free(&record);
}

struct phrase archive_players(const struct archive *archive, int index)
{
    const struct game_collection *collection = &archive->collection;
    const char *first = collection_field(collection, index, GAME_FIRST_PLAYER);
    const char *second =
        collection_field(collection, index, GAME_SECOND_PLAYER);
    if (!*first && !*second) {
        return TR_WITH("No. {1}", DIGITS(collection->games[index].number));
    }
    return TR_WITH("{1} – {2}", *first ? first : "?", *second ? second : "?");
}

struct phrase archive_occasion(const struct archive *archive, int index)
{
    const struct game_collection *collection = &archive->collection;
    const char *event = collection_field(collection, index, GAME_EVENT);
    const char *date = collection_field(collection, index, GAME_DATE);
    if (*event && *date) {
        return TR_WITH("{1} · {2}", event, date);
    }
    event = *event ? event : date;
    return *event ? phrase_of(event)
                  : game_title(collection->games[index].game);
}
