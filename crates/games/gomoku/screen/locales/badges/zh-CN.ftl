## Badges

badge-gomoku-casual = 小试牛刀
badge-gomoku-casual-how = 战胜 3 级或更强的电脑。
badge-gomoku-puzzles = 火眼金睛
badge-gomoku-puzzles-how = 不靠提示，解出 10 道习题。
badge-gomoku-white = 后发制人
badge-gomoku-white-how = 执白战胜 3 级或更强的电脑。
badge-gomoku-strong = 棋高一着
badge-gomoku-strong-how = 战胜 5 级或更强的电脑。
badge-gomoku-swift = 速战速决
badge-gomoku-swift-how = 自己最多下 10 手，战胜 3 级或更强的电脑。
badge-gomoku-renju = 游刃有余
badge-gomoku-renju-how = 有禁手规则下，执黑战胜 3 级或更强的电脑。
badge-gomoku-blitz = 落子如飞
badge-gomoku-blitz-how = 限时最多 3 分钟、每步加 2 秒，战胜 3 级或更强的电脑。
badge-gomoku-deep = 算无遗策
badge-gomoku-deep-how = 不靠提示，解出 10 道七手以上的习题。
badge-gomoku-champion = 登峰造极
badge-gomoku-champion-how = 战胜 8 级或更强的电脑。
