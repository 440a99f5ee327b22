#include "net/othello/learned_book.h"

#include "game/book_file.h"
#include "games/othello/rules/openings.h"

static void add_path(struct learned_book where, const struct game *game,
                     struct text *path)
{
    text_printf(path, "%s/%s-%d.book", where.folder, game->name, where.depth);
}

/* Free the book even after a failure. */
static bool load(struct learned_book where, const struct game *game,
                 struct book *book, struct error *error)
{
    struct text path = {0};
    *book = (struct book){game, othello_standardise, .depth = where.depth};
    add_path(where, game, &path);
    bool ok = !file_exists(text_string(&path)) ||
              book_read(book, text_string(&path), error);
    text_free(&path);
    return ok;
}

/* Another engine may have learned a game meanwhile. */
static bool save(struct learned_book where, struct book *book,
                 struct error *error)
{
    struct book stored = {0};
    struct text path = {0};
    text_printf(&path, "%s/lock", where.folder);
    bool ok = file_make_folder(where.folder, error);
    int lock = ok ? file_lock(text_string(&path)) : NO_LOCK;
    text_clear(&path);
    add_path(where, book->game, &path);
    ok = ok && load(where, book->game, &stored, error) &&
         book_add(&stored, book->moves, book->count, error) &&
         book_write(&stored, text_string(&path), error);
    file_unlock(lock);
    book_free(&stored);
    text_free(&path);
    return ok;
}

struct book_update {
    struct book book;
    struct table *table;
    struct player *judge;
    struct error *error;
};

static bool is_stopped(const struct table *table)
{
    return table->should_stop && table->should_stop(table->context);
}

static bool search(struct book_update *lesson, struct player_request request,
                   struct book_move *move)
{
    struct game_state state = lesson->table->cursor.state;
    struct player_report report;
    request.purpose = PLAYER_ANALYSE;
    request.depth = lesson->book.depth;
    bool ok = book_key(&lesson->book, &state, &move->from, lesson->error) &&
              table_ask(lesson->table, lesson->judge, request, &report,
                        lesson->error) &&
              game_play(&state, &report.action, lesson->error) &&
              book_key(&lesson->book, &state, &move->to, lesson->error);
    move->searched = book_score(ok ? report.score : 0);
    move->depth = (uint8_t)lesson->book.depth;
    move->flags = ok && report.exact ? BOOK_SETTLED : 0;
    return ok;
}

/* Lists the moves that need no search: the one played, and those in the book.
 * If one of those is untried, it stands for all the rest and the count is 0. */
static int list_known(const struct book_update *lesson, struct book_move played,
                      struct action known[GAME_MAX_ACTIONS])
{
    const struct book *book = &lesson->book;
    const struct game_state *state = &lesson->table->cursor.state;
    int count = book_actions(book, state, played.to, known, lesson->error);
    int first = 0;
    for (int i = book_find(book, played.from, &first); count >= 0 && i-- > 0;) {
        uint64_t to = book->moves[first + i].to;
        if (to == played.to) {
            continue;
        }
        if (book_find(book, to, &(int){0}) == 0 || count > OTHELLO_MAX_CELLS) {
            return 0;
        }
        int ways = book_actions(book, state, to, known + count, lesson->error);
        count = ways < 0 ? ways : count + ways;
    }
    return count;
}

static bool learn_move(struct book_update *lesson, const struct action *action,
                       bool *is_solved)
{
    struct action legal[GAME_MAX_ACTIONS];
    struct action known[GAME_MAX_ACTIONS];
    struct book_move played = {0};
    struct book_move other = {0};
    if (!search(lesson, (struct player_request){.only = action}, &played)) {
        return false;
    }
    int count = list_known(lesson, played, known);
    bool widens =
        count > 0 && count < game_actions(&lesson->table->cursor.state,
                                          action->seat, ACTION_MOVE, legal);
    struct player_request rest = {.excluded = known, .excluded_count = count};
    if (count < 0 || (widens && !search(lesson, rest, &other))) {
        return false;
    }
    *is_solved = played.flags & BOOK_SETTLED;
    return is_stopped(lesson->table) ||
           book_add(&lesson->book, (struct book_move[]){played, other},
                    1 + widens, lesson->error);
}

bool learned_book_add(struct learned_book where, struct table *table,
                      struct player *judge, struct error *error)
{
    struct book_update lesson = {
        .table = table, .judge = judge, .error = error};
    const struct record *record = &table->record;
    int end = table->cursor.node;
    bool is_solved = false;
    bool ok = load(where, record->start.game, &lesson.book, error);
    for (int node = RECORD_ROOT;
         ok && node != end && !is_solved && !is_stopped(table);) {
        int next = record->nodes[node].first_child;
        table_go_to(table, node);
        ok = record->nodes[next].action.kind != ACTION_MOVE ||
             learn_move(&lesson, &record->nodes[next].action, &is_solved);
        node = next;
    }
    table_go_to(table, end);
    ok = ok && save(where, &lesson.book, error);
    book_free(&lesson.book);
    return ok;
}

bool learned_book_choose(struct learned_book where,
                         const struct game_state *state,
                         struct player_report *report, struct error *error)
{
    struct action ways[GAME_MAX_ACTIONS];
    struct book book;
    uint64_t key = 0;
    int first = 0;
    bool ok = load(where, state->game, &book, error) &&
              (book.count == 0 || book_key(&book, state, &key, error));
    int count = ok ? book_find(&book, key, &first) : 0;
    int best = count > 0 ? book_best_score(&book.moves[first], count) : 0;
    *report = (struct player_report){0};
    for (int i = first; i < first + count && !report->acts; i++) {
        if (book.moves[i].score == best &&
            book_actions(&book, state, book.moves[i].to, ways, error) > 0) {
            *report = (struct player_report){
                true, ways[0], (double)best / BOOK_POINT, book.depth};
        }
    }
    book_free(&book);
    return ok;
}
