## 开局规则

opening-rule-free = 自由开局
opening-rule-swap2 = Swap2
opening-rule-swap2-note = 一方摆三子；另一方选黑白，或者再摆两子，改由对方来选。
opening-rule-swap1 = 一手交换
opening-rule-swap1-note = 黑方下完第一手，白方可以交换。
opening-rule-pro = Pro
opening-rule-pro-note = 黑方第一手下天元，第三手须下在中央 5×5 之外。
opening-rule-long-pro = Long Pro
opening-rule-long-pro-note = 黑方第一手下天元，第三手须下在中央 7×7 之外。
opening-rule-rif = 五手两打
opening-rule-rif-note = 国际连珠联盟（RIF）经典规则：指定开局，三手交换，五手两打。
opening-rule-yamaguchi = 山口规则
opening-rule-yamaguchi-note = 指定开局并报打点数，三手交换，五手N打。
opening-rule-soosyrv8 = 索索夫-8
opening-rule-soosyrv8-note = 指定开局，三手交换；白方下第四手并报 1 至 8 个打点，黑方可再交换。
opening-rule-taraguchi10 = 塔拉山口-10
opening-rule-taraguchi10-note = 前五手的范围逐手扩大，每手之后都可交换；黑方也可以改为五手十打。

## 开局步骤

task-yours = 轮到你：{ $task }
task-theirs = 轮到{ $name }：{ $task }
task-centre = 下在天元
task-inside = 第 { $number } 手下在 { $side }×{ $side } 之内
task-outside = 第 { $number } 手下在 { $side }×{ $side } 之外
task-anywhere = 第 { $number } 手，位置不限
task-colour = 选黑白
task-swap = 是否交换
task-swap-or-ten = 交换、不换或十打
task-declare = 报第五手的打点数
task-offer =
    { $count ->
        [2] 五手两打
        [10] 五手十打
       *[other] 五手 { $count } 打
    }
task-pick = 留下一个打点
task-place-note = 请为{ $stone }落子。{ $then }
task-then-more = 黑白都由你摆，摆到第 { $number } 手。
task-then-swap = 随后对方可以交换，所以要下得均衡。
task-then-may-swap = 随后对方可以交换。
task-then-declare = 随后由你报打点数。
task-then-offers = 随后黑方打点。
task-swap-note = 棋子不动，下一手轮到{ $stone }。
task-swap-count-note = 黑方须给出 { $count } 个打点。下一手轮到{ $stone }。
task-add-two-note = 下一手轮到白方。也可以再摆两子，改由对方来选。
task-ten-note = 黑方第五手下在 9×9 之内，白方可再交换；选十打则不再交换。
task-declare-note = 打点越多对白方越有利。随后对方可以交换。
task-offer-note = 已打 { $marked }/{ $count } 个点。打点不能互相对称，再点一次可取消。
task-pick-note = 你选的点就是黑方的第五手，随后由你下第六手。
stay-black = 仍执黑
stay-white = 仍执白
swap-to-black = 交换执黑
swap-to-white = 交换执白
offer-ten = 五手十打
offer-these = 确定打点
offer-enough = 打点已经够了，要换位置请先取消一个。
declare = 报打点数
declare-fewer = 少一个
declare-more = 多一个
point-offered = 第 { $number } 个打点
gomoku-swapped = 双方交换了黑白。
gomoku-stayed = 不交换。
gomoku-they-swapped = { $name }选择交换，你现在是{ $stone }。
gomoku-they-stayed = { $name }不交换，你是{ $stone }。
gomoku-they-kept = { $name }留下了 { $point }。
gomoku-you-play = 你是{ $stone }。
gomoku-you-passed = 你停了一手。
study-swapped = 此处交换
study-declared = 报 { $count } 打
study-offered = { $count } 个打点

## 开局名称

named-openings = 26 种开局
named-openings-note = 旋转或镜像之后名称不变。优劣是棋手在五手两打规则下的看法。
openings-direct = 直指开局
openings-indirect = 斜指开局
balance-black-wins = 黑必胜
balance-black-better = 黑优
balance-even = 大致均衡
balance-white-wins = 白必胜
opening-as-black = 执黑对弈
opening-as-white = 执白对弈
opening-study = 研究
