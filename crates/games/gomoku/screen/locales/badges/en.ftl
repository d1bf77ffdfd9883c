## Badges

badge-gomoku-casual = Off the mark
badge-gomoku-casual-how = Beat the computer at level 3 or higher.
badge-gomoku-puzzles = Sharp eye
badge-gomoku-puzzles-how = Solve 10 puzzles without help.
badge-gomoku-white = From behind
badge-gomoku-white-how = Beat level 3 or higher as White.
badge-gomoku-strong = Strong player
badge-gomoku-strong-how = Beat the computer at level 5 or higher.
badge-gomoku-swift = Short work
badge-gomoku-swift-how = Beat level 3 or higher with at most 10 stones of your own.
badge-gomoku-renju = Narrow path
badge-gomoku-renju-how = Beat level 3 or higher as Black under Renju rules.
badge-gomoku-blitz = Blitz
badge-gomoku-blitz-how = Beat level 3 or higher on a clock of at most 3 minutes, and 2 seconds a move.
badge-gomoku-deep = Deep reader
badge-gomoku-deep-how = Solve 10 puzzles of 7 or more moves without help.
badge-gomoku-champion = Champion
badge-gomoku-champion-how = Beat the computer at level 8 or higher.
