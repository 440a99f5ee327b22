/* Icons, drawn with a round pen on a grid of 24. */
#ifndef PARLOUR_APP_UI_ICONS_H
#define PARLOUR_APP_UI_ICONS_H

#include "app/graphics/paint.h"

enum icon {
    ICON_NONE,
    ICON_BACK,
    ICON_CLOSE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_HINT,
    ICON_UNDO,
    ICON_REDO,
    ICON_FLAG,
    ICON_MORE,
    ICON_FIRST,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_LAST,
    ICON_UNFOLD,
    ICON_FOLD,
    ICON_SETTINGS,
    ICON_LIST,
    ICON_FOLDER,
    ICON_FILE,
    ICON_ABOUT,
    ICON_SPEECH,
    ICON_ABOVE,
    ICON_COPY,
    ICON_EXPORT,
    ICON_BIN,
    ICON_AGAIN,
    ICON_PEN,
    ICON_HOME,
    ICON_DRAW,
    ICON_CARDS,
    ICON_GLOBE,
    ICON_MICROPHONE,
    ICON_BOOK,
    ICON_PUZZLE,
    ICON_GRAPH,
    ICON_SEARCH,
    ICON_PERSON,
    ICON_DIAMOND,
    ICON_TROPHY,
    ICON_STAR,
    ICON_LOCK,
    ICON_TICK,
    ICON_PLUS,
    ICON_CAMERA,
    ICON_PALETTE,
    ICON_CALENDAR,
    ICON_IMPORT,
    ICON_LINK,
    ICON_EYE,
    ICON_COUNT,
};

void icon_draw(struct paint *paint, enum icon icon, struct point centre,
               float size, struct colour colour);

#endif
