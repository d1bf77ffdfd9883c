## 名称

lines = 彩色连珠
lines-tagline = 同色五颗，连成一线

## 对局

watch = 看它玩

## 彩色连珠

lines-classic = 经典
lines-lines98 = 连珠 98
lines-easy = 简单
lines-details = { $size }×{ $size } · { $colours } 色
lines-next = 下一轮
lines-turn = 步数
lines-free = 空格
lines-first = 怎么走
lines-first-note = 先点一颗球，再点一个它走得到的空格。
lines-hint = 试试这一步
lines-hint-note = 球已替你选好，点一下红框就走过去。
lines-watching = 电脑正在玩
lines-watching-note = 它看到的和你一样多。点一下棋盘就换你来。
lines-colours = 颜色种数
lines-scoring = 计分方式
lines-preview-cells = 预告新球的落点
lines-cells-shown = 预告落点
lines-over = 棋盘满了
lines-over-note = 你坚持了 { $turns } 步。
lines-longest = 已经到了步数上限
lines-watched-note = 这一局是电脑玩的，成绩不上榜。
lines-coming = 空，即将落下{ $ball }
ball-1 = 红球
ball-2 = 蓝球
ball-3 = 黄球
ball-4 = 绿球
ball-5 = 紫球
ball-6 = 青球
ball-7 = 白球
ball-8 = 棕球
ball-9 = 黑球

## 设置

settings-marks = 在球上显示区分颜色的图形
settings-route = 显示路线和走得到的格子

## 玩法

help-lines-1 = 移动小球
help-lines-1-note = 先点一颗球，再点一个空格。中间要有路可走。
help-lines-2 = 五颗连成一线
help-lines-2-note = 同色的球横、竖或斜着连成五颗或更多，就会消除得分。
help-lines-3 = 别让棋盘填满
help-lines-3-note = 没有消除时会落下三颗新球。棋盘填满，游戏结束。
help-lines-4 = 看清去路
help-lines-4-note = 选中的球到不了的格子会变暗，路线跟着指针走。
help-lines-5 = 跟电脑学
help-lines-5-note = “提示”给出它的走法，“看它玩”让它接着走。两者都算有辅助。
help-lines-6 = 每日一局
help-lines-6-note = 每个人拿到的颜色和顺序都一样，只算第一次的成绩。

## 拒绝的原因

refusal-lines-size = 棋盘边长须为 5 到 15 格
refusal-colour-count = 颜色须为 3 到 9 种
refusal-no-ball = 那里没有球
refusal-cell-not-free = 那里不是空格
refusal-no-route = 小球走不到那里

## Rooms

room-aim-lines = 二至六人，出球相同，五分钟内得分最高者胜。
