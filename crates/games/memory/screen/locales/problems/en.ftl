## The page of problems

problems = Problems
problems-welcome = Read it out in your head
problems-welcome-note = Solve with the stones in sight, from memory once they are hidden, or blind, with your moves unseen too.
problems-solve = Solve
problems-open = Open a book…
problems-books = My books
problems-capture = Capture
problems-ladder = Ladders
problems-net = Nets
problems-snapback = Snapbacks
problems-live = Make two eyes
problems-kill = Stop two eyes

## A problem

problem-in-sight = In sight
problem-from-memory = From memory
problem-blind = Blind
problem-task-capture = { $stone } captures the marked stones
problem-task-ladder = { $stone } captures in a ladder
problem-task-net = { $stone } captures in a net
problem-task-snapback = { $stone } captures with a snapback
problem-task-live = { $stone } lives
problem-task-kill = { $stone } kills
problem-look = Remember the stones
problem-look-note = They vanish when you are ready.
problem-begin = Your move
problem-begin-note = Read to the end before you play.
problem-go-on = Good. Keep going
problem-go-on-note = Your move has been answered.
problem-stray = That move is not in the answer
problem-stray-note = So it cannot be judged. Try another.
problem-solved = Solved!
problem-solved-note = That is the answer.
problem-failed = That does not work
problem-failed-note = See what happens, then start again.
problem-no-answer = This problem has no answer
problem-no-answer-note = You can still learn its stones by heart.
problem-next = Next
