## Names

app-name = Gridhall
app-tagline = Four classic board games, in one quiet room.
link = Link
lines = Color Lines
memory = Memory Go
gomoku = Gomoku
link-tagline = Join pairs in two turns or fewer
lines-tagline = Line up five of a colour
memory-tagline = See the stones, then find them
gomoku-tagline = Five in a row, alone or together
black = Black
white = White
no-name = Player
custom = Custom
custom-fault = This set-up cannot be played: { $cause }.
sentences = { $first } { $second }
change = Change
board-size = Board
seconds = { $seconds } s
count-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
count-misses =
    { $count ->
        [one] 1 miss
       *[other] { $count } misses
    }
count-pairs =
    { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    }
count-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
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
save-sgf = Save as SGF…
save-psq = Save for Piskvork…
save-picture = Save a picture…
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
hall-continue-level = Continue · level { $number }
hall-campaign = Link campaign
daily = Today’s boards
daily-note = The same for everyone · the first try counts
daily-streak = The same for everyone · { $count }-day streak
daily-play = Play
daily-of = Daily { $date }

## At the table

new-game = New game
play-again = Play again
restart = Restart
undo = Undo
redo = Redo
pause = Pause
resume = Resume
hint = Hint
shuffle = Shuffle
rewind = Rewind
watch = Watch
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
cell-lit = { $content }, lit
cell-wall = wall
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
result-computer-won = The computer won
result-side-won = { $stone } won

## Link

link-classic = Classic
link-inside = Inside
link-large = Large
link-shisen = Shisen-Sho
link-timed = Timed run
link-duel = Duel
link-campaign = Campaign
link-shaped = shaped
link-details = { $rows }×{ $cols } · { $kinds } kinds
link-pairs-left = Pairs left
link-combo = Combo ×{ $combo }
link-rules = This board
link-rules-join = Join two equal tiles with at most two turns.
link-rules-shift = After each pair, the tiles slide along the arrows.
link-rules-walls = Walls block the way.
link-rules-timed = Each pair wins a little time back.
link-rules-duel = Take one pair each, in turn, before your time runs out. Whoever has more wins, or else the quicker.
link-time-left = Time left
link-target = Target { $score }
link-seat = Player { $seat }
link-board-of = Board { $count } of { $total }
link-rules-outside = Paths may run round the outside.
link-rules-inside = Paths must stay inside the frame.
link-dead = No pair can be joined
link-dead-note = Shuffle to carry on. It is free now.
link-lost = This board cannot be won
link-lost-rewind = { $count ->
    [one] Rewind one pair, and it can be.
   *[other] Rewind { $count } pairs, and it can be.
}
link-lost-pay = A shuffle costs { $cost } points.
link-lost-shuffle = A shuffle will let you carry on.
link-unproven = A pair you can join
link-unproven-note = There was no time to tell whether the board can be won after it.
link-shuffle-cost = A pair could still be joined, so this shuffle costs { $cost } of the points you earn.
link-won = Board cleared!
link-won-note = Time bonus +{ $bonus }
link-board-cleared = Board { $count } cleared!
link-board-cleared-note = One more hint, and one more shuffle.
link-board-next = Next is board { $count } of { $total }: { $shift }
link-duel-times = Level on pairs, so time decides: { $first } s to { $second } s.
link-next-board = Next board
link-run-won = Every board cleared!
link-run-over-note =
    { $count ->
        [one] You cleared one board.
       *[other] You cleared { $count } boards.
    }
link-out-of-time = Time is up
link-stuck = No pair, and no shuffle
link-failed-note =
    { $count ->
        [one] One pair was left.
       *[other] { $count } pairs were left.
    }
link-rows = Rows
link-cols = Columns
link-kinds = Kinds of tile
link-shift = Tiles slide
link-outside = Paths may run round the outside
link-as-duel = A duel for two players
link-editor = { $count } tiles · click a cell for a wall, and again for a hole
shape-plain = Plain
shape-diamond = Diamond
shape-ring = Ring
shape-pillars = Pillars
shift-none = Not at all
shift-down = Down
shift-up = Up
shift-left = Left
shift-right = Right
shift-split-horizontal = Apart, sideways
shift-split-vertical = Apart, up and down
shift-gather-horizontal = Together, sideways
shift-gather-vertical = Together, up and down
shift-shear-horizontal = Top half left, lower half right
shift-shear-vertical = Left half down, right half up
shift-outward = Outward
shift-inward = Inward
campaign-level = Level { $number }
campaign-play = Play level { $number }
campaign-levels = Levels
campaign-next = Next level
campaign-note = Clear a level in time for a star, and to open the next. Reach its two target scores for two more.
campaign-stars = { $count } of { $total } stars
campaign-locked = locked
campaign-cleared =
    { $count ->
        [one] Cleared: 1 star
       *[other] Cleared: { $count } stars
    }
