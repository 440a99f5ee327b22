# shellcheck shell=bash
# shellcheck source=tests/app/lessons.sh
source "${root:?}/tests/app/lessons.sh"
begin
reach lessons
picture list
press othello.1
await_stage asking
picture asking
press_at .moves.d3
await_stage saying
picture wrong
go_on asking
press_at .moves.f5
await_stage saying
picture right
go_on asking
for move in d3 c6 d8 c8 a1; do
    skip_to_question
    answer "(.moves.$move // .moves[.moves | keys[0]])"
done
await_stage finished
picture finished
press rules
picture rules-othello
press back
press back
picture list-after
reach brazilian.6
await_stage asking
press hint
picture draughts
press back
reach batarde.1
await_stage saying
picture cards
press back
reach batarde.2
go_on asking
play_card Ks
await_stage asking
picture trick
press back
reach batarde.3
await_stage asking
picture bid
press back
reach batarde.4
await_stage asking
press hint
picture deal
begin draughts
press rules
picture rules-draughts
begin batarde
picture card-table
press rules
picture rules-cards
