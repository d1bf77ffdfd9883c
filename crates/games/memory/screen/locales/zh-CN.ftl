## 名称

memory = 记忆围棋
memory-tagline = 先记住棋子，再找出来
count-misses = 失误 { $count } 次

## 记忆围棋

memory-easy = 简单
memory-normal = 普通
memory-hard = 困难
memory-flash = 闪现
memory-details = { $size }×{ $size } · { $stones } 子 · { $seconds } 秒
memory-untimed-details = { $size }×{ $size } · { $stones } 子
memory-flash-details = 三次机会
memory-find = 找子
memory-colours = 辨色
memory-rebuild = 复原
memory-sequence = 手顺
memory-trainer = 进阶训练
memory-sequence-details = { $size }×{ $size } · { $moves } 手
memory-trainer-details = { $size }×{ $size } · 难度随你而变
memory-moves = 手数
memory-next-round = 下一轮
memory-grey = 灰子
memory-colours-study = 记住黑白
memory-colours-study-note = 棋子会在原处变成灰色。
memory-colours-recall = 哪些是黑子？
memory-colours-recall-note = 点出刚才的黑子。每错一次扣 5 分。
memory-rebuild-study = 记住位置和黑白
memory-rebuild-study-note = 稍后要在空棋盘上把它们全部摆回去。
memory-rebuild-recall = 把棋子摆回去
memory-rebuild-recall-note = 点一下放黑子，再点变白子，再点拿走。右键直接放白子。
    .touch = 点一下放黑子，再点变白子，再点拿走。
memory-placed = 已摆
memory-submit = 摆好了
memory-perfect = 完全正确！
memory-right-of = { $total } 个中对了 { $count } 个
memory-rebuild-note = 带圈的是没摆对的棋子，小棋子是你摆的。
memory-verdict-right = 正确
memory-verdict-wrong-colour = 颜色错
memory-verdict-off-by-one = 差一路
memory-verdict-missing = 漏摆
memory-verdict-extra = 多摆
memory-verdict-count = { $verdict } { $count }
memory-sequence-study = 看清手顺
memory-sequence-study-note = 稍后要按同样的顺序再下一遍。
memory-sequence-recall = 第 { $number } 手，{ $stone }下在哪里？
memory-sequence-recall-note = 错 { $tries } 次后会替你下出这一手。
memory-sequence-note = 带圈的是没有一次下对的棋。
memory-move-number = 第 { $number } 手
memory-trainer-more = 没有失误，下一轮 { $count } 子。
memory-trainer-next = 下一轮 { $count } 子。
memory-trainer-breakdown = 每子 10 分，每错一次扣 10 分
memory-heat-note = 红色是点错和找得慢的地方。
memory-study = 记忆时间
memory-remember = 记住这些棋子
memory-remember-note = 时间一到棋子就会消失。记忆时间不计入成绩。
memory-untimed-note = 想看多久都行，记住了再继续。
settings-memory-untimed = 悠闲模式：慢慢记，不计时
memory-next-move = 下一手
memory-ready = 我记住了
memory-recall = 棋子在哪里？
memory-recall-note = 点出刚才有棋子的位置。每错一次扣 5 分。
memory-stones = 棋子数
memory-found = 已找到
memory-misses = 失误
memory-with-penalties = 含罚时
memory-untimed-breakdown = 100 − 失误 { $misses }
memory-breakdown = 100 − 用时 { $time } − 失误 { $misses }
memory-won = 全部找到！
memory-missed-note = 带圈的是没找到的棋子。
memory-level = 关卡
memory-lives = 剩余机会
memory-watch = 看仔细了
memory-watch-note = 有几颗棋子会短暂变白。
memory-which = 哪几颗变白了？
memory-which-note = 还差 { $left } 颗。
memory-passed = 过关！
memory-passed-note = 下一关再多一颗。
memory-flash-over = 止步第 { $level } 关
memory-flash-won = 全部通关！
memory-miss = 点错了
memory-density-best = 占棋盘的 { $percent }%，正适合训练。
memory-density-fair = 占棋盘的 { $percent }%。7% 到 15% 的训练效果最好。
memory-density-sparse = 只占棋盘的 { $percent }%，太少了，练不出效果。
memory-density-dense = 占棋盘的 { $percent }%，太密了，乱点也容易点中。

