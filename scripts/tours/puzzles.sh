# shellcheck shell=bash
mkdir -p data/parlour
cp "${root:?}/tests/app/puzzles.profile" data/parlour/profile
begin
reach puzzles
picture choices
reach grade.3
expect '.puzzle != null'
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
expect '.puzzle != null'
picture shot
for press in 0 1; do
    press_at ".route[$press]"
done
expect '.puzzle.phase != "thinking" and .puzzle.phase != "refuting"'
picture answer
press back
reach daily
expect '.puzzle != null'
picture daily
press back
reach mistakes
expect '.puzzle != null'
picture mistake
press_at .moves.f5
expect '.puzzle.phase == "over"'
picture solved
