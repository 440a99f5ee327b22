app_library(
    SOURCES account.c boards.c hosting.c lobby.c parts.c questions.c screen.c standings.c table.c
            talk.c terms.c tournament.c ways.c
    USES client shell ui)