## 五子棋

library-offered = 这是围棋棋谱，已在记忆围棋中打开。

## 玩法

help-memory-1 = 记住棋子
help-memory-1-note = 倒计时结束前用心记，记好了也可以提前开始。
help-memory-2 = 把它们找出来
help-memory-2-note = 满分 100。每用一秒扣 2 分，每错一次扣 5 分。
help-memory-3 = 看看错在哪里
help-memory-3-note = 每轮结束后，数字是你的顺序，红色是点错和找得慢的地方。
help-memory-4 = 闪现
help-memory-4-note = 几颗黑子会短暂变白，把它们找出来。一关比一关难，共有三次机会。
help-memory-5 = 辨色
help-memory-5-note = 棋子会在原处变灰，点出刚才的黑子。
help-memory-6 = 复原
help-memory-6-note = 把棋子全部摆回去再提交。颜色错或差一路得一半分。
help-memory-7 = 手顺
help-memory-7-note = 先看一遍，再按顺序下出来。一次下对的才得分。
help-memory-8 = 进阶训练
help-memory-8-note = 没有失误就加一子，错一次不变，错得更多则减一子。
help-memory-9 = 每日一局
help-memory-9-note = 今天每个人的棋子都一样，只算第一次。
help-memory-10 = 练习自己的棋谱
help-memory-10-note = 把棋谱拖进窗口，跳到某一手，再拖出一块区域。
    .touch = 打开一份棋谱，跳到某一手，再拖出一块区域。
help-memory-11 = 收藏到卡组
help-memory-11-note = 收藏的棋形到期后会再次出现，并随机旋转或翻转。
help-memory-12 = 看着自己进步
help-memory-12-note = 统计页有全部轮次的热力图和每日的记忆广度。

## 拒绝的原因

refusal-memory-size = 棋盘须为 9 路、13 路或 19 路
refusal-stone-count = 至少要有一颗棋子，且不超过棋盘的 40%
refusal-study-time = 记忆时间须为 5 到 30 秒
refusal-not-studying = 现在不是记忆阶段
refusal-not-recalling = 还没到作答的时候
refusal-already-judged = 这个点已经点过了
refusal-move-count = 没有这个长度又放得下的定式，请选 4 到 12 手
refusal-bad-shape = 棋形与棋盘或区域不符
refusal-bad-shape-name = 棋形的名称太长，或含有控制字符
refusal-no-stones = 没有棋子
refusal-no-moves = 那里还没有落过子
refusal-one-colour = 需要黑白两色的棋子
refusal-other-mode = 这种玩法没有这个操作
refusal-outside-region = 这个点在区域之外
refusal-no-stone = 那里没有棋子

## The starter deck

shape-shusaku = 秀策尖
shape-star-slide = 星位：小飞应，二路飞
shape-star-kick = 星位：尖顶
shape-straight-three = 直三：先手定死活
shape-square-four = 方四：死形
shape-star-jump = 星位：单关应
shape-invasion-extend = 点三三：长
shape-komoku-kick = 小目：尖顶
shape-bent-three = 曲三：先手定死活
shape-straight-four = 直四：活形
shape-komoku-press = 小目：飞压
shape-shoulder-hit = 三三：肩冲
shape-attach-solid = 小目：托退，实粘
shape-l-group = 小曲尺：死形
shape-pyramid-four = 丁四：先手定死活
shape-attach-hanging = 小目：托退，虎
shape-attach-extend = 星位：压长
shape-attach-block = 星位：压虎
shape-six-die = 二路六子必死
shape-eight-live = 二路八子必活
shape-komoku-jump = 小目：高挂，小飞应
shape-outside-attach = 小目：外靠
shape-invasion-crawl = 点三三：连爬
shape-bulky-five = 刀五：先手定死活
shape-bent-four = 角上曲四
shape-pincer-invasion = 星位：一间低夹，点三三
shape-invasion-classic = 点三三：扳粘
shape-double-hane = 点三三：连扳
shape-rectangular-six = 角上板六
shape-carpenters-square = 金柜角：劫
shape-small-avalanche = 小雪崩的起手
shape-large-avalanche = 大雪崩的起手
shape-magic-sword = 妖刀的起手
shape-crossed-five = 梅花五：先手定死活
shape-rabbity-six = 葡萄六：先手定死活
shape-taisha = 大斜的起手