campaign-next-star = { $score } points would earn another.
campaign-assisted = An assisted run earns one star.
chapter-1 = First steps
chapter-2 = Walls
chapter-3 = Gravity
chapter-4 = Tides
chapter-5 = Currents
chapter-6 = Mastery
level-hello = Hello
level-rhythm = Rhythm
level-diamond = Diamond
level-pond = Pond
level-heart = Heart
level-fence = Fence
level-pillars = Pillars
level-pagoda = Pagoda
level-screens = Screens
level-courtyard = Courtyard
level-lantern = Lantern
level-garden = Garden
level-rain = Rain
level-balloon = Balloon
level-east-wind = East wind
level-arrow = Arrow
level-shelves = Shelves
level-hourglass = Hourglass
level-parting = Parting
level-horizon = Horizon
level-meeting = Meeting
level-scroll = Scroll
level-butterfly = Butterfly
level-bridge = Bridge
level-crossing = Crossing
level-waterwheel = Waterwheel
level-fireworks = Fireworks
level-whirlpool = Whirlpool
level-windmill = Windmill
level-carp = Carp
level-turtle = Turtle
level-great-wall = Great Wall
level-knot = Knot
level-palace = Palace
level-labyrinth = Labyrinth
level-gridhall = Gridhall
tiles = Tile pictures
tiles-mixed = Mixed
tiles-animals = Animals
tiles-mahjong = Mahjong
tiles-own = My pictures
tiles-folder = Your own pictures
tiles-folder-note = Choose a folder of PNG, JPEG, WebP or SVG files, or drop it on this window. The first { $count } are cropped square and kept with your games.
tiles-choose = Choose a folder…
tiles-choose-files = Choose pictures…
tiles-files-note = Choose several PNG, JPEG, WebP or SVG pictures at once. The first { $count } are cropped square and kept with your games, and never leave this device.
tiles-loading = Loading pictures… { $percent }%
tiles-loaded = { $count } pictures are now your tiles.
tiles-too-few =
    { $count ->
        [one] One picture is now a tile. Built-in ones fill the other { $missing } places.
       *[other] { $count } pictures are now your tiles. Built-in ones fill the other { $missing } places.
    }
tiles-none = This folder has no picture that can be used. Your tiles are as they were.
tiles-failed = The folder cannot be read: { $cause }
tiles-not-kept = The pictures could not be saved, and will be gone at the next start: { $cause }
tiles-unopened = Files not opened: { $count }. Loading stops once there are enough pictures, or after { $limit } files.
import-skipped = { $count ->
    [one] One was skipped:
   *[other] { $count } were skipped:
}
import-more-skipped = and { $count } more
skip-not-a-picture = not a PNG, JPEG, WebP or SVG picture
skip-folder = a folder; choose it to use its pictures
skip-broken = damaged or cut short
skip-too-large = over { $limit } MiB, or { $svg } MiB for an SVG
skip-too-many-pixels = over { $limit } megapixels
skip-blank = it would look like an empty tile
skip-duplicate = it looks the same as { $name }
tile-panda = panda
tile-apple = apple
tile-whale = whale
tile-broccoli = broccoli
tile-grapes = grapes
tile-tiger = tiger
tile-doughnut = doughnut
tile-tulip = tulip
tile-butterfly = butterfly
tile-rocket = rocket
tile-frog = frog
tile-watermelon = watermelon
tile-penguin = penguin
tile-carrot = carrot
tile-sunflower = sunflower
tile-pig = pig
tile-hamburger = hamburger
tile-aubergine = aubergine
tile-cherries = cherries
tile-turtle = turtle
tile-rainbow = rainbow
tile-gem = gem
tile-fox = fox
tile-football = football
tile-lantern = lantern
tile-octopus = octopus
tile-pineapple = pineapple
tile-star = star
tile-cactus = cactus
tile-mushroom = mushroom
tile-bee = bee
tile-blossom = blossom
tile-owl = owl
tile-anchor = anchor
tile-crab = crab
tile-gift = gift
tile-chick = chick
tile-monkey = monkey
tile-lion = lion
tile-rabbit = rabbit
tile-ladybird = ladybird
tile-fish = fish
tile-koala = koala
tile-unicorn = unicorn
tile-dolphin = dolphin
tile-parrot = parrot
tile-cow = cow
tile-snail = snail
tile-flamingo = flamingo
tile-elephant = elephant
tile-dragon = dragon
tile-dog = dog
tile-peacock = peacock
tile-giraffe = giraffe
tile-hen = hen
tile-hedgehog = hedgehog
tile-zebra = zebra
tile-snake = snake
tile-duck = duck
tile-own = picture { $number }
tile-dots = { $count } of dots
tile-bamboo = { $count } of bamboo
tile-characters = { $count } of characters
tile-east = east wind
tile-south = south wind
tile-west = west wind
tile-north = north wind
tile-red-dragon = red dragon
tile-green-dragon = green dragon
tile-white-dragon = white dragon
tile-plum = plum
tile-spring = spring

