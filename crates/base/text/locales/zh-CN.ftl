## 名称

app-name = 方格馆
app-tagline = 四款经典棋盘游戏，一方清静天地。
black = 黑方
white = 白方
no-name = 玩家
custom = 自定义
custom-fault = 这样无法开局：{ $cause }。
sentences = { $first }{ $second }
board-size = 棋盘
seconds = { $seconds } 秒
count-moves = { $count } 步
untimed = 悠闲模式：不计时
untimed-name = { $name } · 不计时
count-of = { $count } / { $total }

## 导航

hall = 大厅
back = 返回
history = 对局记录
scores = 排行榜
statistics = 统计
help = 玩法
settings = 设置
about = 关于
menu = 更多
modes = 选择模式
open-file = 打开存档或棋谱…
save-file = 保存为文件…
copy-game = 复制棋谱
paste-game = 粘贴棋谱
copied = 棋谱已复制。
pasted = 粘贴的文字
linked = 分享链接
copy-here = 请复制以下内容：
paste-here = 请粘贴到这里：
tap-again = 再单击一次，落在这里
    .touch = 再点一次落子
point-taken = 这里已经有棋子了
zoom-in = 放大棋盘
zoom-how = Ctrl + 滚轮
    .touch = 也可双指放大
zoom-out = 显示整个棋盘
copy = 复制
dismiss = 知道了
less = 减少{ $name }
more = 增加{ $name }

## 大厅

hall-play = 开始游戏
hall-continue = 继续
hall-continue-at = 继续 · 第 { $moves } 步
hall-recent = 最近对局
hall-recent-note = 每一步都会自动保存
hall-not-saving = 这些对局目前无法保存
hall-recent-empty = 从上面挑一款开始吧。随时可以离开，回来接着玩。
daily = 每日一局
daily-note = 人人同一局 · 只算第一次
daily-streak = 人人同一局 · 已连续 { $count } 天
daily-play = 开始
daily-of = 每日一局 { $date }
daily-restart = 重玩今天这一局？
daily-restart-note = 连续天数只算第一次。第一次的对局还可以在大厅里接着玩完，但会记为“有辅助”。
daily-give-up = 放弃今天这一局？
daily-give-up-note = 连续天数只算第一次，放弃了就不算。
daily-watch = 让电脑来玩？
daily-watch-note = 如果最后一步或者大半步数是电脑走的，今天这一局就不计入连续天数。
daily-watch-yes = 让它玩
daily-file = 这是今天的每日一局
daily-file-note = 打开文件就提前看到了。你自己的那一局仍然计入连续天数，但会记为“有辅助”。
daily-file-yes = 仍然打开

## 对局

new-game = 新游戏
play-again = 再来一局
restart = 重玩本局
undo = 撤销
redo = 重做
pause = 暂停
resume = 继续
hint = 提示
give-up = 放弃
replay = 回放
start = 开始
cancel = 取消
paused = 已暂停
paused-note = 点击棋盘或按 P 键继续
    .touch = 点一下棋盘继续
board = { $game }棋盘
cell = 第 { $row } 行第 { $col } 列：{ $content }
point = { $point }：{ $content }
cell-empty = 空
cell-selected = { $content }，已选中
cell-hinted = { $content }，提示
stone-black = 黑子
stone-white = 白子
score = 分数
score-best = 最佳 { $score }
score-best-assisted = 有辅助最佳 { $score }
score-no-best = 还没有最佳成绩
time = 用时
assisted = 有辅助
assisted-run = 本局有辅助，成绩单列
assisted-help = 这算作辅助，本局记为“有辅助”，成绩会单独列出。
assisted-seen = 这个局面不是第一次玩，本局记为“有辅助”，成绩会单独列出。
undo-is-help = 撤销算作辅助
undo-is-help-note = 想撤销几次都可以，只是本局会记为“有辅助”，成绩单独列出。只在第一次撤销前提醒。
from-file = 从文件打开的对局
from-file-note = 从文件打开的对局不得星，也不计入连续天数和统计。
caught-up = 这一局在另一个窗口里有了新进展，现在从那里接着玩。
kept-in-history = 没玩完的那一局已存入对局记录。
place-first = 新纪录！
place = 排行榜第 { $place } 名
place-assisted = 辅助榜第 { $place } 名
your-name = 你的名字
name-saved = 成绩已记在“{ $name }”名下。
time-left = 剩余时间
player-number = 玩家 { $seat }
import-skipped = 跳过了 { $count } 项：
import-more-skipped = 另有 { $count } 个
computer-level =
    { $level ->
        [-2] 启蒙 1 级
        [-1] 启蒙 2 级
        [0] 启蒙 3 级
       *[other] { $level } 级
    }
