add_executable(review_plants ../bench/review_plants.c)
target_link_libraries(review_plants PRIVATE parlour_review)
