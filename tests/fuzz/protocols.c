/* What other programs send. */
#include "fuzz/fuzz.h"

#include "net/draughts/dxp.h"
#include "net/online/address.h"
#include "net/online/message.h"
#include "net/online/vocabulary.h"
#include "net/othello/h2o_message.h"
#include "table/catalogue.h"

#include <string.h>

static void count_line(void *context, const char *line)
{
    INSIST(!strchr(line, '\r'));
    ++*(int *)context;
}

static bool serve(const char *protocol, const char *game,
                  const struct text *bytes)
{
    int answers = 0;
    struct line_reader input = {.descriptor = fuzz_file(bytes)};
    struct engine_service service = {.game = catalogue_find_game(game),
                                     .player_name = "random",
                                     .input = &input,
                                     .say = count_line,
                                     .context = &answers,
                                     .port = -1};
    struct error error;
    bool ok = protocol_of(protocol)->serve(&service, &error);
    line_reader_free(&input);
    return ok && answers > 0;
}

static bool read_gtp(const struct text *bytes)
{
    return serve("gtp", "othello", bytes);
}

static bool read_nboard(const struct text *bytes)
{
    return serve("nboard", "othello", bytes);
}

static bool read_hub(const struct text *bytes)
{
    return serve("hub", "international", bytes);
}

static bool read_dxp_move(const struct text *bytes)
{
    struct draughts_board board = draughts_start(RULES_INTERNATIONAL);
    draughts_move move;
    struct error error;
    return bytes->data[0] == 'M' &&
           dxp_read_move(&board, bytes->data, &move, &error);
}

static bool read_h2o(const struct text *bytes)
{
    const char *text = bytes->data;
    struct h2o_message message;
    while (h2o_message_read(&text, &message) == H2O_WHOLE) {
        struct text written = {0};
        h2o_message_write(&message, &written);
        text_free(&written);
    }
    return !*text;
}

static bool read_online(const struct text *bytes)
{
    struct message message = {0};
    struct server_address address;
    struct error error;
    bool ok = message_read(&message, bytes->data, bytes->length, &error);
    if (ok) {
        value_integer(message.root, "version", 0);
        value_real(message.root, "seconds", 0);
        code_read(value_string(message.root, "code"));
    }
    message_free(&message);
    return ok || server_address_read(bytes->data, &address);
}

const struct fuzz_target protocol_targets[] = {
    {"gtp", "tests/fuzz/seeds/gtp", read_gtp},
    {"nboard", "tests/fuzz/seeds/nboard", read_nboard},
    {"hub", "tests/fuzz/seeds/hub", read_hub},
    {"dxp", "tests/fuzz/seeds/dxp", read_dxp_move},
    {"h2o", "tests/fuzz/seeds/h2o", read_h2o},
    {"online", "tests/fuzz/seeds/online/*", read_online},
    {0}};
