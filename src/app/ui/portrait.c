#include "app/ui/portrait.h"

#include "app/graphics/art.h"
#include "app/i18n/translate.h"

/* The stones that the seats of a card table are named after. */
static const struct colour tints[GAME_MAX_SEATS] = {
    {0.20F, 0.62F, 0.95F, 1}, {1.00F, 0.68F, 0.10F, 1},
    {0.15F, 0.75F, 0.45F, 1}, {0.92F, 0.15F, 0.28F, 1},
    {0.30F, 0.24F, 0.45F, 1}, {1.00F, 0.48F, 0.38F, 1},
    {0.95F, 0.88F, 0.98F, 1}};

void draw_portrait(struct ui *ui, struct rect rect, int portrait, int tint)
{
    float radius = fminf(rect.w, rect.h) / 2;
    float frame = clamp(radius / 14, 1.2F, 2.5F);
    struct point centre = centre_of(rect);
    if (radius <= 0) {
        return;
    }
    paint_round_art(ui->paint, ART_PORTRAITS + portrait, centre,
                    radius - frame / 2, tints[tint % GAME_MAX_SEATS]);
    paint_outline(ui->paint, square_round(centre, radius), radius, frame,
                  (struct colour){0.96F, 0.93F, 0.86F, 1});
}

const char *portrait_title(int portrait)
{
    static const char *const titles[PEOPLES_PORTRAITS] = {
        TO_TRANSLATE("Fox"),    TO_TRANSLATE("Panda"),
        TO_TRANSLATE("Frog"),   TO_TRANSLATE("Owl"),
        TO_TRANSLATE("Rabbit"), TO_TRANSLATE("Lion"),
        TO_TRANSLATE("Pig"),    TO_TRANSLATE("Penguin"),
        TO_TRANSLATE("Koala"),  TO_TRANSLATE("Tiger"),
        TO_TRANSLATE("Dragon"), TO_TRANSLATE("Unicorn")};
    return tr(titles[portrait]);
}
