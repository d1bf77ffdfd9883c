## All decks

decks = Go study
decks-list = Decks
decks-starter = Starter deck
decks-own = My shapes
decks-due = { $count } due today
decks-today = { $count ->
    [one] One card is due today
   *[other] { $count } cards are due today
}
decks-none-due = Nothing is due today
decks-note = Each card comes back just before you would forget it, turned or mirrored.
decks-other-ways = Ways to study
decks-library-note = Cut shapes out of your own records
decks-review = Review
decks-learn = Learn a new card
decks-tally = { $count ->
    [one] One card · { $new } new · { $due } for today
   *[other] { $count } cards · { $new } new · { $due } for today
}
decks-edit = Edit
decks-edit-done = Done
decks-next = Next card
decks-next-new = New card
decks-unreadable = Damaged parts of your decks are not shown: { $count }. They have been left as they are.

## One deck

deck = Deck
deck-new = New deck
deck-open = Open
deck-open-file = Open a deck or homework…
deck-all-cards = All cards
deck-teachers = Teaching? Make a deck to run a class and set homework.
deck-whole = All cards, editing and teaching
deck-empty = Add problems or games, or drop a book or a folder of SGF files here.
deck-gone = This deck is not here.
deck-study = Study
deck-done = Done
deck-copy = Make my own copy
deck-cards = Cards
deck-name = The deck’s name
deck-new-per-day = New cards a day
deck-all-new = All
deck-delete = Delete this deck
deck-delete-question = Delete this deck?
deck-delete-question-note = Its cards and your pupils’ results go for good. What you have learnt stays, in case you add the cards again.
deck-add = Add cards
deck-add-files = A book or files…
deck-add-folder = A folder…
deck-add-beginners = { $count } for beginners
deck-added = { $count ->
    [one] Added one card.
   *[other] Added { $count } cards.
}
deck-added-some = New cards: { $count }. Already in the deck: { $known }.
deck-unanswered = Problems with no answer in the file have become shapes to remember: { $count }.
deck-choose-note = Choose cards to name, order, copy, move or remove them.
deck-teach = For teachers
deck-teach-note = Put the cards to a class, or set them as homework and see who did it.
deck-class = Teach a class
deck-send = Send as a file…
deck-print = Print worksheets…
deck-imported = “{ $name }” is in your decks. Cards: { $count }.
deck-current = “{ $name }” is up to date.
deck-updated = Updated “{ $name }”: { $added } added, { $changed } changed, { $removed } removed.
deck-not-changed = The deck has not been changed: { $cause }.
deck-error-other = it is not a deck or homework of Gridhall
deck-error-damaged = it is damaged or cut short ({ $cause })
deck-error-newer = it is from a newer Gridhall
deck-error-large = it is larger than { $limit } MB
deck-error-card = its card { $number } is damaged: { $cause }
deck-error-cards = a deck holds at most { $limit } cards
deck-error-decks = a player has at most { $limit } decks
deck-error-pupils = a deck keeps the results of at most { $limit } pupils
deck-error-room = all decks together hold at most { $cards } cards and { $size } MB
deck-error-own = it is your own homework, so send it to your teacher
deck-error-unknown = it is homework on “{ $name }”, which is not among your decks

## Cards

card-new = New
card-new-today = New today
card-due = Due today
card-later = { $days ->
    [one] Tomorrow
   *[other] In { $days } days
}
card-returns = { $days ->
    [one] This shape comes back tomorrow.
   *[other] This shape comes back in { $days } days.
}
card-choose = Choose
card-chosen = Chosen
card-remove = Remove
card-removed = Removed “{ $name }”.
card-put-back = Put it back
card-words = Name and note…
card-words-title = Name and note
card-words-save = Save
card-note = Note, shown with the answer
card-damaged = This card is damaged.
card-too-large = it is larger than { $limit } kB
cards-chosen = { $count ->
    [one] One card chosen
   *[other] { $count } cards chosen
}
cards-removed = Removed { $count } cards.
cards-earlier = One place earlier
cards-later = One place later
cards-copy = Copy to…
cards-move = Move to…
cards-to-new = A new deck
cards-more = More with these cards
cards-between = Choose all between them
cards-all = Choose all
cards-none = Choose none
cards-first = Put them first
keep = Keep
keep-title = Keep this shape
keep-name = Name
keep-deck = Deck
keep-deck-note = Type a new name to start another deck.
keep-done = Kept in “{ $deck }”.
shape-unnamed = Unnamed shape

## Homework and its results

homework-done = Homework: { $count } of { $total } tried
homework-note = It is handed in by itself when you next join the class. You can also send your teacher a file.
homework-save = Hand in as a file…
homework-taken = { $count ->
    [one] Took in one pupil’s homework.
   *[other] Took in the homework of { $count } pupils.
}
results = Results
results-none = No results yet. They come from a class, when a pupil joins with homework, and from the files that pupils send you.
results-tally = Pupils: { $pupils } · Cards: { $cards }
results-open = Open homework files…
results-not-homework = Those files are not homework. A pupil makes one with “Hand in as a file”.
results-csv = Save as CSV…
results-pupil = Pupil
results-work = Work
results-homework = Homework
results-in-class = In class
results-tried = Tried
results-first-try = Right at the first try
results-row = { $name }: { $count } of { $total } tried, { $right } right at the first try
results-hardest = The hardest cards
results-slips = { $count } slipped
mark-right = Right
mark-corrected = Right after a slip
mark-begun = Partly learnt
mark-wrong = Not yet right

## Questions and worksheets

quiz-stones = Put the stones back
quiz-moves = { $count ->
    [one] Play the move again
   *[other] Play the { $count } moves in order
}
worksheet-print = Print
worksheet-pupil = Name
worksheet-answers = { $name }: answers
worksheet-from-memory = Study the first diagram, cover it, and fill in the second.
diagram-move-at = { $number } at { $point }
worksheet-also-right = A framed point is a right first move too.
