
## Who is playing

who = 谁在玩？
who-note = 每个人都有自己的进度和星星
who-player = { $name }，{ $stars } 星
who-go-on = { $name }，开始吧
open = 打开
players = 玩家
players-hint = 一家人共用，各玩各的
players-and-backup = 玩家与备份
players-manage = 管理玩家
players-here = 在这里玩的人
players-here-note = 每位玩家都有自己的对局、星星和设置，不用注册，也不用密码。
players-keeping = 数据保管
players-add = 添加玩家
players-add-done = 添加
players-present = 正在玩
players-playing = { $name }正在玩：查看进度
players-switch = 换成{ $name }
players-progress = 进度
players-in-room = 请先退出房间。
player-name = 名字
player-edit = 名字和头像
player-save = 保存
player-switch = 换这位来玩
player-first = 先说说你自己
player-first-note = 你叫什么名字？之前玩过的都记在你名下，下一步再添加新玩家。
player-first-done = 下一步
player-delete = 删除这位玩家…
player-delete-ask = 删除这位玩家？
player-delete-ask-note = 对局、星星、卡组和设置会一并删除。30 天内可以在“最近删除”里找回。
place-own-best = 个人新高！第 { $place } 名
scores-own-bests = 榜外的个人最好成绩

## A player's page

my-progress = 我的进度
my-progress-hint = 玩了多久、有何收获，还可以设置休息提醒
time-played = 玩了多久
time-this-week = 最近七天共 { $time }
time-that-week = 这七天共 { $time }
time-earlier = 前一周
time-later = 后一周
time-today = 今天
time-day =
    { $month }月{ $day }日 { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
time-minutes = { $minutes } 分钟
time-hours = { $hours } 小时 { $minutes } 分
achieved = 收获
achieved-nothing = 还没有记录。完成一局，就会显示在这里。
achieved-best = 最高 { $score } 分（{ $mode }）
achieved-finished = 完成 { $count } 局
achieved-streak = 已连续 { $count } 天
next = 接下来试试
next-new-game = 玩一局{ $game }
next-daily = { $game }的每日一局
rest-reminder = 休息提醒
rest-reminder-note = 连续玩到这个时间就提醒。提醒在下一局开始时出现，最多等五分钟，也可以推迟。
rest = 该休息一下啦
rest-note = 已经玩了 { $time }。起来活动活动，看看远处吧。对局已经保存好了。
rest-in-room = 已经玩了 { $time }，这局结束后休息一下吧。
rest-now = 去休息
rest-later = 再玩五分钟

## Backup and restore

backup = 备份与恢复
backup-hint = 留个底，换电脑、换手机也不怕
backup-kind = 方格馆备份
backup-make = 备份
backup-make-note = 把所有玩家的对局、星星、卡组、设置和图片存成一个文件，电脑和手机通用。
backup-now = 立即备份
backup-never = 还没有备份过。
backup-last = 上次备份：{ $time }
backup-working = 正在备份…
backup-percent = 已完成 { $percent }%
backup-offer = 给进度留个底
backup-offer-note = 浏览器有时会清理存储，对局也会随之消失。备份只是一个小文件。
backup-offer-no = 以后再说
backup-left-out = 有 { $count } 局已损坏，没有放进备份：{ $ids }
backup-others-left-out = 有 { $count } 项设置、卡片或图片已损坏，没有放进备份。
backup-foreign = 这不是方格馆的备份文件
backup-cut-short = 备份文件不完整，请重新复制或下载
backup-damaged = 备份文件已损坏（{ $cause }）
backup-newer = 备份的版本是 { $version }，来自更新的方格馆，请升级后再恢复
backup-too-large = 备份超过了大小上限（{ $limit } MiB）
backup-many-games = 一份备份最多包含 { $limit } 局
restore = 从备份恢复
restore-note = 备份里的内容会合并进来，现有的不会被覆盖或删除。
restore-choose = 选择备份文件…
restore-ask = 恢复这份备份？
restore-contents = 备份于 { $time }，共 { $count } 局，包含以下玩家：
restore-yes = 恢复
restore-working = 正在恢复…
restore-done = 恢复完成
restore-go-on = 回到大厅
restored-nothing = 备份里的内容这里都已经有了。
restored-players = 新增 { $count } 位玩家
restored-games = 新增或更新 { $count } 局
restored-cards = 新增 { $count } 张卡片
restored-pictures = 新增 { $count } 张图片
restored-studies = 新增或更新 { $count } 份棋谱
restored-facts = 更新 { $count } 条习题和训练成绩
restored-pictures-left-out = 有 { $count } 张图片和这里的不一样，保留了这里的
refused = 未作任何改动：{ $cause }。
refused-not-saved = 无法写入存储（{ $cause }）
refused-full = 存储空间已满
refused-no-name = 请先起个名字。
refused-name-taken = 已经有一位玩家叫“{ $name }”了。
refused-many-players = 最多只能有 { $limit } 位玩家。
refused-no-such-player = 这位玩家已经不在这里了。

## Deleting

delete = 删除
delete-note = 单局可以在对局记录里删除，玩家可以在各自的进度页删除。
delete-all = 全部删除…
delete-all-ask = 全部删除？
delete-all-ask-note = 所有玩家连同对局、星星、卡组和设置都会删除。30 天内可以在“最近删除”里找回。
history-any = 不限
history-unfinished = 未完成
history-finished = 已结束
history-in-rooms = 联机
history-none-such = 没有这类对局。
history-delete = 删除对局…
history-delete-note = 请选择要删除的对局。这一局的成绩和星星会一并删除。
history-done = 完成
history-deleted = 已删除，再点一下可以找回。
trash = 最近删除
trash-hint = 找回删掉的对局或玩家
trash-choose = 选择要找回的内容
trash-note = 删除的内容会在这里保留 { $days } 天。
trash-empty = 这里是空的。
trash-days-left = 还剩 { $count } 天
trash-recover = 找回
trash-recovered = 已找回
trash-erase = 立即清空…
trash-erase-ask = 彻底删除？
trash-erase-ask-note = 已删除的玩家，以及每位玩家已删除的对局，都会彻底清除，无法再找回。
trash-erase-yes = 彻底删除
