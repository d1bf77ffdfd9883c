## The page of problems

problems = 做题
problems-welcome = 在心里算清楚
problems-welcome-note = 可以看着棋子做，可以记住之后隐藏棋子做，也可以盲算，连下过的棋也不显示。
problems-solve = 开始做题
problems-open = 打开题集…
problems-books = 我的题集
problems-capture = 吃子
problems-ladder = 征子
problems-net = 枷吃
problems-snapback = 倒扑
problems-live = 做活
problems-kill = 杀棋

## A problem

problem-in-sight = 看着做
problem-from-memory = 凭记忆
problem-blind = 盲算
problem-task-capture = { $stone }先，提掉标记的棋子
problem-task-ladder = { $stone }先，用征子吃棋
problem-task-net = { $stone }先，用枷吃棋
problem-task-snapback = { $stone }先，用倒扑吃棋
problem-task-live = { $stone }先，做活
problem-task-kill = { $stone }先，杀棋
problem-look = 记住这些棋子
problem-look-note = 你记好之后，棋子就会隐藏。
problem-begin = 轮到你了
problem-begin-note = 算清楚再落子。
problem-go-on = 很好，继续
problem-go-on-note = 对方已经应了一手。
problem-stray = 答案里没有这一手
problem-stray-note = 所以无法判断对错，换一手试试。
problem-solved = 做对了！
problem-solved-note = 这就是正解。
problem-failed = 这样不行
problem-failed-note = 看看结果，再重来一次。
problem-no-answer = 这道题没有答案
problem-no-answer-note = 仍然可以用来练记棋形。
problem-next = 下一题
