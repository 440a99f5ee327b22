#include "cli/commands/commands.h"

#include "base/file.h"
#include "base/json.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/figures.h"
#include "cli/play/rewards.h"
#include "cli/setup.h"

#include <math.h>
#include <string.h>

static void json_game(struct text *out, const struct game_standing *game)
{
    json_begin_object(out, NULL);
    json_string(out, "game", game->game->name);
    json_integer(out, "played", game->played);
    json_integer(out, "won", game->verdicts[VERDICT_WIN]);
    json_integer(out, "drawn", game->verdicts[VERDICT_DRAW]);
    json_integer(out, "lost", game->verdicts[VERDICT_LOSS]);
    json_integer(out, "rated", game->rated);
    json_integer(out, "rating", lround(game->rating));
    json_integer(out, "best_level", game->best_level);
    json_integer(out, "next_level", game->next_level);
    json_integer(out, "puzzles", game->puzzles);
    json_figures(out, game);
    json_end_object(out);
}

static void json_possessions(struct text *out, const struct standing *standing)
{
    json_begin_list(out, "achievements");
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        if (standing->achieved >> i & 1) {
            json_string(out, NULL, achievements[i].id);
        }
    }
    json_end_list(out);
    json_begin_list(out, "unlocked");
    for (int i = 0; i < TREASURE_COUNT; i++) {
        if (standing->unlocked[i]) {
            json_string(out, NULL, treasures[i].id);
        }
    }
    json_end_list(out);
    json_begin_list(out, "worn");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (standing->worn[slot] != NO_TREASURE) {
            json_string(out, NULL, treasures[standing->worn[slot]].id);
        }
    }
    json_end_list(out);
}

static void print_json(const struct ledger *ledger)
{
    const struct standing *standing = &ledger->standing;
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_integer(&out, "version", PROFILE_VERSION);
    json_integer(&out, "diamonds", standing->diamonds);
    json_integer(&out, "earned", standing->earned);
    json_integer(&out, "lessons", standing->tallies[TALLY_LESSONS]);
    json_integer(&out, "puzzles", standing->tallies[TALLY_PUZZLES]);
    json_integer(&out, "streak",
                 daily_streak(&ledger->entries, ledger->now().day));
    json_begin_list(&out, "games");
    for (int i = 0; i < standing->game_count; i++) {
        json_game(&out, &standing->games[i]);
    }
    json_end_list(&out);
    json_possessions(&out, standing);
    json_end_object(&out);
    print_line(&out);
    text_free(&out);
}

static void print_games(const struct standing *standing)
{
    if (!standing->last_played) {
        puts("\nNo games yet. Try: parlour play othello --seats human,1");
        return;
    }
    printf("\n%-14s Played   Won Drawn  Lost Rating  Next level\n", "Game");
    for (const struct game_standing *game = standing->games;
         game < standing->games + standing->game_count; game++) {
        char rating[16] = "-";
        if (game->rated) {
            snprintf(rating, sizeof rating, "%.0f", game->rating);
        }
        if (game->played) {
            printf("%-14s %6d %5d %5d %5d %6s %11d\n", game->game->name,
                   game->played, game->verdicts[VERDICT_WIN],
                   game->verdicts[VERDICT_DRAW], game->verdicts[VERDICT_LOSS],
                   rating, game->next_level);
        }
    }
    const struct game_standing *last =
        standing_at(standing, standing->last_played);
    printf("\nTry next: parlour play %s --seats human,%d\n", last->game->name,
           last->next_level);
}

static void print_plain(const struct ledger *ledger)
{
    const struct standing *standing = &ledger->standing;
    printf("Diamonds: %d (%d earned in all)\n"
           "Lessons: %d   Puzzles: %d   Daily streak: %d\n",
           standing->diamonds, standing->earned,
           standing->tallies[TALLY_LESSONS], standing->tallies[TALLY_PUZZLES],
           daily_streak(&ledger->entries, ledger->now().day));
    print_games(standing);
    printf("\nAchievements: %d of %d\n",
           __builtin_popcountll(standing->achieved), ACHIEVEMENT_COUNT);
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        if (standing->achieved >> i & 1) {
            printf("  %-26s%s\n", achievements[i].title, achievements[i].task);
        }
    }
}

static enum exit_status import_from(struct ledger *ledger, const char *path)
{
    struct text bytes = {0};
    struct earnings earnings = {0};
    struct error error;
    enum entries_file state = ENTRIES_UNREAD;
    if (file_read(path, &bytes, &error)) {
        state = ledger_import(ledger, &bytes, &earnings, &error);
    }
    text_free(&bytes);
    if (state != ENTRIES_WHOLE) {
        complain_about(path, &error);
    }
    if (state != ENTRIES_WHOLE && state != ENTRIES_DAMAGED) {
        return EXIT_BAD_INPUT;
    }
    if (!report_profile_fault(ledger)) {
        return EXIT_BAD_INPUT;
    }
    fprintf(stderr, "Imported %d new %s%s.\n", earnings.entries,
            earnings.entries == 1 ? "entry" : "entries",
            state == ENTRIES_WHOLE ? "" : " from its sound lines");
    return state == ENTRIES_WHOLE ? EXIT_OK : EXIT_BAD_INPUT;
}

static enum exit_status export_to(const struct ledger *ledger, const char *path)
{
    struct text bytes = {0};
    struct error error;
    bool ok = true;
    entries_write(&ledger->entries, &bytes);
    if (strcmp(path, "-") == 0 && !bytes.failed) {
        fputs(text_string(&bytes), stdout);
    } else {
        ok = keep_old_contents(path, &error) &&
             file_replace(path, &bytes, &error);
    }
    text_free(&bytes);
    return ok ? EXIT_OK : complain_about(path, &error);
}

static void show(const struct call *call, const struct ledger *ledger,
                 const struct game *game)
{
    struct text out = {0};
    if (!game) {
        (call->text[OPTION_JSON] ? print_json : print_plain)(ledger);
    } else if (call->text[OPTION_JSON]) {
        json_game(&out, standing_at(&ledger->standing, game));
        print_line(&out);
    } else {
        print_figures(standing_at(&ledger->standing, game));
    }
    text_free(&out);
}

static enum exit_status run(const struct call *call)
{
    const char *from = call->text[OPTION_IMPORT];
    const char *to = call->text[OPTION_EXPORT];
    const struct game *game = NULL;
    if (call->operand_count > 0 &&
        setup_game(call->operands[0], &game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    struct ledger ledger = {&profile_files, moment_now};
    ledger_refresh(&ledger);
    report_profile_fault(&ledger);
    ledger.fault.kind = PROFILE_FAULT_NONE;
    enum exit_status status = from ? import_from(&ledger, from) : EXIT_OK;
    if (status == EXIT_OK && to) {
        status = export_to(&ledger, to);
    }
    if (status == EXIT_OK && !(to && strcmp(to, "-") == 0)) {
        show(call, &ledger, game);
    }
    ledger_free(&ledger);
    return status;
}

const struct command profile_command = {
    "profile",
    "[GAME]",
    0,
    1,
    WITH(EXPORT) | WITH(IMPORT) | WITH(JSON),
    "Show your ratings, diamonds and achievements",
    "With a game, it shows that game's statistics and a graph of your rating.\n"
    "An import is merged with what you have, and nothing counts twice.\n\n"
    "Examples:\n"
    "  parlour profile\n"
    "  parlour profile batarde\n"
    "  parlour profile --export mine.profile\n"
    "  parlour profile --import phone.profile --json\n",
    run};
