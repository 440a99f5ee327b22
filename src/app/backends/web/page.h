/* What the parts of the browser's back end share. */
#ifndef PARLOUR_APP_BACKENDS_WEB_PAGE_H
#define PARLOUR_APP_BACKENDS_WEB_PAGE_H

struct app *page_app(void);

#endif
