## 上课前和题目之间

class = 课堂
class-pupils = { $count ->
    [0] 还没有学生加入
   *[other] 已有 { $count } 名学生
}
class-from = 从第 { $number } 张开始（共 { $total } 张）：{ $name }
class-first-card = 起始卡片
class-start = 开始
class-welcome = 欢迎，{ $name }
class-wait = 老师出题后会显示在这里。
class-unreadable = 无法显示这道题，可能需要更新方格馆。
class-no-teacher = 老师暂时不在线。

## 作业

class-homework = 作业：{ $name }
class-homework-note = 房间里的每个人，以及之后打开链接的人，都会收到卡组（含答案）。
class-set-homework = 布置作业…
class-early-question = 现在就布置？
class-early-question-note = 这个卡组还有卡片没在课上问过，学生会同时得到它们的答案。
class-early = 布置
class-homework-sending = 正在发送卡组……
class-homework-set = 已布置“{ $name }”，{ $count } 名学生已收到。
class-homework-large = 内容太大，无法通过房间发送，请保存为文件。
class-homework-coming = 正在接收卡组……
class-homework-yours = 已加入你的卡组，下课后也能做。
class-homework-open = 打开作业
class-handing-in = 正在交作业……
class-handed-in = 作业已交。
class-not-taken = 无法接收课堂上发来的内容：{ $cause }。

## 老师

class-card = { $number } / { $total } · { $name }
class-note = 讲解：{ $note }
class-hide = 隐藏棋子
class-show-mistakes = 看错误分布
class-show-answer = 公布答案
class-skip = 跳过这张
class-finish = 结束
class-pause = 回到二维码
class-answered = 已作答 { $count } / { $total }
class-right = 答对 { $count } / { $total }
class-unjudged = 卡组已改动，这道题无法判对错。
class-heat-note = 红色数字是在该点出错的人数。
class-has-answered = 已作答
class-is-here = 在线
class-is-away = 离线

## 学生

class-study = 老师稍后会隐藏棋子。
class-how-move = 请下出第一手。
    .touch = 请点出第一手。
class-how-stones = 点一次是黑子，再点变白子，再点移除。摆好后提交。
class-how-moves = 摆完最后一手会自动提交。
class-send = 提交
class-sending = 正在提交……
class-sent = 已提交，还可以修改。
class-closed = 时间到，你的答案已提交。
class-you-none = 时间到。
class-you-right = 答对了！
class-you-wrong = 这次不对，看看答案吧。