## Color Lines

lines-classic = Classic
lines-lines98 = Lines 98
lines-easy = Easy
lines-details = { $size }×{ $size } · { $colours } colours
lines-next = Next
lines-turn = Turn
lines-free = Free cells
lines-first = To begin
lines-first-note = Pick a ball, then an empty cell that it can reach.
lines-hint = Try this move
lines-hint-note = The ball is picked. Click the framed cell to send it there.
lines-watching = The computer is playing
lines-watching-note = It sees only what you see. Click the board to take over.
lines-colours = Colours
lines-scoring = Scoring
lines-preview-cells = Show where the next balls will land
lines-cells-shown = cells shown
lines-over = The board is full
lines-over-note =
    { $turns ->
        [one] You lasted one turn.
       *[other] You lasted { $turns } turns.
    }
lines-coming = empty, { $ball } coming
ball-1 = red ball
ball-2 = blue ball
ball-3 = yellow ball
ball-4 = green ball
ball-5 = purple ball
ball-6 = cyan ball
ball-7 = white ball
ball-8 = brown ball
ball-9 = black ball

## Memory Go

memory-easy = Easy
memory-normal = Normal
memory-hard = Hard
memory-flash = Flash
memory-details =
    { $size }×{ $size } · { $stones ->
        [one] 1 stone
       *[other] { $stones } stones
    } · { $seconds } s
memory-flash-details = three lives
memory-find = Find
memory-colours = Colours
memory-rebuild = Rebuild
memory-sequence = Sequence
memory-trainer = Trainer
memory-sequence-details = { $size }×{ $size } · { $moves } moves
memory-trainer-details = { $size }×{ $size } · adapts to you
memory-moves = Moves
memory-next-round = Next round
memory-grey = grey stone
memory-colours-study = Remember the colours
memory-colours-study-note = The stones will turn grey where they stand.
memory-colours-recall = Which were black?
memory-colours-recall-note = Click each stone that was black. A miss costs 5 points.
memory-rebuild-study = Remember stones and colours
memory-rebuild-study-note = You will put them all back on an empty board.
memory-rebuild-recall = Put the stones back
memory-rebuild-recall-note = Click once for black, twice for white, and again to remove. A right click puts white.
memory-placed = Placed
memory-submit = Done
memory-perfect = Perfect!
memory-right-of = { $count } of { $total } right
memory-rebuild-note = Rings mark what you did not get, and small stones what you put.
memory-verdict-right = right
memory-verdict-wrong-colour = wrong colour
memory-verdict-off-by-one = off by one
memory-verdict-missing = missing
memory-verdict-extra = extra
memory-verdict-count = { $count } { $verdict }
memory-sequence-study = Watch the moves
memory-sequence-study-note = You will play them again, in the same order.
memory-sequence-recall = Where did { $stone } play move { $number }?
memory-sequence-recall-note = After { $tries } misses, the move is played for you.
memory-sequence-note = Rings mark the moves that you missed.
memory-move-number = move { $number }
memory-trainer-more = No miss: next come { $count } stones.
memory-trainer-next = The next round has { $count } stones.
memory-trainer-breakdown = 10 a stone, less 10 a miss
memory-heat-note = Red marks misses and stones found slowly.
memory-study = Time to study
memory-remember = Remember the stones
memory-remember-note = They vanish when the time is up. Studying costs no points.
memory-ready = I’m ready
memory-recall = Where were they?
memory-recall-note = Click each point that held a stone. A miss costs 5 points.
memory-stones = Stones
memory-found = Found
memory-misses = Misses
memory-with-penalties = With penalties
memory-breakdown = 100 − { $time } for time − { $misses } for misses
memory-won = All found!
memory-missed-note = The ringed stones are those you did not find.
memory-level = Level
memory-lives = Lives
memory-watch = Watch closely
memory-watch-note = Some stones turn white for a moment.
memory-which = Which turned white?
memory-which-note =
    { $left ->
        [one] One more to find.
       *[other] { $left } more to find.
    }
