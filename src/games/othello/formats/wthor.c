/* The French Othello Federation's WTHOR database. Its games name players and
 * tournaments by their places in two more files in the same folder. */
#include "games/othello/formats/wthor.h"

#include "base/binary.h"
#include "base/file.h"
#include "base/unicode.h"
#include "games/othello/formats/builder.h"
#include "games/othello/formats/formats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ENCODING "ISO-8859-1"

enum {
    HEADER_BYTES = 16,
    GAME_HEADER_BYTES = 8,
    PLAYER_BYTES = 20,
    TOURNAMENT_BYTES = 26,
};

/* A web page is handed one file at a time: see wthor.h. */
#ifdef __EMSCRIPTEN__
enum { HAS_FOLDERS = false };
#else
enum { HAS_FOLDERS = true };
#endif

struct header {
    uint32_t games;
    unsigned names;
    unsigned year;
    int size;
    bool solitaires;
};

struct names {
    struct text text; /* the names as UTF-8, each with its NUL */
    char **at;
    size_t count;
};

static struct binary_reader reader_of(const struct text *bytes)
{
    const uint8_t *start = (const uint8_t *)text_string(bytes);
    return (struct binary_reader){start, start + bytes->length, false};
}

static struct header read_header(struct binary_reader *reader)
{
    struct header header = {0};
    binary_read(reader, 4); /* the day that the file was made */
    header.games = (uint32_t)binary_read(reader, 4);
    header.names = (unsigned)binary_read(reader, 2);
    header.year = (unsigned)binary_read(reader, 2);
    header.size = (int)binary_read(reader, 1);
    header.size = header.size ? header.size : 8;
    header.solitaires = binary_read(reader, 1) == 1;
    binary_read(reader, 2);
    return header;
}

/* No text starts with a century, a year, a month and a day as bytes. */
static bool recognises(const struct format_input *input)
{
    const uint8_t *date = (const uint8_t *)input->bytes->data;
    return input->bytes->length >= HEADER_BYTES && date[0] >= 19 &&
           date[0] <= 21 && date[1] < 100 && date[2] <= 12 && date[3] <= 31;
}

static void add_raw_name(const struct text *bytes, size_t width, size_t number,
                         struct text *out)
{
    const char *name = bytes->data + HEADER_BYTES + number * width;
    for (size_t i = 0; i < width && name[i]; i++) {
        text_add_bytes(out, name + i, (unsigned char)name[i] >= ' ');
    }
}

static size_t count_names(const struct text *bytes, size_t width)
{
    return bytes->length > HEADER_BYTES ? (bytes->length - HEADER_BYTES) / width
                                        : 0;
}

/* All at once, as a conversion is slow to start. */
static struct names decode_names(const struct text *bytes, size_t width)
{
    struct names names = {0};
    struct text lines = {0};
    struct error unused;
    size_t count = count_names(bytes, width);
    for (size_t i = 0; i < count; i++) {
        add_raw_name(bytes, width, i, &lines);
        text_add_char(&lines, '\n');
    }
    if (!lines.failed && unicode_decode_as(ENCODING, lines.data, lines.length,
                                           &names.text, &unused)) {
        names.at = calloc(count + 1, sizeof *names.at);
    }
    for (char *at = names.text.data, *end;
         names.at && names.count < count && (end = strchr(at, '\n'));
         at = end + 1) {
        *end = '\0';
        names.at[names.count++] = string_trim(at);
    }
    text_free(&lines);
    return names;
}

static const char *const player_files[] = {"WTH.JOU", "WTHOR.JOU", "wth.jou",
                                           "wthor.jou", NULL};
static const char *const tournament_files[] = {"WTH.TRN", "WTHOR.TRN",
                                               "wth.trn", "wthor.trn", NULL};

/* The names are a nicety: without their file, games go by numbers. */
static void add_list(const char *path, const char *const *spellings,
                     struct text *out)
{
    struct text name = {0};
    struct error unused;
    size_t before = out->length;
    for (; HAS_FOLDERS && *spellings && out->length == before; spellings++) {
        text_clear(&name);
        file_add_folder(&name, path);
        text_add(&name, *spellings);
        file_read(text_string(&name), out, &unused);
    }
    text_free(&name);
}

void wthor_add_lists(const char *path, const struct text *bytes,
                     struct text *out)
{
    if (recognises(&(struct format_input){.bytes = bytes})) {
        add_list(path, player_files, out);
        add_list(path, tournament_files, out);
    }
}

static struct names load_names(const char *path, const char *const *spellings,
                               size_t width)
{
    struct text bytes = {0};
    add_list(path, spellings, &bytes);
    struct names names = decode_names(&bytes, width);
    text_free(&bytes);
    return names;
}

static void free_names(struct names *names)
{
    text_free(&names->text);
    free(names->at);
}

enum wthor_list wthor_list_in(const struct text *bytes)
{
    struct binary_reader reader = reader_of(bytes);
    struct header header = read_header(&reader);
    if (!recognises(&(struct format_input){.bytes = bytes}) ||
        header.games > 0 || header.names == 0) {
        return WTHOR_NO_LIST;
    }
    size_t width = (bytes->length - HEADER_BYTES) / header.names;
    if (width == PLAYER_BYTES) {
        return WTHOR_PLAYERS;
    }
    return width == TOURNAMENT_BYTES ? WTHOR_TOURNAMENTS : WTHOR_NO_LIST;
}

