# shellcheck shell=bash
mkdir -p data/parlour
cp "${root:?}/tests/app/puzzles.profile" data/parlour/profile
begin
reach puzzles
picture choices
reach grade.3
picture ending
press hint
picture hint
press solution
expect '.puzzle.phase == "over"'
picture shown
press back
reach family.1
reach kind.1
picture kinds
reach grade.1
picture shot
for press in 0 1; do
    press_at ".route[$press]"
done
expect '.puzzle.phase != "thinking" and .puzzle.phase != "refuting"'
picture answer
press back
reach daily
picture daily
press back
reach mistakes
picture mistake
press_at .moves.f5
expect '.puzzle.phase == "over"'
picture solved