memory-passed = Level passed
memory-passed-note = The next has one more stone.
memory-flash-over = Out of lives at level { $level }
memory-flash-won = Every level passed!
memory-miss = a miss
memory-density-best = { $percent }% of the points: just right for training.
memory-density-fair = { $percent }% of the points. 7 to 15% trains best.
memory-density-sparse = Only { $percent }% of the points: too few to train with.
memory-density-dense = { $percent }% of the points: so many that guessing pays.

## Gomoku

gomoku-against-level = Computer, level { $level }
gomoku-two-players = Two players
gomoku-details = { $size }×{ $size } · { $rule }
gomoku-details-as = { $size }×{ $size } · as { $stone }
gomoku-you = You
gomoku-computer = Computer
gomoku-level = Level { $level }
gomoku-to-move = To move
gomoku-waiting = Waiting
gomoku-thinking = Thinking…
gomoku-winner = Winner
gomoku-game-over = Game over
gomoku-moves = Moves
gomoku-last = Last move
gomoku-rule = Rule
gomoku-strength = Level
gomoku-freestyle = Freestyle
gomoku-freestyle-note = Black moves first. Five or more in a row win.
gomoku-standard = Standard
gomoku-standard-note = Black moves first. Exactly five in a row win; six do not.
gomoku-renju = Renju
gomoku-renju-note = Black needs exactly five, and may not make six, two fours or two open threes. White wins with five or more.
gomoku-forbidden = Forbidden: { $cause }.
gomoku-undo = Undo
gomoku-resign = Resign
gomoku-resign-sure = Sure?
gomoku-you-resigned = You resigned.
gomoku-five = Five in a row, after { $moves } moves.
gomoku-resigned = { $stone } resigned.
gomoku-full = The board is full.
gomoku-opponent = Opponent
gomoku-person = A friend
gomoku-colour = You play
gomoku-level-1 = Novice
gomoku-level-2 = Beginner
gomoku-level-3 = Casual
gomoku-level-4 = Keen
gomoku-level-5 = Strong
gomoku-level-6 = Expert
gomoku-level-7 = Master
gomoku-level-8 = Champion
gomoku-opening = Opening
gomoku-free-opening = Free
gomoku-swap2 = Swap2
gomoku-clock = Clock
gomoku-no-clock = None
gomoku-minutes = { $count } min each
gomoku-increment = Extra per move
gomoku-out-of-time = { $stone } ran out of time.
gomoku-you-ran-out = You ran out of time.
gomoku-draw = Offer a draw
gomoku-draw-agree = Agree
gomoku-draw-offered = { $stone } offers a draw
gomoku-draw-offered-note = The other player may agree. Playing on declines it.
gomoku-draw-declined = The computer would rather play on.
gomoku-agreed = Both sides agreed.
gomoku-change-sides = Change sides
gomoku-analyse = Analyse
gomoku-review = Review
gomoku-hint = Try { $point }
gomoku-hinted = Hint
gomoku-hinted-note = It is the best move that the computer can find.
gomoku-forbidden-point = A forbidden point
gomoku-threat = Watch out
gomoku-threat-note = The glowing stones threaten to win. Block them, or win first.
gomoku-try-level = Try level
gomoku-go-up = Ready for more?
gomoku-go-up-note = You have won most of your last games at this level. Level { $level } should suit you.
gomoku-go-down = A tough opponent
gomoku-go-down-note = That makes three losses in a row. Level { $level } may be more fun for now.
gomoku-take-black = Take Black
gomoku-take-white = Take White
gomoku-add-two = Add two stones
gomoku-seated = The colours are settled.
gomoku-seated-as = The colours are settled. You play { $stone }.
gomoku-go-offered = This is a record of Go, so it has opened in Memory Go.
gomoku-skipped = { $count ->
    [one] Left out { $place }: { $cause }
   *[other] Left out { $count } games. The first is { $place }: { $cause }
}
swap2-opener = Who opens
swap2-no-colour = no colour yet
swap2-three = Place three stones
swap2-three-note = Black, white, black. Your opponent then picks a colour, so make it even.
swap2-answer = Pick a colour
swap2-answer-note = White moves next. Or add two stones, and let your opponent pick.
swap2-two = Add two stones
swap2-two-note = White, then black. Your opponent then picks a colour.
swap2-choose = Pick a colour
swap2-choose-note = White moves next.
swap2-computer = The Swap2 opening
swap2-computer-note = One player places the first stones, and the other picks a colour.
study = Analysis
study-board = Analyse a position
study-game = Game { $number } of { $count }
study-start = The start
study-step = Move { $step } of { $last }
study-trying = Trying other moves
study-forced = { $count ->
    [one] { $stone } wins with the next move
   *[other] { $stone } forces a win in { $count }
}
study-chances = Black’s chances
study-reviewing = Going over the game… { $percent }%
study-lost = Move { $number }, { $point }, lost the game.
study-missed = Move { $number }, { $point }, missed a win in { $count }.
study-gave-up = Move { $number }, { $point }, gave up the lead.
study-mistake = Move { $number }, { $point }, was a mistake.
study-better = { $point } was better.
study-no-mistakes = No clear mistake was found.
study-best = Best for { $stone }
study-best-at = Best for { $stone } · depth { $depth }
study-win = Win
study-losing-move = Losing move
study-next-mistake = Next mistake
study-back-to-game = Back to game
study-show-win = Show the win
study-try-again = Try again from here
study-play-on = Play on from here
arrange = Set up a position
arrange-black = Black stones
arrange-white = White stones
arrange-note = A click places a stone, or takes it away. A right click does so with the other colour.
arrange-over = This game is already over. Take a stone away.
arrange-to-move = To move
arrange-clear = Clear
puzzles = Puzzles
puzzles-note = In each you can win whatever the computer does. A four must be blocked at once, and an open three soon. Any move that keeps the win counts.
puzzles-solved = { $count } of { $total } solved
puzzle = Puzzle { $number }
puzzle-task = { $stone } to play and win
puzzle-length = { $count } moves
puzzle-lengths = { $least } to { $most } moves
puzzle-fours = Win by fours
puzzle-fours-note = Make a four with every move, so that the computer can only block, until it cannot.
puzzle-threes = Win by threes and fours
puzzle-threes-note = Make an open three or a four with every move, until you have two threats at once.
puzzle-go-on = Good. Keep going
puzzle-go-on-note = You are still winning.
puzzle-slipped = That lets the win go
puzzle-slipped-note = After this reply there is no sure win to be found. Take your move back.
puzzle-solved = Solved
puzzle-solved-note = Five in a row.
puzzle-helped = Solved with help
puzzle-helped-note = Come back to it later, and try it alone.
puzzle-unsolved = not solved
puzzle-moves = Your moves
puzzle-next = Next puzzle
puzzle-skip = Skip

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
statistics-pairs = Pairs joined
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
settings-move-selection = After a wrong pair, select the second tile
settings-marks = A mark on each colour
settings-route = Show where a ball can go
settings-move-numbers = Move numbers on Gomoku stones
settings-coordinates = Coordinates
settings-boards = Gomoku and Go boards
settings-warnings = Warn of open threes and fours

