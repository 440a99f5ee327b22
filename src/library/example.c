/* Two computer players play a game:
 *
 *     cc example.c $(pkg-config --cflags --libs parlour) -o example
 *     ./example international
 */
#include <parlour.h>

#include <stdio.h>

static bool play_out(struct parlour_game *game, struct parlour_error *error)
{
    while (parlour_turn(game) != PARLOUR_NOBODY) {
        const char *level = parlour_turn(game) == 0 ? "4" : "1";
        const char *move = parlour_choose(game, level, 0.05, error);
        if (!move) {
            return false;
        }
        printf("%s ", move);
        if (!parlour_play(game, move, error)) {
            return false;
        }
    }
    return true;
}

int main(int count, char **arguments)
{
    struct parlour_error error;
    struct parlour_game *game =
        parlour_open(count > 1 ? arguments[1] : "othello", NULL, 1, &error);
    bool ok = game && play_out(game, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    } else if (parlour_winner(game) == PARLOUR_NOBODY) {
        puts("\nIt is a draw.");
    } else {
        printf("\nSeat %d wins.\n", parlour_winner(game));
    }
    parlour_close(game);
    return ok ? 0 : 1;
}
