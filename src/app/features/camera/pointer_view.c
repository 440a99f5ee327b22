/* What a pointer shows: its teaching or calibration, and then its ring. */
#include "app/features/camera/inside.h"

static void draw_pattern(struct camera *camera, bool is_blank)
{
    struct ui *ui = camera->ui;
    struct rect screen = ui->clip;
    paint_rect(ui->paint, inset(screen, -HAIR, -HAIR), 0, shade(1));
    for (int i = 0; i < PATTERN_PATCHES && !is_blank; i++) {
        struct pattern_patch patch = calibration_patch(i);
        struct zone zone = patch.zone;
        paint_rect(ui->paint,
                   (struct rect){screen.w * (float)zone.left,
                                 screen.h * (float)zone.top,
                                 screen.w * (float)(zone.right - zone.left),
                                 screen.h * (float)(zone.bottom - zone.top)},
                   0, patch.white ? (struct colour){1, 1, 1, 1} : shade(1));
    }
    /* Nothing may lie over the pattern, so all of it is the way back. */
    for (int i = 0; i < MAX_REMARKS; i++) {
        camera->remarks->list[i].until = 0;
    }
    bool back = ui_control(ui, "back", screen).clicked;
    ui_describe(ui, "back", (struct part){ROLE_BUTTON, tr("Cancel")});
    ui_note(ui, screen, tr("The camera is measuring the screen."));
    if (back || ui_take_key(ui, KEY_ESCAPE)) {
        camera_stop(camera);
    }
}

static void draw_teaching(struct camera *camera)
{
    struct ui *ui = camera->ui;
    struct rect page = page_of(ui, INFINITY);
    bool back = title_bar(ui, &page, tr("Show your pointer"));
    if (camera->has_frame) {
        struct rect rect = picture_within(&camera->frame, page);
        draw_image(camera, &camera->frame, rect, true, 1);
        draw_progress_ring(
            ui,
            (struct point){rect.x + rect.w * (float)TEACHING_RING_CENTRE.x,
                           rect.y + rect.h * (float)TEACHING_RING_CENTRE.y},
            rect.h * (float)TEACHING_RING_RADIUS + 4, clamp(rect.h / 60, 5, 10),
            (float)camera->pointing.report.taught);
        page.h = fminf(page.h, rect.y + rect.h - page.y + 100);
    }
    page = inset(page, 0, GAP);
    ui_plate(ui, &page, 16,
             *camera->advice.text ? camera->advice.text
                                  : tr("Bring something brightly coloured "
                                       "into the ring, and hold it still."),
             *camera->advice.text ? ui->theme->mistake
                                  : faded(ui->theme->text, 0.2F));
    if (back) {
        camera_stop(camera);
        camera->advice = phrase_of("");
    }
}

void preparing_screen(struct camera *camera)
{
    enum pointer_stage stage = camera->pointing.report.stage;
    if (stage == POINTER_TEACHING) {
        draw_teaching(camera);
    } else {
        draw_pattern(camera, stage == POINTER_BLANK);
    }
}

void draw_pointer(void *context)
{
    struct camera *camera = context;
    struct ui *ui = camera->ui;
    struct pointing *pointing = &camera->pointing;
    struct dwell_report rest = pointing->report.rest;
    if ((ui->down && !pointing->is_pressing) || ui->focus_shown) {
        pointing->leads = false;
    }
    if (!ui->paint || !rest.seen) {
        return;
    }
    struct rect field = pointing_field(camera);
    struct point at = pointing_place(camera);
    float share = pointing->is_armed ? (float)rest.progress : 0;
    if (camera->way == WAY_LASER) {
        /* The tracker knows of this ring, and takes it for no change. */
        float radius =
            fminf((float)(LASER_RING_LEAST + LASER_RING_MOST) / 2 * field.w,
                  (float)LASER_RING_MOST * 1.4F * field.h);
        paint_watch(ui->paint, NULL);
        draw_progress_ring(ui, at, radius, radius / 7, share);
        paint_watch(ui->paint, &pointing->drawn);
        return;
    }
    if (pointing->is_armed) {
        paint_outline(ui->paint, pointing->target, RADIUS, 3, ui->theme->mark);
    }
    /* At the edge, it shows which way the object has gone. */
    at = (struct point){clamp(at.x, 0, ui->canvas.width),
                        clamp(at.y, 0, ui->canvas.height)};
    draw_progress_ring(ui, at, 26, 8, share);
    paint_circle(ui->paint, at, 5, shade(0.6F));
    paint_circle(ui->paint, at, 3.5F, (struct colour){1, 1, 1, 1});
}
