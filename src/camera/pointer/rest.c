#include "camera/pointer/rest.h"

#define GRACE_SECONDS 0.3   /* that a pointer may flicker out for */
#define ABSENCE_SECONDS 1.0 /* before it may select the same again */
#define MOST_STEP_SECONDS 0.2
#define STICKINESS 0.15 /* of a target's size, beyond its rim */
#define MOST_WANDER 0.4 /* of its size, in one rest */

/* A "one euro" filter: it smooths much when the hand is slow, and lags little
 * when it is fast. */
#define STILL_HERTZ 1.0
#define HERTZ_PER_SPEED 12.0
#define SPEED_HERTZ 1.5

static void approach(struct spot *value, struct spot to, double hertz,
                     double seconds)
{
    double share = seconds / (seconds + 1 / (2 * M_PI * hertz));
    value->x += share * (to.x - value->x);
    value->y += share * (to.y - value->y);
}

static void steady(struct rest *rest, struct spot seen, double seconds)
{
    if (!rest->present) {
        rest->at = seen;
        rest->speed = (struct spot){0, 0};
    } else if (seconds > 0) {
        approach(&rest->speed,
                 (struct spot){(seen.x - rest->at.x) / seconds,
                               (seen.y - rest->at.y) / seconds},
                 SPEED_HERTZ, seconds);
        approach(&rest->at, seen,
                 STILL_HERTZ +
                     HERTZ_PER_SPEED * hypot(rest->speed.x, rest->speed.y),
                 seconds);
    }
}

static double size_of(struct zone zone)
{
    return fmin(zone.right - zone.left, zone.bottom - zone.top);
}

static bool stays(const struct rest *rest, const struct rest_target *targets,
                  int count)
{
    struct zone zone = rest->target.zone;
    /* A selection may take its target away, and put another in its place. */
    bool exists = rest->spent;
    for (int i = 0; i < count; i++) {
        exists |= targets[i].id == rest->target.id &&
                  zone_holds(targets[i].zone,
                             (struct spot){(zone.left + zone.right) / 2,
                                           (zone.top + zone.bottom) / 2});
    }
    /* Until the ring is well begun, the pointer may still be on its way. */
    bool sticks = rest->spent || rest->rested > GRACE_SECONDS;
    return rest->resting && exists &&
           zone_holds(zone_grown(zone, sticks ? STICKINESS * size_of(zone) : 0),
                      rest->at);
}

static void aim(struct rest *rest, const struct rest_target *targets, int count)
{
    rest->resting = rest->spent = false;
    rest->anchor = rest->at;
    rest->rested = 0;
    for (int i = 0; i < count; i++) {
        if (zone_holds(targets[i].zone, rest->at)) {
            rest->resting = true;
            rest->target = targets[i];
        }
    }
}

struct rest_report rest_step(struct rest *rest, const struct spot *seen,
                             double now, const struct rest_target *targets,
                             int count)
{
    double needed = rest->seconds > 0 ? rest->seconds : USUAL_REST_SECONDS;
    double seconds = fmax(0, fmin(now - rest->last_seen, MOST_STEP_SECONDS));
    bool selected = false;
    if (!seen && now - rest->last_seen > GRACE_SECONDS) {
        rest->present = false;
        rest->resting &= rest->spent && now - rest->last_seen < ABSENCE_SECONDS;
    }
    if (seen) {
        steady(rest, *seen, seconds);
        rest->present = true;
        rest->last_seen = now;
        if (!stays(rest, targets, count)) {
            aim(rest, targets, count);
        } else if (!rest->spent) {
            /* Drifting across a square is not resting on it. */
            approach(&rest->anchor, rest->at, 0.2, seconds);
            rest->rested += seconds;
            if (spot_distance(rest->at, rest->anchor) >
                MOST_WANDER * fmax(0.08, size_of(rest->target.zone))) {
                rest->anchor = rest->at;
                rest->rested = 0;
            }
            selected = rest->spent = rest->rested >= needed &&
                                     zone_holds(rest->target.zone, rest->at);
        }
    }
    return (struct rest_report){
        rest->present, rest->at,
        rest->present && rest->resting ? rest->target.id : NO_TARGET,
        rest->resting && !rest->spent ? fmin(1, rest->rested / needed) : 0,
        selected};
}
