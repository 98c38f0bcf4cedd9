## Win detectors

DetectorQuestion = { $side } 连成了吗？点 › 单步执行。
DetectorYes = 是的，{ $side } 连成了。
DetectorNo = 没有，{ $side } 还没连成。
CountReads = 读取次数
CountCells = 涉及格数
ReadsStone = 读 { $name }：{ $side }。
ReadsEmpty = 读 { $name }：空。

## Minimax

AboutValues = +1 表示 { $x } 胜，−1 表示 { $o } 胜，0 表示和棋。
AboutPruning = α 是 { $x } 在别处已有把握得到的值，β 是 { $o } 的。✂ 是剪掉的着法；剪枝后只知道值的界限，记作 ≤ 或 ≥。
AboutSymmetry = ↔ 是对称的着法。
AboutHorizon = 这个棋盘太大，搜不到底：搜索只往下看 { $depth } 手，? 表示没有找到必胜。
CountPositions = 访问局面
CountPruned = 剪掉着法
CountRecalled = 查表命中
CountMirrored = 对称跳过
StepTries = { $side } 试下 { $cell }。
StepMaximises = 轮到 { $side }，要找值最大的一手。
StepMinimises = 轮到 { $side }，要找值最小的一手。
StepMirrored = { $cell } 与试过的一手对称，跳过。
StepGameOver = { $tried }对局结束，值为 { $value }。
StepHorizon = { $tried }还没分出胜负，搜索到此为止。
StepRecalled = { $tried }置换表里已有这个局面：{ $value }。
StepFinished = 搜索结束。{ $side } 应下 { $best }，这个局面的值为 { $value }。
StepFinishedOpen = 搜索结束。在这个深度内，没有找到任何一方的必胜。
StepCutOff = 从 { $side } 已试过的着法可知，这个局面的值为 { $value }。{ $other } 在别处已有不差于此的选择，其余着法无关紧要。剪掉 { $count } 手。
StepAllTried = { $side } 的着法都试过了，最好的一手值为 { $value }
StepAllBounded = { $side } 的着法都已试过。其中有些被剪枝，所以只知道值的界限：{ $value }

## A detector's steps

AboutReadCounts = 格子里的小数字表示它被读了几次。
AboutBitNumbers = 格子里的小数字表示它对应第几位。二进制数的最右边是第 0 位。
NeedsThreeByThree = 这种方法只认得 3×3 的八条线，请换成井字棋。
NeedsLastMove = 这种方法要从最后一手看起，请先在棋盘上下一手。
Needs64Cells = 一个整数最多放下 64 个格子，请换小一些的棋盘。
Needs16Cells = 这种方法最多处理 16 个格子，请换小一些的棋盘。
WorkLine = 第 { $number } 条线
WorkStart = 起点
WorkDirection = 计数方向
WorkBehind = 是不是头一子？回头看
WorkCounter = 计数器
CountOf = { $count } / { $needed }
WorkDecimal = 十进制
WorkStillPossible = 累计按位与
MaskEqual = 第 { $number } 条：按位与的结果等于 { $wanted }，连成了。
MaskDiffers = 第 { $number } 条：按位与的结果不等于 { $wanted }。
TableLookUp = 在有 { $count } 个答案的表里，直接读第 { $index } 项。
ShiftLeavesBit = 还剩下一个 1，说明从那一格起连成了。
ShiftLeavesNone = 一个 1 也没剩下，这里没有连成。
NibbleLookUp = 查完这几格，{ $shapes } 条里还有 { $count } 条可能连成。
