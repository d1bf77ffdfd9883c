board-too-large = the file is over the limit of { $limit } MiB for a board
board-not-text = this is not a text file
board-ragged =
    { $cells ->
        [one] line { $line } has 1 cell, where the board has { $expected } to a row
       *[other] line { $line } has { $cells } cells, where the board has { $expected } to a row
    }
board-too-many-cells = line { $line } goes past the limit of { $limit } rows or columns
board-blank-edge = line { $line } has only separators; write . for each empty cell, or remove the line
board-too-many-kinds = line { $line } goes past the limit of { $limit } kinds of tile
cli-no-display = cannot open a window: there is no display
cli-no-window = cannot open a window: { $cause }
cli-no-opengl-or-site = The window needs OpenGL 2, which this computer lacks. Install its graphics driver, or unpack the whole archive, with the folder gridhall-web, to play in a browser. ({ $cause })
cli-in-browser = The window needs OpenGL 2, which this computer lacks, so the games open in your browser, and are saved there: { $link }
cli-in-browser-dialog = Leave this message open while you play, and choose OK when you have finished.
cli-in-browser-terminal = Press Ctrl+C when you have finished.
cli-no-data-folder = the system names no data folder; give one with --data-dir
cli-no-such-preset = { $game } has no preset “{ $preset }”; choose from { $presets }
cli-unknown-ending = { $path }: the name must end in .json, or for Gomoku in .sgf, .psq, .txt or .png
cli-verified = The record is legal.
cli-level-clear = clear the board
cli-level-ice = break the ice
cli-level-collect = collect a kind
cli-level-rival = beat a rival
cli-level-lesson = cannot be failed
cli-level-seconds = { $seconds } s
cli-level-moves = { $moves } moves, { $seconds } s
cli-seed = Seed { $seed }
cli-cell = row { $row }, column { $col }
cli-solved = The board can be cleared. Each cell is where its tile lies at that step.
cli-unsolvable = The board cannot be cleared.
cli-unknown = There was no time to tell. Allow more with --time-ms.
cli-odd-tiles = There is an odd number of “{ $name }”.
cli-autoplay-over = Seed { $seed }: the board filled after { $turns } turns, with { $score } points
cli-autoplay-stopped = Seed { $seed }: still going after { $turns } turns, with { $score } points
cli-autoplay-mean = Mean: { $turns } turns
cli-not-lines = it is not a game of Color Lines
cli-review-turn = Turn { $turn }: danger +{ $cost }%
cli-review-move = from { $from } to { $to }
cli-review-played = Played: { $step }
cli-review-better = Better: { $step }
cli-go-summary = { $rows }×{ $cols } · { $moves } · { $black } black and { $white } white stones at the end
cli-gomoku-forbidden = Forbidden for Black: { $points }
cli-gomoku-over = the game is over, so there is no move to find
cli-gomoku-depth = depth { $depth }
cli-gomoku-proved = { $stone } wins by threats: { $line }
cli-gomoku-no-win = { $stone } has no win by threats
cli-gomoku-unsettled = Not settled within the limits of time and memory
cli-gomoku-holds = Hold ({ $count }): { $points }
cli-gomoku-unknown = Not yet known ({ $count }): { $points }
cli-gomoku-loses = Lose ({ $count }): { $points }
cli-gomoku-bench = { $nodes } nodes, { $rate } a second
cli-newer-database = the saved games are from a newer Gridhall, and are left untouched; update to read them
cli-cannot-write = the data folder cannot be written ({ $cause })
cli-serving = Serving rooms at { $address }. Ctrl+C stops it.
cli-no-site = { $path } holds no site. `cargo xtask web` makes one in dist/web.
cli-serving-site = In a browser: { $link }
cli-no-such-player =
    { $count ->
        [0] there is no such player as “{ $name }”
       *[other] there is no such player as “{ $name }”; choose from { $names }
    }
cli-long-name = a name has at most { $limit } characters
cli-player-removed = This player is removed. For { $days } days, `gridhall players recover` brings them back:
cli-game-deleted = Game { $id } is deleted. For { $days } days, `gridhall recover { $id }` brings it back.
cli-game-recovered = Game { $id } is back.
cli-backed-up = Saved as { $path }. Players: { $players }. Games: { $games }.
cli-backup-to-terminal = a backup is not text; name a file, or redirect the output
cli-nothing-to-back-up = nothing is stored in { $path }, so no backup was written
cli-not-changed = nothing was changed
cli-versus-game = Seed { $seed }: places { $places }, after { $time }
cli-versus-seats = --levels takes 2 to 6 strengths
cli-study-counts = moves: { $moves } · longest line: { $depth } · comments: { $comments }
cli-study-ending = end the name in .sgf, .lib, .psq or .txt
cli-study-left-out = { $file } was written without { $what }
cli-study-would-lose = writing over the input would lose a part of it; choose another name
cli-study-utf-8 = Its texts are in UTF-8. For RenLib, name your Windows code page, as in --to-encoding GBK.
cli-deck-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
cli-deck-changes = { $added } added, { $changed } changed, { $removed } removed
cli-deck-name = a deck’s name has 1 to { $limit } characters
cli-deck-no-cards = the files have no problem or game that makes a card
cli-deck-unknown = no deck is called “{ $name }”; `gridhall memory deck list` shows them
cli-deck-homework = it is a pupil’s homework, which `gridhall open` takes in