## How to play

help-link-1 = Join two equal tiles
help-link-1-note = Click one, then the other. The path may turn twice at most.
help-link-2 = Go round the outside
help-link-2-note = A path crosses only empty cells. It may leave the board, unless the board has a frame.
help-link-3 = Clear the board
help-link-3-note = Every deal can be won. Quick pairs build a combo, and a fast finish earns a bonus.
help-link-4 = Light a tile’s twins
help-link-4-note = Right-click a tile, hold it down, or press T. It is always free.
help-link-5 = Hints you can trust
help-link-5-note = A hinted pair keeps the board winnable. If it is already lost, you can rewind.
help-link-6 = Walls and shapes
help-link-6-note = No path crosses a wall. The gaps of a shaped board are open to paths.
help-link-7 = Tiles that slide
help-link-7-note = After each pair they follow the arrows, until a wall or the shape’s edge stops them.
help-link-8 = Campaign
help-link-8-note = Clear a level in time for one star. Combos and speed earn the other two.
help-link-9 = Timed run
help-link-9-note = Thirteen boards, each sliding a new way. The bar drains, and each pair refills it a little.
help-link-10 = Duel
help-link-10-note = Take one pair each, in turn. Run out of time and you miss yours. The most pairs win.
help-link-11 = Choose your tiles
help-link-11-note = Animals, mahjong, or a folder of your own photos: see the settings.
help-link-12 = Today’s board
help-link-12-note = The hall has one board a day, the same for everyone. Finish one each day for a streak.
help-lines-1 = Move a ball
help-lines-1-note = Pick a ball, then an empty cell. It needs a clear route to get there.
help-lines-2 = Line up five
help-lines-2-note = Five or more of a colour vanish, in a row, a column or a diagonal.
help-lines-3 = Keep room
help-lines-3-note = A move that makes no line brings three new balls. A full board ends the game.
help-lines-4 = See where it can go
help-lines-4-note = Cells that the picked ball cannot reach are dimmed, and its route follows the pointer.
help-lines-5 = Learn from the computer
help-lines-5-note = Hint shows its move, and Watch lets it play on. Either makes the run assisted.
help-lines-6 = Today’s board
help-lines-6-note = Everyone gets the same colours in the same order. The first try counts.
help-memory-1 = Study the stones
help-memory-1-note = They stand until the countdown ends, or until you are ready.
help-memory-2 = Find them again
help-memory-2-note = You start from 100 points. Each second costs 2, and each miss 5.
help-memory-3 = See where you slipped
help-memory-3-note = After a round, numbers show your order. Red marks misses and slow finds.
help-memory-4 = Flash
help-memory-4-note = Some stones turn white for a moment. Find them, level after level, with three lives.
help-memory-5 = Colours
help-memory-5-note = The stones turn grey where they stand. Click those that were black.
help-memory-6 = Rebuild
help-memory-6-note = Put every stone back, then press Done. A wrong colour or a near miss earns half.
help-memory-7 = Sequence
help-memory-7-note = Watch the moves, then play them in order. Those right at the first try score.
help-memory-8 = Trainer
help-memory-8-note = No miss adds a stone, one keeps the count, and more take one away.
help-memory-9 = Today’s board
help-memory-9-note = The same stones for everyone today. Your first try counts.
help-memory-10 = Drill your own games
help-memory-10-note = Drop a Go record on the window, go to a move, and drag a region.
help-memory-11 = Keep shapes in decks
help-memory-11-note = A kept shape comes back when it is due, turned or mirrored.
help-memory-12 = Watch yourself improve
help-memory-12-note = Statistics has the heat map of all your rounds, and your span by day.
help-gomoku-1 = Five in a row wins
help-gomoku-1-note = Black moves first. The line may run across, down or diagonally.
help-gomoku-2 = Block an open three
help-gomoku-2-note = Left alone it becomes an open four, which cannot be stopped.
help-gomoku-3 = Make two threats at once
help-gomoku-3-note = Your opponent can block only one of them.
help-keys = Keyboard
help-key-arrows = Arrows
help-key-move = Move the cursor
help-key-act = Click there
help-key-next = Next control
help-key-twins = Light the twins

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
unfit-game = only Gomoku can be saved in that format; end the name in .json
unfit-json = a Gridhall record holds only moves that the rules allow; use SGF
unfit-psq = .psq holds only games played in turn from an empty board; use SGF
unfit-txt = text holds only moves played in turn from an empty board of 15 lines; use SGF
unfit-png = the picture could not be drawn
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
file-saved = Saved as { $path }
file-not-saved = Could not save { $path }: { $cause }
file-not-opened = Could not open { $path }: { $cause }
file-no-dialog = This system has no file dialog. Drop the file or folder on this window instead.
file-missing = there is no such file
file-unknown = it is neither a Gridhall record, nor Gomoku in SGF, .psq or moves such as h8 i9, nor Go in SGF, GIB or NGF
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
refusal-link-size = a board has 1 to 20 rows and 1 to 32 columns
refusal-odd-cells = an odd number of cells cannot be filled with pairs
refusal-kind-count = there are 1 to 36 kinds of tile
refusal-more-kinds-than-pairs = there are more kinds than pairs
refusal-bad-shuffle = a shuffle must keep the tiles and their cells
refusal-bad-layout = the layout does not have the board’s size
refusal-walled-in = the walls leave no way to clear the board; remove some
refusal-no-shuffle = no shuffle is allowed now
refusal-no-next-board = no next board is due
refusal-no-tile = there is no tile there
refusal-same-tile = a tile cannot be joined to itself
refusal-different-tiles = the tiles are not equal
refusal-no-path = no path of at most two turns joins the tiles
refusal-lines-size = a board has 5 to 15 cells a side
refusal-colour-count = there are 3 to 9 colours
refusal-no-ball = there is no ball there
refusal-cell-not-free = the cell is not an empty one
refusal-no-route = the ball has no route there
refusal-memory-size = a board has 9, 13 or 19 lines
refusal-stone-count = there is at least one stone, on at most 40% of the points
refusal-study-time = the study takes 5 to 30 seconds
refusal-not-studying = there is no study to end
refusal-not-recalling = it is not yet time to answer
refusal-off-board = the point is off the board
refusal-already-judged = the point has been clicked before
refusal-move-count = no corner sequence of that length fits the board; choose 4 to 12 moves
refusal-bad-shape = the shape does not fit its board and region
refusal-bad-shape-name = the shape’s name is too long or has control characters
refusal-no-stones = there are no stones
refusal-no-moves = no move has been played there yet
refusal-one-colour = it takes stones of both colours
refusal-other-mode = this mode has no such action
refusal-outside-region = the point is outside the region
refusal-no-stone = there is no stone there
refusal-gomoku-size = a board has 9 to 20 lines
refusal-no-such-level = the computer has no such level
refusal-bad-clock = a clock has 1 to 180 minutes, and adds up to 60 seconds a move
refusal-bad-start = the game cannot go on from that position
refusal-choose-first = a colour must be picked first
refusal-no-such-choice = there is no such choice now
refusal-overline = Black may not make six in a row
refusal-double-four = Black may not make two fours at once
refusal-double-three = Black may not make two open threes at once
refusal-not-your-turn = it is the other player’s turn
refusal-occupied = the point is taken

