#include "app/store/settings.h"

#include "app/platform/platform.h"

#define AT(member) offsetof(struct app_settings, member)
#define TEXT(name, member)                                                     \
    {                                                                          \
        name, FIELD_TEXT, AT(member),                                          \
            .most = sizeof((struct app_settings *)0)->member                   \
    }
#define CHOICE(name, member, words)                                            \
    {                                                                          \
        name, FIELD_CHOICE, AT(member), .choices = (words)                     \
    }
#define SEAT_KINDS "person level surface deep-sea abyss classic"

static const struct field fields[] = {
    TEXT("theme", theme),
    CHOICE("language", language, "system en de fr es pt"),
    {"volume", FIELD_INTEGER, AT(volume), 0, 10},
    CHOICE("music", music, "off on"),
    {"music-volume", FIELD_INTEGER, AT(music_volume), 1, 10},
    {"window.width", FIELD_INTEGER, AT(window.width), 0, UINT16_MAX},
    {"window.height", FIELD_INTEGER, AT(window.height), 0, UINT16_MAX},
    CHOICE("window.maximised", window.maximised, "off on"),
    CHOICE("window.full-screen", window.full_screen, "off on"),
    TEXT("picture", setup.pictures[0]),
    TEXT("picture2", setup.pictures[1]),
    TEXT("picture3", setup.pictures[2]),
    TEXT("picture4", setup.pictures[3]),
    TEXT("picture5", setup.pictures[4]),
    TEXT("picture6", setup.pictures[5]),
    TEXT("picture7", setup.pictures[6]),
    CHOICE("show-moves", shows_moves, "off on"),
    CHOICE("show-numbers", shows_numbers, "off on"),
    CHOICE("reduce-motion", reduces_motion, "off on"),
    CHOICE("from-above", from_above, "off on"),
    CHOICE("quality", quality, "automatic low high"),
    CHOICE("text-size", text_size, "normal large largest"),
    CHOICE("speak", speaks, "off on"),
    CHOICE("hands-free", hands_free, "off on"),
    CHOICE("browser-recogniser", allows_recogniser, "off on"),
    CHOICE("vibrate", vibrates, "off on"),
    TEXT("microphone", microphone),
    TEXT("camera", camera.device),
    CHOICE("camera.way", camera.way, "pointer laser board photo"),
    CHOICE("camera.rest", camera.rest, "short normal long"),
    {"analysis.threads", FIELD_INTEGER, AT(analysis.threads), 0, 256},
    {"analysis.megabytes", FIELD_INTEGER, AT(analysis.megabytes), 1, 65536},
    {"analysis.seconds", FIELD_INTEGER, AT(analysis.seconds), 0, 86400},
    TEXT("game", setup.game),
    CHOICE("first", setup.seats[0].kind, SEAT_KINDS),
    {"first.level", FIELD_INTEGER, AT(setup.seats[0].level), 1, 10},
    TEXT("first.name", setup.seats[0].name),
    CHOICE("second", setup.seats[1].kind, SEAT_KINDS),
    {"second.level", FIELD_INTEGER, AT(setup.seats[1].level), 1, 10},
    TEXT("second.name", setup.seats[1].name),
    CHOICE("starter", setup.starter, "first second either"),
    CHOICE("clock", setup.clock, "none move game"),
    {"clock.move-seconds", FIELD_INTEGER, AT(setup.times[0].move_seconds), 1,
     600},
    {"clock.minutes", FIELD_INTEGER, AT(setup.times[0].minutes), 1, 600},
    {"clock.increment", FIELD_INTEGER, AT(setup.times[0].increment), 0, 600},
    CHOICE("clock.by-side", setup.clocks_differ, "off on"),
    {"second.move-seconds", FIELD_INTEGER, AT(setup.times[1].move_seconds), 1,
     600},
    {"second.minutes", FIELD_INTEGER, AT(setup.times[1].minutes), 1, 600},
    {"second.increment", FIELD_INTEGER, AT(setup.times[1].increment), 0, 600},
    CHOICE("clock.by-discs", setup.by_discs, "off on"),
    CHOICE("computer-resigns", setup.computer_resigns, "off on"),
    CHOICE("balanced-opening", setup.balanced, "off on"),
    {"cards.seats", FIELD_INTEGER, AT(setup.cards.seats), 3, GAME_MAX_SEATS},
    {"cards.people", FIELD_INTEGER, AT(setup.cards.people), 0, GAME_MAX_SEATS},
    {"cards.level", FIELD_INTEGER, AT(setup.cards.level), 1, 10},
    CHOICE("cards.monte-carlo", setup.cards.monte_carlo,
           "off easy medium hard"),
    CHOICE("cards.doubling", setup.cards.doubling, "off on"),
    TEXT("cards.name1", setup.cards.names[0]),
    TEXT("cards.name2", setup.cards.names[1]),
    TEXT("cards.name3", setup.cards.names[2]),
    TEXT("cards.name4", setup.cards.names[3]),
    TEXT("cards.name5", setup.cards.names[4]),
    TEXT("cards.name6", setup.cards.names[5]),
    TEXT("cards.name7", setup.cards.names[6]),
    CHOICE("cards.dim", cards.dims_unplayable, "off on"),
    CHOICE("cards.sort-by-trump", cards.sorts_by_trump, "off on"),
    CHOICE("cards.last-trick", cards.plays_last_trick, "off on"),
    CHOICE("cards.speed", cards.speed, "slow normal quick"),
    TEXT("online.server", online.server),
    TEXT("online.table", online.table),
    TEXT("online.table-game", online.table_game),
    TEXT("online.bind", online.bind),
    TEXT("online.game", online.setup.game),
    {"online.seats", FIELD_INTEGER, AT(online.seats), 3, GAME_MAX_SEATS},
    CHOICE("online.clock", online.clock, "none 5+3 15+10 45+30 other"),
    TEXT("online.other-clock", online.other_clock),
    CHOICE("online.by-discs", online.by_discs, "off on"),
    CHOICE("online.opening", online.opening, "free balanced ballot own"),
    TEXT("online.own-openings", online.own_openings),
    {"online.level", FIELD_INTEGER, AT(online.level), 1, 10},
    CHOICE("online.rated", online.rated, "off on"),
    CHOICE("online.listed", online.listed, "off on"),
    CHOICE("h2othello.side", online.direct_joins, "host join"),
    CHOICE("h2othello.player", online.direct_program, "person computer"),
    {"h2othello.port", FIELD_INTEGER, AT(online.direct_port), 1, UINT16_MAX},
    TEXT("h2othello.address", online.direct_address),
    TEXT("last-game", last_game),
};

