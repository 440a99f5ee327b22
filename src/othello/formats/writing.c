#include "othello/formats/writing.h"

#include "othello/rules/game.h"

bool standing_of(const struct record *record, struct standing *standing,
                 struct error *error)
{
    if (!othello_plays(record->start.game)) {
        return FAIL(error, "this format is for Othello, not %s",
                    record->start.game->title);
    }
    struct record_cursor end = record_cursor_at(record, record->end);
    struct game_result result = game_result(&end.state);
    struct othello_board board = othello_board_of(&end.state);
    int lead = othello_final_score(&board);
    *standing =
        (struct standing){board, result.over, end.state.ending, result.winner,
                          board.turn == OTHELLO_BLACK ? lead : -lead};
    return true;
}

const char *standing_points(const struct standing *standing)
{
    if (standing->winner == SEAT_NONE) {
        return "1/2-1/2";
    }
    return standing->winner == OTHELLO_BLACK ? "1-0" : "0-1";
}

static bool is_ending(const struct record *record, int node)
{
    return node != RECORD_NONE && action_ends_game(&record->nodes[node].action);
}

int next_written(const struct record *record, int node)
{
    int next = record_next(record, node);
    return is_ending(record, next) ? RECORD_NONE : next;
}

int other_written(const struct record *record, int node)
{
    do {
        node = record->nodes[node].next_sibling;
    } while (is_ending(record, node));
    return node;
}

const char *tag_of_property(const struct tag_name *names, const char *property)
{
    for (; names->property; names++) {
        if (string_same(names->property, property)) {
            return names->tag;
        }
    }
    return NULL;
}

void write_tag_properties(const struct tag_name *names,
                          const struct record *record, struct text *out)
{
    for (; names->property; names++) {
        const char *value = record_tag(record, names->tag);
        if (value) {
            text_printf(out, "%s[", names->property);
            text_add_escaped(out, value, "]");
            text_add_char(out, ']');
        }
    }
}
