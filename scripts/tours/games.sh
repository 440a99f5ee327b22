# shellcheck shell=bash
begin
picture home
reach setup.othello
picture setup
press play
play_moves 2
picture othello
press more
picture menu
begin draughts
picture draughts
begin batarde
picture cards
begin
reach settings
picture settings
press back
reach online
picture online
press back
reach saved
picture saved
press back
reach open
picture open
keys Escape
reach about
picture about
