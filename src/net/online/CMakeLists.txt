add_library(parlour_online STATIC address.c direct.c vocabulary.c)
target_link_libraries(parlour_online PUBLIC parlour_table)
