add_unit_test(puzzles parlour_puzzles)
add_script_test(puzzle_commands bash "${CMAKE_CURRENT_SOURCE_DIR}/cli/puzzles_test.sh")
