## Win detectors

AboutScan = 逐一检查八条线，遇到不符的格子就换下一条。只适用于 3×3。
AboutGeneral = 把每个格子都当作起点试一遍。适用于任何棋盘。
AboutIncremental = 只从最后一手向外看，因为新连成的线一定经过它。至少要先下一手。
AboutMasks = 一次按位与加一次比较，就检查完一整条线。适用于不超过 64 格的棋盘。
AboutFast = 不超过 16 格时，把棋子当作下标直接查表；更大的棋盘则对经过最后一手的整条线做移位。
AboutBatch = 把整个棋盘当作一个数，一条指令同时处理 32 个棋盘。适用于不超过 16 格的棋盘。
DetectorUnsuited = 这种方法不适用于当前局面。
DetectorQuestion = { $side } 连成了吗？格子里会标出它被读了几次。
DetectorYes = 是的，{ $side } 连成了。
DetectorNo = 没有，{ $side } 还没连成。
CountReads = 读取次数
CountCells = 涉及格数
ReadsMany = 一次读取 { $count } 个格子。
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
