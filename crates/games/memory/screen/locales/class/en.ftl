## Before and between the questions

class = Class
class-pupils = { $count ->
    [0] No pupil is here yet
    [one] One pupil is here
   *[other] { $count } pupils are here
}
class-from = From card { $number } of { $total }: { $name }
class-first-card = The first card
class-start = Start
class-welcome = Welcome, { $name }
class-wait = The teacher’s next card will appear here.
class-unreadable = This card cannot be shown. Your Gridhall may need an update.
class-no-teacher = The teacher is not connected.

## Homework

class-homework = Homework: { $name }
class-homework-note = Everyone in the room gets the deck, and so does whoever opens its link. It has the answers.
class-set-homework = Set homework…
class-early-question = Hand it out now?
class-early-question-note = This deck has cards that you have not asked yet. The pupils would get their answers too.
class-early = Hand it out
class-homework-sending = Sending the deck…
class-homework-set = “{ $name }” is handed out. Pupils who have it: { $count }.
class-homework-large = That is too large for a room. Send it as a file.
class-homework-coming = The deck is on its way…
class-homework-yours = It is in your decks, and stays there after the class.
class-homework-open = Open it
class-handing-in = Handing in your homework…
class-handed-in = Your homework is handed in.
class-not-taken = What was sent in the class could not be taken: { $cause }.

## The teacher

class-card = { $number } of { $total } · { $name }
class-note = On the answer: { $note }
class-hide = Hide the stones
class-show-mistakes = Show the mistakes
class-show-answer = Show the answer
class-skip = Skip this card
class-finish = Finish
class-pause = Back to the QR code
class-answered = { $count } of { $total } answered
class-right = { $count } of { $total } right
class-unjudged = The deck has changed, so this card cannot be judged.
class-heat-note = Each red number counts the pupils who went wrong at that point.
class-has-answered = answered
class-is-here = here
class-is-away = away

## A pupil

class-study = The teacher will hide them.
class-how-move = Choose the first move.
    .touch = Tap the first move.
class-how-stones = Once for black, again for white, and again to remove. Then send it.
class-how-moves = The answer is sent with the last move.
class-send = Send
class-sending = Sending…
class-sent = Sent. You can still change it.
class-closed = Time is up. Your answer is in.
class-you-none = Time is up.
class-you-right = Right!
class-you-wrong = Not this time. Here is the answer.
