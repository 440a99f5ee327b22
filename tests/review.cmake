add_unit_test(manners parlour_play)
add_unit_test(review parlour_review)
add_script_test(review_commands bash "${CMAKE_CURRENT_SOURCE_DIR}/cli/review_test.sh")
if(PARLOUR_APP)
    add_script_test(app_review bash "${CMAKE_CURRENT_SOURCE_DIR}/app/review_test.sh")
endif()

add_executable(review_plants ../bench/review_plants.c)
target_link_libraries(review_plants PRIVATE parlour_review)
