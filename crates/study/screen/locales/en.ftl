save-sgf = Save as SGF…
study-game = Game { $number } of { $count }
study-start = The start
study-step = Move { $step } of { $last }
study-trying = Trying other moves
study-back-to-game = Back to game
study-main-line = Main line
study-variations = Variations
study-next-variation = Next variation
study-edit = Edit
study-comment = Comment
study-comment-hint = What should be said of this position?
study-save = Save
study-mark = Marks and set-up stones
study-promote = Make this the main line
study-remove = Remove from this move on
study-removed = Removed. Undo brings it back.
study-remove-ask = Remove all this?
study-remove-note = { $count } moves go, with their comments. Undo brings them back only until you close Gridhall.
study-edited = This has your earlier changes. Edit also opens it without them.
study-original = Open without my changes
study-next-game = Next game
study-pass = Pass
study-turn = Turn the board
study-mirror = Mirror the board
study-details = Title, players and result…
study-merge = Merge with another study…
unfit-study = that format holds one game of Gomoku; end the name in .sgf
tool-letter = Letter
tool-triangle = Triangle
tool-square = Square
tool-circle = Circle
tool-cross = Cross
tool-black = Black
tool-white = White
tool-note = Pick a point to put it there, and again to take it away.
tool-done = Done
details = About this study
details-title = Title
details-black = Black player
details-white = White player
details-event = Event
details-date = Date
details-no-result = No result
outcome-black = Black won
outcome-white = White won
outcome-draw = Drawn
studies = Library
studies-all = Your studies and games
studies-note = What you open, paste or edit is kept here, with its variations.
studies-open = Open a file…
studies-new = New study
studies-search = Player, event, opening…
studies-any-result = Any result
studies-collections = The latest first
studies-played = My own games
studies-own = My own game
studies-unnamed = Added on { $date }
studies-view = Open
studies-choose = Choose
studies-more = Show more
studies-loading = Reading the library…
studies-empty = Nothing is here yet. Open a RenLib library or a collection of games, or begin a study.
studies-no-match = Nothing matches.
studies-position = With this position
studies-position-note = In any order of moves, turned or mirrored.
studies-kept = Kept in your library.
studies-no-room = The library holds { $limit } MiB and has no room for this. It is open, but neither it nor your changes to it are kept.
studies-damaged = A part of “{ $name }” is damaged, and is left out.
studies-delete = Delete from the library…
studies-delete-ask = Delete this for good?
studies-delete-ask-note = The variations and comments that you added go with it. A file that it came from stays as it is.
studies-merge = Merge with which?
studies-merge-note = The result is a new study. Both of these stay as they are.
studies-merged-name = Merged study
studies-merged = Merged into a new study.
studies-merged-clashes = Merged into a new study. Where labels or details differed, the first one’s stand.
studies-not-merged = Not merged: { $cause }.
studies-flaw = a part is missing: { $cause }
studies-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
studies-reading = { $count ->
    [0] Opening…
   *[other] Opening… { $count } games so far
}
studies-skipped = { $count ->
    [one] Not all could be read of { $first }
   *[other] { $count } parts could not be read. The first is { $first }
}
