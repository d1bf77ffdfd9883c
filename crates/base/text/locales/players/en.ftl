
## Who is playing

who = Who is playing?
who-note = Everyone has their own games and stars
who-player =
    { $stars ->
        [one] { $name }, 1 star
       *[other] { $name }, { $stars } stars
    }
who-go-on = Play as { $name }
open = Open
players = Players
players-hint = Let the family share this device
players-and-backup = Players and backup
players-manage = Manage players
players-here = Who plays here
players-here-note = Each player has their own games, stars and settings. No account or password is needed.
players-keeping = Keeping things safe
players-add = Add a player
players-add-done = Add
players-present = Playing now
players-playing = { $name } is playing: see progress
players-switch = Switch to { $name }
players-progress = Progress
players-in-room = Leave your room first.
player-name = Name
player-edit = Name and picture
player-save = Save
player-switch = Play as this player
player-first = First, you
player-first-note = What is your own name? All that has been played so far stays yours. The new player comes next.
player-first-done = Next
player-delete = Delete this player…
player-delete-ask = Delete this player?
player-delete-ask-note = Their games, stars, decks and settings go too. For 30 days you can bring them back from “Recently deleted”.
place-own-best = Your best! Number { $place }
scores-own-bests = Personal bests, further down

## A player's page

my-progress = My progress
my-progress-hint = Time played, achievements and a reminder to rest
time-played = Time played
time-this-week = { $time } in the last seven days
time-that-week = { $time } in these seven days
time-earlier = Week before
time-later = Week after
time-today = Today
time-day =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min
achieved = Achieved
achieved-nothing = Nothing yet. Finish a game, and it shows here.
achieved-best = Best score { $score } ({ $mode })
achieved-finished =
    { $count ->
        [one] 1 game finished
       *[other] { $count } games finished
    }
achieved-streak =
    { $count ->
        [one] 1 day so far
       *[other] { $count } days in a row
    }
next = What to try next
next-new-game = Try { $game }
next-daily = Today’s board of { $game }
rest-reminder = Reminder to rest
rest-reminder-note = After this much play without a break. It comes with the next game or within five minutes, and can be put off.
rest = Time for a rest
rest-note = You have played for { $time }. Stand up, stretch, and look at something far away. Your game is saved.
rest-in-room = You have played for { $time }. Take a rest after this game.
rest-now = Take a rest
rest-later = Five more minutes

## Backup and restore

backup = Backup and restore
backup-hint = Keep everything safe, or move to a new device
backup-kind = Gridhall backup
backup-make = Make a backup
backup-make-note = One file with every player’s games, stars, decks, settings and pictures. It opens on any computer or phone.
backup-now = Back up now
backup-never = No backup has been made yet.
backup-last = Last backup: { $time }
backup-working = Making the backup…
backup-percent = { $percent }% done
backup-offer = Keep your games safe
backup-offer-note = A browser may clear its storage, and your games with it. A backup is one small file.
backup-offer-no = Not now
backup-left-out =
    { $count ->
        [one] One stored game is damaged, and is not in the backup: { $ids }
       *[other] { $count } stored games are damaged, and are not in the backup: { $ids }
    }
backup-others-left-out = Settings, cards or pictures that are damaged, and are not in the backup: { $count }
backup-foreign = this is not a Gridhall backup
backup-cut-short = the backup is cut short; copy or download it again
backup-damaged = the backup is damaged ({ $cause })
backup-newer = the backup has version { $version }, from a newer Gridhall; update to restore it
backup-too-large = the backup is over a limit of { $limit } MiB
backup-many-games = a backup is limited to { $limit } games
restore = Restore a backup
restore-note = What the backup has is added to what is here. Nothing is overwritten or deleted.
restore-choose = Choose a backup…
restore-ask = Restore this backup?
restore-contents =
    { $count ->
        [one] Made on { $time }, with 1 game of these players:
       *[other] Made on { $time }, with { $count } games of these players:
    }
restore-yes = Restore
restore-working = Restoring…
restore-done = Restored
restore-go-on = Go to the hall
restored-nothing = Everything in the backup was here already.
restored-players = Players added: { $count }
restored-games = Games added or brought up to date: { $count }
restored-cards = Cards added: { $count }
restored-pictures = Own pictures added: { $count }
restored-studies = Studies added or brought up to date: { $count }
restored-facts = Results of puzzles and training brought up to date: { $count }
restored-pictures-left-out = Own pictures that differ here, and stay as they are: { $count }
refused = Nothing was changed: { $cause }.
refused-not-saved = storage cannot be written ({ $cause })
refused-full = there is no room left in storage
refused-no-name = A player needs a name.
refused-name-taken = There is a player called “{ $name }” already.
refused-many-players = There can be at most { $limit } players.
refused-no-such-player = That player is no longer here.

## Deleting

delete = Delete
delete-note = Delete one game in the history, or one player on their page.
delete-all = Delete everything…
delete-all-ask = Delete everything?
delete-all-ask-note = All players go, with their games, stars, decks and settings. For 30 days you can bring them back from “Recently deleted”.
history-any = Any
history-unfinished = Unfinished
history-finished = Finished
history-in-rooms = In rooms
history-none-such = No games of this kind.
history-delete = Delete games…
history-delete-note = Choose the games to delete. A game’s score and stars go with it.
history-done = Done
history-deleted = Deleted. Click it again to bring it back.
    .touch = Deleted. Tap it again to bring it back.
trash = Recently deleted
trash-hint = Bring back a game or a player
trash-choose = Choose what to bring back
trash-note = What is deleted stays here for { $days } days.
trash-empty = There is nothing here.
trash-days-left =
    { $count ->
        [one] 1 day left
       *[other] { $count } days left
    }
trash-recover = Bring back
trash-recovered = Brought back
trash-erase = Erase all now…
trash-erase-ask = Erase for good?
trash-erase-ask-note = This erases all deleted players, and every player’s deleted games. It cannot be undone.
trash-erase-yes = Erase