resign = 认输
offer-draw = 提和

## 结果

result-unfinished = 未完成 · { $moves } 步
result-points = { $score } 分
result-draw = 平局
result-gave-up = 已放弃
result-failed = 未过关
result-halted = 已中止
result-watched = 电脑代玩 · { $score } 分
result-duel = 玩家 { $seat } 获胜
result-you-won = 你赢了

## 记录、回放与排行榜

history-all = 全部
history-empty = 还没有对局。玩过的每一局都会保存在这里。
history-more = 显示更早的对局
replay-step = 进度
replay-position = 回放 · 第 { $step } / { $last } 步
replay-first = 回到开头
replay-previous = 上一步
replay-next = 下一步
replay-last = 跳到结尾
replay-play = 播放
replay-stop = 停止
scores-empty = 还没有成绩。完成一局就能上榜。
scores-empty-tally = 还没有战绩。人机对局的胜负会记在这里。
scores-assisted = 有辅助的成绩
scores-against = 人机战绩
scores-tally = { $wins } 胜 · { $losses } 负 · { $draws } 和
scores-left-out = 有 { $count } 条成绩与对局回放不符，未予列出。
statistics-empty = 还没有可统计的对局，玩一局再来看吧。
statistics-played = 对局
statistics-finished = 已完成
statistics-moves = 总步数
statistics-days = 每天的对局数
statistics-days-note = 最近四周
statistics-mean = { $count ->
    [1] 最近一局 { $score } 分。
   *[other] 最近 { $count } 局平均 { $score } 分。
}
statistics-hollow = 空心点是有辅助的对局。

## 设置

settings-comfort = 看得清，玩得舒心
settings-size = 字号
settings-size-normal = 标准
settings-size-large = 大
settings-size-largest = 特大
settings-contrast = 高对比度
settings-placing = 落子方式
settings-placing-automatic = 自动
settings-placing-automatic-note = 用鼠标时一点就落子；用手指下五子棋，或棋盘较密时，先选点再确认。
settings-placing-one = 点一下
settings-placing-one-note = 点到哪里就下在哪里，不再确认。
settings-placing-two = 点两下
settings-placing-two-note = 第一下选点，在同一处再点一下才落子。
settings-look = 外观与声音
settings-language = 语言
settings-system = 跟随系统
language-en = English
language-zh-CN = 简体中文
settings-theme = 主题
settings-light = 浅色
settings-dark = 深色
settings-motion = 动画
settings-normal = 正常
settings-fast = 快速
settings-off = 关闭
settings-sound = 音效
settings-volume = 音效音量
settings-music = 背景音乐
settings-music-volume = 音乐音量
settings-buzz = 振动

## 玩法

help-keys = 键盘操作
help-key-arrows = 方向键
help-key-move = 移动光标
help-key-act = 点击光标处
help-key-next = 切换控件

## 关于

about-version = 版本 { $version }
about-licence = 自由软件，以 MIT 许可证发布
about-data = 对局保存在
about-data-browser = 本浏览器中，按网址分别保存。清除网站数据会将其删除。
about-credits = 致谢
about-tiles = 牌面和徽章图案
about-tiles-note = Twemoji，© Twitter, Inc. 及其他贡献者，CC BY 4.0 许可
about-fonts = 字体
about-fonts-note = Inter，© The Inter Project Authors；Noto Sans SC，© Adobe。均采用 SIL Open Font License 1.1
about-code = 技术
about-code-note = Rust、egui、SQLite、resvg、Fluent 和 miniaudio

## 文件与存储

