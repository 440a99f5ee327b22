#include "app/study/findings.h"

#include "app/ui/scroll.h"
#include "coach/preparation/wording.h"

bool finding_row(struct ui *ui, struct rect *area, const char *key,
                 const char *title, const char *detail)
{
    float words = ui_entry_height(ui, area->w - 2 * PAD, title, detail);
    struct rect row = cut_top(area, fmaxf(TOUCH, words + 2 * GUTTER), GAP);
    if (!row_is_near(ui, row)) {
        return false;
    }
    bool pressed = BUTTON(ui, row, key, .look = LOOK_TILE);
    ui_entry(ui, inset(row, PAD, 0), title, detail);
    return pressed;
}

bool line_row(struct ui *ui, struct rect *area, const char *key,
              const struct record *record, int node, const char *last,
              const char *detail)
{
    struct text line = {0};
    write_moves_to(record, node, &line);
    text_add(&line, line.length && *last ? " " : "");
    text_add(&line, last);
    bool pressed = finding_row(
        ui, area, key, line.length ? text_string(&line) : tr("First position"),
        detail);
    text_free(&line);
    return pressed;
}

enum entry_press removable_row(struct ui *ui, struct rect *area, int number,
                               const char *title, const char *detail,
                               const char *bin_name)
{
    struct rect rest = *area;
    struct rect bin = cut_right(&rest, ROW, THIN);
    bool opened = finding_row(ui, &rest, numbered_key("entry.", number).text,
                              title, detail);
    bin.h = rest.y - area->y - GAP;
    cut_top(area, bin.h, GAP);
    if (row_is_near(ui, bin) &&
        BUTTON(ui, centred(bin, ROW, TOUCH),
               numbered_key("remove.", number).text, NULL, ICON_BIN, LOOK_BARE,
               TR("{1}: {2}", bin_name, title))) {
        return ROW_REMOVED;
    }
    return opened ? ROW_OPENED : ROW_UNTOUCHED;
}

void progress_row(struct ui *ui, struct rect *area, const char *words,
                  float share)
{
    ui_text(ui, area, STYLE_QUIET, words, SNUG);
    ui_meter(ui, cut_top(area, SNUG, PAD), share);
}
