## Names

app-name = Gridhall
app-tagline = Four classic board games, in one quiet room.
black = Black
white = White
no-name = Player
custom = Custom
custom-fault = This set-up cannot be played: { $cause }.
sentences = { $first } { $second }
board-size = Board
seconds = { $seconds } s
count-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
untimed = Relaxed: no clock
untimed-name = { $name } · no clock
count-of = { $count } of { $total }

## Getting around

hall = Hall
back = Back
history = History
scores = Scores
statistics = Statistics
help = How to play
settings = Settings
about = About
menu = More
modes = Choose a mode
open-file = Open a game…
save-file = Save to a file…
copy-game = Copy the game
paste-game = Paste a game
copied = The game has been copied.
pasted = the pasted text
linked = the link
copy-here = Copy this:
paste-here = Paste it here:
tap-again = Click it again to play there
    .touch = Tap it again to play there
point-taken = That point is taken
zoom-in = Zoom in
zoom-how = Ctrl + wheel
    .touch = or spread two fingers
zoom-out = Show the whole board
copy = Copy
dismiss = Dismiss
less = Less: { $name }
more = More: { $name }

## The hall

hall-play = Play
hall-continue = Continue
hall-continue-at = Continue · move { $moves }
hall-recent = Recent games
hall-recent-note = Every move is saved as you play
hall-not-saving = These games are not being saved
hall-recent-empty = Pick a game above. Leave whenever you like, and carry on from here.
daily = Today’s boards
daily-note = The same for everyone · the first try counts
daily-streak = The same for everyone · { $count }-day streak
daily-play = Play
daily-of = Daily { $date }
daily-restart = Restart today’s board?
daily-restart-note = Only your first try counts for the streak. You can still finish it from the hall, as an assisted run.
daily-give-up = Give up today’s board?
daily-give-up-note = Only your first try counts for the streak, and not if you give it up.
daily-watch = Let the computer play?
daily-watch-note = Today’s board will not count for your streak if the computer makes the last move, or most of them.
daily-watch-yes = Let it play
daily-file = This is today’s board
daily-file-note = The file gives it away. Your own try will still count for the streak, but as an assisted run.
daily-file-yes = Open it

## On the play screen

new-game = New game
play-again = Play again
restart = Restart
undo = Undo
redo = Redo
pause = Pause
resume = Resume
hint = Hint
give-up = Give up
replay = Replay
start = Start
cancel = Cancel
paused = Paused
paused-note = Click the board or press P to carry on
    .touch = Tap the board to carry on
board = { $game } board
cell = Row { $row }, column { $col }: { $content }
point = { $point }: { $content }
cell-empty = empty
cell-selected = { $content }, selected
cell-hinted = { $content }, hinted
stone-black = black stone
stone-white = white stone
score = Score
score-best = Best { $score }
score-best-assisted = Best with help { $score }
score-no-best = No best score yet
time = Time
assisted = Assisted
assisted-run = Assisted run, listed apart
assisted-help = That counts as help, so this is an assisted run. Its result is listed apart.
assisted-seen = This board is not new, so this is an assisted run. Its result is listed apart.
undo-is-help = Undo counts as help
undo-is-help-note = Undo as often as you like. The result is then listed apart, among the assisted runs. This is said only before your first undo.
from-file = A game from a file
from-file-note = A game from a file earns no stars, and does not count for your streak or statistics.
caught-up = This game went on in another window, and carries on from there.
kept-in-history = The unfinished game is kept in the history.
place-first = A new best!
place = Number { $place } in the table
place-assisted = Number { $place } among assisted runs
your-name = Your name
name-saved = The score is listed under “{ $name }”.
time-left = Time left
player-number = Player { $seat }
import-skipped = { $count ->
    [one] One was skipped:
   *[other] { $count } were skipped:
}
import-more-skipped = and { $count } more
computer-level =
    { $level ->
        [-2] Starter 1
        [-1] Starter 2
        [0] Starter 3
       *[other] Level { $level }
    }
resign = Resign
offer-draw = Offer a draw

## Results

result-unfinished =
    { $moves ->
        [one] Unfinished · 1 move
       *[other] Unfinished · { $moves } moves
    }
result-points = { $score } points
result-draw = A draw
result-gave-up = Given up
result-failed = Not cleared
result-halted = Stopped
result-watched = Watched · { $score } points
result-duel = Player { $seat } won
result-you-won = You won

## History, replay and scores

history-all = All
history-empty = No games yet. Each game you play is kept here.
history-more = Show older games
replay-step = Step
replay-position = Replay · step { $step } of { $last }
replay-first = To the start
replay-previous = One step back
replay-next = One step on
replay-last = To the end
replay-play = Play
replay-stop = Stop
scores-empty = No scores yet. Finish a game to enter the table.
scores-empty-tally = No results yet. Games against the computer are counted here.
scores-assisted = Assisted runs
scores-against = Against the computer
scores-tally = { $wins } won · { $losses } lost · { $draws } drawn
scores-left-out =
    { $count ->
        [one] One result is left out, because its record does not replay to it.
       *[other] { $count } results are left out, because their records do not replay to them.
    }
statistics-empty = Nothing to count yet. Play a game, and it shows here.
statistics-played = Games
statistics-finished = Finished
statistics-moves = Moves
statistics-days = Games a day
statistics-days-note = In the last four weeks
statistics-mean =
    { $count ->
        [one] One result so far: { $score } points.
       *[other] The last { $count } results average { $score } points.
    }
statistics-hollow = Hollow dots are assisted runs.

## Settings

