add_library(parlour_diagram STATIC diagram.c draughts.c othello.c)
target_link_libraries(parlour_diagram PUBLIC parlour_table)
target_link_libraries(parlour_coach INTERFACE parlour_diagram)