## The command line

cli-no-display = cannot open a window: there is no display
cli-no-window = cannot open a window: { $cause }
cli-no-data-folder = the system names no data folder; give one with --data-dir
cli-no-such-preset = { $game } has no preset “{ $preset }”; choose from { $presets }
cli-unknown-ending = { $path }: the name must end in .json, or for Gomoku in .sgf, .psq, .txt or .png
cli-verified = The record is legal.
cli-seed = Seed { $seed }
cli-cell = row { $row }, column { $col }
cli-solved = The board can be cleared. Each cell is where its tile lies at that step.
cli-unsolvable = The board cannot be cleared.
cli-unknown = There was no time to tell. Allow more with --time-ms.
cli-odd-tiles = There is an odd number of “{ $name }”.
cli-autoplay-over = Seed { $seed }: the board filled after { $turns } turns, with { $score } points
cli-autoplay-stopped = Seed { $seed }: still going after { $turns } turns, with { $score } points
cli-autoplay-mean = Mean: { $turns } turns
cli-go-summary = { $rows }×{ $cols } · { $moves } · { $black } black and { $white } white stones at the end
gomoku-not-a-record = it is not a game of Gomoku, in SGF, .psq or moves such as h8 i9
gomoku-occupied = move { $number }, { $point }, is already taken
gomoku-off-board = move { $number }, { $point }, is off the board
gomoku-is-go = it is a record of Go, not of Gomoku; “gridhall open” takes it to Memory Go
cli-gomoku-to-move = { $stone } to move
cli-gomoku-forbidden = Forbidden for Black: { $points }
cli-gomoku-over = the game is over, so there is no move to find
cli-gomoku-wins = wins in { $moves }
cli-gomoku-loses = loses in { $moves }
cli-gomoku-depth = depth { $depth }
cli-gomoku-bench = { $nodes } nodes, { $rate } a second
cli-newer-database = the saved games are from a newer Gridhall, and are left untouched; update to read them
cli-cannot-write = the data folder cannot be written ({ $cause })

