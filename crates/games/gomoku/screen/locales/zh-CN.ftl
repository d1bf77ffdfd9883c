## 名称

gomoku = 五子棋
gomoku-tagline = 五子连珠，人机或双人对弈

## 导航

save-psq = 保存为 Piskvork 棋谱…
save-picture = 保存为图片…

## 结果

result-computer-won = 电脑获胜
result-side-won = { $stone }获胜

## 五子棋

gomoku-against-level = 人机 { $level } 级
gomoku-against-starter = 人机启蒙 { $level } 级
gomoku-plain = 人机对弈
gomoku-tournament = 连珠比赛规则
gomoku-two-players = 双人对弈
gomoku-details = { $size }×{ $size } · { $rule }
gomoku-details-as = { $size }×{ $size } · 你是{ $stone }
gomoku-you = 你
gomoku-computer = 电脑
gomoku-to-move = 请落子
gomoku-waiting = 等待中
gomoku-thinking = 思考中…
gomoku-winner = 获胜
gomoku-game-over = 对局结束
gomoku-moves = 手数
gomoku-last = 上一手
gomoku-rule = 规则
gomoku-strength = 级别
gomoku-freestyle = 无禁手
gomoku-freestyle-note = 黑方先行，先连成五子或更多者胜。
gomoku-standard = 标准
gomoku-standard-note = 黑方先行，恰好五子连珠者胜，长连不算。
gomoku-renju = 有禁手
gomoku-renju-note = 黑方须恰好五连，不得下长连、四四或三三。白方五连或长连均胜。
gomoku-caro = Caro
gomoku-caro-note = 五连或长连获胜，但两头都被对方堵住的五连不算。
gomoku-caro-standard = 标准 Caro
gomoku-caro-standard-note = 恰好五连获胜，但两头都被对方堵住的不算。
gomoku-fouls-lose = 有禁手
gomoku-fouls-lose-note = 黑方下出长连、四四或三三即判负，禁手点不作标记。
gomoku-fouled = 禁手判负：{ $cause }。
gomoku-refused = 不能下这里：{ $cause }。
fouls = 禁手
fouls-refused = 禁止落子
fouls-lose = 判负
gomoku-passing = 允许停一手
gomoku-pass = 停一手
gomoku-passed = { $stone }停了一手
gomoku-passed-note = 双方接连停一手即为和棋。
gomoku-both-passed = 双方接连停了一手。
gomoku-forbidden = 禁手：{ $cause }。
gomoku-undo = 悔棋
gomoku-resign-sure = 确定？
gomoku-you-resigned = 你认输了。
gomoku-five = 第 { $moves } 手连成五子。
gomoku-resigned = { $stone }认输。
gomoku-full = 棋盘已下满。
gomoku-opponent = 对手
gomoku-person = 朋友
gomoku-colour = 你是
gomoku-opening = 开局
gomoku-clock = 用时
gomoku-no-clock = 不计时
gomoku-minutes = 每方 { $count } 分钟
gomoku-increment = 每手加时
gomoku-out-of-time = { $stone }超时。
gomoku-you-ran-out = 你超时了。
gomoku-draw-agree = 同意和棋
gomoku-draw-offered = { $stone }提和
gomoku-draw-offered-note = 另一方可以同意；继续落子即为拒绝。
gomoku-studied = 这正是你还没下完的那一局，所以那一局会记为“有辅助”。
gomoku-draw-declined = 电脑想继续下。
gomoku-agreed = 双方同意和棋。
gomoku-change-sides = 交换黑白
gomoku-analyse = 分析
gomoku-review = 复盘
gomoku-hint = 试试 { $point }
gomoku-hinted = 提示
gomoku-hinted-note = 这是电脑找到的最佳着法。
gomoku-forbidden-point = 禁手点
gomoku-go-up = 想再进一步吗？
gomoku-go-down = 对手有点强
gomoku-fair-note = { $name }和你旗鼓相当。
gomoku-try-stronger = 挑战更强的
gomoku-try-easier = 换个弱些的
gomoku-against-rated = 对手：{ $name }。你的等级分 { $rating }。
opponents-choose = 选一位对手
opponents-fair = 你的等级分 { $rating }，和{ $name }旗鼓相当。
opponent-0 = 叽叽
opponent-1 = 仓仓
opponent-2 = 跳跳
opponent-3 = 旺旺
opponent-4 = 咪咪
opponent-5 = 皮皮
opponent-6 = 阿狸
opponent-7 = 大虎
opponent-8 = 灰狼
opponent-9 = 夜枭
opponent-10 = 青龙
opponent-11 = 麒麟
gomoku-take-black = 执黑
gomoku-take-white = 执白
gomoku-add-two = 再摆两子
swap2-opener = 谁摆开局
swap2-no-colour = 黑白未定
arrange = 摆棋
arrange-black = 摆黑子
arrange-white = 摆白子
arrange-note = 单击摆上或拿走棋子；右键则用另一种颜色。
    .touch = 点两下摆上或拿走棋子。
