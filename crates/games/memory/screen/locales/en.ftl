## Names

memory = Memory Go
memory-tagline = See the stones, then find them
count-misses =
    { $count ->
        [one] 1 miss
       *[other] { $count } misses
    }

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
memory-untimed-details =
    { $size }×{ $size } · { $stones ->
        [one] 1 stone
       *[other] { $stones } stones
    }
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
    .touch = Tap each stone that was black. A miss costs 5 points.
memory-rebuild-study = Remember stones and colours
memory-rebuild-study-note = You will put them all back on an empty board.
memory-rebuild-recall = Put the stones back
memory-rebuild-recall-note = Click once for black, twice for white, and again to remove. A right click puts white.
    .touch = Tap once for black, twice for white, and again to remove.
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
memory-untimed-note = Look for as long as you like, then say that you are ready.
settings-memory-untimed = Relaxed: study the stones with no clock
memory-next-move = Next move
memory-ready = I’m ready
memory-recall = Where were they?
memory-recall-note = Click each point that held a stone. A miss costs 5 points.
    .touch = Tap each point that held a stone. A miss costs 5 points.
memory-stones = Stones
memory-found = Found
memory-misses = Misses
memory-with-penalties = With penalties
memory-untimed-breakdown = 100 − { $misses } for misses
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

library-offered = This is a record of Go, so it has opened in Memory Go.

## How to play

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
    .touch = The stones turn grey where they stand. Tap those that were black.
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
    .touch = Open a Go record, go to a move, and drag a region.
help-memory-11 = Keep shapes in decks
help-memory-11-note = A kept shape comes back when it is due, turned or mirrored.
help-memory-12 = Watch yourself improve
help-memory-12-note = Statistics has the heat map of all your rounds, and your span by day.

## Why something is refused

refusal-memory-size = a board has 9, 13 or 19 lines
refusal-stone-count = there is at least one stone, on at most 40% of the points
refusal-study-time = the study takes 5 to 30 seconds
refusal-not-studying = there is no study to end
refusal-not-recalling = it is not yet time to answer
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

## Go records

library = Your Go games
library-open = Open Go records
library-note = SGF, GIB, NGF or UGF. You can also drop files or a folder on this window.
    .touch = SGF, GIB, NGF or UGF.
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
library-no-files = No SGF, GIB, NGF or UGF file was found there.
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

## Rooms

room-aim-memory = Two to six, with the same stones. Most points in five rounds wins. A round lasts 90 s at most.
room-total = Total

## A player's page

memory-achieved-held = Remembered up to { $count } stones at once
memory-achieved-shapes = Shapes learned: { $count }
memory-next-review = Review in Memory Go
memory-next-shape = Learn a Go shape
memory-next-shape-note = It comes back for review just before it would be forgotten
go-studies = Study board
go-open-study = Variations and comments
go-study = Study
go-to-move = { $stone } to move
go-suicide = That stone would have no liberty.
go-ko = That retakes the ko at once. Play elsewhere first.
go-passed = { $stone } passed
