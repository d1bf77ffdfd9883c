## Learning a whole game

whole-games = Whole games
kifu-welcome = Learn a game by heart
kifu-welcome-note = Watch ten moves, then play them from memory. Those that you stumble in come back sooner.
kifu-today =
    { $count ->
        [one] 1 stretch of a game is due today
       *[other] { $count } stretches of games are due today
    }
kifu-begin = Begin
kifu-go-on = Go on learning
kifu-guess-new = Guess a new game
kifu-open = Open
kifu-own = My games
kifu-famous = Famous games
kifu-credit = The moves of the famous games are from Andries Brouwer’s Database of Go Games, which is in the public domain. An AI model wrote the notes.
kifu-unreadable = Saved games that cannot be read: { $count }
kifu-held = { $count } of { $total } moves learnt
kifu-learn = Learn it by heart
kifu-keep = Keep it among my games
kifu-remove = Remove from my games
kifu-removed = Removed from your games. Your progress is kept.
kifu-kept = It is among your games again.
kifu-too-many = You have { $most } games already. Remove one first.
kifu-error-odd-board = A game to learn needs a square board of 5 to 25 lines.
kifu-error-no-moves = This record has no moves to learn.
kifu-error-too-long = A game to learn has at most 1,000 moves, and 100,000 characters of comments.
kifu-error-late-setup = This record adds or removes stones between moves, so it cannot be played from memory.

## On the board

kifu-watch = Watch
kifu-watch-note = Watch moves { $first } to { $last }.
kifu-back = Previous
kifu-now-recite = Now play them from memory, or watch on.
kifu-recite = Recite
kifu-recite-note = Play on from memory, up to move { $last }.
kifu-recite-all = Recite from move 1
kifu-hint-quarter = It is in the lit quarter.
kifu-hint-area = It is in the lit area.
kifu-hint-point = It is on the ringed point.
kifu-returns =
    { $days ->
        [one] These moves come back tomorrow.
       *[other] These moves come back in { $days } days.
    }
kifu-again = Again
kifu-next-due = Next review
kifu-next-stretch = Next moves
kifu-one-colour = One-colour Go
kifu-a-stone = a stone
kifu-both-colours = I play both colours
kifu-black-only = I play Black
kifu-white-only = I play White
kifu-guess = Guess the moves
kifu-guess-move = Guess move { $number }, for { $stone }
kifu-guess-note = You have one try. The nearer it is, the more it scores.
kifu-guessed =
    { $lines ->
        [0] That was the move! +{ $points }
        [one] One line away. +{ $points }
       *[other] { $lines } lines away. +{ $points }
    }
kifu-guess-score = { $points } of { $most } points
kifu-guess-on = Guess on

## The famous games

famous-ear = The ear-reddening game, 1846
famous-ear-players = Shusaku (Black) and Gennan
famous-ear-note = Shusaku, at 17, falls behind in the first corner and wins by two points. Wait for move 127.
famous-ear-move9 = This diagonal move bears Shusaku’s name.
famous-ear-move127 = The famous move, which works towards every side of the board. A doctor who watched saw Gennan’s ears turn red.
famous-castle-1849 = Castle game of 1849
famous-castle-1849-players = Shusaku (Black) and Yasui Sanchi
famous-castle-1849-note = The first of Shusaku’s 19 castle games, all of which he won. This one by 11 points.
famous-castle-1850 = Castle game of 1850
famous-castle-1850-players = Shusaku (Black) and Ito Showa
famous-castle-1850-note = Often called the hardest of Shusaku’s castle games. He won by three points.
famous-castle-1853 = Castle game of 1853
famous-castle-1853-players = Shusaku (Black) and Sakaguchi Sentoku
famous-castle-1853-note = Castle games were played once a year for the shogun. White resigned this one.
famous-castle-1856 = Castle game of 1856
famous-castle-1856-players = Ito Showa (Black) and Shusaku
famous-castle-1856-note = Shusaku has White, and there was no komi. Black resigned.
famous-castle-1861 = Castle game of 1861
famous-castle-1861-players = Hayashi Yubi (Black) and Shusaku
famous-castle-1861-note = From the last year of castle games. Shusaku won with White, and died the year after.
famous-danghu-1 = Danghu game 1, 1739
famous-danghu-1-players = Fan Xiping (Black) and Shi Ding’an
famous-danghu-2 = Danghu game 2, 1739
famous-danghu-2-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-3 = Danghu game 3, 1739
famous-danghu-3-players = Fan Xiping (Black) and Shi Ding’an
famous-danghu-4 = Danghu game 4, 1739
famous-danghu-4-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-5 = Danghu game 5, 1739
famous-danghu-5-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-6 = Danghu game 6, 1739
famous-danghu-6-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-7 = Danghu game 7, 1739
famous-danghu-7-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-8 = Danghu game 8, 1739
famous-danghu-8-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-9 = Danghu game 9, 1739
famous-danghu-9-players = Fan Xiping (Black) and Shi Ding’an
famous-danghu-10 = Danghu game 10, 1739
famous-danghu-10-players = Shi Ding’an (Black) and Fan Xiping
famous-danghu-note = One of ten games between the two great masters of the Qing. Four stones stand at the start, and White begins.
famous-xu-cheng = A game of the early Qing
famous-xu-cheng-players = Xu Xingyou (Black) and Cheng Lanru
famous-xu-cheng-note = The older champion meets the younger one who followed him. White begins, and wins.
famous-sun-ce = The oldest record
famous-sun-ce-players = Lü Fan (Black) and Sun Ce
famous-sun-ce-note = It is said to be from about 196, but is known only from a book of some 900 years later.
famous-honnoji = The Honnoji game, 1582
famous-honnoji-players = Rigen (Black) and Sansa
famous-honnoji-note = Legend has it end in a triple ko, the night before Nobunaga fell. The record stops before any.
famous-dosaku-1669 = The young Dosaku, 1669
famous-dosaku-1669-players = Dosaku (Black) and Yasui Santetsu
famous-dosaku-1669-note = Dosaku, who became the strongest player of his age, wins by ten points.
famous-tengen = The first move in the centre, 1670
famous-tengen-players = Yasui Santetsu (Black) and Dosaku
famous-tengen-note = Santetsu, an astronomer, begins at the centre of the board. Dosaku wins by nine points.
famous-ryukyu = The guest from Ryukyu, 1682
famous-ryukyu-players = Hamahiga (Black) and Dosaku
famous-ryukyu-note = Dosaku gives four stones to the best player of Ryukyu, and wins by 14 points.
famous-two-stones = Dosaku’s masterpiece, 1684
famous-two-stones-players = Yasui Shunchi (Black) and Dosaku
famous-two-stones-note = Dosaku gave two stones and lost by one point. He is said to have thought it his best game.
famous-blood = The blood-vomiting game, 1835
famous-blood-players = Akaboshi Intetsu (Black) and Jowa
famous-blood-note = Jowa comes from behind, over four days of play. His young opponent was ill, and died soon after.
famous-shuwa-1840 = The challenge of 1840
famous-shuwa-1840-players = Shuwa (Black) and Gennan
famous-shuwa-1840-note = Gennan had to beat the young Shuwa to become Meijin. He lost by four points.
famous-shuwa-1842 = The second try, 1842
famous-shuwa-1842-players = Shuwa (Black) and Gennan
famous-shuwa-1842-note = Gennan tries once more, and Shuwa holds him off by six points.