bool wthor_look_up(const struct text *bytes, const char *stand_in,
                   struct text *out)
{
    size_t width =
        wthor_list_in(bytes) == WTHOR_PLAYERS ? PLAYER_BYTES : TOURNAMENT_BYTES;
    int64_t number = 0;
    if (*stand_in != '#' ||
        !string_to_integer(stand_in + 1, 0,
                           (int64_t)count_names(bytes, width) - 1, &number)) {
        return false;
    }
    struct text name = {0};
    struct error unused;
    add_raw_name(bytes, width, (size_t)number, &name);
    bool ok = unicode_decode_as(ENCODING, name.data, name.length, out, &unused);
    out->failed |= name.failed;
    text_free(&name);
    return ok;
}

static bool name_tag(struct builder *builder, const char *tag,
                     const struct names *names, uint64_t number)
{
    char stand_in[16];
    if (number < names->count) {
        return builder_tag(builder, tag, names->at[number]);
    }
    snprintf(stand_in, sizeof stand_in, "#%u", (unsigned)number);
    return builder_tag(builder, tag, stand_in);
}

/* On 8x8 a move is 10 * row + column, from 1; on 10x10, 12 * row + column. */
static bool read_moves(struct builder *builder, struct binary_reader *reader,
                       int size)
{
    int base = size + 2;
    uint8_t squares[OTHELLO_MAX_CELLS];
    int count = 0;
    for (; reader->at < reader->end && *reader->at != 0; reader->at++) {
        int row = *reader->at / base - 1;
        int column = *reader->at % base - 1;
        if (row < 0 || row >= size || column < 0 || column >= size) {
            return FAIL(&builder->error, "%d is not a square", *reader->at);
        }
        squares[count++] = (uint8_t)othello_square(size, row, column);
    }
    for (int i = 0; i < count; i++) {
        i += builder_play_flips(builder, squares + i, count - i);
        if (i < count && !builder_move(builder, OTHELLO_EMPTY, squares[i])) {
            return false;
        }
    }
    return true;
}

static bool read_game(struct builder *builder, struct binary_reader game,
                      const struct header *header, const struct names *players,
                      const struct names *tournaments)
{
    char date[24];
    snprintf(date, sizeof date, "%u", header->year);
    if (!builder_start_sized(builder, header->size) ||
        !name_tag(builder, "Event", tournaments, binary_read(&game, 2)) ||
        !builder_tag(builder, "Date", date) ||
        !name_tag(builder, "Black", players, binary_read(&game, 2)) ||
        !name_tag(builder, "White", players, binary_read(&game, 2))) {
        return false;
    }
    int black_discs = (int)binary_read(&game, 1);
    binary_read(&game,
                1); /* the score that a perfect ending would have given */
    builder_declare_lead(builder,
                         2 * black_discs - header->size * header->size);
    builder->has_position = true;
    bool ok = read_moves(builder, &game, header->size);
    if (ok && game_turn(&builder->cursor.state) != SEAT_NONE) {
        builder_score_of_lead(builder,
                              2 * black_discs - header->size * header->size);
    }
    return ok;
}

static bool check_header(const struct header *header, struct error *error)
{
    if (header->solitaires || (header->games == 0 && header->names > 0)) {
        return FAIL(error, "this WTHOR file holds names or puzzles, not games");
    }
    return header->size == 8 || header->size == 10 ||
           FAIL(error, "WTHOR has no %dx%d board", header->size, header->size);
}

static void read_games(const struct format_input *input)
{
    struct binary_reader reader = reader_of(input->bytes);
    struct header header = read_header(&reader);
    struct builder builder = {.input = input};
    if (!check_header(&header, &builder.error)) {
        builder_deliver(&builder, false);
        return;
    }
    struct names players = load_names(input->path, player_files, PLAYER_BYTES);
    struct names tournaments =
        load_names(input->path, tournament_files, TOURNAMENT_BYTES);
    int game_bytes = GAME_HEADER_BYTES + header.size * header.size - 4;
    bool more = true;
    for (uint32_t i = 0; more && (i < header.games || reader.at < reader.end);
         i++) {
        builder = (struct builder){.input = input};
        bool whole = reader.end - reader.at >= game_bytes;
        struct binary_reader game = {
            reader.at, reader.at + (whole ? game_bytes : 0), false};
        bool ok =
            whole ? read_game(&builder, game, &header, &players, &tournaments)
                  : FAIL(&builder.error, "the file is cut short");
        if (!ok) {
            error_format(&builder.error, "game %u: %s", i + 1,
                         builder.error.message);
        }
        more = builder_deliver(&builder, ok) && whole;
        reader.at = game.end;
    }
    free_names(&players);
    free_names(&tournaments);
}

const struct format wthor_format = {"WTHOR", "wtb jou trn", recognises,
                                    read_games, NULL};
