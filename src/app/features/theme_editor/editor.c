/* The page where a draft is changed, beside a board that shows it. */
#include "app/features/theme_editor/state.h"

static void preview(struct theme_editor *editor, struct rect area)
{
    struct ui *ui = editor->ui;
    const struct scene *scene = design_part_scene(editor->part);
    struct board_view view;

    if (ui->paint) {
        view_sample_game(ui, scene->usual_game, scene->sample_plies, 0.2F, area,
                         &view);
        view.labelled = true;
        draw_boards(editor->shell, &view, 1, inset(area, -PAD, -PAD),
                    ui->down && ui->dragging);
    }
}

/* One part at a time, where there is no room to list them. */
static void step_through_parts(struct theme_editor *editor, struct rect row,
                               int *part)
{
    struct ui *ui = editor->ui;
    int step = BUTTON(ui, cut_right(&row, 64, GAP), "part.next", NULL,
                      ICON_NEXT, LOOK_PLAIN, tr("Next part"));
    step -= BUTTON(ui, cut_left(&row, 64, GAP), "part.previous", NULL,
                   ICON_PREVIOUS, LOOK_PLAIN, tr("Previous part"));
    *part = (*part + step + PART_COUNT) % PART_COUNT;
    struct phrase name = design_part_name((enum design_part) * part);
    struct rect dots = centred(cut_bottom(&row, 14, 0), 14 * PART_COUNT, 14);
    ui_label(ui, row, ui_type(ui, STYLE_STRONG), ALIGN_CENTRE, name.text);
    for (int i = 0; i < PART_COUNT; i++) {
        paint_circle(
            ui->paint, centre_of(column_of(dots, i, PART_COUNT, 0)), 3.5F,
            i == *part ? ui->theme->accent : faded(ui->theme->text, 0.25F));
    }
    if (step) {
        remarks_tell(editor->remarks, name.text);
    }
}

static void choose_part(struct theme_editor *editor, struct rect *area)
{
    struct phrase phrases[PART_COUNT];
    const char *names[PART_COUNT];
    int part = (int)editor->part;
    for (int i = 0; i < PART_COUNT; i++) {
        phrases[i] = design_part_name((enum design_part)i);
        names[i] = phrases[i].text;
    }
    if (area->h >= 600) {
        ui_choices(editor->ui, area, "part", names, PART_COUNT, &part);
    } else {
        step_through_parts(editor, cut_top(area, ROW, GAP), &part);
    }
    cut_top(area, SNUG, 0);
    if (part != (int)editor->part) {
        editor->part = (enum design_part)part;
        choose_swatch(editor, 0);
        page_scroll(editor->shell)->offset = 0;
    }
}

static void control_panel(struct theme_editor *editor, struct rect rect)
{
    ui_panel(editor->ui, rect);
    rect = inset(rect, 14, 14);
    choose_part(editor, &rect);
    struct rect area = page_begin(editor->shell, rect);
    bool changed = design_controls(editor, &area);
    page_end(editor->shell, area);
    const char *warning =
        changed ? theme_warning(&editor->draft) : editor->warning;
    if (warning && warning != editor->warning) {
        remarks_tell(editor->remarks, tr(warning));
    }
    editor->warning = warning;
    /* Not at every step of a slider. */
    editor->is_unstored |= changed;
    if (editor->is_unstored && !editor->ui->down) {
        editor->is_unstored = false;
        design_store(editor);
    }
}

void editor_page(struct theme_editor *editor)
{
    struct ui *ui = editor->ui;
    struct rect page = page_of(ui, 1400);
    bool wide = is_wide(page);
    struct button save = {"save", tr("Save"), .look = LOOK_ACCENT};
    struct rect panel =
        wide ? cut_right(&page, fminf(0.5F * page.w, 460), PAD)
             : cut_bottom(&page,
                          page.h - 64 - fminf(0.6F * page.w, 0.29F * page.h),
                          GAP);
    struct rect bar = cut_top(&page, TOUCH, GAP);
    struct rect corner = cut_right(&bar, ui_button_width(ui, save), GAP);
    preview(editor, wide ? inset(page, PAD, PAD) : page);
    bool back = title_bar(
        ui, &bar, editor->is_new ? tr("A new theme") : editor->draft.name);
    if (editor->warning) { /* on a plate, as the backdrop may be at fault */
        ui_plate(ui, &page, 14, tr(editor->warning), ui->theme->mistake);
    }
    control_panel(editor, panel);
    if (ui_button(ui, corner, save) || ui_take_key(ui, KEY_CONTROL | 's')) {
        ask_for_theme_name(editor);
    } else if (back && theme_same(&editor->draft, &editor->unchanged)) {
        show_gallery(editor);
    } else if (back) {
        open_dialog(editor->shell, &leave_theme_dialog, "no", editor);
    }
}
