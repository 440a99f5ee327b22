<?xml version="1.0" encoding="UTF-8"?>
<!-- PGN and SGF are left to programs for chess and go. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-game">
    <comment>Parlour game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <magic><match type="string" offset="0" value="parlour-game "/></magic>
    <glob pattern="*.parlour"/>
  </mime-type>
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts games (PDN)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-othello-ggf">
    <comment>Othello games (GGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-othello-wthor">
    <comment>Othello games (WTHOR)</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
</mime-info>
