/* Messages have a place of their own, and cover nothing. It is the lane that
 * the screen keeps for them; or else a strip that the page gives up meanwhile.
 */
#include "app/shell/state.h"

static const float WIDEST = 640;
static const float SIGN = 22;

/* What there is to say, laid out for a place. */
struct plate {
    struct phrase words;
    enum remark_kind kind;
    double from;
    double until;
    struct type type;
    float width;
    float height; /* 0 if there is nothing */
};

static bool has_sign(enum remark_kind kind)
{
    return kind == REMARK_REWARD || kind == REMARK_MEDAL;
}

/* In the largest type that fits, or else the smallest. */
static void measure(const struct ui *ui, struct plate *plate, struct rect room)
{
    enum { LARGEST = 15, SMALLEST = 12 };
    float beside = 2 * GUTTER + (has_sign(plate->kind) ? SIGN + GAP : 0);
    plate->type = ui_type(ui, STYLE_BODY);
    plate->type.is_tight = true;
    for (int size = LARGEST; size >= SMALLEST; size--) {
        plate->type.size = (float)size;
        float width = fminf(ui_width(ui, plate->type, plate->words.text) + 1,
                            fminf(room.w, WIDEST) - beside);
        float text =
            ui_paragraph_height(ui, width, plate->type, plate->words.text);
        plate->width = width + beside;
        plate->height = fmaxf(text + GAP, fminf(text + 2 * GAP, room.h));
        if (plate->height <= room.h) {
            return;
        }
    }
}

/* Both remarks if they fit. Else the later one, unless it would hide trouble.
 */
static struct plate plate_for(const struct shell *shell, struct rect room,
                              bool is_lane)
{
    const struct ui *ui = shell->ui;
    const struct remarks *remarks = shell->remarks;
    const struct remark *first = &remarks->list[0];
    const struct remark *second = &remarks->list[1];
    if (remarks->standing.kind == REMARK_TROUBLE) {
        second = first;
        first = &remarks->standing;
    } else if (ui->now >= first->until ||
               (second->kind == REMARK_TROUBLE &&
                first->kind != REMARK_TROUBLE && ui->now < second->until)) {
        first = second;
        second = &remarks->list[0];
    }
    if (ui->now >= first->until && is_lane) {
        first = &remarks->standing;
    }
    if (ui->now >= first->until) {
        return (struct plate){0};
    }
    struct plate plate = {first->words, first->kind, first->from, first->until};
    if (ui->now < second->until) {
        struct plate both = plate;
        both.words =
            TR_WITH("{1} · {2}", first->words.text, second->words.text);
        measure(ui, &both, room);
        ui_wake_in(shell->ui, second->until - ui->now);
        if (both.height <= room.h) {
            return both;
        }
    }
    measure(ui, &plate, room);
    return plate;
}

static bool is_veiled(const struct shell *shell)
{
    return shell->dialog_type && !shell->dialog_type->is_beside_table;
}

/* Where the strip may lie. */
static struct rect strip_room(const struct ui *ui)
{
    return (struct rect){PAD, 0, ui->canvas.width - 2 * PAD,
                         ui->canvas.height < 600 ? MESSAGE_LANE
                                                 : 1.5F * MESSAGE_LANE};
}

void make_room_for_messages(struct shell *shell)
{
    struct ui *ui = shell->ui;
    struct rect lane = shell->remarks->lane; /* as it was in the last pass */
    bool has_lane = lane.w > 0 && !is_veiled(shell);
    bool fits = has_lane && plate_for(shell, lane, false).height <= lane.h;
    struct plate plate =
        fits ? (struct plate){0} : plate_for(shell, strip_room(ui), false);
    shell->strip = plate.height;
    /* A board that has made room once does not grow back under a finger. */
    if (!has_lane && !shell->dialog_type && shows_table(shell)) {
        shell->strip_stays |= plate.height > 0 && (plate.kind == REMARK_GAME ||
                                                   plate.kind == REMARK_SAID);
        shell->strip =
            fmaxf(shell->strip, shell->strip_stays ? MESSAGE_LANE : 0);
    }
    if (!is_veiled(shell)) {
        ui->room = room_beside_messages(shell);
    }
    shell->remarks->lane = (struct rect){0};
    shell->remarks->standing = (struct remark){0};
}

/* A keyboard would hide the foot of the screen. */
static bool is_at_top(const struct shell *shell)
{
    return shell->dialog_type && shell->dialog_type->has_field;
}

struct rect room_beside_messages(const struct shell *shell)
{
    struct rect room = {0, 0, shell->ui->canvas.width,
                        shell->ui->canvas.height};
    if (shell->strip > 0) {
        (is_at_top(shell) ? cut_top : cut_bottom)(&room, shell->strip, THIN);
    }
    return room;
}

static struct colour edge_of(const struct theme *theme, enum remark_kind kind)
{
    if (kind == REMARK_GAME) {
        return faded(theme->text, 0.2F);
    }
    return kind == REMARK_TROUBLE ? theme->mistake : theme->accent;
}

void draw_messages(struct shell *shell)
{
    struct ui *ui = shell->ui;
    bool in_lane = shell->strip == 0;
    struct rect room = in_lane ? shell->remarks->lane : strip_room(ui);
    struct plate plate = plate_for(shell, room, in_lane);
    if (plate.height == 0 || (in_lane && (room.w == 0 || is_veiled(shell)))) {
        return;
    }
    if (!in_lane) {
        room.h = shell->strip;
        room.y = is_at_top(shell) ? GAP : ui->canvas.height - GAP - room.h;
    }
    struct rect rect = centred(room, plate.width, plate.height);
    rect.h = plate.height;
    ui_report(ui, LAID_PANEL, rect, plate.words.text);
    paint_opacity(ui->paint, ui_fade(ui, plate.from, plate.until, 0.2F));
    paint_rect(ui->paint, rect, RADIUS, panel_colour(ui, 1));
    paint_outline(ui->paint, rect, RADIUS, 1, edge_of(ui->theme, plate.kind));
    rect = inset(rect, GUTTER, 0);
    if (has_sign(plate.kind)) {
        icon_draw(
            ui->paint, plate.kind == REMARK_MEDAL ? ICON_TROPHY : ICON_DIAMOND,
            centre_of(cut_left(&rect, SIGN, GAP)), SIGN, ui->theme->accent);
    }
    rect =
        centred(rect, rect.w,
                ui_paragraph_height(ui, rect.w, plate.type, plate.words.text));
    ui_paragraph(ui, &rect, plate.type,
                 has_sign(plate.kind) ? ALIGN_LEFT : ALIGN_CENTRE,
                 plate.words.text, 0);
    paint_opacity(ui->paint, 1);
}

void keep_message_lane(struct shell *shell, struct rect *area)
{
    if (shell->ui->canvas.height >= 700) {
        shell->remarks->lane = cut_bottom(area, MESSAGE_LANE, THIN);
    }
}
