## 全部卡组

decks = 学围棋
decks-list = 卡组
decks-starter = 入门卡组
decks-own = 我的棋形
decks-due = 今日复习 { $count }
decks-today = 今天有 { $count } 张卡片要做
decks-none-due = 今天没有要复习的卡片
decks-note = 每张卡片会在你快忘记时再次出现，并随机旋转或翻转。
decks-other-ways = 练习方式
decks-library-note = 从自己的棋谱里选取棋形
decks-review = 开始复习
decks-learn = 学一张新卡片
decks-tally = 共 { $count } 张 · 未学 { $new } · 今日 { $due }
decks-edit = 编辑
decks-edit-done = 完成
decks-next = 下一张
decks-next-new = 学新卡片
decks-unreadable = 卡组里有 { $count } 处内容已损坏，无法显示，已原样保留。

## 一个卡组

deck = 卡组
deck-new = 新建卡组
deck-open = 打开
deck-open-file = 打开卡组或作业文件…
deck-all-cards = 全部卡片
deck-teachers = 老师新建卡组后，就可以上课、布置作业。
deck-whole = 全部卡片、编辑与上课
deck-empty = 添加死活题或棋谱，也可以把 SGF 题集或文件夹拖到这里。
deck-gone = 没有这个卡组。
deck-study = 开始学习
deck-done = 完成
deck-copy = 复制为我的卡组
deck-cards = 卡片
deck-name = 卡组名称
deck-new-per-day = 每天新卡片
deck-all-new = 全部
deck-delete = 删除这个卡组
deck-delete-question = 删除这个卡组？
deck-delete-question-note = 卡片和学生成绩都会永久删除。你的学习进度会保留，再次添加这些卡片时仍然有效。
deck-add = 添加卡片
deck-add-files = 题集或棋谱文件…
deck-add-folder = 文件夹…
deck-add-beginners = 入门题 { $count } 道
deck-added = 已添加 { $count } 张卡片。
deck-added-some = 已添加 { $count } 张，另有 { $known } 张已在卡组里。
deck-unanswered = 有 { $count } 道题在文件里没有答案，已作为要记的棋形。
deck-choose-note = 选中卡片后可以命名、排序、复制、移动或移除。
deck-teach = 老师用
deck-teach-note = 用这些卡片上课，或布置成作业，查看谁完成了。
deck-class = 上课
deck-send = 发给学生…
deck-print = 打印练习纸…
deck-imported = “{ $name }”已加入你的卡组，共 { $count } 张。
deck-current = “{ $name }”已是最新。
deck-updated = 已更新“{ $name }”：新增 { $added } 张，修改 { $changed } 张，移除 { $removed } 张。
deck-not-changed = 卡组没有改动：{ $cause }。
deck-error-other = 这不是方格馆的卡组或作业
deck-error-damaged = 文件已损坏或不完整（{ $cause }）
deck-error-newer = 它来自更新版本的方格馆
deck-error-large = 文件超过 { $limit } MB
deck-error-card = 第 { $number } 张卡片已损坏：{ $cause }
deck-error-cards = 一个卡组最多 { $limit } 张卡片
deck-error-decks = 每位玩家最多 { $limit } 个卡组
deck-error-pupils = 一个卡组最多保存 { $limit } 名学生的成绩
deck-error-room = 全部卡组合计最多 { $cards } 张卡片、{ $size } MB
deck-error-own = 这是你自己的作业，请把它发给老师
deck-error-unknown = 这是“{ $name }”的作业，你没有这个卡组

## 卡片

card-new = 未学
card-new-today = 今日新学
card-due = 今日复习
card-later = { $days } 天后
card-returns = 这个棋形 { $days } 天后再复习。
card-choose = 选择
card-chosen = 已选
card-remove = 移除
card-removed = 已移除“{ $name }”。
card-put-back = 放回去
card-words = 名称和批注…
card-words-title = 名称和批注
card-words-save = 保存
card-note = 批注（和答案一起显示）
card-damaged = 这张卡片已损坏。
card-too-large = 超过 { $limit } kB
cards-chosen = 已选 { $count } 张
cards-removed = 已移除 { $count } 张卡片。
cards-earlier = 前移一位
cards-later = 后移一位
cards-copy = 复制到…
cards-move = 移动到…
cards-to-new = 新的卡组
cards-more = 更多操作
cards-between = 选中它们之间的全部
cards-all = 全选
cards-none = 取消选择
cards-first = 移到最前
keep = 收藏
keep-title = 收藏这个棋形
keep-name = 名称
keep-deck = 卡组
keep-deck-note = 输入新名称即可新建卡组。
keep-done = 已收藏到“{ $deck }”。
shape-unnamed = 未命名棋形

## 作业与成绩

homework-done = 作业：已做 { $count } / { $total }
homework-note = 下次加入课堂时会自动交给老师，也可以保存成文件发给老师。
homework-save = 交作业…
homework-taken = 已收到 { $count } 名学生的作业。
results = 成绩
results-none = 还没有成绩。上课、学生带着作业加入课堂，或打开学生发来的作业文件后，成绩会显示在这里。
results-tally = { $pupils } 名学生 · { $cards } 张卡片
results-open = 打开作业文件…
results-not-homework = 这些不是作业文件。学生可以用“交作业”生成。
results-csv = 导出 CSV…
results-pupil = 学生
results-work = 类别
results-homework = 作业
results-in-class = 课堂
results-tried = 已做
results-first-try = 一次做对
results-row = { $name }：共 { $total } 题，已做 { $count } 题，一次做对 { $right } 题
results-hardest = 最难的卡片
results-slips = { $count } 人出错
mark-right = 正确
mark-corrected = 订正后正确
mark-begun = 背了一部分
mark-wrong = 还没做对

## 题目与练习纸

quiz-stones = 把棋子摆回去
quiz-moves = 按顺序摆出这 { $count } 手
worksheet-print = 打印
worksheet-pupil = 姓名
worksheet-answers = { $name }：答案
worksheet-from-memory = 记住第一张图，遮住它，再画在第二张图上。
diagram-move-at = { $number } = { $point }
worksheet-also-right = 第一手下在方框处也对。