arrange-over = 这个局面已经结束了，请拿走一颗棋子。
arrange-to-move = 轮到
arrange-clear = 清空

## 设置

settings-warnings = 提醒对方的活三和冲四
settings-coach = 人机对弈时请教练陪练
settings-coordinates = 显示坐标
settings-boards = 五子棋与围棋棋盘
settings-move-numbers = 五子棋显示手数

## 玩法

help-gomoku-1 = 五子连珠即胜
help-gomoku-1-note = 黑方先行，轮流落子。横、竖、斜连成五子都算赢。
help-gomoku-2 = 活三必须挡
help-gomoku-2-note = 放着不管就会变成活四，那就挡不住了。
help-gomoku-3 = 一子双杀
help-gomoku-3-note = 同时做出两处威胁，对手只能挡住一处。

## 文件与存储

unfit-json = 方格馆存档只能保存合乎规则的着法，请改用 SGF
unfit-png = 无法生成图片

## 拒绝的原因

refusal-no-such-level = 电脑没有这个级别
refusal-bad-clock = 每方用时为 1 至 180 分钟，每手最多加 60 秒
refusal-bad-start = 无法从这个局面接着下
refusal-no-centre = 这种开局要求棋盘的路数是单数
refusal-no-fouls = 只有有禁手规则才有禁手
refusal-choose-first = 须先完成开局的选择
refusal-no-passing = 现在不能停一手
refusal-outside-area = 按开局规则，这一手不能下在阴影里
refusal-offer-count = 打点的个数不对
refusal-symmetrical-offer = 它和已有的打点对称
refusal-not-offered = 第五手只能从打点里选
refusal-no-such-choice = 现在没有这个选项
refusal-overline = 黑方不能下长连
refusal-double-four = 黑方不能下四四
refusal-double-three = 黑方不能下三三

## 命令行

gomoku-stone-to-move = 轮到{ $stone }
gomoku-wins-in = { $moves } 手胜
gomoku-loses-in = { $moves } 手负

## Rooms

room-guest = 对方

## A player's page

gomoku-achieved-puzzles = 解出 { $count } 道习题
gomoku-achieved-level = 赢过的最强对手：{ $name }
gomoku-achieved-rating = 等级分 { $rating }
gomoku-achieved-lessons = 学完 { $count } 课，共 { $total } 课
gomoku-hall-beaten = 赢过{ $name } · 等级分 { $rating }
gomoku-hall-no-win = 首胜就在眼前
gomoku-hall-next = 挑战{ $name }
gomoku-next-level = 和{ $name }下五子棋
gomoku-next-level-note = 按最近的战绩，这一级正合适
gomoku-next-puzzle = 做一道五子棋习题
gomoku-next-puzzle-note = 找出必胜的下法
