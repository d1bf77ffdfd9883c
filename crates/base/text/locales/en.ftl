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
copy-here = Copy this:
paste-here = Paste the game here:
tap-again = Tap it again to play there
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
score-no-best = No best score yet
time = Time
assisted = Assisted
assisted-run = Assisted run, listed apart
assisted-help = That counts as help, so this is an assisted run. Its result is listed apart.
assisted-seen = This board is not new, so this is an assisted run. Its result is listed apart.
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
computer-level = Level { $level }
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
settings-sound = Sound
settings-volume = Volume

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
about-tiles = Tile pictures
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
format-png = Picture
file-saved = Saved as { $path }
file-not-saved = Could not save { $path }: { $cause }
file-not-opened = Could not open { $path }: { $cause }
file-no-dialog = This system has no file dialog. Drop the file or folder on this window instead.
file-missing = there is no such file
record-too-large = the file is over the limit of { $limit } MiB for a record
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
refusal-bad-deal = the board does not match the set-up
refusal-off-board = the point is off the board
refusal-not-your-turn = it is the other player’s turn
refusal-occupied = the point is taken

## Rooms

together = Play together
together-note = With friends on your network
together-host = Host a room
together-host-action = Host
together-look = Look for rooms
together-look-action = Look
together-address = Join by address
together-your-room = Your room
together-return = Go back
room-race = { $game } race
room-duel = { $game } duel
room-aim-duel = For two, on one board. Others can watch.
room-open = Open the room
room-choices = Choices
room-private = Private: only for those who have the code
room-place = Runs on
room-here = This computer
room-server = A server
room-join-title = Join a room
room-nearby = Rooms on your network
room-none-yet = Looking… A room shows here as soon as a friend opens it. If it does not, join by its address.
room-cannot-look = This computer cannot look for rooms ({ $cause }). Join by address instead.
room-address = Address
room-address-example = such as 192.168.1.5
room-address-note = The host’s screen shows both.
room-code = Room code
room-code-example = such as K7M2QX
room-bad-address = That is not an address. Type it as the host’s screen shows it, such as 192.168.1.5.
room-bad-code = A room code is six letters and digits, with no 0, O, 1, I or L. The host’s screen shows it.
room-join = Join
room-watch = Watch
room-connecting = Connecting…
room-at = at { $address }
room-how = Friends nearby choose “Look for rooms” in their hall, or type this address and code.
room-how-private = This room is private. Friends choose “Join by address” in their hall, and type these two.
room-scan = Scan to join from a phone
room-copy-link = Copy the link
room-link-copied = The link has been copied.
room-players = Players
room-you = You ({ $name })
room-with = with { $names }
room-waiting = Waiting for someone to join.
room-all-ready = It starts when everyone is ready.
room-ready = I’m ready
room-is-ready = Ready
room-others-awaited = Waiting for the others…
room-starting = Starting in
room-under-way = The race is on
room-round = Round { $count } of { $total }
room-round-over = The round is over
room-round-over-note = The next starts in { $seconds } s.
room-finished = You have finished
room-finished-note = Waiting for the others.
room-done = Done
room-next-game = Next game
room-gone = Left
room-cut-off = Disconnected
room-exit-resigned = Resigned
room-exit-left = Left
room-exit-cut-off = Disconnected
room-ended-resigned = { $name } resigned.
room-ended-left = { $name } left the room.
room-ended-cut-off = { $name } was disconnected for too long.
room-offline = Reconnecting…
room-offline-note = Your game is kept, and your clock stands still.
room-away = { $name } is disconnected
room-away-note = Their seat is kept for { $seconds } s more.
room-offer-draw = { $name } offers a draw
room-offer-take-back = { $name } asks to take back a move
room-offer-note = Playing on declines it.
room-asked-take-back = You have asked to take back a move
room-asked-draw = You have offered a draw
room-asked-note = Waiting for the answer.
room-accept = Agree
room-take-back = Take back
room-decline = Decline
room-declined = Your opponent would rather play on.
room-won = { $name } won
room-tie = A tie for first
room-place-of = Place { $place } of { $total }
room-wants-more = { $name } is ready for another.
room-rematch = Rematch
room-race-again = Race again
room-leave = Leave
room-leave-question = Leave the room?
room-leave-question-note = The game is still under way, and leaving gives it up.
room-leave-race-question = Leave the race?
room-leave-race-question-note = It is still under way, and will then stay out of your history.
room-resign-question = Resign?
room-resign-question-note = Your opponent wins this game.
room-watchers = { $count } watching
room-say = Say
room-said = { $name }: { $phrase }
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move!
phrase-oops = Oops!
phrase-one-moment = One moment, please.
phrase-good-game = Good game!
phrase-thanks = Thank you!
phrase-goodbye = I have to go. Bye!
trouble-unreachable = No room answers at that address. Check it, and that the host’s room is open and its firewall lets Gridhall in.
trouble-insecure = A page from an https:// address may reach only servers at https:// addresses. Open the host’s own link instead.
trouble-port = Port { $port } is in use. Close the program that has it, or start Gridhall with --listen and another port.
trouble-folder = Another Gridhall is hosting from this data folder. Close it, or give this one its own with --data-dir.
trouble-host = Cannot host: { $cause }
cause-malformed = The server and this program do not understand each other. Update Gridhall on both.
cause-too-large = A message was too large for the server.
cause-too-fast = That was too fast for the server. Wait a moment, and try again.
cause-other-protocol = The server has another version of Gridhall. Update whichever is older.
cause-busy = The server has too many connections. Try again in a while.
cause-too-many-rooms = The server has too many rooms. Try again later, or host on this computer.
cause-not-the-host = That address is another player’s computer, not a server. Join their room, or host on this computer.
cause-bad-contest = The server does not offer that game. Choose another.
cause-no-such-room = No room there has that code. Check it with the host.
cause-too-many-tries = Too many wrong codes. Wait a minute, and try again.
cause-room-full = That room is full. Choose “Watch”, or host a room of your own.
cause-gallery-full = That room has too many watchers. Try again later.
cause-no-seat = That room has closed, or your seat was given away. Host or join another.
cause-not-a-player = Only the players of this game can do that.
cause-not-your-turn = It is the other player’s turn.
cause-illegal = The rules do not allow that.
cause-not-now = That cannot be done just now.
cause-stale = The game has just moved on.
cause-too-many-steps = That has been done too often in this game.
cause-silent = The connection was lost. Try again.
cause-replaced = Another window has taken your seat.
cause-left = You have left the room.
cause-room-closed = The room has closed.
cause-shutting-down = The server is shutting down. Try again in a while.
cause-unknown = The server has refused, for a reason that this version does not know. Update Gridhall.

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
