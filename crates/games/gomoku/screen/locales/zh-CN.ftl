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
gomoku-level-1 = 入门
gomoku-level-2 = 初学
gomoku-level-3 = 休闲
gomoku-level-4 = 熟练
gomoku-level-5 = 好手
gomoku-level-6 = 高手
gomoku-level-7 = 大师
gomoku-level-8 = 顶尖
gomoku-level-9 = 传奇
gomoku-opening = 开局
gomoku-free-opening = 自由开局
gomoku-swap2 = Swap2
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
gomoku-threat = 小心
gomoku-threat-note = 发光的棋子就要连成了。挡住它们，或者抢先取胜。
gomoku-try-level = 换个级别
gomoku-go-up = 想再进一步吗？
gomoku-go-up-note = 这一级最近几局你胜多负少，可以挑战 { $level } 级了。
gomoku-go-down = 对手有点强
gomoku-go-down-note = 已经连输三局了，先和 { $level } 级下下看吧。
gomoku-take-black = 执黑
gomoku-take-white = 执白
gomoku-add-two = 再摆两子
gomoku-seated = 黑白已定。
gomoku-seated-as = 黑白已定，你是{ $stone }。
swap2-opener = 谁摆开局
swap2-no-colour = 黑白未定
swap2-three = 请摆三颗棋子
swap2-three-note = 依次为黑、白、黑。随后由对方选黑白，所以要摆得均衡。
swap2-answer = 请选黑白
swap2-answer-note = 下一手轮到白方。也可以再摆两子，改由对方来选。
swap2-two = 请再摆两子
swap2-two-note = 先白后黑，随后由对方选黑白。
swap2-choose = 请选黑白
swap2-choose-note = 下一手轮到白方。
swap2-computer = Swap2 开局
swap2-computer-note = 一方摆开局，另一方选黑白。
arrange = 摆棋
arrange-black = 摆黑子
arrange-white = 摆白子
arrange-note = 单击摆上或拿走棋子；右键则用另一种颜色。
    .touch = 点两下摆上或拿走棋子。
arrange-over = 这个局面已经结束了，请拿走一颗棋子。
arrange-to-move = 轮到
arrange-clear = 清空
puzzles = 习题
puzzles-note = 每道题无论电脑怎么防，你都能取胜。冲四必须马上挡，活三也不能不理。只要保住必胜，哪一手都算对。
puzzle-task = { $stone }先行取胜
puzzle-length = { $count } 手
puzzle-lengths = { $least } 至 { $most } 手
puzzle-fours = 连续冲四
puzzle-fours-note = 每一手都冲四，让电脑只能挡，直到挡不住。
puzzle-threes = 连续进攻
puzzle-threes-note = 每一手都做活三或冲四，直到同时有两处杀。
puzzle-go-on = 很好，继续
puzzle-go-on-note = 你仍然必胜。
puzzle-slipped = 这样赢不了
puzzle-slipped-note = 电脑这样应对之后，就找不到必胜的下法了。悔一步再想想。
puzzle-solved-note = 五子连珠。
puzzle-moves = 已下手数

## 设置

settings-warnings = 提醒对方的活三和冲四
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
refusal-choose-first = 须先选定黑白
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

gomoku-achieved-level = 赢过 { $level } 级电脑（最高 { $most } 级）
gomoku-achieved-puzzles = 解出 { $count } 道习题
gomoku-next-level = 和 { $level } 级电脑下五子棋
gomoku-next-level-note = 按最近的战绩，这一级正合适
gomoku-next-puzzle = 做一道五子棋习题
gomoku-next-puzzle-note = 找出必胜的下法
