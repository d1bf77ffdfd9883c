## Names

gomoku = Gomoku
gomoku-tagline = Five in a row, alone or together

## Getting around

save-psq = Save for Piskvork…
save-picture = Save a picture…

## Results

result-computer-won = The computer won
result-side-won = { $stone } won

## Gomoku

gomoku-against-level = Computer, level { $level }
gomoku-against-starter = Computer, starter { $level }
gomoku-plain = Against the computer
gomoku-tournament = Tournament renju
gomoku-two-players = Two players
gomoku-details = { $size }×{ $size } · { $rule }
gomoku-details-as = { $size }×{ $size } · as { $stone }
gomoku-you = You
gomoku-computer = Computer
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
gomoku-caro = Caro
gomoku-caro-note = Five or more in a row win, but not exactly five with the other’s stones at both ends.
gomoku-caro-standard = Standard Caro
gomoku-caro-standard-note = Exactly five in a row win, unless the other’s stones touch both ends.
gomoku-fouls-lose = Renju
gomoku-fouls-lose-note = Black loses by making six, two fours or two open threes. Those points are not marked.
gomoku-fouled = A foul: { $cause }.
gomoku-refused = Not there: { $cause }.
fouls = A foul
fouls-refused = Is refused
fouls-lose = Loses
gomoku-passing = Allow passing
gomoku-pass = Pass
gomoku-passed = { $stone } has passed
gomoku-passed-note = A second pass in a row makes it a draw.
gomoku-both-passed = Both sides passed.
gomoku-forbidden = Forbidden: { $cause }.
gomoku-undo = Undo
gomoku-resign-sure = Sure?
gomoku-you-resigned = You resigned.
gomoku-five = Five in a row, after { $moves } moves.
gomoku-resigned = { $stone } resigned.
gomoku-full = The board is full.
gomoku-opponent = Opponent
gomoku-person = A friend
gomoku-colour = You play
gomoku-opening = Opening
gomoku-clock = Clock
gomoku-no-clock = None
gomoku-minutes = { $count } min each
gomoku-increment = Extra per move
gomoku-out-of-time = { $stone } ran out of time.
gomoku-you-ran-out = You ran out of time.
gomoku-draw-agree = Agree
gomoku-draw-offered = { $stone } offers a draw
gomoku-draw-offered-note = The other player may agree. Playing on declines it.
gomoku-studied = This is the position of your game in progress, so that game is now an assisted run.
gomoku-draw-declined = The computer would rather play on.
gomoku-agreed = Both sides agreed.
gomoku-change-sides = Change sides
gomoku-analyse = Analyse
gomoku-review = Review
gomoku-hint = Try { $point }
gomoku-hinted = Hint
gomoku-hinted-note = It is the best move that the computer can find.
gomoku-forbidden-point = A forbidden point
gomoku-go-up = Ready for more?
gomoku-go-down = A tough opponent
gomoku-fair-note = { $name } should give you an even game.
gomoku-try-stronger = Try stronger
gomoku-try-easier = Try easier
gomoku-against-rated = Against { $name }. Your rating is { $rating }.
opponents-choose = Choose an opponent
opponents-fair = Your rating is { $rating }. { $name } is an even match.
opponent-0 = Pip
opponent-1 = Bean
opponent-2 = Hop
opponent-3 = Buddy
opponent-4 = Mimi
opponent-5 = Coco
opponent-6 = Rusty
opponent-7 = Stripes
opponent-8 = Ash
opponent-9 = Sage
opponent-10 = Ember
opponent-11 = Qilin
gomoku-take-black = Take Black
gomoku-take-white = Take White
gomoku-add-two = Add two stones
swap2-opener = Who opens
swap2-no-colour = no colour yet
arrange = Set up a position
arrange-black = Black stones
arrange-white = White stones
arrange-note = A click places a stone, or takes it away. A right click does so with the other colour.
    .touch = Two taps place a stone, or take it away.
arrange-over = This game is already over. Take a stone away.
arrange-to-move = To move
arrange-clear = Clear

## Settings

settings-warnings = Warn of open threes and fours
settings-coach = A coach in games against the computer
settings-coordinates = Coordinates
settings-boards = Gomoku and Go boards
settings-move-numbers = Move numbers on Gomoku stones

## How to play

help-gomoku-1 = Five in a row wins
help-gomoku-1-note = Black moves first. The line may run across, down or diagonally.
help-gomoku-2 = Block an open three
help-gomoku-2-note = Left alone it becomes an open four, which cannot be stopped.
help-gomoku-3 = Make two threats at once
help-gomoku-3-note = Your opponent can block only one of them.

## Files and storage

unfit-json = a Gridhall record holds only moves that the rules allow; use SGF
unfit-png = the picture could not be drawn

## Why something is refused

refusal-no-such-level = the computer has no such level
refusal-bad-clock = a clock has 1 to 180 minutes, and adds up to 60 seconds a move
refusal-bad-start = the game cannot go on from that position
refusal-no-centre = this opening needs a board with an odd number of lines
refusal-no-fouls = only renju has fouls
refusal-choose-first = the opening asks for a choice first
refusal-no-passing = a pass is not allowed now
refusal-outside-area = the opening rule does not allow the shaded points
refusal-offer-count = the number of fifth moves is not the one that is due
refusal-symmetrical-offer = it mirrors a point that is offered already
refusal-not-offered = the fifth move must be one of those offered
refusal-no-such-choice = there is no such choice now
refusal-overline = Black may not make six in a row
refusal-double-four = Black may not make two fours at once
refusal-double-three = Black may not make two open threes at once

## The command line

gomoku-stone-to-move = { $stone } to move
gomoku-wins-in = wins in { $moves }
gomoku-loses-in = loses in { $moves }

## Rooms

room-guest = Your guest

## A player's page

gomoku-achieved-puzzles = Puzzles solved: { $count }
gomoku-achieved-level = Strongest opponent beaten: { $name }
gomoku-achieved-rating = Rating: { $rating }
gomoku-achieved-lessons = Lessons done: { $count } of { $total }
gomoku-hall-beaten = Beat { $name } · rating { $rating }
gomoku-hall-no-win = A first win awaits
gomoku-hall-next = Next: { $name }
gomoku-next-level = Gomoku against { $name }
gomoku-next-level-note = It fits the latest results
gomoku-next-puzzle = A Gomoku puzzle
gomoku-next-puzzle-note = Find the moves that win by force
