/* Waiting at a table, and inviting others. */
#include "app/features/online/lobby.h"

/* Each module is a whole number of pixels, so that no seams show. */
static void draw_qr(struct ui *ui, const struct qr_code *qr, struct rect room)
{
    const float density = ui->canvas.density;
    const struct colour white = {1, 1, 1, 1};
    float module = floorf(density * room.h / (float)(qr->side + 8)) / density;
    struct rect paper = centred(room, module * (float)(qr->side + 8),
                                module * (float)(qr->side + 8));
    paper.x = roundf(paper.x * density) / density;
    paper.y = roundf(paper.y * density) / density;
    paint_rect(ui->paint, paper, RADIUS, white);
    for (int y = 0; ui->paint && y < qr->side; y++) {
        for (int x = 0; x < qr->side; x++) {
            if (qr->dark[y][x]) {
                paint_rect(ui->paint,
                           (struct rect){paper.x + module * (float)(x + 4),
                                         paper.y + module * (float)(y + 4),
                                         module, module},
                           0, shade(1));
            }
        }
    }
}

void invitation(struct lobby *lobby, struct rect *area, const char *code)
{
    struct ui *ui = lobby->ui;
    const struct online *online = lobby->online;
    struct phrase link = online_link(online, code);
    float side = online->qr.side ? 210 : 0;
    bool abreast = side > 0 && area->w >= 480;
    struct rect block = abreast ? cut_top(area, side, GUTTER) : *area;
    struct rect *words = abreast ? &block : area;
    if (side > 0) {
        draw_qr(ui, &online->qr,
                abreast ? cut_left(&block, side, INSET)
                        : cut_top(area, side, GAP));
    }
    ui_paragraph(ui, words, ui_type(ui, STYLE_QUIET), ALIGN_CENTRE,
                 side > 0
                     ? tr("Friends scan this, open the link, or type the code.")
                     : tr("Friends open the link, or type the code."),
                 0);
    ui_label(ui, cut_top(words, 60, 0),
             (struct type){FACE_BOLD, 40, ui->theme->accent}, ALIGN_CENTRE,
             code);
    ui_label(ui, cut_top(words, 28, GUTTER), ui_type(ui, STYLE_BODY),
             ALIGN_CENTRE, link.text);
    if (WIDE_BUTTON(ui, words, "copy", tr("Copy the link"), ICON_COPY)) {
        share_link(lobby->shell, link.text);
    }
    if (*online->nearby.own && !online->nearby.has_web_app) {
        quiet_words(ui, area,
                    tr("Only other desktops can join, until the web app is "
                       "built: run web/serve --build-only."));
    } else if (string_starts(online->nearby.shared, "http://127.") &&
               !string_starts(lobby->settings->online.bind, "127.")) {
        quiet_words(
            ui, area,
            tr("This computer is on no network, so nobody else can reach it."));
    }
}

/* Returns how many seats are still to fill. */
static int seat_rows(struct ui *ui, struct rect *area,
                     const struct value *table)
{
    int seats = (int)fmin((double)value_int(table, "seats"), GAME_MAX_SEATS);
    int empty = 0;
    for (int seat = 1; seat <= seats; seat++) {
        const struct value *player = online_player_at(table, seat);
        bool is_ours = seat == value_int(table, "you");
        bool invited = value_is(player, "invited");
        const char *standing = is_ours ? tr("You") : tr("Ready");
        standing = online_absence(player) ? online_absence(player) : standing;
        standing = value_field(player, "computer") ? tr("Computer") : standing;
        standing = invited ? tr("Invited") : standing;
        empty += !player || invited;
        if (player) {
            struct seat sitter = {0};
            online_portray(table, seat - 1, &sitter);
            tile_row(
                ui, area,
                (struct tile){.title = online_player_name(player, seats).text,
                              .aside = standing,
                              .stands_out = is_ours,
                              .sitter = &sitter});
        } else {
            struct rect row = cut_top(area, ROW, SNUG);
            paint_outline(ui->paint, row, RADIUS, 1,
                          faded(ui->theme->text, 0.2F));
            ui_line(ui, inset(row, 14, 0), STYLE_QUIET, tr("A free seat"));
        }
    }
    return empty;
}

void waiting_page(struct lobby *lobby, struct rect *area)
{
    const struct value *table = lobby->online->summary.root;
    bool is_shared = online_has(table, "access", "private") ||
                     online_has(table, "access", "public");
    if (!table) {
        return;
    }
    if (is_shared) {
        invitation(lobby, area, lobby->online->table.text);
    }
    ui_caption(lobby->ui, area,
               TR("{1} · {2}", online_game_title(table).text,
                  online_terms(table).text));
    int empty = seat_rows(lobby->ui, area, table);
    bool hosts = value_int(table, "you") == value_integer(table, "host", -1) &&
                 !value_field(table, "tournament");
    cut_top(area, SNUG, 0);
    if (!is_shared) {
        quiet_words(lobby->ui, area,
                    online_has(table, "access", "quick")
                        ? tr("Looking for players…")
                        : tr("The game starts when everyone is here."));
    } else if (!hosts) {
        quiet_words(lobby->ui, area, tr("Waiting for the host to start…"));
    }
    if (hosts &&
        WIDE_BUTTON(lobby->ui, area, "start",
                    empty ? tr("Start, with computer players") : tr("Start"),
                    ICON_PLAY, empty ? LOOK_PLAIN : LOOK_ACCENT)) {
        ONLINE_ASK(lobby->online, "start", "table", lobby->online->table.text);
    }
    if (value_is(table, "friends") && value_int(table, "you") &&
        WIDE_BUTTON(lobby->ui, area, "say", tr("Say something"), ICON_SPEECH)) {
        open_talk(lobby);
    }
}