const struct field_format settings_format = {"parlour-settings", 1, fields,
                                             COUNT_OF(fields)};

const struct app_settings usual_settings = {
    .theme = "Wood",
    .volume = 6,
    .music_volume = 5,
    .shows_moves = true,
    .shows_numbers = true,
    .vibrates = true,
    .camera.rest = 1,
    .analysis = {.megabytes = 64, .seconds = 90},
    .cards = {true, true, true, 1},
    .online = {.bind = "0.0.0.0",
               .setup.game = "othello",
               .seats = 4,
               .level = 3,
               .direct_port = 4321},
    .setup = {.cards = {4, 1, 2, true},
              .game = "othello",
              .seats = {{SEAT_PERSON, 2}, {SEAT_LEVEL, 2}},
              .times = {{30, 5, 3}, {30, 5, 3}}}};

static bool read_stored(enum stored *stored, struct app_settings *settings,
                        struct error *error)
{
    struct text bytes = {0};
    *stored = store_read("settings", &bytes);
    *settings = usual_settings;
    bool ok = *stored == STORED_ABSENT ||
              (*stored == STORED_READ
                   ? fields_read(&settings_format, &bytes, settings, error)
                   : FAIL(error, "it cannot be read"));
    text_free(&bytes);
    return ok;
}

bool settings_load(struct app_settings *settings, struct error *error)
{
    enum stored stored = STORED_ABSENT;
    bool ok = read_stored(&stored, settings, error);
    if (!ok) {
        *settings = usual_settings;
        store_set_aside("settings");
    }
    return ok;
}

/* False if the stored ones are damaged. */
static bool take_in(struct app_settings *settings, struct app_settings *stored)
{
    struct app_settings now;
    struct error unused;
    enum stored state = STORED_ABSENT;
    bool ok = read_stored(&state, &now, &unused);
    if (ok && state == STORED_READ) {
        struct app_settings own = *settings;
        fields_apply_changes(&settings_format, stored, &now, settings);
        fields_apply_changes(&settings_format, stored, &own, settings);
        *stored = now;
    }
    return ok;
}

void settings_catch_up(struct app_settings *settings,
                       struct app_settings *stored)
{
    take_in(settings, stored);
}

bool settings_save(struct app_settings *settings, struct app_settings *stored,
                   struct error *error)
{
    struct text text = {0};
    int lock = store_lock();
    if (!take_in(settings, stored)) {
        store_set_aside("settings");
    }
    struct text old = {0};
    store_read("settings", &old);
    fields_rewrite(&settings_format, settings, &old, &text);
    text_free(&old);
    bool ok = store_write("settings", &text, error);
    store_unlock(lock);
    if (ok) {
        *stored = *settings;
    }
    text_free(&text);
    return ok;
}
