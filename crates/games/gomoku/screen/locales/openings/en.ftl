## Opening rules

opening-rule-free = Free
opening-rule-swap2 = Swap2
opening-rule-swap2-note = One places three stones. The other picks a colour, or adds two stones and lets the first pick.
opening-rule-swap1 = Swap
opening-rule-swap1-note = After Black’s first move, White may swap colours.
opening-rule-pro = Pro
opening-rule-pro-note = Black begins at the centre, and plays move 3 outside the central 5×5.
opening-rule-long-pro = Long Pro
opening-rule-long-pro-note = Black begins at the centre, and plays move 3 outside the central 7×7.
opening-rule-rif = RIF classic
opening-rule-rif-note = Black places an opening, White may swap, and Black offers two fifth moves.
opening-rule-yamaguchi = Yamaguchi
opening-rule-yamaguchi-note = Black places an opening and names a number. White may swap, and Black offers that many fifth moves.
opening-rule-soosyrv8 = Soosyrv-8
opening-rule-soosyrv8-note = A swap after move 3. With move 4 White names up to 8 fifth moves, and Black may swap again.
opening-rule-taraguchi10 = Taraguchi-10
opening-rule-taraguchi10-note = The first five moves go in ever wider squares, each with a swap. Or Black offers ten fifth moves.

## Their steps

task-yours = Your turn: { $task }
task-theirs = { $name }’s turn: { $task }
task-centre = play the centre
task-inside = move { $number }, in the { $side }×{ $side }
task-outside = move { $number }, outside the { $side }×{ $side }
task-anywhere = move { $number }, anywhere
task-colour = pick a colour
task-swap = swap, or stay
task-swap-or-ten = swap, stay or offer ten
task-declare = declare the number of fifth moves
task-offer =
    { $count ->
        [one] offer 1 fifth move
       *[other] offer { $count } fifth moves
    }
task-pick = keep one fifth move
task-place-note = A stone for { $stone }. { $then }
task-then-more = You place both colours, up to move { $number }.
task-then-swap = Your opponent may then swap, so keep it even.
task-then-may-swap = Your opponent may then swap.
task-then-declare = You then declare the number of fifth moves.
task-then-offers = Black then offers fifth moves.
task-swap-note = The stones stay as they are, and { $stone } moves next.
task-swap-count-note = Fifth moves that Black must offer: { $count }. { $stone } moves next.
task-add-two-note = White moves next. Or add two stones, and let your opponent pick.
task-ten-note = Black plays move 5 in the 9×9, and White may swap. Or offer ten, with no more swaps.
task-declare-note = More of them help White. Your opponent may then swap.
task-offer-note = Marked: { $marked } of { $count }. No two may be symmetrical. Choose a mark again to remove it.
task-pick-note = The one that you choose is Black’s move 5. You then play move 6.
stay-black = Stay Black
stay-white = Stay White
swap-to-black = Swap to Black
swap-to-white = Swap to White
offer-ten = Offer ten
offer-these = Offer these
offer-enough = That is all of them. Remove a mark to put it elsewhere.
declare = Declare
declare-fewer = Fewer
declare-more = One more
point-offered = offer { $number }
gomoku-swapped = The colours are swapped.
gomoku-stayed = No swap.
gomoku-they-swapped = { $name } swapped. You now play { $stone }.
gomoku-they-stayed = { $name } did not swap. You play { $stone }.
gomoku-they-kept = { $name } kept { $point }.
gomoku-you-play = You play { $stone }.
gomoku-you-passed = You passed.
study-swapped = swapped here
study-declared = fifth moves named: { $count }
study-offered = fifth moves offered: { $count }

## The named openings

named-openings = The 26 openings
named-openings-note = Each keeps its name in any turn or mirror. The verdicts are those of players, under RIF’s classic rule.
openings-direct = Direct
openings-indirect = Indirect
balance-black-wins = Black wins
balance-black-better = Black better
balance-even = About even
balance-white-wins = White wins
opening-as-black = Play Black
opening-as-white = Play White
opening-study = Study