## The starter deck

shape-shusaku = Shusaku’s diagonal
shape-star-slide = 4-4: knight’s move and slide
shape-star-kick = 4-4: the kick
shape-straight-three = Straight three: unsettled
shape-square-four = Square four: dead
shape-star-jump = 4-4: one-space jump
shape-invasion-extend = 3-3 invasion: the simple extension
shape-komoku-kick = 3-4: the kick
shape-bent-three = Bent three: unsettled
shape-straight-four = Straight four: alive
shape-komoku-press = 3-4: the press
shape-shoulder-hit = 3-3: the shoulder hit
shape-attach-solid = 3-4: attach and draw back, solid connection
shape-l-group = The L group: dead
shape-pyramid-four = Pyramid four: unsettled
shape-attach-hanging = 3-4: attach and draw back, hanging connection
shape-attach-extend = 4-4: attach and extend
shape-attach-block = 4-4: attach and block
shape-six-die = Six die on the second line
shape-eight-live = Eight live on the second line
shape-komoku-jump = 3-4: high approach, knight’s move
shape-outside-attach = 3-4: the outside attachment
shape-invasion-crawl = 3-3 invasion: the crawl
shape-bulky-five = Bulky five: unsettled
shape-bent-four = Bent-four eye in the corner
shape-pincer-invasion = 4-4: pincer and 3-3 invasion
shape-invasion-classic = 3-3 invasion: hane and connect
shape-double-hane = 3-3 invasion: the double hane
shape-rectangular-six = Rectangular six in the corner
shape-carpenters-square = The carpenter’s square: ko
shape-small-avalanche = Start of the small avalanche
shape-large-avalanche = Start of the large avalanche
shape-magic-sword = Start of the magic sword
shape-crossed-five = Crossed five: unsettled
shape-rabbity-six = Rabbity six: unsettled
shape-taisha = Start of the taisha

## Progress in Memory Go

slips = Where you slip
slips-none = No slips this round.
slips-spread = This round’s slips were spread out.
slips-here = This round, mostly { $zone }.
slips-same = Mostly { $zone }, your weakest part over { $rounds } rounds.
slips-lasting = Over { $rounds } rounds you are weakest { $zone }.
zone-0 = in the upper left
zone-1 = along the top
zone-2 = in the upper right
zone-3 = on the left side
zone-4 = in the centre
zone-5 = on the right side
zone-6 = in the lower left
zone-7 = along the bottom
zone-8 = in the lower right
progress-heat-note = { $rounds ->
    [one] Misses and slow finds in your one round, with every board scaled to this one.
   *[other] Misses and slow finds in all your { $rounds } rounds, with every board scaled to this one.
}
progress-held = Stones held, by day
progress-held-note = The best round of each day: stones remembered, less wrong guesses.
progress-span = Your span, by day
progress-span-note = The most stones that you found in the trainer with no miss.