## Progress in Memory Go

slips = 薄弱之处
slips-none = 这一轮没有失误。
slips-spread = 这一轮的失误比较分散。
slips-here = 这一轮主要在{ $zone }。
slips-same = 主要在{ $zone }，这也是你 { $rounds } 轮以来最薄弱的地方。
slips-lasting = { $rounds } 轮以来，你最薄弱的是{ $zone }。
zone-0 = 左上角
zone-1 = 上边
zone-2 = 右上角
zone-3 = 左边
zone-4 = 中腹
zone-5 = 右边
zone-6 = 左下角
zone-7 = 下边
zone-8 = 右下角
progress-heat-note = 全部 { $rounds } 轮中点错和找得慢的位置，各种棋盘都按比例叠在一起。
progress-held = 每日记住的棋子数
progress-held-note = 每天最好的一轮：记住的棋子数减去点错的次数。
progress-span = 每日记忆广度
progress-span-note = 进阶训练中无失误找到的最多棋子数。

## Go records

library = 导入棋谱
library-open = 打开棋谱
library-note = 支持 SGF、GIB、NGF 和 UGF。也可以把文件或文件夹拖到窗口里。
    .touch = 支持 SGF、GIB、NGF 和 UGF。
library-files = 文件…
library-folder = 文件夹…
library-paste = 粘贴
library-pasted = 粘贴的文本
library-file-kind = 棋谱
library-loading = 正在读取… { $percent }%
library-games = { $count } 局
library-none = 没有读到棋局。
library-no-files = 那里没有 SGF、GIB、NGF 或 UGF 文件。
library-full = 已达到 { $games } 局、{ $size } MiB 或 { $files } 个文件的上限，其余的没有打开。
library-search = 按棋手、标题、日期或文件名搜索
library-no-match = 没有符合的棋局。
library-choose = 选择
library-previous = 上一页
library-next = 下一页
library-range = { $first }–{ $last }，共 { $total }
picker = 选取棋形
picker-move = 第 { $number } 手，共 { $total } 手
picker-region = 区域内有 { $count } 子
picker-region-note = 在棋盘上拖动可另选区域。
picker-keys = 方向键移动区域，按住 Shift 可调整大小。
picker-crowded = 棋子太多不好记，试着拖出小一点的区域。
picker-corner = 棋子最密的角
picker-whole = 整个棋盘
picker-drill = 开始练习
picker-fault = 无法练习：{ $cause }。
picker-name = 第 { $number } 手 · { $game }

## Rooms

room-aim-memory = 二至六人，题目相同，五轮总分最高者胜，每轮限时 90 秒。
room-total = 总分

## A player's page

memory-achieved-held = 一次最多记住 { $count } 子
memory-achieved-shapes = 学过 { $count } 个棋形
memory-next-review = 复习围棋棋形
memory-next-shape = 学一个围棋棋形
memory-next-shape-note = 快忘记的时候，会提醒你复习
go-studies = 打谱与研究
go-open-study = 看变化和注释
go-study = 打谱
go-to-move = 轮到{ $stone }
go-suicide = 这里是禁入点。
go-ko = 不能马上提劫，请先找劫材。
go-passed = { $stone }停一手
