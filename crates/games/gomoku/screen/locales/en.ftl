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
gomoku-level-1 = Novice
gomoku-level-2 = Beginner
gomoku-level-3 = Casual
gomoku-level-4 = Keen
gomoku-level-5 = Strong
gomoku-level-6 = Expert
gomoku-level-7 = Master
gomoku-level-8 = Champion
gomoku-level-9 = Legend
gomoku-opening = Opening
gomoku-free-opening = Free
gomoku-swap2 = Swap2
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
arrange = Set up a position
arrange-black = Black stones
arrange-white = White stones
arrange-note = A click places a stone, or takes it away. A right click does so with the other colour.
    .touch = Two taps place a stone, or take it away.
arrange-over = This game is already over. Take a stone away.
arrange-to-move = To move
arrange-clear = Clear
puzzles = Puzzles
puzzles-note = In each you can win whatever the computer does. A four must be blocked at once, and an open three soon. Any move that keeps the win counts.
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
puzzle-solved-note = Five in a row.
puzzle-moves = Your moves

## Settings

settings-warnings = Warn of open threes and fours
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
refusal-choose-first = a colour must be picked first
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

gomoku-achieved-level = Beat the computer at level { $level } of { $most }
gomoku-achieved-puzzles = Puzzles solved: { $count }
gomoku-next-level = Gomoku against level { $level }
gomoku-next-level-note = It fits the latest results
gomoku-next-puzzle = A Gomoku puzzle
gomoku-next-puzzle-note = Find the moves that win by force