## Decks of shapes

decks = Decks
decks-short = Decks
decks-starter = Starter deck
decks-own = My shapes
decks-due = { $count } due today
decks-today = { $count ->
    [one] One shape is due today
   *[other] { $count } shapes are due today
}
decks-none-due = Nothing is due today
decks-note = Each shape comes back just before you would forget it, turned or mirrored.
decks-review = Review
decks-learn = Learn a new shape
decks-tally = { $count ->
    [one] One shape · { $new } new · { $due } due
   *[other] { $count } shapes · { $new } new · { $due } due
}
decks-edit = Remove shapes
decks-edit-done = Done
decks-show-all = Show all { $count }
decks-next = Next shape
decks-next-new = New shape
card-new = New
card-due = Due today
card-later = { $days ->
    [one] Tomorrow
   *[other] In { $days } days
}
card-returns = { $days ->
    [one] This shape comes back tomorrow.
   *[other] This shape comes back in { $days } days.
}
card-remove = Remove
card-removed = Removed “{ $name }”.
card-put-back = Put it back
keep = Keep
keep-title = Keep this shape
keep-name = Name
keep-deck = Deck
keep-deck-note = Type a new name to start another deck.
keep-done = Kept in “{ $deck }”.
shape-unnamed = Unnamed shape

## Go records

library = Your Go games
library-open = Open Go records
library-note = SGF, GIB or NGF. You can also drop files or a folder on this window.
library-files = Files…
library-folder = Folder…
library-paste = Paste
library-pasted = Pasted text
library-file-kind = Go records
library-loading = Reading… { $percent }%
library-games = { $count ->
    [one] One game
   *[other] { $count } games
}
library-none = No game could be read.
library-no-files = No SGF, GIB or NGF file was found there.
library-full = The limit of { $games } games, { $size } MiB or { $files } files was reached, and the rest were not opened.
library-search = Search by player, title, date or file
library-no-match = No game matches.
library-choose = Choose
library-previous = Previous page
library-next = Next page
library-range = { $first }–{ $last } of { $total }
picker = Choose a shape
picker-move = Move { $number } of { $total }
picker-region = { $count ->
    [one] One stone in the region
   *[other] { $count } stones in the region
}
picker-region-note = Drag on the board to choose another.
picker-keys = Arrows move it, and resize it with Shift.
picker-crowded = That is a lot to remember. Drag a smaller region.
picker-corner = Lively corner
picker-whole = Whole board
picker-drill = Drill it
picker-fault = Nothing to drill: { $cause }.
picker-name = Move { $number } · { $game }
go-players = { $black } vs { $white }
go-game-of = { $file }, game { $number }
go-too-large = it is larger than the limit of { $limit } MiB
go-too-many-games = it has more than the limit of { $limit } games
go-too-deep = its variations are nested deeper than the limit of { $limit }
go-too-long = it has more than the limit of { $limit } moves and set-up stones
go-not-a-record = it is not a Go record in SGF, GIB or NGF
go-cut-short = the record is cut short before its end
go-not-go = it is a record of another game, not of Go
go-bad-size = “{ $size }” is not a board of 1 to { $limit } lines
go-bad-point = “{ $text }”, after move { $moves }, is not a point of the board
go-odd-board = only square boards of { $least } to { $most } lines can be drilled
go-no-stones = it has no moves and no stones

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
room-aim-link = Two to six, on the same board. The first to clear it wins.
room-aim-lines = Two to six, with the same balls. Most points in five minutes wins.
room-aim-memory = Two to six, with the same stones. Most points in five rounds wins. A round lasts 90 s at most.
room-open = Open the room
room-choices = Choices
room-guest = Your guest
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
room-your-turn = Your turn · { $status }
room-waiting = Waiting for someone to join.
room-all-ready = It starts when everyone is ready.
room-ready = I’m ready
room-is-ready = Ready
room-others-awaited = Waiting for the others…
room-starting = Starting in
room-under-way = The race is on
room-round = Round { $count } of { $total }
room-total = Total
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
cli-serving = Serving rooms at { $address }. Ctrl+C stops it.
cli-no-site = { $path } holds no site. `cargo xtask web` makes one in dist/web.
cli-serving-site = In a browser: { $link }