settings-comfort = Comfort
settings-size = Text size
settings-size-normal = Normal
settings-size-large = Large
settings-size-largest = Largest
settings-contrast = High contrast
settings-placing = Taps to place a stone
settings-placing-automatic = Auto
settings-placing-automatic-note = A mouse places a stone at once. A finger aims first in Gomoku, and wherever the points are small.
settings-placing-one = One
settings-placing-one-note = A stone is placed at once, in Gomoku and Memory Go.
settings-placing-two = Two
settings-placing-two-note = The first tap aims, and a second on the same point places the stone.
settings-look = Look and sound
settings-language = Language
settings-system = System
language-en = English
language-zh-CN = 简体中文
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-motion = Animation
settings-normal = Normal
settings-fast = Fast
settings-off = Off
settings-sound = Sound effects
settings-volume = Effects volume
settings-music = Music
settings-music-volume = Music volume
settings-buzz = Vibration

## How to play

help-keys = Keyboard
help-key-arrows = Arrows
help-key-move = Move the cursor
help-key-act = Click there
help-key-next = Next control

## About

about-version = Version { $version }
about-licence = Free software, under the MIT licence
about-data = Your games are kept in
about-data-browser = This browser, for this address. Clearing its site data removes them.
about-credits = Credits
about-tiles = Tile and badge pictures
about-tiles-note = Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0
about-fonts = Fonts
about-fonts-note = Inter, © The Inter Project Authors, and Noto Sans SC, © Adobe, under the SIL Open Font License 1.1
about-code = Built with
about-code-note = Rust, egui, SQLite, resvg, Fluent and miniaudio

## Files and storage

file-kind = Games and records
format-json = Gridhall record
format-sgf = SGF record
format-psq = Piskvork record
format-txt = Moves as text
format-lib = RenLib library
format-deck = Gridhall deck
format-homework = Gridhall homework
format-csv = Table for a spreadsheet
format-html = Page to print
unfit-ending = end the name in .{ $ending }
folder-empty = the folder has no records
file-lacks = { $path } lacks what its format has no room for: { $what }. SGF holds everything.
format-png = Picture
file-saved = Saved as { $path }
file-handed = Look for { $path } in the browser’s downloads.
file-handed-text = Look for { $path } in the browser’s downloads. If it is not there, copy the game as text.
file-not-saved = Could not save { $path }: { $cause }
file-not-opened = Could not open { $path }: { $cause }
file-no-dialog = This system has no file dialog. Drop the file or folder on this window instead.
file-missing = there is no such file
file-too-large = the file is over the limit of { $limit } MiB
record-too-large = the file is over the limit of { $limit } MiB for a record
record-many-objects = the record is over the limit of { $limit } JSON objects
record-many-lists = the record is over the limit of { $limit } JSON lists
record-many-values = the record is over the limit of { $limit } JSON values
record-much-memory = reading the record would take more than the limit of { $limit } MB of memory
record-long-text = a text in the record is over the limit of { $limit } bytes
record-empty = the file is empty
record-cut-short = the record is cut short; copy or save it again
record-foreign = this is not a Gridhall record
record-malformed = the record is malformed: { $cause }
record-newer-format = the record has format version { $version }, from a newer Gridhall; update to open it
record-newer-rules = the record has rules version { $version }, from a newer Gridhall; update to open it
record-bad-name = the player’s name is longer than { $limit } characters, or has control characters
record-illegal-start = the set-up is illegal: { $cause }
record-illegal-step = step { $step } is illegal: { $cause }
record-wrong-clock = the record’s clock does not fit its moves
record-wrong-score = the record claims a score of { $claimed }, but replays to { $replayed }
store-no-such-game = There is no stored game { $id }.
store-bad-record = Stored game { $id } cannot be opened: { $cause }
store-unreadable = The saved games cannot be read: { $cause }
store-set-aside = The saved games were damaged, so Gridhall has started afresh. The old file is kept as { $path }
store-newer = The saved games are from a newer Gridhall, and are left untouched. You can play, but nothing is saved until you update.
store-full = There is no room left to save games. You can still play, and saving goes on as soon as you free some space.
store-blocked = This browser lets Gridhall store nothing, so your games will be gone when you leave the page. You can still play. To keep them, allow this site to store data.
store-cannot-save = Games cannot be saved ({ $cause }). You can still play, and keep a game with “Save to a file”.
work-delayed = The computer player needs a small download. Connect to the network, and it will carry on by itself. If it does not, reload the page.
work-failed = The computer player has stopped. Leave the game and open it again to go on. Details: { $cause }
crashed = Gridhall crashed, but your game was saved. Please report the crash with this file: { $log }
bad-link = That link leads to no game or room. Check that all of it was copied.

## Why something is refused

refusal-game-over = the game is over
refusal-paused = the game is paused
refusal-no-such-seat = no player has that seat
refusal-nothing-to-undo = there is nothing to undo
refusal-nothing-to-redo = there is nothing to redo
refusal-wrong-time = its time does not fit the game
refusal-journal-full = the game has reached the limit of 100,000 steps
refusal-needs-clock = this mode cannot be played without its clock
refusal-bad-deal = the board does not match the set-up
refusal-off-board = the point is off the board
refusal-not-your-turn = it is the other player’s turn
refusal-occupied = the point is taken

## Encodings

encoding-now = Text encoding: { $name }
encoding-utf-8 = Unicode
encoding-gbk = Simplified Chinese
encoding-big5 = Traditional Chinese
encoding-shift_jis = Japanese (Windows)
encoding-euc-jp = Japanese (Unix)
encoding-euc-kr = Korean
encoding-windows-1252 = Western European
encoding-windows-1251 = Cyrillic
encoding-utf-16le = Unicode (16-bit)