file-kind = 存档和棋谱
format-json = 方格馆存档
format-sgf = SGF 棋谱
format-psq = Piskvork 棋谱
format-txt = 文本棋谱
format-lib = RenLib 棋谱库
format-deck = 方格馆卡组
format-homework = 方格馆作业
format-csv = 电子表格
format-html = 可打印的网页
unfit-ending = 请用 .{ $ending } 作为扩展名
folder-empty = 文件夹里没有棋谱
file-lacks = { $path } 缺少这种格式存不下的内容：{ $what }。SGF 可以保存全部内容。
format-png = 图片
file-saved = 已保存为 { $path }
file-handed = 请在浏览器的下载里查找 { $path }。
file-handed-text = 请在浏览器的下载里查找 { $path }。如果没有，可以把对局复制为文字。
file-not-saved = 无法保存 { $path }：{ $cause }
file-not-opened = 无法打开“{ $path }”：{ $cause }
file-no-dialog = 系统没有文件对话框，请把文件或文件夹直接拖进窗口。
file-missing = 找不到这个文件
file-too-large = 文件超过了大小上限（{ $limit } MiB）
record-too-large = 文件超过了存档的大小上限（{ $limit } MiB）
record-many-objects = 存档里的 JSON 对象超过了上限（{ $limit } 个）
record-many-lists = 存档里的 JSON 数组超过了上限（{ $limit } 个）
record-many-values = 存档里的 JSON 值超过了上限（{ $limit } 个）
record-much-memory = 读取这个存档所需的内存超过了上限（{ $limit } MB）
record-long-text = 存档里有一段文字超过了上限（{ $limit } 字节）
record-empty = 文件是空的
record-cut-short = 存档不完整，请重新复制或保存
record-foreign = 这不是方格馆的存档
record-malformed = 存档格式有误：{ $cause }
record-newer-format = 存档来自更新版本的方格馆（格式版本 { $version }），请升级后再打开
record-newer-rules = 存档来自更新版本的方格馆（规则版本 { $version }），请升级后再打开
record-bad-name = 玩家名字超过 { $limit } 个字，或含有控制字符
record-illegal-start = 开局设置不合规则：{ $cause }
record-illegal-step = 第 { $step } 步不合规则：{ $cause }
record-wrong-clock = 存档的用时与步骤对不上
record-wrong-score = 存档声称得分 { $claimed }，回放结果却是 { $replayed }
store-no-such-game = 没有编号为 { $id } 的对局。
store-bad-record = 无法打开对局 { $id }：{ $cause }
store-unreadable = 无法读取已保存的对局：{ $cause }
store-set-aside = 存档数据库已损坏，方格馆已新建了一个。原文件保留在 { $path }
store-newer = 存档数据库来自更新版本的方格馆，已原样保留。现在仍可以玩，但升级之前不会保存。
store-full = 存储空间已满，暂时无法保存。仍然可以玩，腾出空间后会自动继续保存。
store-blocked = 浏览器不允许方格馆存储数据，离开页面后对局不会保留。仍然可以玩；如需保存，请允许本网站存储数据。
store-cannot-save = 无法自动保存（{ $cause }）。仍然可以玩，也可以用“保存为文件”另存对局。
work-delayed = 电脑棋手需要下载一个小文件。连上网络后会自动继续；如果没有，请刷新页面。
work-failed = 电脑棋手已停止。退出这一局再重新打开即可继续。详情：{ $cause }
crashed = 方格馆意外退出，你的对局已经保存。请附上这个文件反馈问题：{ $log }
bad-link = 这个链接无效，请检查是否复制完整。

## 拒绝的原因

refusal-game-over = 对局已经结束
refusal-paused = 对局已暂停
refusal-no-such-seat = 没有这个座位
refusal-nothing-to-undo = 没有可撤销的步骤
refusal-nothing-to-redo = 没有可重做的步骤
refusal-wrong-time = 时间与对局不符
refusal-journal-full = 对局已达到 100,000 步的上限
refusal-needs-clock = 这种玩法必须计时
refusal-bad-deal = 棋盘与设置不符
refusal-off-board = 这个点在棋盘外
refusal-not-your-turn = 现在轮到对方
refusal-occupied = 这个点已经有棋子了

## 编码

encoding-now = 文字编码：{ $name }
encoding-utf-8 = Unicode
encoding-gbk = 简体中文
encoding-big5 = 繁体中文
encoding-shift_jis = 日文（Windows）
encoding-euc-jp = 日文（Unix）
encoding-euc-kr = 韩文
encoding-windows-1252 = 西欧文字
encoding-windows-1251 = 西里尔文字
encoding-utf-16le = Unicode（16 位）
