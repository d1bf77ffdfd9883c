## Names

lines = Color Lines
lines-tagline = Line up five of a colour

## On the play screen

watch = Watch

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
    .touch = The ball is picked. Tap the framed cell to send it there.
lines-watching = The computer is playing
lines-watching-note = It sees only what you see. Click the board to take over.
    .touch = It sees only what you see. Tap the board to take over.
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
lines-longest = The game has reached its limit
lines-watched-note = This was the computer’s game, so its score is not listed.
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

## Settings

settings-marks = A mark on each colour
settings-route = Show where a ball can go

## How to play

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

## Why something is refused

refusal-lines-size = a board has 5 to 15 cells a side
refusal-colour-count = there are 3 to 9 colours
refusal-no-ball = there is no ball there
refusal-cell-not-free = the cell is not an empty one
refusal-no-route = the ball has no route there

## Rooms

room-aim-lines = Two to six, with the same balls. Most points in five minutes wins.
